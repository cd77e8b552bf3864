//! Drives a game from winit's event loop.

mod cursor;
mod display;
mod events;
mod keys;
#[cfg_attr(not(feature = "gamepad"), path = "desktop/no_pads.rs")]
mod pads;
#[cfg(test)]
mod tests;

use std::time::Duration;

use nut_draw::Viewport;
use nut_input::InputEvent;
use nut_math::{Vec2, vec2};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use self::cursor::Cursor;
use self::display::Display;
use self::pads::Pads;
use crate::game::Game;
use crate::scenes::Setup;
use crate::{Error, NoDisplayError, Result, platform};

/// A hidden window has no vsync to wait for, so the loop waits this long instead.
const HIDDEN_FRAME: Duration = Duration::from_millis(16);

pub(crate) fn run(game: &mut Game, setup: Setup<'_>) -> Result<()> {
    let event_loop = EventLoop::new().map_err(|error| match error {
        EventLoopError::RecreationAttempt => Error::new("a program can call `App::run` only once"),
        other => NoDisplayError(without_source_location(&other.to_string())).into(),
    })?;
    let now = Instant::now();
    let mut desktop = Desktop {
        game,
        setup: Some(setup),
        display: None,
        pads: None,
        cursor: Cursor::default(),
        is_shortcut: false,
        pointer: None,
        last_frame: now,
        next_frame: now,
        result: Ok(()),
    };
    event_loop.run_app(&mut desktop)?;
    desktop.result
}

/// winit starts its messages with a file and a line of its own source.
fn without_source_location(message: &str) -> String {
    let cause = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    cause.map_or(message, |(_, cause)| cause).trim_end_matches('.').to_owned()
}

struct Desktop<'a> {
    game: &'a mut Game,
    setup: Option<Setup<'a>>,
    display: Option<Display>,
    pads: Option<Pads>,
    cursor: Cursor,
    /// Whether a key such as Ctrl is held, under which letters are not text.
    is_shortcut: bool,
    /// In physical pixels, with the viewport that the game was last told it in.
    pointer: Option<(Vec2, Viewport)>,
    last_frame: Instant,
    next_frame: Instant,
    result: Result<()>,
}

impl Desktop<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        self.display = Some(Display::open(event_loop, &mut self.game.host.cx.window)?);
        self.set_up_if_ready()
    }

    /// A browser takes some frames to lay the canvas out and to start the renderer.
    fn set_up_if_ready(&mut self) -> Result<()> {
        let Some(display) = &mut self.display else { return Ok(()) };
        let is_ready = display.is_ready()?;
        let Some(setup) = self.setup.take_if(|_| is_ready) else { return Ok(()) };
        self.game.start(setup)?;
        platform::show_start(&display.window);
        self.pads = Pads::open(|event| self.game.send(event));
        self.last_frame = Instant::now();
        Ok(())
    }

    fn frame(&mut self) -> Result<()> {
        if self.setup.is_some() {
            return self.set_up_if_ready();
        }
        let Some(display) = &mut self.display else { return Ok(()) };
        // A pointer that stands still is somewhere else in a view that has changed.
        let viewport = self.game.host.cx.window.viewport();
        if let Some((pixel, _)) = self.pointer.filter(|(_, old)| *old != viewport) {
            self.pointer = Some((pixel, viewport));
            self.game.send(InputEvent::MouseMoved(viewport.to_view(pixel)));
        }
        if let Some(motion) = self.cursor.take_motion() {
            self.game.send(InputEvent::MouseMovedBy(motion / viewport.scale()));
        }
        self.pads.iter_mut().for_each(|pads| pads.poll(|event| self.game.send(event)));
        let now = Instant::now();
        self.game.advance(now - std::mem::replace(&mut self.last_frame, now))?;
        if self.game.is_running() {
            display.obey(&mut self.game.host.cx.window);
            let cx = &self.game.host.cx;
            self.cursor.obey(&cx.window, &display.window, self.pointer.map(|(pixel, _)| pixel));
            let is_focused = cx.window.is_focused;
            let may_rumble = is_focused && !self.game.overlay.is_paused();
            self.pads.iter_mut().for_each(|pads| pads.rumble(&cx.input, may_rumble));
            let is_hidden = display.is_out_of_sight(is_focused) || !display.draw(self.game)?;
            self.next_frame = if is_hidden { now + HIDDEN_FRAME } else { now };
        }
        Ok(())
    }

    fn stop_if_over(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() && self.result.is_ok() {
            self.result = result;
        }
        let is_replayed = self.game.tape.ticks_to_replay() == Some(0);
        let is_over = self.setup.is_none() && (!self.game.is_running() || is_replayed);
        if self.result.is_err() || is_over {
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Desktop<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let result = self.open(event_loop);
            self.stop_if_over(event_loop, result);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let window = &self.game.host.cx.window;
        let (viewport, scale_factor) = (window.viewport(), window.scale_factor());
        match (&event, &mut self.pads) {
            (WindowEvent::CursorMoved { .. }, _) if self.cursor.is_locked() => return,
            (&WindowEvent::Focused(is_focused), Some(pads)) => {
                pads.set_focused(is_focused, |event| self.game.send(event));
            }
            _ => {}
        }
        events::translate(&event, viewport, scale_factor, |event| {
            if !(self.is_shortcut && matches!(event, InputEvent::Text(_))) {
                self.game.send(event);
            }
        });
        let cx = &mut self.game.host.cx;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some((vec2(position.x as f32, position.y as f32), viewport));
            }
            WindowEvent::MouseInput { .. } if platform::LOCK_NEEDS_CLICK => {
                self.display.iter().for_each(|display| self.cursor.renew_lock(&display.window));
            }
            WindowEvent::ModifiersChanged(now) => {
                self.is_shortcut = events::is_shortcut(now.state())
            }
            WindowEvent::Occluded(is_occluded) => {
                self.display.iter_mut().for_each(|display| display.is_occluded = is_occluded);
            }
            WindowEvent::Focused(is_focused) => cx.window.is_focused = is_focused,
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.display.iter_mut().for_each(|display| display.report_size(&mut cx.window));
            }
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let result = self.frame();
                self.stop_if_over(event_loop, result);
            }
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event {
            self.cursor.note_motion(vec2(x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if Instant::now() < self.next_frame {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        } else if let Some(display) = &self.display {
            event_loop.set_control_flow(ControlFlow::Wait);
            display.window.request_redraw();
        }
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        // Here and not after the loop, which never returns when macOS ends the program.
        let result = self.game.quit().and(self.game.tape.save());
        self.stop_if_over(event_loop, result);
        let hash = self.game.wants_final_hash.then(|| self.game.hash());
        platform::show_end(self.result.as_ref().map(|()| hash));
        // The surface must go while the connection to the display is still open.
        self.display = None;
    }
}
