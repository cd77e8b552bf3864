//! A whole small game: menus, options that are kept, a level made in Tiled, and a hero whose moves
//! are a state machine, by keyboard or pad.
//!
//! The level is `assets/platformer/level.tmx`. Save it in Tiled while the game runs, and its tiles
//! change at once. Its objects follow when the level starts again.

mod controls;
mod effects;
mod enemies;
mod hero;
mod level;
mod menus;
mod options;
pub mod script;
mod things;

use nut_engine::app::SceneChange;
use nut_engine::prelude::*;

pub use self::controls::Act;
pub use self::enemies::Enemy;
pub(crate) use self::hero::equip;
pub use self::hero::{Hero, Move, feel};
pub use self::level::Level;
pub use self::menus::{Arrival, Pause, Title};
pub use self::options::OptionsMenu;
use crate::launch::Launch;
use crate::{Options, hud};

include_atlas!(platformer_art);
use platformer_art as art;

/// The art is drawn at twice the size, so that it stays sharp on a large display.
const ART_SCALE: f32 = 0.5;

/// The physics layers.
mod layer {
    /// The map's tiles are on this one.
    pub const GROUND: u32 = 1;
    pub const HERO: u32 = 2;
    pub const ENEMY: u32 = 4;
    pub const STAR: u32 = 8;
    /// What only waits for the hero's touch.
    pub const TRIGGER: u32 = 16;
}

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app, setup: start, script: script::play }.run(options)
}

pub(crate) fn open(cx: &mut Context) -> &mut SceneChange {
    cx.input.set_bindings(controls::defaults());
    cx.scenes.push(start)
}

/// The demo's settings.
pub fn app() -> App {
    hud::app("platformer").with_bindings(controls::defaults())
}

/// The demo's first scene, with the options of the last run.
pub fn start(cx: &mut Context) -> Result<Title> {
    options::load(cx);
    Title::new(cx)
}
