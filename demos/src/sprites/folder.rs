//! Shows all of a sprite folder that the build script packed, with its animations playing.

use std::path::Path;

use nut_engine::atlas::Item;
use nut_engine::prelude::*;

use crate::hud::{self, VIEW};
use crate::launch::Launch;
use crate::palette::{AMBER, GOLD, MIST, NIGHT, VIOLET};
use crate::{Options, pause};

include_atlas!(folder);

const COLUMNS: usize = 12;
const CELL: Vec2 = vec2(104.0, 128.0);
/// The room for a picture within its cell.
const FRAME: f32 = 96.0;
const MARGIN: f32 = 16.0;
const SCROLL_SPEED: f32 = 900.0;

pub(super) fn run(path: &Path, options: &Options) -> Result<()> {
    if path != Path::new(env!("NUT_PACKED_FOLDER")) {
        return Err(Error::new(
            "a folder is packed at build time: use `cargo xtask demo --folder`",
        ));
    }
    let script = |game: &mut Headless| {
        if game.ticks() == 120 {
            game.press(Key::Down);
        }
    };
    Launch { app: || hud::app("your sprites"), setup: Gallery::new, script }.run(options)
}

struct Gallery {
    /// The y at which the next row goes.
    bottom: f32,
}

impl Gallery {
    fn new(cx: &mut Context) -> Result<Self> {
        cx.stage.background = NIGHT;
        cx.stage.camera.teleport(VIEW / 2.0);
        let mut gallery = Self { bottom: 0.0 };
        let graph = &mut cx.stage.graph;

        let sheets: Vec<_> = folder::ALL.walk().sheets().map(Item::Sheet).collect();
        gallery.add_section(graph, "Animations", &sheets);
        gallery.add_folder(graph, "At the top", folder::ALL.items());
        for item in folder::ALL.walk() {
            gallery.add_folder(graph, item.path(), item.children());
        }
        hud::add_key_help(cx, &[("W S", "scroll"), ("Wheel", "scroll"), ("Esc", "pause")]);
        Ok(gallery)
    }

    fn add_folder(&mut self, graph: &mut Graph, name: &str, items: &[Item]) {
        let regions: Vec<_> = items.iter().copied().filter(|it| it.as_region().is_some()).collect();
        self.add_section(graph, name, &regions);
    }

    fn add_section(&mut self, graph: &mut Graph, title: &str, items: &[Item]) {
        if items.is_empty() {
            return;
        }
        let heading = hud::label(&format!("{title} ({})", items.len()), 22.0).with_color(GOLD);
        graph.add(heading.at((MARGIN + 4.0, self.bottom + MARGIN)).with_z(1));
        self.bottom += 56.0;
        for row in items.chunks(COLUMNS) {
            for (column, item) in row.iter().enumerate() {
                let x = MARGIN + (column as f32 + 0.5) * CELL.x;
                add_cell(graph, *item, vec2(x, self.bottom + FRAME / 2.0));
            }
            self.bottom += CELL.y;
        }
    }
}

/// Pictures and names have different z, so that each kind is one batch.
fn add_cell(graph: &mut Graph, item: Item, center: Vec2) {
    let tile = Rect::from_center(Vec2::ZERO, Vec2::splat(FRAME + 2.0));
    graph.add(Shape::rounded_rect(tile, 6.0, VIOLET).at(center));

    let (frames, color) = match item {
        Item::Sheet(sheet) => (sheet.frames().to_vec(), AMBER),
        _ => (Vec::from_iter(item.as_region()), MIST),
    };
    let size = frames.iter().map(|&it| Image::from(it).size()).fold(Vec2::ONE, Vec2::max);
    let fit = FRAME / size.max_element();
    // What is this small is likely to be pixel art.
    let (scale, filter) =
        if fit >= 3.0 { (fit.floor(), Filter::Nearest) } else { (fit.min(1.0), Filter::Linear) };
    let images = frames.iter().map(|&frame| Image::from(frame).with_filter(filter));
    let durations = item.as_sheet().map_or(&[1.0][..], |sheet| sheet.durations());
    let clip = Clip::timed(images.zip(durations.iter().copied()));
    graph.add(Animation::new(clip).with_pivot(Pivot::CENTER).at(center).scaled(scale));

    let name = Path::new(item.name()).file_stem().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().take(32).collect();
    let name = hud::label(&name, 10.0).with_color(color).with_align(Align::Center).with_wrap(FRAME);
    graph.add(name.at(center + vec2(0.0, FRAME / 2.0 + 2.0)).with_z(1));
}

impl Scene for Gallery {
    fn update(&mut self, cx: &mut Context) {
        let keys = cx.input.arrows().y + cx.input.wasd().y;
        let scrolled = keys * SCROLL_SPEED * cx.dt - cx.input.wheel().y * CELL.y;
        let y = &mut cx.stage.camera.position.y;
        *y = (*y + scrolled).min(self.bottom + 60.0 - VIEW.y / 2.0).max(VIEW.y / 2.0);
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
    }
}
