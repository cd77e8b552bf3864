//! Tile maps: any map that Tiled saved, to pan and zoom. Save it in Tiled, and it changes here.

mod portrait;

use nut_engine::app::SceneChange;
use nut_engine::prelude::*;

use crate::launch::Launch;
use crate::palette::INK;
use crate::{Options, hud, pause};

const DEFAULT_MAP: &str = "platformer/level.tmx";
/// View units a second.
const PAN_SPEED: f32 = 700.0;
const ZOOM_STEP: f32 = 1.15;
const MAX_FIRST_ZOOM: f32 = 2.0;

pub(crate) fn run(options: &Options) -> Result<()> {
    let name = match &options.map {
        // From the current folder, and not from wherever assets are looked for.
        Some(file) => std::path::absolute(file)?.to_string_lossy().into_owned(),
        None => DEFAULT_MAP.to_owned(),
    };
    match &options.screenshot {
        Some(file) => portrait::save(&name, file, options),
        None => {
            let setup = |cx: &mut Context| Viewer::new(cx, &name);
            Launch { app: || hud::app("tilemap"), setup, script }.run(options)
        }
    }
}

pub(crate) fn open(cx: &mut Context) -> &mut SceneChange {
    cx.scenes.push(|cx| Viewer::new(cx, DEFAULT_MAP))
}

struct Viewer {
    map: Map,
    status: NodeId,
}

impl Viewer {
    fn new(cx: &mut Context, name: &str) -> Result<Self> {
        cx.assets.resources.textures.set_filter(Filter::Nearest);
        let map = cx.assets.map(name)?;
        cx.stage.add_map(&map);
        cx.stage.background = map.background.unwrap_or(INK);

        let status = hud::label("", 18.0).with_outline(2.0, INK).at((20.0, 16.0));
        let status = cx.stage.graph.add_to_screen(status);
        let keys = [
            ("Arrows", "pan"),
            ("Drag", "pan"),
            ("Wheel", "zoom"),
            ("Space", "whole map"),
            ("Esc", "pause"),
        ];
        hud::add_key_help(cx, &keys);
        let viewer = Self { map, status };
        cx.stage.camera.zoom = viewer.zooms_that_fit().max_element().min(MAX_FIRST_ZOOM);
        cx.stage.camera.teleport(viewer.map.bounds.center());
        Ok(viewer)
    }

    /// Those at which the map's width, and its height, just fill the view.
    fn zooms_that_fit(&self) -> Vec2 {
        hud::VIEW / self.map.bounds.size().max(Vec2::ONE)
    }
}

impl Scene for Viewer {
    fn update(&mut self, cx: &mut Context) {
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
        let (input, camera) = (&cx.input, &mut cx.stage.camera);
        let mut pan = (input.arrows() + input.wasd()) * PAN_SPEED * cx.dt;
        if input.down(MouseButton::Left) {
            pan -= input.mouse_delta();
        }
        camera.position += pan / camera.zoom;

        // The point under the mouse stays there.
        let pointed = camera.to_world(input.mouse_position());
        let factor = nut_engine::math::exact::powf(ZOOM_STEP, input.wheel().y);
        camera.zoom = (camera.zoom * factor).clamp(0.01, 32.0);
        camera.position += pointed - camera.to_world(input.mouse_position());
        if input.pressed(Key::Space) {
            camera.zoom = self.zooms_that_fit().min_element();
            camera.teleport(self.map.bounds.center());
        }
        camera.position = self.map.bounds.clamp(camera.position);

        let (cell, zoom) = ((pointed / self.map.tile_size.as_vec2()).floor(), camera.zoom * 100.0);
        let status = cx.stage.graph.label(self.status);
        status.set_text(format_args!("Cell {}, {}   Zoom {zoom:.0}%", cell.x, cell.y));
    }
}

/// Sways from side to side.
fn script(game: &mut Headless) {
    match game.ticks() % 240 {
        0 => game.release(Key::Left).press(Key::Right),
        120 => game.release(Key::Right).press(Key::Left),
        _ => game,
    };
}
