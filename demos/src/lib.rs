//! NutEngine's demos. Each is a module that reads like a small game, and each can be played by a
//! test without a window.

mod backdrop;
pub mod brawler;
mod catalogue;
mod controls;
pub mod crowd;
pub mod gallery;
mod hud;
mod launch;
#[cfg(doctest)]
mod manual;
pub mod materials;
mod options;
mod palette;
pub mod pause;
pub mod pinball;
pub mod platformer;
pub mod preview;
pub mod shooter;
mod sound;
pub mod sprites;
mod tilemap;

use nut_engine::prelude::*;

pub use catalogue::{DEMOS, Demo};
pub use options::Options;

include_atlas!(art);
include_atlas!(shooter_art);
include_atlas!(brawler_art);
nut_engine::model::include_model!(soldier);

/// Does what the command line asks.
pub fn run(options: &Options) -> Result<()> {
    if options.list {
        println!("{:12}All the others, to choose from. It is the default", "gallery");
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
        None if options.name == "gallery" => gallery::run(options),
        None => {
            let names = DEMOS.iter().map(|demo| demo.name).collect::<Vec<_>>().join(", ");
            Err(Error::new(format!(
                "there is no demo called {:?}; try gallery, {names}",
                options.name
            )))
        }
    }
}
