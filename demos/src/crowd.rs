//! Crowds: two armies of one skinned character, baked to a texture and drawn by instancing.
//!
//! Each soldier is an entity with a clock and a state machine of its own, and no node.

mod bubble;
mod cast;
mod effects;
mod field;
mod lane;
mod soldier;

use std::path::Path;

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::bubble::Bubble;
use self::cast::Cast;
use self::field::Field;
pub use self::soldier::Soldier;
use crate::launch::Launch;
use crate::palette::{GOLD, INK};
use crate::{Options, hud, pause};

include_atlas!(crowd_art);

pub(crate) const DEFAULT_COUNT: u32 = 500;
/// Units of the world.
const METRE: f32 = 32.0;

pub(crate) fn run(options: &Options) -> Result<()> {
    let (model, count) = (options.model.as_deref(), options.count.unwrap_or(DEFAULT_COUNT));
    Launch { app, setup: |cx: &mut Context| Battle::new(cx, model, count), script }.run(options)
}

/// The demo's settings.
pub fn app() -> App {
    hud::app("crowd")
}

/// A resource that counts the notifies.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Feet that have landed.
    pub footsteps: u32,
    /// Blows that have landed.
    pub hits: u32,
}

impl Tally {
    /// The stage's.
    pub fn of(stage: &mut Stage) -> &mut Self {
        stage.entities.resource_mut().expect("the set-up inserts it")
    }
}

/// The demo's first scene.
pub struct Battle {
    field: Field,
    headline: NodeId,
    status: NodeId,
}

impl Battle {
    /// Sets up `count` members of a glTF model, or else of the demos' own soldier.
    pub fn new(cx: &mut Context, model: Option<&Path>, count: u32) -> Result<Self> {
        let field = Field::new(&mut cx.stage, count);
        let cast = Cast::new(cx, field.crowd, model)?;
        let stage = &mut cx.stage;
        stage.entities.insert_resource(cast);
        stage.entities.insert_resource(Tally::default());
        lane::muster(stage, count, field.depth());
        bubble::spawn(stage);

        let panel = Rect::new(14.0, 14.0, 250.0, 96.0);
        stage.graph.add_to_screen(Shape::rounded_rect(panel, 10.0, INK.with_alpha(0.75)));
        let headline = hud::label("", 26.0).with_color(GOLD).at((28.0, 20.0));
        let headline = stage.graph.add_to_screen(headline);
        let status = stage.graph.add_to_screen(hud::label("", 15.0).at((28.0, 58.0)));
        let keys = [
            ("Mouse", "slow motion"),
            ("Click", "freeze"),
            ("1", "side"),
            ("2", "tilted"),
            ("3", "perspective"),
            ("Esc", "pause"),
        ];
        hud::add_key_help(cx, &keys);
        let battle = Self { field, headline, status };
        battle.show_status(cx);
        Ok(battle)
    }

    fn show_status(&self, Context { stage, window, .. }: &mut Context) {
        let (members, Tally { footsteps, hits }) = (stage.member_count(), *Tally::of(stage));
        stage.graph.label(self.headline).set_text(format_args!("{members} members"));
        let cost = window.frame_stats().map_or(String::new(), |it| {
            format!("{} draw calls, {}k triangles", it.draw_calls, it.triangles / 1000)
        });
        let status = stage.graph.label(self.status);
        status.set_text(format_args!("Footsteps {footsteps}, hits {hits}\n{cost}"));
    }
}

impl Scene for Battle {
    fn update(&mut self, cx: &mut Context) {
        self.field.update(cx);
        self.show_status(cx);
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
    }
}

fn script(game: &mut Headless) {
    match game.ticks() % 600 {
        90 => game.move_mouse((980.0, 520.0)),
        150 => game.tap(MouseButton::Left),
        160 => game.move_mouse((420.0, 500.0)),
        300 => game.tap(Key::Digit2),
        450 => game.tap(Key::Digit1),
        550 => game.tap(Key::Digit3),
        _ => game,
    };
}
