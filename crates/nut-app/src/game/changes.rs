use nut_stage::Stage;
use nut_timescale::Ticker;

use super::entry::{Entry, on_stage};
use super::{Fade, Game};
use crate::scenes::{Action, Setup};
use crate::{Error, Result, SceneChange};

/// Hooks may ask for further changes. This many in a row means that they never stop.
const MAX_CHANGES_PER_TICK: usize = 1000;

impl Game {
    /// Puts the first scene on the stack.
    pub fn start(&mut self, setup: Setup<'_>) -> Result<()> {
        self.tape.stage_window(&mut self.host.cx);
        let entry = self.set_up(setup)?;
        self.stack.push(entry, &mut self.host);
        self.change_scenes()
    }

    /// Exits every scene. It is too late for other changes, but not for a failure, such as to save.
    pub fn quit(&mut self) -> Result<()> {
        self.note_final_hash();
        self.stack.pop_to(0, &mut self.host);
        self.fade = None;
        self.host.cx.scenes.queue.drain(..).try_for_each(|change| match change.action {
            Action::Fail(error) => Err(error),
            _ => Ok(()),
        })
    }

    /// Makes the changes that were asked for. An error ends the game.
    pub(super) fn change_scenes(&mut self) -> Result<()> {
        let result = self.drain_changes();
        if result.is_err() {
            // The stage may be why it failed.
            self.wants_final_hash = false;
            // The first error is the cause, and any from the exit hooks are its effects.
            let _ = self.quit();
        }
        self.host.cx.scenes.depth = self.stack.len();
        result
    }

    fn drain_changes(&mut self) -> Result<()> {
        if self.host.cx.scenes.queue.is_empty() {
            return Ok(());
        }
        // The press that changed the scene is spent.
        self.host.cx.input.clear_edges();
        let old_picture: Vec<_> = self.stack.visible().iter().map(|entry| entry.serial).collect();
        for _ in 0..MAX_CHANGES_PER_TICK {
            let Some(change) = self.host.cx.scenes.queue.pop_front() else { return Ok(()) };
            let SceneChange { action, fade, result, tick_rate } = change;
            if let Some(style) = fade {
                self.fade = Some(Fade { style, old_picture: old_picture.clone(), ticks: 0 });
            }
            if result.is_some() {
                self.host.cx.scenes.result = result;
            }
            self.set_tick_rate(tick_rate);
            self.make(action)?;
            self.set_tick_rate(self.stack.top().map(|top| top.tick_rate));
        }
        Err(Error::new("the scenes' hooks keep asking for further changes of scene"))
    }

    fn make(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Push(setup) => {
                let entry = self.set_up(setup)?;
                self.stack.push(entry, &mut self.host);
            }
            Action::Replace(setup) => {
                let entry = self.set_up(setup)?;
                self.stack.replace(entry, &mut self.host);
            }
            Action::Pop => {
                if self.stack.len() == 1 {
                    self.note_final_hash();
                }
                self.stack.pop(&mut self.host);
            }
            Action::PopTo(0) => self.quit()?,
            Action::PopTo(depth) => self.stack.pop_to(depth, &mut self.host),
            Action::Fail(error) => return Err(error),
        }
        Ok(())
    }

    fn set_tick_rate(&mut self, rate: Option<u32>) {
        let Some(rate) = rate.filter(|&rate| rate != self.tick_rate) else { return };
        self.tick_rate = rate;
        self.ticker = Ticker::new(rate, self.max_catch_up);
        let cx = &mut self.host.cx;
        cx.input = std::mem::take(&mut cx.input).with_tick_rate(rate);
        cx.dt = self.ticker.dt();
    }

    fn note_final_hash(&mut self) {
        if self.wants_final_hash && self.is_running() {
            self.final_hash = self.hash();
        }
    }

    fn set_up(&mut self, setup: Setup<'_>) -> Result<Entry> {
        let mut stage = Stage::new(self.tick_rate);
        stage.camera.snap_to_pixels = self.snap_to_pixels;
        let scene = on_stage(&mut stage, &mut self.host.cx, setup)?;
        self.scenes_made += 1;
        let reloads_seen = self.host.cx.assets.reload_count();
        let (tick_rate, serial) = (self.tick_rate, self.scenes_made);
        let mut entry = Entry { scene, stage, tick_rate, serial, reloads_seen };
        entry.let_effects_out(&mut self.host.cx);
        Ok(entry)
    }
}
