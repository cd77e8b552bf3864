//! NutEngine's demos. Each is a module that reads like a small game, and each can be played by a
//! test without a window.

mod backdrop;
pub mod brawler;
mod controls;
pub mod crowd;
mod hud;
mod launch;
#[cfg(doctest)]
mod manual;
pub mod materials;
mod options;
mod palette;
mod pause;
pub mod pinball;
pub mod platformer;
pub mod preview;
pub mod shooter;
mod sound;
pub mod sprites;
mod tilemap;

use nut_engine::prelude::*;

pub use options::Options;

include_atlas!(art);
include_atlas!(shooter_art);
include_atlas!(brawler_art);
nut_engine::model::include_model!(soldier);

struct Demo {
    name: &'static str,
    about: &'static str,
    run: fn(&Options) -> Result<()>,
}

const DEMOS: &[Demo] = &[
    Demo {
        name: "sprites",
        about: "An animated hero with equipment, parallax, both cameras and 10,000 sprites a key press",
        run: sprites::run,
    },
    Demo {
        name: "pinball",
        about: "A pinball table: flippers on joints, bumpers, sensors, and a ball that becomes an arrow",
        run: pinball::run,
    },
    Demo {
        name: "shooter",
        about: "Hundreds of zombies built from components, with hit-stop, bullet time and rewind",
        run: shooter::run,
    },
    Demo {
        name: "platformer",
        about: "A whole small game: menus, saved options, a Tiled level, particles, sound and gamepads",
        run: platformer::run,
    },
    Demo {
        name: "crowd",
        about: "Two armies of an animated 3D model, or of any glTF file, with a slow-motion bubble",
        run: crowd::run,
    },
    Demo {
        name: "materials",
        about: "Lighting, rims, subsurface, flow and more, with switches and sliders, on a mesh and on sprites",
        run: materials::run,
    },
    Demo {
        name: "brawler",
        about: "A belt-scrolling fight from skill tables: combos, juggles, throws, counters and a boss",
        run: brawler::run,
    },
    Demo {
        name: "preview",
        about: "Each skill of a table against a dummy, with its timeline, boxes and log, as you edit it",
        run: preview::run,
    },
    Demo {
        name: "tilemap",
        about: "Any Tiled map, to pan and zoom, or saved whole as one picture",
        run: tilemap::run,
    },
    Demo {
        name: "controls",
        about: "What the keyboard, the mouse and every gamepad are doing, with rumble and cursor grabs",
        run: controls::run,
    },
];

/// Does what the command line asks.
pub fn run(options: &Options) -> Result<()> {
    if options.list {
        DEMOS.iter().for_each(|demo| println!("{:12}{}", demo.name, demo.about));
        return Ok(());
    }
    if options.folder.is_some() && options.name != "sprites" {
        return Err(Error::new("only the demo `sprites` takes --folder"));
    }
    if options.map.is_some() && options.name != "tilemap" {
        return Err(Error::new("only the demo `tilemap` takes --map"));
    }
    if (options.model.is_some() || options.count.is_some()) && options.name != "crowd" {
        return Err(Error::new("only the demo `crowd` takes --model and --count"));
    }
    if options.skills.is_some() && options.name != "preview" {
        return Err(Error::new("only the demo `preview` takes --skills"));
    }
    match DEMOS.iter().find(|demo| demo.name == options.name) {
        Some(demo) => (demo.run)(options),
        None => {
            let names = DEMOS.iter().map(|demo| demo.name).collect::<Vec<_>>().join(", ");
            Err(Error::new(format!("there is no demo called {:?}; try {names}", options.name)))
        }
    }
}
