//! The ring, and the garden round it. None of it is solid.

use nut_engine::prelude::*;

use crate::art::{fx, ground, pinball, props};
use crate::{GOLD, INK};

const RADIUS: f32 = 310.0;

pub fn contains(point: Vec2) -> bool {
    point.length() < RADIUS
}

/// Evenly spaced points on a circle round the middle of the ring.
pub fn circle(count: u32, radius: f32) -> impl Iterator<Item = Vec2> {
    let step = std::f32::consts::TAU / count as f32;
    (0..count).map(move |index| Vec2::from_angle(step * index as f32) * radius)
}

pub fn add(stage: &mut Stage) {
    stage.background = Color::hex(0x1b1838);
    let graph = &mut stage.graph;
    for side in [-1.0, 1.0] {
        graph.add(Sprite::new(ground::MOSS).at((side * 480.0, side * 150.0)));
        graph.add(Sprite::new(ground::LEAVES).at((side * 440.0, side * -60.0)));
        graph.add(Sprite::new(props::STATUE).at((side * 500.0, side * 130.0)));
        graph.add(Sprite::new(props::MAPLE).at((side * 610.0, side * -270.0)).with_z(2));
    }
    graph.add(Shape::circle(RADIUS + 4.0, GOLD));
    graph.add(Shape::circle(RADIUS, INK));
    graph.add(Sprite::new(ground::PLAZA).sized(Vec2::splat(2.0 * RADIUS)));
    for point in circle(12, RADIUS + 26.0) {
        let glow = Sprite::new(pinball::GLOW).tinted(Color::hex(0xa8501c));
        graph.add(glow.blended(Blend::Add).scaled(1.4).at(point));
        graph.add(Sprite::new(fx::LANTERN).scaled(0.7).at(point));
    }
}
