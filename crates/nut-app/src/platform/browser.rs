mod page;

use std::cell::Cell;
use std::panic;
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Once};

use log::Level;
use nut_assets::Assets;
use nut_input::Recording;
use nut_math::UVec2;
use nut_render::{RenderError, Renderer};
use web_sys::console;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use self::page::State;
use crate::{Error, Result};

pub(crate) const LOCK_NEEDS_CLICK: bool = true;

/// A renderer that the browser is still making.
pub(crate) struct StartingRenderer(Rc<Cell<Option<Result<Renderer, RenderError>>>>);

impl StartingRenderer {
    /// Frames always wait for the display here.
    pub fn new(window: Arc<Window>, size: UVec2, _vsync: bool) -> Self {
        let slot = Rc::new(Cell::new(None));
        let starting = Self(slot.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let renderer = Renderer::for_canvas(window, size).await;
            renderer.iter().for_each(|it| log::info!("drawing with {}", it.adapter_name().trim()));
            slot.set(Some(renderer));
        });
        starting
    }

    pub fn take(&mut self) -> Option<Result<Renderer, RenderError>> {
        self.0.take()
    }
}

/// A canvas has no size until the page has been laid out.
pub(crate) fn awaits_size(size: UVec2) -> bool {
    size.min_element() == 0
}

pub(crate) fn place_window(attributes: WindowAttributes) -> WindowAttributes {
    page::set_title(&attributes.title);
    page::set_state(State::Starting);
    page::keep_browser_keys();
    page::on("webglcontextlost", |_| fail("The graphics device was lost. Reload the page."));
    attributes.with_canvas(page::canvas()).with_append(true)
}

pub(crate) fn set_title(window: &Window, title: &str) {
    window.set_title(title);
    page::set_title(title);
}

pub(crate) fn print(level: Level, line: &str) {
    let print = match level {
        Level::Error => console::error_1,
        Level::Warn => console::warn_1,
        Level::Info => console::info_1,
        Level::Debug | Level::Trace => console::debug_1,
    };
    print(&line.into());
}

pub(crate) fn watch_for_panics() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            fail(&format!("The game {panic}"));
            earlier(panic);
        }));
    });
}

pub(crate) fn show_start(_: &Window) {
    page::set_state(State::Running);
}

/// winit's loop never returns here, so this is the only word of how a game ended.
pub(crate) fn show_end(hash: Result<Option<u64>, &Error>) {
    match hash {
        Ok(hash) => {
            hash.inspect(|hash| log::info!("the game ended with the hash {hash:016x}"));
            page::set_state(State::Ended);
        }
        Err(error) => fail(&format!("Error: {error:?}")),
    }
}

/// The page has no other files than the game's assets.
pub(crate) fn load_recording(path: &Path, assets: &Assets) -> Result<Recording> {
    let name = path.to_string_lossy();
    Ok(Recording::from_bytes(&name, &assets.bytes(&name)?)?)
}

pub(crate) fn reserve_recording(_: &Path, _: &Recording) -> Result<()> {
    Ok(())
}

pub(crate) fn save_recording(path: &Path, recording: &Recording) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let failed = |cause| Error::new(format!("cannot download the recording {name:?}: {cause:?}"));
    page::download(&name, &recording.to_bytes()).map_err(failed)
}

fn fail(message: &str) {
    print(Level::Error, message);
    page::set_state(State::Failed(message));
}
