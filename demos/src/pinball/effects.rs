//! Sparks, glows, streaks and floating words. Each removes itself.

use nut_engine::prelude::*;

use super::table::FIELD;
use super::{pinball_art, z};
use crate::hud;
use crate::palette::{CREAM, GOLD, INK};

pub(super) fn spark(stage: &mut Stage, at: Vec2) {
    let spark = Animation::once(pinball_art::SPARK).rotated(stage.rng.range(0.0..6.3));
    stage.spawn().with_node(spark.scaled(0.6).with_z(z::EFFECTS)).with(Lifetime::new(0.27)).at(at);
}

pub(super) fn glow(stage: &mut Stage, at: Vec2, color: Color) {
    let glow = Sprite::new(pinball_art::GLOW).tinted(color).scaled(1.2);
    fade(stage, glow.at(at).with_z(z::FLOOR), 0.45, Ease::QuadOut);
}

pub(super) fn streak(stage: &mut Stage, from: Vec2, to: Vec2, color: Color) {
    fade(stage, Shape::line(from, to, 7.0, color).with_z(z::FLOOR), 0.25, Ease::QuadOut);
}

/// A number that rises from where it was scored.
pub(super) fn float_points(stage: &mut Stage, at: Vec2, points: u32) {
    let (size, color) = if points < 1000 { (16.0, CREAM) } else { (24.0, GOLD) };
    let label = hud::label(&points.to_string(), size).with_color(color);
    let at = vec2(at.x.clamp(-FIELD, FIELD), at.y - 14.0);
    let node = write(stage, label, at, 0.8);
    stage.tween_position(node, Tween::new(at, at - vec2(0.0, 36.0), 0.8).ease(Ease::QuadOut));
}

/// Large words across the table.
pub(super) fn announce(stage: &mut Stage, text: &str) {
    let node = write(stage, hud::label(text, 36.0).with_color(GOLD), vec2(0.0, 110.0), 1.3);
    stage.tween_scale(node, Tween::new(Vec2::splat(0.4), Vec2::ONE, 0.25).ease(Ease::BackOut));
}

/// Makes a node swell and settle.
pub(super) fn pulse(stage: &mut Stage, node: NodeId, scale: f32) {
    let scale = Vec2::splat(scale);
    stage.tween_scale(node, Tween::new(scale * 1.25, scale, 0.2).ease(Ease::QuadOut));
}

fn write(stage: &mut Stage, label: Label, at: Vec2, seconds: f32) -> NodeId {
    let label = label.with_outline(2.5, INK).centered();
    fade(stage, label.at(at).with_z(z::EFFECTS), seconds, Ease::QuartIn)
}

fn fade(stage: &mut Stage, node: impl IntoNode, seconds: f32, ease: Ease) -> NodeId {
    let node = stage.spawn().with_node(node).with(Lifetime::new(seconds)).node_id();
    stage.tween_opacity(node, Tween::new(1.0, 0.0, seconds).ease(ease));
    node
}
