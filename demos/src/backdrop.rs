//! An endless dusk landscape, in layers that scroll at different speeds.

use std::f32::consts::TAU;

use nut_engine::prelude::*;

use crate::art::backdrop;
use crate::art::fx::LEAF;
use crate::palette::{MIST, NIGHT};

/// The y of the ground, for a camera at y = 0.
pub(crate) const GROUND: f32 = 260.0;
const TILE_WIDTH: f32 = 1280.0;
/// Enough tiles to fill a view that is turned.
const TILES_EACH_WAY: i16 = 2;
const SOIL: Color = Color::hex(0x151232);

/// The sky and the distant land go behind everything, and the grass at z = 1.
pub(crate) fn add_to(stage: &mut Stage) {
    add_distance(stage, 0.0);
    let ground = add_strip(&mut stage.graph, backdrop::GROUND, 1.0, 0.0, 1);
    add_depths(&mut stage.graph, ground, SOIL);
}

/// Only the sky and the distant land, which line up for a camera at `eye_level`.
pub(crate) fn add_distance(stage: &mut Stage, eye_level: f32) {
    stage.background = NIGHT;
    let graph = &mut stage.graph;

    let sky = graph.add(Parallax::new(0.0).with_z(-1));
    let gradient = Sprite::new(backdrop::SKY).with_pivot(Pivot::CENTER);
    graph.add_to(sky, gradient.stretched((800.0, 2.0)));
    graph.add_to(sky, Sprite::new(backdrop::SUN).at((220.0, -30.0)));

    let clouds = graph.add(Parallax::new(0.04).with_z(-1));
    graph.add_to(clouds, Sprite::new(backdrop::CLOUD_LONG).at((320.0, -110.0)));
    graph.add_to(clouds, Sprite::new(backdrop::CLOUD_WIDE).at((-440.0, -190.0)));
    graph.add_to(clouds, Sprite::new(backdrop::CLOUD_SMALL).at((-20.0, -240.0)));

    add_strip(graph, backdrop::MOUNTAINS, 0.1, eye_level, -1);
    add_strip(graph, backdrop::HILLS, 0.25, eye_level, -1);
    let forest = add_strip(graph, backdrop::FOREST, 0.5, eye_level, -1);
    add_depths(graph, forest, MIST);
}

/// Returns a node on the strip's ground line.
fn add_strip(graph: &mut Graph, tile: Region, speed: f32, eye_level: f32, z: i32) -> NodeId {
    let layer = graph.add(Parallax::new(speed).repeating_x(TILE_WIDTH).with_z(z));
    let strip = graph.add_to(layer, Group.at((0.0, GROUND + eye_level * speed)));
    for column in -TILES_EACH_WAY..=TILES_EACH_WAY {
        let left = (f32::from(column) - 0.5) * TILE_WIDTH;
        graph.add_to(strip, Sprite::new(tile).at((left, 0.0)));
    }
    strip
}

fn add_depths(graph: &mut Graph, strip: NodeId, color: Color) {
    graph.add_to(strip, Shape::rect(Rect::new(-4000.0, 99.0, 8000.0, 2000.0), color));
}

const CLEAR: Color = Color::WHITE.with_alpha(0.0);
const LEAVES: ParticleStyle = ParticleStyle::sprite(LEAF)
    .with_life(3.0..5.0)
    .with_speed(50.0..110.0)
    .with_direction(2.6, 0.6)
    .with_size(0.3..0.55)
    .with_rotation(0.0..TAU)
    .with_spin(-3.0..3.0)
    .within_rect(vec2(2400.0, 900.0))
    .color_over_life([CLEAR, Color::WHITE, Color::WHITE, Color::WHITE, CLEAR]);

/// Leaves that drift through the view, wherever it goes.
pub(crate) fn add_leaves(graph: &mut Graph) {
    let view = graph.add(Parallax::new(0.0).with_z(3));
    graph.add_to(view, LEAVES.stream(12.0));
}
