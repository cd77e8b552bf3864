//! The plunger, and the one-way gate at the top of its lane.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::ball::{self, ARROW_PUSH, Ball};
use super::table::{self, FIELD, SHOULDER, SIDE, WALL};
use super::{effects, z};
use crate::palette::{ACCENT, AMBER, MIST, VIOLET};

pub(super) const KEYS: [Key; 3] = [Key::Space, Key::S, Key::Down];
/// Where a new ball appears.
pub(super) const SERVE: Vec2 = vec2(REST.x, REST.y - HEAD.y / 2.0 - ball::RADIUS);

const REST: Vec2 = vec2((FIELD + SIDE) / 2.0, 256.0);
const HEAD: Vec2 = vec2(22.0, 10.0);
const SPRING_END: f32 = 350.0;
/// How far it is pulled back, and how long that takes.
const STROKE: f32 = 44.0;
const PULL_SECONDS: f32 = 0.8;
/// Slower than any ball that it launches, which it would otherwise hit again.
const RETURN_SPEED: f32 = 600.0;
/// A tap reaches the rollovers, and only a full pull makes an arrow.
const WEAKEST_PUSH: f32 = 1015.0;
const LAMPS: u8 = 6;

#[derive(Clone, Serialize, Deserialize)]
struct Plunger {
    /// From 0 to 1.
    pull: f32,
    canvas: NodeId,
}

pub(super) fn is_in_lane(point: Vec2) -> bool {
    point.x > FIELD && point.y > SHOULDER
}

pub(super) fn add_to(stage: &mut Stage) {
    let canvas = stage.graph.add(Group.with_z(z::PARTS));
    let head = Shape::rounded_rect(Rect::from_center(Vec2::ZERO, HEAD), 3.0, ACCENT);
    stage
        .spawn()
        .with_node(head.with_z(z::PARTS))
        .with_body(Body::kinematic(Collider::aabb(HEAD.x, HEAD.y)))
        .with(Plunger { pull: 0.0, canvas })
        .at(REST);

    let ends = [vec2(FIELD, SHOULDER), vec2(SIDE - 2.0, SHOULDER - 28.0)];
    let span = ends[1] - ends[0];
    let gate = Body::fixed(Collider::rect(span.length(), 2.0)).with_rotation(span.to_angle());
    stage.spawn().with_body(gate.with_material(WALL).one_way()).at(ends[0] + span / 2.0);
    table::add_rail(&mut stage.graph, canvas, &ends, MIST);
}

impl Plunger {
    fn launch(&self, cx: &mut Update) {
        let (head, push) = (cx.position(), WEAKEST_PUSH + (ARROW_PUSH - WEAKEST_PUSH) * self.pull);
        cx.stage.for_each::<Ball>(|stage, ball| {
            let Some(body) = stage.body(ball) else { return };
            if is_in_lane(body.position()) && body.position().distance(head) < 2.5 * ball::RADIUS {
                body.set_velocity(Vec2::ZERO);
                body.apply_impulse(vec2(0.0, -push));
                effects::spark(stage, head);
            }
        });
    }

    /// Draws the spring, and the lamps that show how hard it is pulled.
    fn draw(&self, cx: &mut Update) {
        let top = cx.position().y;
        let coil = (0..=14).map(|i| {
            let across = if i % 2 == 0 { -7.0 } else { 7.0 };
            vec2(REST.x + across, top + (SPRING_END - top) * i as f32 / 14.0)
        });
        let canvas = cx.stage.graph.draw(self.canvas);
        canvas.polyline(coil, 2.0, MIST);
        for lamp in 1..=LAMPS {
            let is_lit = self.pull * f32::from(LAMPS) >= f32::from(lamp);
            let lit = if lamp == LAMPS { ACCENT } else { AMBER };
            let tip = vec2(REST.x, 220.0 - 26.0 * f32::from(lamp));
            let chevron = [tip + vec2(-6.0, 7.0), tip, tip + vec2(6.0, 7.0)];
            canvas.polyline(chevron, 3.0, if is_lit { lit } else { VIOLET });
        }
    }
}

impl Component for Plunger {
    fn update(&mut self, cx: &mut Update) {
        if cx.input.any_down(KEYS) {
            self.pull = (self.pull + cx.dt / PULL_SECONDS).min(1.0);
        } else if self.pull > 0.0 || cx.input.any_pressed(KEYS) {
            self.launch(cx);
            self.pull = 0.0;
        }
        if cx.dt > 0.0 {
            let speed = (REST.y + self.pull * STROKE - cx.position().y) / cx.dt;
            cx.body().set_velocity_y(speed.max(-RETURN_SPEED));
        }
        self.draw(cx);
    }
}
