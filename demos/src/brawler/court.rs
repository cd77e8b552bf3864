//! The temple's court, and the soldiers who watch from its terraces.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use nut_engine::prelude::*;

use super::art::court::{FENCE, LANTERNS, PAVING};
use super::waves::STRIDE;
use super::{ART_SCALE, WAVES};
use crate::art::{backdrop, props};
use crate::palette::{ACCENT, AMBER, CORAL, GOLD, MIST, NIGHT};
use crate::soldier;

/// How far from the fence, at y = 0, fighters may stand.
pub(super) const BELT: Range<f32> = 78.0..228.0;
pub(super) const ZOOM: f32 = 1.25;
const LEFT: f32 = -960.0;
const RIGHT: f32 = (WAVES.len() - 1) as f32 * STRIDE + 960.0;
/// The y of each row of soldiers, from the back.
const TERRACES: [f32; 3] = [-58.0, -38.0, -18.0];
const HAZE: Color = Color::hex(0x6b4a8c);

pub(super) fn build(cx: &mut Context) -> Result<()> {
    cx.stage.background = NIGHT;
    cx.stage.camera.zoom = ZOOM;
    add_distance(&mut cx.stage.graph);
    crate::backdrop::add_leaves(&mut cx.stage.graph);

    let graph = &mut cx.stage.graph;
    for x in every(STRIDE).map(|x| x + 400.0) {
        let prop = |picture, scale, offset: f32| {
            Sprite::new(picture).scaled(scale).at((x + offset, -66.0))
        };
        graph.add(prop(props::GATE, 0.33, 0.0));
        graph.add(prop(props::PINE, 0.25, 200.0));
        graph.add(prop(props::BAMBOO, 0.23, -200.0));
    }
    for (y, shade) in TERRACES.into_iter().zip([0.2, 0.35, 0.5]) {
        let step = |height| Rect::new(LEFT, y - 8.0, RIGHT - LEFT, height);
        graph.add(Shape::rect(step(40.0), HAZE.lerp(NIGHT, shade)));
        graph.add(Shape::rect(step(2.0), HAZE.lerp(CORAL, 0.3)));
    }
    add_crowd(cx)?;

    let graph = &mut cx.stage.graph;
    for (picture, width) in [(PAVING, 640.0), (LANTERNS, 480.0), (FENCE, 160.0)] {
        for x in every(width) {
            graph.add(Sprite::new(picture).scaled(ART_SCALE).at((x, 0.0)));
        }
    }
    Ok(())
}

/// Places along the whole court, so far apart.
fn every(gap: f32) -> impl Iterator<Item = f32> {
    (0..).map(move |index: u16| LEFT + f32::from(index) * gap).take_while(|x| *x < RIGHT)
}

fn add_distance(graph: &mut Graph) {
    let sky = graph.add(Parallax::new(0.0).with_z(-1));
    graph.add_to(sky, Sprite::new(backdrop::SKY).stretched((200.0, 0.9)).at((-800.0, -350.0)));
    graph.add_to(sky, Sprite::new(backdrop::SUN).scaled(0.6).at((150.0, -192.0)));
    graph.add_to(sky, Sprite::new(backdrop::CLOUD_LONG).scaled(0.6).at((270.0, -222.0)));
    let strips = [
        (backdrop::MOUNTAINS, 0.75, 0.03, 45.0),
        (backdrop::HILLS, 0.5, 0.15, -30.0),
        (backdrop::FOREST, 0.36, 0.4, -60.0),
    ];
    for (strip, scale, speed, y) in strips {
        let width = 1280.0 * scale;
        let layer = graph.add(Parallax::new(speed).repeating_x(width).with_z(-1));
        for column in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            graph.add_to(layer, Sprite::new(strip).scaled(scale).at(((column - 0.55) * width, y)));
        }
    }
}

/// Several hundred animated models, in one draw call.
fn add_crowd(cx: &mut Context) -> Result<()> {
    let dye =
        cx.assets.shader("soldier/dye.wgsl")?.with_image(cx.assets.image("soldier/mask.png")?);
    let model = cx.assets.embedded_model(&soldier::MODEL)?;
    let stage = &mut cx.stage;
    let lighting = stage.graph.lighting_mut();
    (lighting.direction, lighting.color, lighting.ambient) = (vec3(0.7, 0.5, 0.5), GOLD, MIST);
    // The haze keeps them from drawing the eye away from the fight.
    lighting.fog = Some(Fog::new(HAZE, -300.0, 700.0));
    let sunlit = stage
        .graph
        .add_material("sunlit", Material::LIT.with_rim(Rim::new(CORAL.with_alpha(0.4), 3.0)));
    let visual = model.with_scale(31.0).with_shader(dye).with_floats(4).with_material(sunlit);

    let crowd = stage.graph.add(Crowd::tilted(0.2));
    for (y, x) in TERRACES.into_iter().flat_map(|y| every(36.0).map(move |x| (y, x))) {
        let rng = &mut stage.rng;
        let clip = if rng.range(0..5) > 0 { soldier::CHEER } else { soldier::IDLE };
        let member = visual
            .playing(clip)
            .with_phase(rng.range(0.0..1.0))
            .with_heading(FRAC_PI_2 + rng.range(-0.6..0.6));
        let place = vec2(x + rng.range(-12.0..12.0) + y, y);
        let Color { r, g, b, .. } = [ACCENT, ACCENT, AMBER, MIST][rng.range(0..4)];
        let spectator = stage.spawn().with_member(crowd, member).at(place).id();
        if let Some(mut member) = stage.member(spectator) {
            member.floats().copy_from_slice(&[r, g, b, 0.0]);
        }
    }
    Ok(())
}
