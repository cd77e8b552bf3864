use std::sync::Arc;

use nut_math::{UVec2, uvec2, vec2};
use nut_render::{RenderError, Renderer};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Fullscreen;

use crate::game::Game;
use crate::platform::{self, StartingRenderer};
use crate::window::Settings;
use crate::{Error, Result, Window};

/// The system's window, and the renderer that draws to it.
pub(super) struct Display {
    /// `None` until the one that is starting is ready.
    renderer: Option<Renderer>,
    starting: Option<StartingRenderer>,
    pub window: Arc<winit::window::Window>,
    pub is_occluded: bool,
    applied: Settings,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, game_window: &mut Window) -> Result<Self> {
        let applied = game_window.wanted.clone();
        let mut attributes = winit::window::Window::default_attributes()
            .with_title(&applied.title)
            .with_fullscreen(fullscreen(applied.is_fullscreen))
            // Until there is something to show, so that a failed set-up flashes no window.
            .with_visible(false);
        let natural_size = || fitted(game_window.natural_size, event_loop);
        attributes.inner_size =
            Some(logical(game_window.size_request.unwrap_or_else(natural_size)).into());
        game_window.size_request = None;
        let window = event_loop.create_window(platform::place_window(attributes));
        let window =
            window.map_err(|cause| Error::new(format!("cannot open a window: {cause}")))?;

        let mut display = Self {
            renderer: None,
            starting: None,
            window: Arc::new(window),
            is_occluded: false,
            applied,
        };
        display.renderer()?;
        // This also fixes the size. A window that X11 makes fixed stays so, even in fullscreen.
        display.report_size(game_window);
        Ok(display)
    }

    /// Whether there is a renderer, and a size for the game to lay itself out in.
    pub fn is_ready(&mut self) -> Result<bool> {
        Ok(self.renderer()?.is_some() && !platform::awaits_size(self.size()))
    }

    /// Tells the game the window's size and scale factor as they are now.
    pub fn report_size(&mut self, game_window: &mut Window) {
        let size = self.size();
        game_window.resized(size, self.window.scale_factor() as f32);
        self.renderer.iter_mut().for_each(|renderer| renderer.resize(size));
        // The player can leave or enter fullscreen through the system too.
        if game_window.is_fullscreen() == self.applied.is_fullscreen {
            self.applied.is_fullscreen = self.window.fullscreen().is_some();
            game_window.set_fullscreen(self.applied.is_fullscreen);
        }
        // Only now, when it is back from fullscreen, is this the size to hold it at.
        if !self.applied.is_resizable && !self.applied.is_fullscreen && self.window.is_resizable() {
            self.window.set_resizable(false);
        }
    }

    /// Whether drawing would be in vain. Asking the system is slow, so that waits for a sign.
    pub fn is_out_of_sight(&self, is_focused: bool) -> bool {
        self.is_occluded || !is_focused && self.window.is_minimized() == Some(true)
    }

    /// Makes the changes that the game has asked for.
    pub fn obey(&mut self, game_window: &mut Window) {
        let (wanted, window) = (&game_window.wanted, &self.window);
        if wanted.title != self.applied.title {
            platform::set_title(window, &wanted.title);
        }
        if wanted.is_fullscreen != self.applied.is_fullscreen {
            // X11 does not let a window of a fixed size cover the display.
            window.set_resizable(true);
            window.set_fullscreen(fullscreen(wanted.is_fullscreen));
        }
        if *wanted != self.applied {
            self.renderer.iter_mut().for_each(|renderer| renderer.set_vsync(wanted.vsync));
            self.applied.clone_from(wanted);
        }
        // Some systems resize at once, and then send no event.
        let request = game_window.size_request.take();
        if request.and_then(|size| window.request_inner_size(logical(size))).is_some() {
            self.report_size(game_window);
        }
    }

    /// Returns whether a frame was drawn.
    pub fn draw(&mut self, game: &mut Game) -> Result<bool> {
        match self.try_to_draw(game) {
            Err(RenderError::DeviceLost(cause)) => {
                log::warn!("the graphics device was lost ({cause}); starting it again");
                // A window can have only one surface, so the old one goes first.
                self.renderer = None;
                Ok(self.try_to_draw(game)?)
            }
            result => Ok(result?),
        }
    }

    fn try_to_draw(&mut self, game: &mut Game) -> Result<bool, RenderError> {
        self.renderer()?.map_or(Ok(false), |renderer| Ok(game.draw(renderer)?.drawn))
    }

    fn renderer(&mut self) -> Result<Option<&mut Renderer>, RenderError> {
        if self.renderer.is_none() {
            let size = self.size();
            let start = || StartingRenderer::new(self.window.clone(), size, self.applied.vsync);
            if let Some(renderer) = self.starting.get_or_insert_with(start).take() {
                self.starting = None;
                self.renderer.insert(renderer?).resize(size);
            }
        }
        Ok(self.renderer.as_mut())
    }

    fn size(&self) -> UVec2 {
        let size = self.window.inner_size();
        uvec2(size.width, size.height)
    }
}

/// Shrinks a size, keeping its shape, until it fits the display with room for a title and a dock.
fn fitted(size: UVec2, event_loop: &ActiveEventLoop) -> UVec2 {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let Some(monitor) = monitor.filter(|it| it.size().width > 0 && it.size().height > 0) else {
        return size;
    };
    let whole = monitor.size().to_logical::<f32>(monitor.scale_factor());
    let fit = (vec2(whole.width, whole.height) * 0.9 / size.as_vec2()).min_element();
    (size.as_vec2() * fit.min(1.0)).round().as_uvec2().max(UVec2::ONE)
}

fn logical(size: UVec2) -> LogicalSize<u32> {
    LogicalSize::new(size.x, size.y)
}

fn fullscreen(is_fullscreen: bool) -> Option<Fullscreen> {
    is_fullscreen.then_some(Fullscreen::Borderless(None))
}
