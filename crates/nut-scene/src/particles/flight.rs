//! A particle is never stored. Its number seeds what it was born with, and all else follows from
//! its age in closed form, so it is the same at any tick rate and between ticks.

use std::f32::consts::TAU;

use nut_math::{Color, Rng, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::curve::Curve;

/// All of a style but its picture. A pair is a range from which each particle draws a value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flight {
    pub life: [f32; 2],
    pub speed: [f32; 2],
    pub direction: [f32; 2],
    pub size: [f32; 2],
    pub rotation: [f32; 2],
    pub spin: [f32; 2],
    pub tints: [Color; 2],
    pub area: Area,
    pub gravity: Vec2,
    pub speeds: Curve<f32>,
    pub sizes: Curve<f32>,
    pub colors: Curve<Color>,
    pub faces_motion: bool,
    pub is_local: bool,
    pub is_unscaled: bool,
}

/// Where particles are born, about the node.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Area {
    Point,
    Disc { radius: f32 },
    Ring { radius: f32 },
    Rect { size: Vec2 },
}

/// A particle at some age, about the node as that was at its birth, and before gravity.
pub(super) struct Particle {
    /// How much of its life is over.
    pub share: f32,
    pub position: Vec2,
    pub velocity: Vec2,
    pub rotation: f32,
    pub size: f32,
    pub color: Color,
}

impl Flight {
    pub const PLAIN: Self = Self {
        life: [0.4, 0.8],
        speed: [40.0, 80.0],
        direction: [0.0, TAU],
        size: [1.0; 2],
        rotation: [0.0; 2],
        spin: [0.0; 2],
        tints: [Color::WHITE; 2],
        area: Area::Point,
        gravity: Vec2::ZERO,
        speeds: Curve::new([1.0]),
        sizes: Curve::new([1.0]),
        colors: Curve::new([Color::WHITE]),
        faces_motion: false,
        is_local: false,
        is_unscaled: false,
    };

    pub fn longest_life(&self) -> f32 {
        self.life[0].max(self.life[1]).max(0.0)
    }

    /// Gives `None` for a particle that is not alive at this age.
    #[inline]
    pub fn particle(&self, mut rng: Rng, age: f32) -> Option<Particle> {
        let life = between(&mut rng, self.life);
        (age >= 0.0 && age < life).then_some(())?;
        let share = age / life;
        let direction = Vec2::from_angle(between(&mut rng, self.direction));
        let launch = direction * between(&mut rng, self.speed);
        let [tint, other_tint] = self.tints;
        Some(Particle {
            share,
            position: self.area.point(&mut rng, direction)
                + launch * (self.speeds.mean_until(share) * age),
            velocity: launch * self.speeds.at(share),
            rotation: between(&mut rng, self.rotation) + between(&mut rng, self.spin) * age,
            size: between(&mut rng, self.size) * self.sizes.at(share),
            color: tint.lerp(other_tint, rng.range(0.0..1.0)) * self.colors.at(share),
        })
    }
}

impl Area {
    #[inline]
    fn point(self, rng: &mut Rng, direction: Vec2) -> Vec2 {
        match self {
            Self::Point => Vec2::ZERO,
            // The root spreads them evenly over the area.
            Self::Disc { radius } => rng.direction() * radius * rng.range(0.0..1.0_f32).sqrt(),
            Self::Ring { radius } => direction * radius,
            Self::Rect { size } => size * vec2(rng.range(-0.5..0.5), rng.range(-0.5..0.5)),
        }
    }
}

/// The ends may come in either order.
#[inline]
fn between(rng: &mut Rng, [a, b]: [f32; 2]) -> f32 {
    rng.range(a.min(b)..a.max(b))
}
