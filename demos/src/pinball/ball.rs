//! The ball, and the behaviour that makes it an arrow.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::table::DRAIN;
use super::{ART_SCALE, effects, pinball_art, z};
use crate::palette::{AMBER, MIST};

pub(super) const RADIUS: f32 = 10.0;
/// A push that adds this much speed makes an arrow. The mass is 1, so an impulse is a speed.
pub(super) const ARROW_PUSH: f32 = 1150.0;
/// Bumpers add energy, and could keep adding it.
const TOP_SPEED: f32 = 1400.0;
const STEEL: PhysicsMaterial = PhysicsMaterial::METAL.with_restitution(0.1);

/// Flies straight as an arrow after a hard push, and is a ball again once it hits something.
struct ArrowBall;

/// Whether a ball's body is an arrow just now.
pub fn is_arrow(body: &Body) -> bool {
    body.memory()[0] == 1.0
}

impl Behavior for ArrowBall {
    fn name(&self) -> &'static str {
        "arrow ball"
    }

    fn apply_impulse(&self, body: &mut Body, impulse: Vec2, point: Vec2) {
        body.apply_impulse_at(impulse, point);
        if impulse.length() >= ARROW_PUSH {
            body.set_colliders([Collider::capsule(vec2(-8.0, 0.0), vec2(8.0, 0.0), 6.0)]);
            body.set_rotation(body.velocity().to_angle());
            body.set_angular_velocity(0.0);
            body.set_memory([1.0, 0.0, 0.0, 0.0]);
        }
    }

    fn integrate(&self, body: &mut Body, gravity: Vec2, dt: f32) {
        if !is_arrow(body) {
            body.integrate(gravity, dt);
        }
    }

    fn on_contact(&self, body: &mut Body, contact: &Contact) {
        if is_arrow(body) && contact.impulse > 0.0 {
            body.set_colliders([Collider::circle(RADIUS)]);
            body.set_memory([0.0; 4]);
        }
    }

    fn after_step(&self, body: &mut Body, _dt: f32) {
        if body.velocity().length() > TOP_SPEED {
            body.set_velocity(body.velocity().clamp_length_max(TOP_SPEED));
        }
    }
}

/// A ball in play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ball {
    picture: NodeId,
    streak_end: Vec2,
}

pub(super) fn spawn(stage: &mut Stage, position: Vec2) {
    let body = Body::new(Collider::circle(RADIUS)).with_material(STEEL).with_mass(1.0);
    let picture = stage.graph.add(Sprite::new(pinball_art::BALL).scaled(ART_SCALE));
    let node = stage
        .spawn()
        .with_node(Group.with_z(z::BALL))
        .with_body(body.with_behavior(&ArrowBall))
        .with(Ball { picture, streak_end: position })
        .at(position)
        .node_id();
    stage.graph.reparent(picture, node).expect("neither is below the other");
}

impl Component for Ball {
    fn update(&mut self, cx: &mut Update) {
        let (position, angle, is_arrow) =
            (cx.position(), cx.body().rotation(), is_arrow(cx.body()));
        let image = if is_arrow { pinball_art::ARROW } else { pinball_art::BALL };
        *cx.stage.graph.sprite(self.picture) = Sprite::new(image);
        // The shine on a steel ball stays where the light is.
        cx.stage.graph[self.picture].set_rotation(if is_arrow { 0.0 } else { -angle });

        if self.streak_end.distance(position) > RADIUS {
            let from = std::mem::replace(&mut self.streak_end, position);
            let color = if is_arrow { AMBER } else { MIST.with_alpha(0.3) };
            effects::streak(cx.stage, from, position, color);
        }
        if position.y > DRAIN {
            cx.despawn();
        }
    }
}
