//! Two flippers, each on a hinge with limits and a motor.

use std::f32::consts::PI;

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::z;
use crate::palette::{ACCENT, CREAM, INK};

pub(super) const LEFT_KEYS: [Key; 3] = [Key::A, Key::Left, Key::LeftShift];
pub(super) const RIGHT_KEYS: [Key; 3] = [Key::D, Key::Right, Key::RightShift];

/// The right flipper's.
const PIVOT: Vec2 = vec2(89.0, 250.0);
const LENGTH: f32 = 66.0;
/// How far below level a flipper rests, and how far it swings, in radians.
const DROOP: f32 = 0.5;
const SWING: f32 = 0.95;
/// In radians per second.
const UP_SPEED: f32 = 18.0;
const DOWN_SPEED: f32 = 12.0;
const RUBBER: PhysicsMaterial = PhysicsMaterial::DEFAULT.with_restitution(0.2);

#[derive(Clone, Serialize, Deserialize)]
struct Flipper {
    hinge: JointId,
    /// -1 on the left and 1 on the right, which is also the way that it turns to go up.
    side: f32,
}

pub(super) fn add_to(stage: &mut Stage, table: BodyId) -> Result<()> {
    for side in [-1.0, 1.0] {
        let (pivot, outline) = (PIVOT * vec2(side, 1.0), outline(side));
        let body = Body::new(Collider::polygon(&outline)?).with_material(RUBBER).with_mass(30.0);
        let picture = Shape::polygon(outline, Paint::fill(CREAM).with_stroke(2.5, ACCENT));
        let flipper =
            stage.spawn().with_node(picture.with_z(z::PARTS)).with_body(body).at(pivot).id();
        stage.graph.add(Shape::circle(3.5, INK).at(pivot).with_z(z::PARTS));

        let (body, top) = (stage.body_id(flipper).expect("it was given one"), side * SWING);
        let hinge = Joint::revolute(table, body, pivot).with_limits(top.min(0.0), top.max(0.0));
        let hinge = stage.physics.add_joint(hinge)?;
        stage.entities.add(flipper, Flipper { hinge, side });
    }
    Ok(())
}

/// A wide half circle at the pivot and a narrow one at the tip, as the flipper lies at rest.
fn outline(side: f32) -> Vec<Vec2> {
    let half_circle = |center: Vec2, radius: f32| {
        (0..8).map(move |i| center + Vec2::from_angle((i as f32 / 7.0 - 0.5) * 0.9 * PI) * radius)
    };
    half_circle(vec2(LENGTH, 0.0), 5.5)
        .chain(half_circle(Vec2::ZERO, -10.0))
        .map(|point| Vec2::from_angle(DROOP).rotate(point) * vec2(-side, 1.0))
        .collect()
}

impl Component for Flipper {
    fn update(&mut self, cx: &mut Update) {
        let keys = if self.side < 0.0 { LEFT_KEYS } else { RIGHT_KEYS };
        let is_up = cx.input.any_down(keys) || cx.input.any_pressed(keys);
        let speed = if is_up { UP_SPEED } else { -DOWN_SPEED };
        cx.stage.physics[self.hinge].set_motor(self.side * speed);
    }
}
