//! How the living and the dead move.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// Walkers slide round stones and each other, and so need no path-finding.
pub(super) const SLIPPERY: PhysicsMaterial = PhysicsMaterial::DEFAULT.with_friction(0.0, 0.0);

/// Steers a body. The player's controls and a zombie's mind both say here what they want.
#[derive(Clone, Serialize, Deserialize)]
pub struct Walk {
    pub(super) velocity: Vec2,
    pub(super) facing: Vec2,
    acceleration: f32,
    /// In radians a second.
    turning: f32,
}

impl Walk {
    pub(super) fn new(acceleration: f32, turning: f32) -> Self {
        Self { velocity: Vec2::ZERO, facing: Vec2::ZERO, acceleration, turning }
    }

    pub(super) fn steer(cx: &mut Update, velocity: Vec2, facing: Vec2) {
        if let Some(walk) = cx.get_mut::<Self>() {
            (walk.velocity, walk.facing) = (velocity, facing);
        }
    }
}

impl Component for Walk {
    fn update(&mut self, cx: &mut Update) {
        let (gain, turn) = (self.acceleration * cx.dt, self.turning * cx.dt);
        let body = cx.body();
        body.set_velocity(body.velocity().move_towards(self.velocity, gain));
        if self.facing != Vec2::ZERO {
            let node = cx.node();
            node.rotate(Vec2::from_angle(node.rotation()).angle_to(self.facing).clamp(-turn, turn));
        }
    }
}

/// Brings a body to rest, by so many pixels a second in each second.
#[derive(Clone, Serialize, Deserialize)]
pub struct Friction(pub(super) f32);

impl Component for Friction {
    fn update(&mut self, cx: &mut Update) {
        let loss = self.0 * cx.dt;
        let body = cx.body();
        body.set_velocity(body.velocity().move_towards(Vec2::ZERO, loss));
    }
}
