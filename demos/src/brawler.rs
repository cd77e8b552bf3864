//! A belt-scrolling fight, by keyboard or pad.
//!
//! Every move is a row of a table in `assets/brawler`, timed by its animation. Save one while the
//! game runs, and the fight changes at once. The code only presses buttons, for the player and for
//! his foes alike, and shows what came of it.

mod bout;
mod cast;
mod controls;
mod court;
mod effects;
mod foe;
mod looks;
mod menus;
pub mod script;
mod status;
mod waves;

use nut_engine::app::SceneChange;
use nut_engine::prelude::*;

pub use self::bout::Bout;
pub use self::cast::Kind;
pub use self::controls::Act;
pub use self::foe::Foe;
pub use self::menus::{Dialog, Interlude, Title};
pub use self::waves::{Progress, WAVES};
use crate::launch::Launch;
use crate::{Options, brawler_art as art, hud};

/// The art is drawn at one and a half times the size.
pub(crate) const ART_SCALE: f32 = 2.0 / 3.0;
/// What the tables' leaps and launches are tuned to.
pub(crate) const GRAVITY: f32 = 2200.0;

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app, setup: Title::new, script: script::play }.run(options)
}

pub(crate) fn open(cx: &mut Context) -> &mut SceneChange {
    cx.input.set_bindings(controls::defaults());
    cx.scenes.push(Title::new)
}

/// The demo's settings.
pub fn app() -> App {
    hud::app("brawler").with_bindings(controls::defaults())
}
