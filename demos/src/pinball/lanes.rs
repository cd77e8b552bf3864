//! The gravel lane, which drags at the ball, and the rollovers, which raise the multiplier.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::flippers::{LEFT_KEYS, RIGHT_KEYS};
use super::game::{self, Feature};
use super::table::{self, SHOULDER, SIDE, WALL};
use super::{Ball, effects, z};
use crate::hud;
use crate::palette::{AMBER, GOLD, INK, MIST, VIOLET};

const GRAVEL: Rect = Rect::new(-SIDE, SHOULDER, 38.0, 150.0);
/// Friction only makes a ball roll, so gravel also takes this share of its speed in a second.
const GRAVEL_DRAG: f32 = 4.0;

const LETTERS: [&str; 3] = ["N", "U", "T"];
const ROLLOVERS_Y: f32 = -272.0;
const ROLLOVER_WIDTH: f32 = 50.0;
const POST_RADIUS: f32 = 4.0;

#[derive(Clone, Serialize, Deserialize)]
struct Gravel;

/// The three lanes at the top. They are one body, with a sensor in each.
#[derive(Clone, Serialize, Deserialize)]
struct Rollovers {
    lamps: [NodeId; 3],
    lit: [bool; 3],
}

pub(super) fn add_to(stage: &mut Stage) -> Result<()> {
    add_rollovers(stage);
    add_gravel(stage)
}

fn add_gravel(stage: &mut Stage) -> Result<()> {
    let bed =
        stage.graph.add(Shape::rounded_rect(GRAVEL, 8.0, VIOLET.with_alpha(0.6)).with_z(z::FLOOR));
    for _ in 0..130 {
        let (radius, color) =
            (stage.rng.range(1.0..2.8), VIOLET.lerp(MIST, stage.rng.range(0.2..1.0)));
        let pebble = Shape::circle(radius, color).at(stage.rng.point_in(GRAVEL.grown(-4.0)));
        stage.graph.add_to(bed, pebble);
    }
    let wall = [vec2(GRAVEL.max.x, GRAVEL.min.y), GRAVEL.max];
    table::add_rail(&mut stage.graph, bed, &wall, GOLD);
    stage.physics.add(Body::fixed(Collider::chain(&wall)?).with_material(PhysicsMaterial::ROCK))?;

    // Narrow, so that a ball on the other side of the wall does not reach it.
    let sensor = Collider::aabb(GRAVEL.width() / 2.0, GRAVEL.height() - 20.0).sensor();
    stage.spawn().with_body(Body::fixed(sensor)).with(Gravel).at(GRAVEL.center());
    Ok(())
}

fn add_rollovers(stage: &mut Stage) {
    for post in [-1.5, -0.5, 0.5, 1.5] {
        let [top, foot] = [-14.0, 14.0].map(|y| vec2(post * ROLLOVER_WIDTH, ROLLOVERS_Y + y));
        let body = Body::fixed(Collider::capsule(top, foot, POST_RADIUS)).with_material(WALL);
        stage.spawn().with_body(body);
        stage.graph.add(Shape::line(top, foot, 2.0 * POST_RADIUS, GOLD).with_z(z::PARTS));
    }
    let lamps = [0, 1, 2].map(|lane| {
        let lamp =
            stage.graph.add(Shape::circle(13.0, Color::WHITE).at(middle_of(lane)).with_z(z::FLOOR));
        stage.graph.add_to(lamp, hud::label(LETTERS[lane], 17.0).with_color(INK).centered());
        lamp
    });
    let [first, second, third] = [0, 1, 2].map(|it| Collider::aabb(30.0, 2.0).at(middle_of(it)));
    let body = Body::fixed(first).with_collider(second).with_collider(third).sensor();
    stage.spawn().with_body(body).with(Rollovers { lamps, lit: [false; 3] });
}

fn middle_of(lane: usize) -> Vec2 {
    vec2((lane as f32 - 1.0) * ROLLOVER_WIDTH, ROLLOVERS_Y)
}

impl Component for Gravel {
    fn update(&mut self, cx: &mut Update) {
        while let Some(contact) = cx.next_contact() {
            let other = cx.stage.owner_of_body(contact.other);
            if other.and_then(|it| cx.stage.entities.get::<Ball>(it)).is_none() {
                continue;
            }
            let ball = &mut cx.stage.physics[contact.other];
            let (drag, at) = (if contact.ended() { 0.0 } else { GRAVEL_DRAG }, ball.position());
            ball.set_damping(drag, drag);
            ball.apply_impulse(vec2(cx.stage.rng.range(-18.0..18.0), 0.0));
            if contact.began() {
                game::score(cx.stage, Feature::Gravel, at);
            }
        }
    }
}

impl Component for Rollovers {
    fn update(&mut self, cx: &mut Update) {
        // The flippers move the lit lamps, so that a player can put a dark one under the ball.
        if cx.input.any_pressed(LEFT_KEYS) {
            self.lit.rotate_left(1);
        }
        if cx.input.any_pressed(RIGHT_KEYS) {
            self.lit.rotate_right(1);
        }
        while let Some((_, contact)) = cx.next_collision::<Ball>() {
            let lane = contact.collider as usize;
            self.lit[lane] = true;
            game::score(cx.stage, Feature::Rollover, middle_of(lane));
            effects::glow(cx.stage, middle_of(lane), GOLD);
            effects::pulse(cx.stage, self.lamps[lane], 1.0);
        }
        if self.lit == [true; 3] {
            self.lit = [false; 3];
            game::raise_multiplier(cx.stage);
        }
        for (lamp, is_lit) in self.lamps.into_iter().zip(self.lit) {
            cx.stage.graph[lamp].set_tint(if is_lit { AMBER } else { VIOLET.lerp(MIST, 0.4) });
        }
    }
}
