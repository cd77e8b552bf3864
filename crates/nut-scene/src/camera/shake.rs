use std::f32::consts::TAU;

use nut_math::{StableHasher, Vec2, exact, vec2};
use serde::{Deserialize, Serialize};

/// One shake of the picture, which fades out. Distances are view units, so it looks the same at any
/// zoom. It runs on the unscaled clock, and so goes on through a hit-stop.
///
/// ```
/// # use nut_scene::Shake;
/// const EXPLOSION: Shake = Shake::noise(12.0, 0.5).with_angle(0.02);
/// let recoil = Shake::kick((-6.0, 0.0), 0.2);
/// # assert_ne!(EXPLOSION, recoil);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shake {
    curve: Curve,
    offset: Vec2,
    angle: f32,
    frequency: f32,
    pub(super) seconds: f32,
    pub(super) camera: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Curve {
    Noise,
    Sine,
    Kick,
}

impl Shake {
    /// Trembles by up to `distance` along each axis, like an explosion, turning 25 times a second.
    pub const fn noise(distance: f32, seconds: f32) -> Self {
        Self::new(Curve::Noise, Vec2::splat(distance), 25.0, seconds)
    }

    /// Swings to `offset` and as far the other way, like a heavy landing, 12 times a second.
    pub fn sine(offset: impl Into<Vec2>, seconds: f32) -> Self {
        Self::new(Curve::Sine, offset.into(), 12.0, seconds)
    }

    /// Throws the picture by `offset` at once and lets it come back, like a punch.
    pub fn kick(offset: impl Into<Vec2>, seconds: f32) -> Self {
        Self::new(Curve::Kick, offset.into(), 0.0, seconds)
    }

    /// The same shake, which also turns the picture by up to this angle.
    #[must_use]
    pub const fn with_angle(self, radians: f32) -> Self {
        Self { angle: radians, ..self }
    }

    /// The same shake, so many times a second. A kick then overshoots like a spring.
    #[must_use]
    pub const fn with_frequency(self, frequency: f32) -> Self {
        Self { frequency, ..self }
    }

    /// The same shake for one camera of a split screen, counted from 0, instead of for all.
    #[must_use]
    pub const fn for_camera(self, camera: usize) -> Self {
        Self { camera: Some(camera), ..self }
    }

    const fn new(curve: Curve, offset: Vec2, frequency: f32, seconds: f32) -> Self {
        Self { curve, offset, angle: 0.0, frequency, seconds, camera: None }
    }

    /// How far it has moved the picture at this age. Each seed gives other noise.
    pub(super) fn jolt(&self, age: f32, seed: u64) -> Jolt {
        let left = 1.0 - age / self.seconds;
        let cycles = age * self.frequency;
        let [x, y, turn] = match self.curve {
            Curve::Noise => [0, 1, 2].map(|channel| noise(cycles, seed, channel)),
            Curve::Sine => [exact::sin(cycles * TAU); 3],
            Curve::Kick => [exact::cos(cycles * TAU); 3],
        };
        let fade = left * left;
        let jolt =
            Jolt { offset: self.offset * vec2(x, y) * fade, angle: self.angle * turn * fade };
        let is_sound = jolt.offset.is_finite() && jolt.angle.is_finite();
        if is_sound && (0.0..=1.0).contains(&left) { jolt } else { Jolt::NONE }
    }
}

/// Glides between random values on alternate sides of zero, so that no shake happens to be feeble.
fn noise(at: f32, seed: u64, channel: u64) -> f32 {
    let knot = |index: u64| {
        let mut hasher = StableHasher::new();
        [seed, channel, index].into_iter().for_each(|part| hasher.write_u64(part));
        hasher.finish()
    };
    let value = |index: u64| {
        let size = 0.3 + 0.7 * (knot(index) >> 40) as f32 / (1 << 24) as f32;
        if (index ^ knot(u64::MAX) >> 63) & 1 == 0 { size } else { -size }
    };
    // The axes turn at different rates, or the picture would keep to one diagonal.
    let at = at * (1.0 - 0.17 * channel as f32);
    let (index, share) = (at as u64, at.fract());
    let (from, to) = (value(index), value(index.wrapping_add(1)));
    from + (to - from) * share * share * (3.0 - 2.0 * share)
}

/// How far shakes have moved the picture at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Jolt {
    /// In view units, along the world's axes.
    pub offset: Vec2,
    /// Clockwise.
    pub angle: f32,
}

impl Jolt {
    /// Not at all.
    pub const NONE: Self = Self { offset: Vec2::ZERO, angle: 0.0 };
}
