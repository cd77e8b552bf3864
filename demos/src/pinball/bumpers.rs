//! Bumpers, which throw the ball back by their restitution alone, and slingshots, which kick it.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::{self, Feature};
use super::pinball_art::{DRUM, DRUM_LIT, GONG, GONG_LIT, LANTERN, LANTERN_LIT};
use super::table::{FIELD, WALL};
use super::{ART_SCALE, Ball, effects, z};
use crate::palette::{ACCENT, AMBER, CREAM, GOLD, VIOLET};

const RADIUS: f32 = 28.0;
const LIT_SECONDS: f32 = 0.25;
/// What each kind scores as, its restitution, and its pictures when dark and when lit.
pub(super) const KINDS: [(Feature, f32, [Region; 2]); 3] = [
    (Feature::Lantern, 0.95, [LANTERN, LANTERN_LIT]),
    (Feature::Gong, 1.35, [GONG, GONG_LIT]),
    (Feature::Drum, 1.75, [DRUM, DRUM_LIT]),
];
/// Each bumper's kind and place.
const BUMPERS: [(usize, Vec2); 5] = [
    (1, vec2(-136.0, -212.0)),
    (0, vec2(-74.0, -128.0)),
    (2, vec2(0.0, -186.0)),
    (1, vec2(74.0, -128.0)),
    (0, vec2(136.0, -212.0)),
];

/// The right slingshot's corners. Its band runs from the first to the second.
const SLINGSHOT: [Vec2; 3] = [vec2(166.0, 88.0), vec2(114.0, 186.0), vec2(166.0, 157.0)];
/// A third, across from the gravel, throws a ball that runs down the wall back into the middle.
const WALL_SLINGSHOT: [Vec2; 3] = [vec2(FIELD, -24.0), vec2(174.0, 30.0), vec2(FIELD, 44.0)];
const KICK: f32 = 460.0;

#[derive(Clone, Serialize, Deserialize)]
struct Bumper {
    /// Which of `KINDS` it is.
    kind: usize,
    light: Timer,
}

#[derive(Clone, Serialize, Deserialize)]
struct Slingshot {
    band: NodeId,
    /// The way that the band faces.
    normal: Vec2,
}

pub(super) fn add_to(stage: &mut Stage) -> Result<()> {
    for (kind, position) in BUMPERS {
        let (_, restitution, [dark, _]) = KINDS[kind];
        let material = WALL.with_restitution(restitution);
        let ring = Shape::circle(RADIUS + 6.0, Paint::stroke(2.0, VIOLET));
        stage.graph.add(ring.at(position).with_z(z::FLOOR));
        stage
            .spawn()
            .with_node(Sprite::new(dark).scaled(ART_SCALE).with_z(z::PARTS))
            .with_body(Body::fixed(Collider::circle(RADIUS)).with_material(material))
            .with(Bumper { kind, light: Timer::finished(LIT_SECONDS) })
            .at(position);
    }
    add_slingshot(stage, SLINGSHOT, -1.0)?;
    add_slingshot(stage, SLINGSHOT, 1.0)?;
    add_slingshot(stage, WALL_SLINGSHOT, 1.0)
}

fn add_slingshot(stage: &mut Stage, corners: [Vec2; 3], side: f32) -> Result<()> {
    let corners @ [top, foot, _] = corners.map(|corner| corner * vec2(side, 1.0));
    let paint = Paint::fill(VIOLET).with_stroke(3.5, GOLD);
    let picture = stage.graph.add(Shape::polygon(corners, paint).with_z(z::PARTS));
    let band = stage.graph.add_to(picture, Shape::line(top, foot, 6.0, CREAM).tinted(ACCENT));
    for corner in corners {
        stage.graph.add_to(picture, Shape::circle(4.5, GOLD).at(corner));
    }
    let body = Body::fixed(Collider::polygon(&corners)?).with_material(WALL);
    let normal = (foot - top).normalize().perp() * side;
    stage.spawn().with_body(body).with(Slingshot { band, normal });
    Ok(())
}

impl Component for Bumper {
    fn update(&mut self, cx: &mut Update) {
        let (feature, _, [dark, lit]) = KINDS[self.kind];
        let (node, position) = (cx.node_id(), cx.position());
        self.light.advance(cx.dt);
        while let Some((_, contact)) = cx.next_collision::<Ball>() {
            self.light.restart();
            game::score(cx.stage, feature, contact.point);
            effects::spark(cx.stage, contact.point);
            effects::glow(cx.stage, position, AMBER);
            effects::pulse(cx.stage, node, ART_SCALE);
        }
        *cx.stage.graph.sprite(node) =
            Sprite::new(if self.light.is_finished() { dark } else { lit });
    }
}

impl Component for Slingshot {
    fn update(&mut self, cx: &mut Update) {
        while let Some((_, contact)) = cx.next_collision::<Ball>() {
            if contact.normal.dot(self.normal) > 0.95 {
                cx.stage.physics[contact.other].apply_impulse(self.normal * KICK);
                cx.stage.tween_tint(self.band, Tween::new(Color::WHITE, ACCENT, 0.3));
                game::score(cx.stage, Feature::Slingshot, contact.point);
                effects::spark(cx.stage, contact.point);
            }
        }
    }
}
