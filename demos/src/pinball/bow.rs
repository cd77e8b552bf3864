//! The bow catches a ball and shoots it as an arrow. Only an arrow fells a target, and felling
//! them all brings more balls.

use nut_engine::math::exact;
use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::ball::{self, ARROW_PUSH, Ball, is_arrow};
use super::game::{self, Feature};
use super::{effects, flippers, plunger, z};
use crate::palette::{ACCENT, AMBER, CREAM, GOLD};

const CENTER: Vec2 = vec2(0.0, 30.0);
/// The bow swings this far from upright, in radians, and the rows of targets lie this far.
const SWING: f32 = 1.1;
const ROW_ANGLE: f32 = 0.96;
const TARGET_DISTANCES: [f32; 3] = [100.0, 148.0, 196.0];
const TARGET_RADIUS: f32 = 11.0;
/// A key counts only after a moment, since the player has just been using the flippers.
const AIM_SECONDS: std::ops::Range<f32> = 0.35..3.2;
const REST_SECONDS: f32 = 2.5;
const EXTRA_BALLS: [Vec2; 2] = [vec2(-44.0, -320.0), vec2(46.0, -320.0)];
const DIM: f32 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
struct Bow {
    /// The ball that it holds, and for how many seconds it has.
    held: Option<(Entity, f32)>,
    rest: Timer,
}

#[derive(Clone, Serialize, Deserialize)]
struct Target {
    is_standing: bool,
}

pub(super) fn add_to(stage: &mut Stage) {
    stage
        .spawn()
        .with_node(Group.with_z(z::FLOOR))
        .with_body(Body::fixed(Collider::aabb(26.0, 16.0).sensor()))
        .with(Bow { held: None, rest: Timer::finished(REST_SECONDS) })
        .at(CENTER);

    for (angle, distance) in
        TARGET_DISTANCES.iter().flat_map(|&it| [(-ROW_ANGLE, it), (ROW_ANGLE, it)])
    {
        let node = stage
            .spawn()
            .with_node(Shape::circle(TARGET_RADIUS, CREAM).with_z(z::FLOOR))
            .with_body(Body::fixed(Collider::circle(TARGET_RADIUS).sensor()))
            .with(Target { is_standing: true })
            .at(CENTER + heading(angle) * distance)
            .node_id();
        stage.graph.add_to(node, Shape::circle(7.0, Paint::stroke(2.5, ACCENT)));
        stage.graph.add_to(node, Shape::circle(3.0, ACCENT));
    }
}

pub(super) fn raise_targets(stage: &mut Stage) {
    stage.entities.iter_mut::<Target>().for_each(|(_, target)| target.is_standing = true);
}

fn heading(angle: f32) -> Vec2 {
    Vec2::from_angle(angle).rotate(Vec2::NEG_Y)
}

impl Bow {
    /// Swings the bow with the ball in it, and shoots on a key or when time is up.
    fn aim(&mut self, cx: &mut Update, ball: Entity, seconds: f32) {
        let angle = SWING * exact::sin(2.2 * seconds);
        cx.node().set_rotation(angle);
        let keys = [flippers::LEFT_KEYS, flippers::RIGHT_KEYS, plunger::KEYS];
        let is_loosed =
            seconds > AIM_SECONDS.start && keys.iter().any(|&it| cx.input.any_pressed(it));
        self.held = None;
        let Some(body) = cx.stage.body(ball) else { return };
        body.set_position(body.position().lerp(CENTER, 0.25));
        body.set_velocity(Vec2::ZERO);
        if is_loosed || seconds > AIM_SECONDS.end {
            body.apply_impulse(heading(angle) * 1.05 * ARROW_PUSH);
            effects::spark(cx.stage, CENTER);
            self.rest.restart();
        } else {
            self.held = Some((ball, seconds));
        }
    }

    fn draw(&self, cx: &mut Update) {
        let is_ready = self.rest.is_finished();
        let node = cx.node_id();
        cx.node().set_opacity(if is_ready { 1.0 } else { DIM });
        let canvas = cx.stage.graph.draw(node);
        let nock = vec2(0.0, if self.held.is_some() { 12.0 } else { -2.0 });
        canvas.circle(Vec2::ZERO, 30.0, AMBER.with_alpha(0.15));
        canvas.polyline([vec2(-26.0, -2.0), nock, vec2(26.0, -2.0)], 1.5, CREAM);
        canvas.arc(vec2(0.0, 10.0), 29.0, -2.72..-0.42, Paint::stroke(4.5, AMBER));
        for dot in (3..17).filter(|_| self.held.is_some()) {
            canvas.circle(vec2(0.0, -13.0 * dot as f32), 2.0, GOLD);
        }
    }
}

impl Component for Bow {
    fn update(&mut self, cx: &mut Update) {
        self.rest.advance(cx.dt);
        while let Some((ball, _)) = cx.next_collision::<Ball>() {
            if self.held.is_none() && self.rest.is_finished() {
                self.held = Some((ball, 0.0));
                game::score(cx.stage, Feature::Bow, CENTER);
                effects::glow(cx.stage, CENTER, GOLD);
            }
        }
        match self.held {
            Some((ball, seconds)) => self.aim(cx, ball, seconds + cx.dt),
            None => {
                let angle = cx.node().rotation();
                cx.node().set_rotation(0.95 * angle);
            }
        }
        self.draw(cx);

        if cx.stage.entities.iter::<Target>().all(|(_, target)| !target.is_standing) {
            raise_targets(cx.stage);
            effects::announce(cx.stage, "Multiball!");
            let extras_in_play = cx.stage.entities.count::<Ball>().saturating_sub(1);
            EXTRA_BALLS.into_iter().skip(extras_in_play).for_each(|at| ball::spawn(cx.stage, at));
        }
    }
}

impl Component for Target {
    fn update(&mut self, cx: &mut Update) {
        let (node, position) = (cx.node_id(), cx.position());
        while let Some((_, contact)) = cx.next_collision::<Ball>() {
            effects::pulse(cx.stage, node, 1.0);
            if self.is_standing && is_arrow(&cx.stage.physics[contact.other]) {
                self.is_standing = false;
                game::score(cx.stage, Feature::Target, position);
                effects::spark(cx.stage, position);
                effects::glow(cx.stage, position, ACCENT);
                cx.stage.clocks.hit_stop(0.05);
            }
        }
        cx.node().set_opacity(if self.is_standing { 1.0 } else { DIM });
    }
}
