mod files;
mod input;
mod sound;

use std::any::Any;
use std::time::Duration;

use nut_draw::Pixels;
use nut_input::{Button, InputEvent};
use nut_math::{UVec2, Vec2};
use nut_render::{Backend, FrameStats, Renderer};
use nut_stage::Stage;

use crate::game::Game;
use crate::scenes::Setup;
use crate::{Result, Scene, Shared, Window};

/// A game without a window, which a test plays with scripted input.
///
/// It needs no display, and no GPU until something is drawn. Input waits for the next tick, just
/// as a player's does. [`App::headless`](crate::App::headless) makes one.
pub struct Headless {
    game: Game,
    size: UVec2,
    renderer: Option<Renderer>,
}

impl Headless {
    pub(crate) fn start(mut game: Game, setup: Setup<'_>) -> Result<Self> {
        game.wants_final_hash = true;
        let window = &mut game.host.cx.window;
        window.size_request.get_or_insert(window.natural_size);
        let mut headless = Self { game, size: UVec2::ZERO, renderer: None };
        headless.obey_window();
        headless.game.start(setup)?;
        headless.obey_window();
        Ok(headless)
    }

    /// Presses a key, a mouse button or a button of pad 0, and holds it.
    pub fn press(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(InputEvent::press(button))
    }

    /// Lets go of it.
    pub fn release(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(InputEvent::release(button))
    }

    /// Presses and lets go, both before the next tick.
    pub fn tap(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.press(button).release(button)
    }

    /// Moves the mouse to a point of the view.
    pub fn move_mouse(&mut self, position: impl Into<Vec2>) -> &mut Self {
        self.send(InputEvent::MouseMoved(position.into()))
    }

    /// Sends any input event.
    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.game.send(event);
        self
    }

    /// Gives the window another size in physical pixels, and its display a scale factor.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) -> &mut Self {
        self.size = UVec2::new(width, height);
        self.game.host.cx.window.resized(self.size, scale_factor);
        self
    }

    /// Runs this many ticks, or fewer if the game ends.
    ///
    /// # Errors
    /// If a scene [fails](crate::Scenes::fail) or cannot be set up, or components wait for each
    /// other.
    pub fn run(&mut self, ticks: u32) -> Result<&mut Self> {
        for _ in 0..ticks {
            self.game.tick()?;
            self.obey_window();
        }
        Ok(self)
    }

    /// Runs one frame of a display: as many ticks as fit into the time since the last one. A
    /// picture after this lies between two ticks, as it would in a window.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn frame(&mut self, elapsed: Duration) -> Result<&mut Self> {
        self.game.advance(elapsed)?;
        self.obey_window();
        Ok(self)
    }

    /// Draws the game off-screen, and says what that took.
    ///
    /// # Errors
    /// If there is no graphics adapter, or the frame cannot be drawn.
    pub fn draw(&mut self) -> Result<FrameStats> {
        let renderer = match &mut self.renderer {
            Some(renderer) => renderer,
            None => self.renderer.insert(Renderer::offscreen()?),
        };
        renderer.resize(self.size);
        Ok(self.game.draw(renderer)?)
    }

    /// Draws the game off-screen, and returns the picture.
    ///
    /// # Errors
    /// As for [`draw`](Self::draw).
    pub fn screenshot(&mut self) -> Result<Pixels> {
        self.draw()?;
        Ok(self.renderer.as_ref().expect("it has just drawn").screenshot()?)
    }

    /// Draws with this graphics API from now on, instead of the best that there is.
    ///
    /// # Errors
    /// If it has no adapter.
    pub fn set_backend(&mut self, backend: Backend) -> Result<&mut Self> {
        self.renderer = Some(Renderer::offscreen_on(backend)?);
        Ok(self)
    }

    /// Blocks until the GPU has finished all that was drawn, as a benchmark must between frames.
    pub fn wait_for_gpu(&self) {
        self.renderer.iter().for_each(Renderer::wait_idle);
    }

    /// Whether there is still a scene.
    pub fn is_running(&self) -> bool {
        self.game.is_running()
    }

    /// Whether the game is running and a [replay](crate::App::with_replay) has ticks left for it.
    /// Scripted input is ignored meanwhile.
    pub fn is_replaying(&self) -> bool {
        self.is_running() && self.game.tape.ticks_to_replay().is_some_and(|ticks| ticks > 0)
    }

    /// A hash of the stages of all scenes, as they are or as they were when the game ended.
    ///
    /// # Panics
    /// As [`Stage::hash`] does.
    pub fn hash(&self) -> u64 {
        self.game.hash()
    }

    /// Exits every scene, and writes the [recording](crate::App::with_recording) if there is one.
    /// Dropping the game writes it too, but can only log a failure.
    ///
    /// # Errors
    /// If a scene fails as it exits, or the recording cannot be written.
    pub fn quit(&mut self) -> Result<()> {
        self.game.quit().and(self.game.tape.save())
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.game.ticks
    }

    /// The top scene, if it is an `S`.
    pub fn scene<S: Scene>(&self) -> Option<&S> {
        (&*self.game.stack.top()?.scene as &dyn Any).downcast_ref()
    }

    /// The top scene's stage.
    ///
    /// # Panics
    /// If the game has ended.
    #[track_caller]
    pub fn stage(&self) -> &Stage {
        &self.game.stack.top().expect("the game has ended").stage
    }

    /// The top scene's stage, to change.
    ///
    /// # Panics
    /// If the game has ended.
    #[track_caller]
    pub fn stage_mut(&mut self) -> &mut Stage {
        &mut self.game.stack.top_mut().expect("the game has ended").stage
    }

    /// The data that all scenes share.
    pub fn shared(&mut self) -> &mut Shared {
        &mut self.game.host.cx.shared
    }

    /// The window that the game believes it has.
    pub fn window(&self) -> &Window {
        &self.game.host.cx.window
    }

    fn obey_window(&mut self) {
        let window = &mut self.game.host.cx.window;
        if let Some(size) = window.size_request.take() {
            let scale_factor = window.scale_factor();
            let size = (size.as_vec2() * scale_factor).round().as_uvec2();
            self.resize(size.x, size.y, scale_factor);
        }
    }
}

impl std::fmt::Debug for Headless {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Headless").field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}
