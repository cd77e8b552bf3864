//! The playfield and its walls. Each wall is one list of points, both drawn and collided with.

use std::f32::consts::PI;

use nut_engine::prelude::*;

use super::{ART_SCALE, pinball_art, z};
use crate::palette::{ACCENT, AMBER, GOLD, INK, NIGHT, VIOLET};

/// The outer walls are this far from the middle.
pub(super) const SIDE: f32 = 232.0;
/// Between this and the outer wall is the plunger's lane.
pub(super) const FIELD: f32 = 204.0;
/// The y at which the straight sides end and the arch begins.
pub(super) const SHOULDER: f32 = -150.0;
/// A ball below this y is lost.
pub(super) const DRAIN: f32 = 375.0;
const BOTTOM: f32 = 420.0;
const CORNER: Vec2 = vec2(240.0, 360.0);

pub(super) const WALL: PhysicsMaterial =
    PhysicsMaterial::METAL.with_restitution(0.4).with_friction(0.05, 0.05);

/// The floor of the lane that feeds the right flipper, and the edge of the drain below it.
const INLANE: [Vec2; 8] = [
    vec2(FIELD, 140.0),
    vec2(202.0, 158.0),
    vec2(196.0, 173.0),
    vec2(184.0, 185.0),
    vec2(87.0, 238.5),
    vec2(103.0, 252.0),
    vec2(103.0, 296.0),
    vec2(40.0, 362.0),
];

/// Returns the body that has all the walls.
pub(super) fn add_to(stage: &mut Stage) -> Result<BodyId> {
    let graph = &mut stage.graph;
    let floor = graph.add(Group.with_z(z::FLOOR));
    let cabinet = Rect::from_corners(-CORNER, CORNER);
    graph.add_to(floor, Shape::rect(cabinet.grown(22.0), INK.with_alpha(0.4)));
    graph
        .add_to(floor, Shape::rect(cabinet.grown(10.0), Paint::fill(INK).with_stroke(3.0, ACCENT)));
    graph.add_to(floor, Sprite::new(pinball_art::PLAYFIELD).at(-CORNER).scaled(ART_SCALE));

    let arch = || (0..=40).map(|i| on_arch(i as f32 / 40.0, 0.0));
    let outer = [vec2(SIDE, BOTTOM)].into_iter().chain(arch());
    let outer: Vec<_> = outer.chain([vec2(-SIDE, BOTTOM), vec2(SIDE, BOTTOM)]).collect();
    let left_bank = [vec2(-SIDE, 14.0), vec2(-226.0, 34.0), vec2(-FIELD, 62.0)];
    let left_bank = left_bank.into_iter().chain(INLANE.map(|point| point * vec2(-1.0, 1.0)));
    let left_bank: Vec<_> = left_bank.chain([vec2(-40.0, BOTTOM), vec2(-SIDE, BOTTOM)]).collect();
    let right_bank = INLANE.into_iter().chain([vec2(40.0, BOTTOM), vec2(FIELD, BOTTOM)]);
    let right_bank: Vec<_> = right_bank.collect();
    let divider = vec![vec2(FIELD, SHOULDER), vec2(FIELD, BOTTOM)];

    let walls = graph.add(Group.with_z(z::PARTS));
    let corners = [vec2(-SIDE, -CORNER.y), vec2(SIDE, -CORNER.y)];
    graph.add_to(walls, Shape::polygon(arch().chain(corners), VIOLET.with_alpha(0.35)));
    for bank in [&left_bank, &right_bank] {
        graph.add_to(walls, Shape::polygon(bank.iter().copied(), NIGHT.lerp(VIOLET, 0.55)));
    }
    for i in 3..=21 {
        graph.add_to(floor, Shape::circle(2.0, AMBER).at(on_arch(i as f32 / 24.0, 14.0)));
    }
    for side in [-1.0, 1.0] {
        let crest = graph.add_to(walls, Group.at((side * 154.0, 264.0)));
        graph.add_to(crest, Shape::circle(19.0, ACCENT));
        graph.add_to(crest, Shape::arc(26.0, 0.6..5.9, Paint::stroke(2.0, GOLD)));
    }

    let mut body = Body::fixed(Collider::chain(&outer)?).with_material(WALL);
    add_rail(graph, walls, &outer, GOLD);
    for points in [left_bank, right_bank, divider] {
        body = body.with_collider(Collider::chain(&points)?);
        add_rail(graph, walls, &points, GOLD);
    }
    Ok(stage.physics.add(body)?)
}

/// Draws a wall, with a shadow.
pub(super) fn add_rail(graph: &mut Graph, parent: NodeId, points: &[Vec2], color: Color) {
    graph.add_to(parent, Shape::polyline(points.iter().copied(), 9.0, INK.with_alpha(0.6)));
    graph.add_to(parent, Shape::polyline(points.iter().copied(), 3.5, color));
}

/// The point that is a share of the way along the arch from right to left, moved inwards.
fn on_arch(share: f32, inset: f32) -> Vec2 {
    vec2(0.0, SHOULDER) + Vec2::from_angle(-PI * share) * (vec2(SIDE, 202.0) - inset)
}
