//! The crowd's node, the sprites that stand in it, the land behind it, and three ways to see it.

use nut_engine::math::exact::sin;
use nut_engine::prelude::*;

use super::crowd_art::crowd::{BLUE_STANDARD, MEADOW, PAMPAS, RED_STANDARD, TUFT};
use super::crowd_art::props;
use crate::art::backdrop;
use crate::hud::VIEW;
use crate::palette::{GOLD, NIGHT};

/// The y of the horizon in the view.
const HORIZON: f32 = 250.0;
/// How much of the view's height the armies take, seen at a tilt.
const DEPTH: f32 = 380.0;
/// So many members fill the view at a zoom of 1.
const FULL_VIEW: f32 = 380.0;

/// Each with its scale, and its place as a share of the way from the middle to the view's edge and to the flank.
const PROPS: [(Region, f32, Vec2); 13] = [
    (props::GATE, 0.24, vec2(0.0, -1.12)),
    (props::STONE_LANTERN, 0.3, vec2(-0.15, -1.08)),
    (props::STONE_LANTERN, 0.3, vec2(0.15, -1.08)),
    (props::PINE, 0.3, vec2(-0.62, -1.05)),
    (props::BAMBOO, 0.27, vec2(0.8, -1.06)),
    (props::ROCK, 0.3, vec2(0.55, -1.08)),
    (props::PINE, 0.33, vec2(0.88, -0.3)),
    (RED_STANDARD, 0.4, vec2(-0.36, -0.74)),
    (RED_STANDARD, 0.4, vec2(-0.58, 0.0)),
    (RED_STANDARD, 0.4, vec2(-0.85, 0.62)),
    (BLUE_STANDARD, 0.4, vec2(0.42, -0.62)),
    (BLUE_STANDARD, 0.4, vec2(0.64, -0.12)),
    (BLUE_STANDARD, 0.4, vec2(0.76, 0.74)),
];

pub(super) struct Field {
    pub crowd: NodeId,
    land: NodeId,
    /// The camera's zoom at which all the members are seen.
    fit: f32,
}

impl Field {
    pub fn new(stage: &mut Stage, count: u32) -> Self {
        let land = add_land(stage);
        let crowd = stage.graph.add(Crowd::side());
        let field = Self { crowd, land, fit: (FULL_VIEW / count as f32).sqrt().min(1.5) };
        let lighting = stage.graph.lighting_mut();
        (lighting.direction, lighting.color) =
            (vec3(0.6, 0.65, 0.45), GOLD.lerp(Color::WHITE, 0.6));
        lighting.ambient = Color::hex(0x9080c0);

        let reach = vec2(VIEW.x, DEPTH) / 2.0 / field.fit;
        for (prop, scale, place) in PROPS {
            stage.graph.add_to(crowd, Sprite::new(prop).scaled(scale).at(place * reach));
        }
        for index in 0..260 {
            let place = stage.rng.point_in(Rect::new(-1.6, -1.2, 3.2, 2.5));
            let grass = if place.y.abs() > 1.05 && index % 3 > 0 { PAMPAS } else { TUFT };
            let scale = stage.rng.range(0.22..0.36);
            stage.graph.add_to(crowd, Sprite::new(grass).scaled(scale).at(place * reach));
        }
        field.look_through_camera(stage);
        field
    }

    /// From one flank to the other, in the world.
    pub fn depth(&self) -> f32 {
        DEPTH / self.fit
    }

    pub fn update(&self, Context { stage, input, .. }: &mut Context) {
        if input.pressed(Key::Digit1) {
            self.look(stage, CrowdView::Side, 1.9, 0.66);
        } else if input.pressed(Key::Digit2) {
            self.look(stage, CrowdView::Tilted { tilt: 0.42 }, 1.0, 0.62);
        } else if input.pressed(Key::Digit3) {
            self.look_through_camera(stage);
        }
        let seconds = stage.clocks.elapsed(ZoneId::GLOBAL).seconds();
        if let CrowdView::Perspective { turn, .. } = &mut stage.graph.crowd(self.crowd).view {
            *turn = 0.45 * sin(0.2 * seconds);
        }
    }

    fn look_through_camera(&self, stage: &mut Stage) {
        let (focus, tilt, distance) = (Vec2::ZERO, 0.3, self.depth() * 1.2);
        // The painted horizon goes where the camera's is: at the distance times tan(tilt).
        self.look(stage, CrowdView::Perspective { focus, tilt, turn: 0.0, distance }, 1.85, 0.37);
    }

    /// `beyond` is how far the horizon is above the middle of the field, as a share of its depth.
    fn look(&self, stage: &mut Stage, view: CrowdView, nearness: f32, beyond: f32) {
        let zoom = self.fit * nearness;
        let horizon = vec2(0.0, -beyond * self.depth());
        stage.graph.crowd(self.crowd).view = view;
        stage.graph[self.land].set_scale(Vec2::splat(1.0 / zoom));
        stage.graph[self.land].teleport(horizon);
        stage.camera.zoom = zoom;
        stage.camera.teleport(horizon + Vec2::Y * (VIEW.y / 2.0 - HORIZON) / zoom);
    }
}

/// In units of the view, from the middle of the horizon.
fn add_land(Stage { graph, background, .. }: &mut Stage) -> NodeId {
    *background = NIGHT;
    let land = graph.add(Group.with_z(-1));
    graph.add_to(land, Sprite::new(backdrop::SKY).stretched((200.0, 1.0)).at((-800.0, -290.0)));
    graph.add_to(land, Sprite::new(backdrop::SUN).scaled(0.62).at((-10.0, -128.0)));
    graph.add_to(land, Sprite::new(backdrop::CLOUD_LONG).scaled(0.7).at((440.0, -190.0)));
    graph.add_to(land, Sprite::new(backdrop::CLOUD_WIDE).scaled(0.7).at((-110.0, -175.0)));
    for (strip, scale) in
        [(backdrop::MOUNTAINS, 0.55), (backdrop::HILLS, 0.4), (backdrop::FOREST, 0.3)]
    {
        for column in -2..2 {
            let left = column as f32 * VIEW.x * scale;
            graph.add_to(land, Sprite::new(strip).scaled(scale).at((left, 0.0)));
        }
    }
    graph.add_to(land, Sprite::new(MEADOW));
    land
}
