mod changes;
mod debug;
mod drawing;
mod entry;
mod fade;
mod reload;
mod sound;
mod tape;

use std::time::Duration;

use nut_input::InputEvent;
use nut_math::StableHasher;
use nut_scene::SceneStack;
use nut_timescale::Ticker;

use self::debug::Overlay;
use self::entry::{Entry, Host};
use self::fade::Fade;
pub(crate) use self::tape::Tape;
use crate::{Context, Result};

/// The loop itself. A window and a test drive it alike.
pub(crate) struct Game {
    pub stack: SceneStack<Entry>,
    pub host: Host,
    pub ticks: u64,
    pub tape: Tape,
    pub overlay: Overlay,
    /// Whether to work out `final_hash`, which takes a serialisation of every stage.
    pub wants_final_hash: bool,
    /// The hash from just before the last scenes exited.
    final_hash: u64,
    ticker: Ticker,
    /// The top scene's.
    tick_rate: u32,
    max_catch_up: u32,
    /// How far the next picture is from the tick before last to the last one.
    blend: f32,
    fade: Option<Fade>,
    snap_to_pixels: bool,
    scenes_made: u64,
}

impl Game {
    pub fn new(
        cx: Context,
        tick_rate: u32,
        max_catch_up: u32,
        tape: Tape,
        snap_to_pixels: bool,
    ) -> Self {
        Self {
            stack: SceneStack::new(),
            host: Host { cx, departed: Vec::new() },
            ticks: 0,
            tape,
            overlay: Overlay::default(),
            wants_final_hash: false,
            final_hash: 0,
            ticker: Ticker::new(tick_rate, max_catch_up),
            tick_rate,
            max_catch_up,
            blend: 1.0,
            fade: None,
            snap_to_pixels,
            scenes_made: 0,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn send(&mut self, event: InputEvent) {
        if !self.overlay.take(&event) {
            self.tape.send(event, &mut self.host.cx);
        }
    }

    /// A hash of every scene's stage, as they are or as they were when the game ended.
    pub fn hash(&self) -> u64 {
        if !self.is_running() {
            return self.final_hash;
        }
        let mut hasher = StableHasher::new();
        self.stack.iter().for_each(|entry| hasher.write_u64(entry.stage.hash()));
        hasher.finish()
    }

    /// Runs the ticks that fit into this much real time, and stops at the end of a replay.
    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.overlay.profile.begin_frame(elapsed);
        self.reload_changed_files();
        if let Some(top) = self.stack.top_mut() {
            top.stage.clocks.set_frame_dt(elapsed.as_secs_f32());
        }
        let replaying = self.tape.ticks_to_replay().filter(|&ticks| ticks > 0);
        let ticks = self.ticker.advance(elapsed).min(replaying.unwrap_or(u32::MAX));
        (0..ticks).try_for_each(|_| self.tick())?;
        self.blend = if self.overlay.is_paused() { 1.0 } else { self.ticker.blend() };
        Ok(())
    }

    pub fn tick(&mut self) -> Result<()> {
        if !self.overlay.lets_tick_run() {
            return Ok(());
        }
        self.overlay.profile.start();
        self.teach_models();
        let result = self.simulate();
        self.advance_sound();
        self.overlay.profile.lap("scenes and sound");
        result
    }

    fn simulate(&mut self) -> Result<()> {
        let Some(top) = self.stack.top_mut() else { return Ok(()) };
        let cx = &mut self.host.cx;
        (self.ticks, self.blend) = (self.ticks + 1, 1.0);
        cx.dt = self.ticker.dt();
        self.tape.begin_tick(cx);
        cx.input.advance();

        self.fade.take_if(|fade| fade.progress(cx.dt, 0.0) >= 1.0);
        match &mut self.fade {
            Some(fade) => fade.ticks += 1,
            None => self.host.departed.clear(),
        }
        if self.fade.as_ref().is_some_and(|fade| fade.hides_new_scene(cx.dt)) {
            cx.input.clear_edges();
            return Ok(());
        }
        if let Err(error) = top.tick(cx, &mut self.overlay.profile) {
            cx.scenes.fail(error);
        }
        cx.scenes.result = None;
        self.change_scenes()
    }
}
