use serde::{Deserialize, Serialize};

use super::{Jolt, Shake};

/// How much the picture may shake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shaking {
    /// The player's setting, which scales the capped sum: 1 by default, and 0 for none.
    pub strength: f32,
    /// The cap on the sum of all shakes, in view units: 32 by default.
    pub max_distance: f32,
    /// The cap on the sum of their angles: 0.1 by default.
    pub max_angle: f32,
}

impl Default for Shaking {
    fn default() -> Self {
        Self { strength: 1.0, max_distance: 32.0, max_angle: 0.1 }
    }
}

/// The shakes that are under way. It belongs to the picture and not to the simulation, and a stage
/// has one of its own. Times are seconds on any one clock.
#[derive(Clone, Debug, Default)]
pub struct Shaker {
    /// The strength and the caps.
    pub shaking: Shaking,
    running: Vec<Running>,
    started: u64,
}

#[derive(Clone, Copy, Debug)]
struct Running {
    shake: Shake,
    start: f64,
    seed: u64,
}

impl Shaker {
    /// Adds a shake to any others, and forgets those that are over.
    pub fn start(&mut self, shake: Shake, now: f64) {
        self.running.retain(|it| now - it.start < f64::from(it.shake.seconds));
        self.started += 1;
        self.running.push(Running { shake, start: now, seed: self.started });
    }

    /// Ends the shakes that started after this time.
    pub fn stop_after(&mut self, time: f64) {
        self.running.retain(|it| it.start <= time);
    }

    /// The capped sum of the shakes of one camera, counted from 0.
    pub fn jolt(&self, camera: usize, now: f64) -> Jolt {
        let mut sum = Jolt::NONE;
        for it in self.running.iter().filter(|it| it.shake.camera.is_none_or(|it| it == camera)) {
            let Jolt { offset, angle } = it.shake.jolt((now - it.start) as f32, it.seed);
            sum = Jolt { offset: sum.offset + offset, angle: sum.angle + angle };
        }
        let Shaking { strength, max_distance, max_angle } = self.shaking;
        // `max` also turns NaN into 0.
        let [strength, max_distance, max_angle] =
            [strength, max_distance, max_angle].map(|value| value.max(0.0));
        Jolt {
            offset: sum.offset.clamp_length_max(max_distance) * strength,
            angle: sum.angle.clamp(-max_angle, max_angle) * strength,
        }
    }
}
