use std::any::Any;
use std::path::PathBuf;

use nut_assets::Assets;
use nut_audio::Audio;
use nut_draw::{Filter, Scaling};
use nut_input::{Bindings, Input, Key};
use nut_math::{UVec2, uvec2};
use nut_save::Saves;
use nut_scene::Shaking;
use nut_stage::Stage;

use crate::game::{Game, Tape};
use crate::scenes::Setup;
use crate::window::DEFAULT_SIZE;
use crate::{
    Context, Headless, Result, Scene, Scenes, Shared, Window, desktop, logger, platform, scenes,
};

/// A game's settings, and the two ways to run it.
#[must_use = "a game starts with `run` or `headless`"]
pub struct App {
    window: Window,
    assets: Assets,
    saves: Option<Saves>,
    shared: Shared,
    bindings: Bindings,
    tick_rate: u32,
    max_catch_up: u32,
    snap_to_pixels: bool,
    debug_key: Option<Key>,
    record_to: Option<PathBuf>,
    replay_from: Option<PathBuf>,
}

impl App {
    /// A game in a resizable window of 1280x720 with this title, at 60 ticks a second.
    #[track_caller]
    pub fn new(title: impl Into<String>) -> Self {
        platform::watch_for_panics();
        Self {
            window: Window::new(title.into()),
            assets: Assets::new(),
            saves: None,
            shared: Shared::default(),
            bindings: Bindings::new(),
            tick_rate: 60,
            max_catch_up: 5,
            snap_to_pixels: false,
            debug_key: Some(Key::F3),
            record_to: None,
            replay_from: None,
        }
    }

    /// Sets the window's first size, in logical units: on a HiDPI display it has more pixels.
    /// Without this it is the view's size, or less if the display is smaller.
    pub fn with_size(mut self, width: u32, height: u32) -> Self {
        self.window.set_size(width, height);
        self
    }

    /// Gives the view this size whatever the window's is. It is scaled to fit, between black bars,
    /// and still drawn at the display's full resolution.
    pub fn with_view_size(mut self, width: u32, height: u32) -> Self {
        self.window.natural_size = uvec2(width, height).max(UVec2::ONE);
        self.window.set_scaling(Scaling::Letterbox(self.window.natural_size));
        self
    }

    /// Sets everything up for pixel art in a view of this size: scaling by whole numbers, the
    /// nearest filter, and cameras that snap to pixels.
    pub fn with_pixel_art(mut self, width: u32, height: u32) -> Self {
        let size = uvec2(width, height).max(UVec2::ONE);
        self.window.natural_size = size * (DEFAULT_SIZE / size).min_element().max(1);
        self.window.set_scaling(Scaling::WholeNumber(size));
        self.assets.resources.textures.set_filter(Filter::Nearest);
        self.snap_to_pixels = true;
        self
    }

    /// Sets whether the player can resize the window.
    pub fn with_resizable(mut self, is_resizable: bool) -> Self {
        self.window.wanted.is_resizable = is_resizable;
        self
    }

    /// Sets whether the game starts out covering the display.
    pub fn with_fullscreen(mut self, is_fullscreen: bool) -> Self {
        self.window.set_fullscreen(is_fullscreen);
        self
    }

    /// Sets whether frames wait for the display, as they do by default.
    pub fn with_vsync(mut self, vsync: bool) -> Self {
        self.window.set_vsync(vsync);
        self
    }

    /// Sets the number of ticks a second, at least 1.
    pub fn with_tick_rate(mut self, ticks_per_second: u32) -> Self {
        self.tick_rate = ticks_per_second.max(1);
        self
    }

    /// Sets the most ticks that one frame runs, at least 1 and 5 by default. When frames take
    /// longer than that many ticks, the game slows down instead of falling further behind.
    pub fn with_max_catch_up(mut self, ticks: u32) -> Self {
        self.max_catch_up = ticks.max(1);
        self
    }

    /// Names the game's actions and axes, with their default buttons.
    pub fn with_bindings(mut self, bindings: Bindings) -> Self {
        self.bindings = bindings;
        self
    }

    /// Sets the key that opens the debug overlay, in place of F3. With `None` there is no overlay.
    pub fn with_debug_key(mut self, key: impl Into<Option<Key>>) -> Self {
        self.debug_key = key.into();
        self
    }

