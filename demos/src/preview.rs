//! A tool for a fight designer: each skill of a table against a dummy, tick by tick.
//!
//! A fight is plain data, so a skill is played once and every tick of it is kept. Playing,
//! stepping and scrubbing then only choose which one to draw.

mod arena;
mod art;
mod controls;
mod director;
mod dummy;
mod guesses;
mod list;
mod look;
mod report;
mod route;
mod rows;
mod table;
mod take;
mod timeline;

use std::path::Path;

use nut_engine::combat::Fight;
use nut_engine::prelude::*;

use self::controls::Controls;
use self::rows::Row;
use self::table::Table;
use self::take::Take;
use crate::launch::Launch;
use crate::{Options, hud, pause};

pub use self::timeline::{PHASE_COLORS, PHASE_TRACK};

const TICK_RATE: u32 = 60;

pub(crate) fn run(options: &Options) -> Result<()> {
    let setup = |cx: &mut Context| Preview::new(cx, options.skills.as_deref());
    Launch { app, setup, script }.run(options)
}

/// The demo's window.
pub fn app() -> App {
    hud::app("preview")
}

/// The tool.
pub struct Preview {
    table: Table,
    controls: Controls,
    /// The chosen skill, unless the table has none.
    shown: Option<(Take, Vec<Row>)>,
}

impl Preview {
    /// Opens a table, or else that of the brawler's hero.
    pub fn new(cx: &mut Context, file: Option<&Path>) -> Result<Self> {
        cx.assets.set_auto_reload(true);
        arena::add_scenery(&mut cx.stage);
        hud::add_key_help(cx, controls::HELP);
        let table = Table::open(&mut cx.assets, file)?;
        let mut preview = Self { table, controls: Controls::default(), shown: None };
        preview.retake();
        Ok(preview)
    }

    /// The fight at the playhead. Its first fighter has the table, and its second is the dummy.
    pub fn fight(&self) -> Option<&Fight> {
        self.shown.as_ref().map(|(take, _)| &take.frames[self.controls.frame(take)])
    }

    /// Why the table as it was last saved is not the one that is shown.
    pub fn mistakes(&self) -> &[String] {
        &self.table.mistakes
    }

    /// What the chosen skill names and the demo does not have.
    pub fn missing(&self) -> Vec<&str> {
        self.table.missing_from(&self.controls.skill).collect()
    }

    fn retake(&mut self) {
        self.shown = self.table.cast.as_ref().and_then(|cast| {
            let chosen = cast.moves.timeline(&self.controls.skill);
            let skill = &chosen.or(cast.moves.timelines().next())?.skill;
            self.controls.skill = skill.name.clone();
            let take = Take::best(cast, skill, self.controls.guard);
            let rows = rows::of(&take, &cast.moves);
            Some((take, rows))
        });
    }

    fn obey(&mut self, cx: &mut Context) {
        let before = (self.controls.skill.clone(), self.controls.guard);
        self.controls.press_buttons(&cx.input);
        if let Some(cast) = &self.table.cast {
            self.controls.choose(&cx.input, &cast.moves);
        }
        let is_edited = self.table.reload(&mut cx.assets);
        if is_edited || before != (self.controls.skill.clone(), self.controls.guard) {
            self.retake();
        }

        let Some((take, _)) = &self.shown else { return };
        let reached = self.controls.move_playhead(&cx.input, take);
        for fired in reached.iter().flat_map(|&frame| take.frames[frame].combat.cues()) {
            if let Cue::Sound(name) = &fired.cue
                && let Ok(sound) = cx.assets.sound(name)
            {
                cx.stage.play(sound);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, assets: &Assets) {
        look::draw_panels(canvas);
        list::draw(canvas, &self.table, &self.controls.skill);
        if let Some((cast, (take, rows))) = self.table.cast.as_ref().zip(self.shown.as_ref()) {
            let frame = self.controls.frame(take);
            arena::draw(canvas, cast, take, frame, self.controls.shows_boxes);
            timeline::draw(canvas, take, rows, frame);
            report::draw(canvas, assets, &self.table, take, frame);
            self.controls.draw_buttons(canvas);
        }
        report::draw_mistakes(canvas, assets, &self.table);
    }
}

impl Scene for Preview {
    fn update(&mut self, cx: &mut Context) {
        hud::watch_fullscreen_key(cx);
        pause::watch_pause_key(cx);
        self.obey(cx);
        // So that the stage's hash tells of them.
        cx.stage.entities.insert_resource(self.controls.clone());
        let screen = cx.stage.graph.screen();
        self.draw(cx.stage.graph.draw(screen), &cx.assets);
    }
}

/// Goes down the list.
fn script(game: &mut Headless) {
    if game.ticks().is_multiple_of(70) {
        game.tap(Key::Down);
    }
}
