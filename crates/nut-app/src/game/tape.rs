//! Records a game's input, and plays a recording to it.

use std::path::PathBuf;

use nut_assets::Assets;
use nut_input::{Bindings, InputEvent, Recording, SavedBindings};

use crate::{Context, Error, Result, platform};

#[derive(Default)]
pub(crate) struct Tape {
    replay: Option<Recording>,
    /// With the file that it is still to be saved to.
    recording: Option<(Recording, Option<PathBuf>)>,
    /// The bindings that the recording was last told of.
    recorded_bindings: Option<Bindings>,
    /// For a replay that holds none.
    default_bindings: SavedBindings,
    tick: u32,
}

impl Tape {
    /// Both files are tried now, so that a mistake in a path does not cost a whole run.
    pub fn new(
        tick_rate: u32,
        replay: Option<PathBuf>,
        record: Option<PathBuf>,
        assets: &Assets,
    ) -> Result<Self> {
        let mut tape = Self::default();
        if let Some(path) = replay {
            let recording = platform::load_recording(&path, assets)?;
            if recording.tick_rate() != tick_rate {
                let theirs = recording.tick_rate();
                let cause = format!(
                    "it is of a game with {theirs} ticks a second, and this has {tick_rate}"
                );
                return Err(Error::new(format!("recording {path:?}: {cause}")));
            }
            tape.replay = Some(recording);
        }
        if let Some(path) = record {
            let recording = Recording::new(tick_rate);
            platform::reserve_recording(&path, &recording)?;
            tape.recording = Some((recording, Some(path)));
        }
        Ok(tape)
    }

    /// The ticks of the replay that are still to come, or `None` if there never was one.
    pub fn ticks_to_replay(&self) -> Option<u32> {
        self.replay.as_ref().map(|replay| replay.ticks().saturating_sub(self.tick))
    }

    /// Whether input is being recorded or replayed.
    pub fn is_rolling(&self) -> bool {
        self.recording.is_some() || self.ticks_to_replay().is_some_and(|ticks| ticks > 0)
    }

    /// Passes a player's event on, unless a replay is at the controls.
    pub fn send(&mut self, event: InputEvent, cx: &mut Context) {
        if self.ticks_to_replay().is_none_or(|ticks| ticks == 0) {
            Self::deliver(event, &mut self.recording, cx);
        }
    }

    /// Makes the window and the bindings seem as they were when the first tick was recorded.
    pub fn stage_window(&self, cx: &mut Context) {
        self.stage(self.tick, cx);
    }

    /// What the game loads from now on is what had been loaded by the start of `next_tick`.
    fn stage(&self, next_tick: u32, cx: &mut Context) {
        let replay = self.replay.as_ref().filter(|replay| self.tick < replay.ticks());
        cx.window.replayed = replay.and_then(|replay| replay.view(self.tick));
        let bindings = |tick| Some(replay?.bindings(tick).unwrap_or(&self.default_bindings));
        cx.input.replay_bindings(bindings(self.tick), bindings(next_tick));
    }

    pub fn begin_tick(&mut self, cx: &mut Context) {
        self.stage(self.tick.saturating_add(1), cx);
        for event in self.replay.iter().flat_map(|replay| replay.events(self.tick)) {
            Self::deliver(event, &mut self.recording, cx);
        }
        if let Some((recording, _)) = &mut self.recording {
            if self.recorded_bindings.as_ref() != Some(cx.input.bindings()) {
                recording.set_bindings(cx.input.bindings().saved());
                self.recorded_bindings = Some(cx.input.bindings().clone());
            }
            recording.end_tick(cx.window.view_size(), cx.window.is_focused());
        }
        self.tick = self.tick.saturating_add(1);
    }

    /// Writes the recording so far, if one was asked for.
    pub fn save(&mut self) -> Result<()> {
        let Some((recording, path)) = &mut self.recording else { return Ok(()) };
        // A game that never got going must not replace an older recording with an empty one.
        let path = path.take().filter(|_| recording.ticks() > 0);
        path.map_or(Ok(()), |path| platform::save_recording(&path, recording))
    }

    fn deliver(
        event: InputEvent,
        recording: &mut Option<(Recording, Option<PathBuf>)>,
        cx: &mut Context,
    ) {
        cx.input.push(event);
        recording.iter_mut().for_each(|(recording, _)| recording.push(event));
    }
}

/// A run that ends in a panic is the one most worth replaying.
impl Drop for Tape {
    fn drop(&mut self) {
        if let Err(error) = self.save() {
            log::error!("{error}");
        }
    }
}