    /// Looks for files in this folder or zip archive first; see [`Assets::mount`].
    pub fn with_assets(mut self, folder: impl Into<PathBuf>) -> Self {
        self.assets.mount(folder);
        self
    }

    /// Keeps saves there. Without this they are in [the user's data folder](Saves::for_game), under
    /// the title that the game was made with, and those of a [`Headless`] game are in memory.
    pub fn with_saves(mut self, saves: Saves) -> Self {
        self.saves = Some(saves);
        self
    }

    /// Puts a value into [`Context::shared`].
    pub fn with_shared(mut self, value: impl Any) -> Self {
        self.shared.insert(value);
        self
    }

    /// Records all input, and writes it to this file when the game ends, even by a panic.
    pub fn with_recording(mut self, file: impl Into<PathBuf>) -> Self {
        self.record_to = Some(file.into());
        self
    }

    /// Plays a recording in place of the player's input. At its end a window closes, and a
    /// [`Headless`] game takes scripted input again. The game reads its saves as usual, but what it
    /// saves stays in memory.
    pub fn with_replay(mut self, file: impl Into<PathBuf>) -> Self {
        self.replay_from = Some(file.into());
        self
    }

    /// Opens the window, sets the first scene up, and runs until the game quits or the window is
    /// closed. Call it once, on the main thread.
    ///
    /// Unless the game has installed a logger by then, what is logged goes to standard error.
    ///
    /// In a browser this never returns. The log goes to the console, and an error onto the page.
    ///
    /// # Errors
    /// [`NoDisplayError`](crate::NoDisplayError), what a set-up returned, or what stopped the renderer.
    pub fn run<S: Scene>(self, setup: impl FnOnce(&mut Context) -> Result<S>) -> Result<()> {
        self.play(scenes::boxed(setup), false).map(drop)
    }

    /// Like [`run`](Self::run), and returns the hash of the game's state as it ended. A replay of
    /// the same run gives the same one; see [`Headless::hash`]. In a browser it is logged.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_and_hash<S: Scene>(
        self,
        setup: impl FnOnce(&mut Context) -> Result<S>,
    ) -> Result<u64> {
        self.play(scenes::boxed(setup), true)
    }

    /// Sets the first scene up without a window, for a test to play.
    ///
    /// # Errors
    /// If the set-up fails, or a replay cannot be read.
    pub fn headless<S: Scene>(
        mut self,
        setup: impl FnOnce(&mut Context) -> Result<S>,
    ) -> Result<Headless> {
        // A test must neither touch a player's files nor depend on the wall clock.
        self.saves.get_or_insert_with(Saves::in_memory);
        self.assets.set_auto_reload(false);
        Headless::start(self.into_game(Audio::silent())?, scenes::boxed(setup))
    }

    fn play(self, setup: Setup<'_>, wants_hash: bool) -> Result<u64> {
        // First, since a missing sound device is worth a warning.
        logger::install();
        let hash = self.into_game(Audio::new()).and_then(|mut game| {
            game.wants_final_hash = wants_hash;
            desktop::run(&mut game, setup).map(|()| game.hash())
        });
        hash.inspect_err(|error| platform::show_end(Err(error)))
    }

    fn into_game(self, audio: Audio) -> Result<Game> {
        let mut saves = self.saves.unwrap_or_else(|| Saves::for_game(self.window.title()));
        if self.replay_from.is_some() {
            saves = saves.with_changes_in_memory();
        }
        let tape = Tape::new(self.tick_rate, self.replay_from, self.record_to, &self.assets)?;
        let cx = Context {
            stage: Stage::new(self.tick_rate),
            input: Input::new().with_tick_rate(self.tick_rate).with_bindings(self.bindings),
            dt: 1.0 / self.tick_rate as f32,
            assets: self.assets,
            audio,
            saves,
            scenes: Scenes::default(),
            shared: self.shared,
            shaking: Shaking::default(),
            window: self.window,
        };
        let mut game = Game::new(cx, self.tick_rate, self.max_catch_up, tape, self.snap_to_pixels);
        game.overlay.key = self.debug_key;
        Ok(game)
    }
}

impl std::fmt::Debug for App {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("App")
            .field("window", &self.window)
            .field("tick_rate", &self.tick_rate)
            .finish_non_exhaustive()
    }
}
