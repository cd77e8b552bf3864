use std::path::Path;
use std::sync::Arc;

use log::Level;
use nut_assets::Assets;
use nut_input::Recording;
use nut_math::UVec2;
use nut_render::{RenderError, Renderer};
use winit::window::{Window, WindowAttributes};

use crate::{Error, Result};

/// Whether the cursor can be locked only in answer to a click.
pub(crate) const LOCK_NEEDS_CLICK: bool = false;

/// A renderer that has been asked for. Here it is ready at once.
pub(crate) struct StartingRenderer(Option<Result<Renderer, RenderError>>);

impl StartingRenderer {
    pub fn new(window: Arc<Window>, size: UVec2, vsync: bool) -> Self {
        Self(Some(Renderer::for_window(window, size, vsync)))
    }

    pub fn take(&mut self) -> Option<Result<Renderer, RenderError>> {
        self.0.take()
    }
}

/// Whether the system has yet to say how large a new window is.
pub(crate) fn awaits_size(_: UVec2) -> bool {
    false
}

pub(crate) fn place_window(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

pub(crate) fn set_title(window: &Window, title: &str) {
    window.set_title(title);
}

pub(crate) fn print(_: Level, line: &str) {
    eprintln!("{line}");
}

/// Has panics shown to the player, as std does here already.
pub(crate) fn watch_for_panics() {}

/// The first scene is set up.
pub(crate) fn show_start(window: &Window) {
    window.set_visible(true);
}

/// The game is over. Here `App::run` returns, and `main` has its say.
pub(crate) fn show_end(_: Result<Option<u64>, &Error>) {}

pub(crate) fn load_recording(path: &Path, _: &Assets) -> Result<Recording> {
    Ok(Recording::load(path)?)
}

/// Fails if the recording could not be saved later.
pub(crate) fn reserve_recording(path: &Path, empty: &Recording) -> Result<()> {
    if path.is_file() { Ok(()) } else { save_recording(path, empty) }
}

pub(crate) fn save_recording(path: &Path, recording: &Recording) -> Result<()> {
    Ok(recording.save(path)?)
}
