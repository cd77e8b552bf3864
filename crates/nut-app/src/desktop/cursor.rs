use std::mem;

use nut_math::Vec2;
use winit::dpi::PhysicalPosition;
use winit::error::ExternalError;
use winit::window::{CursorGrabMode, Window};

use crate::window::CursorGrab;

/// The system's cursor, as it has been set.
#[derive(Default)]
pub(super) struct Cursor {
    grab: CursorGrab,
    is_hidden: bool,
    /// How far the mouse has moved while locked, in the device's own units.
    motion: Vec2,
    /// X11 cannot lock, but a hidden cursor that cannot leave comes to the same.
    is_lock_imitated: bool,
    /// Under its grab, X11 reports each motion twice: to the grab, and to the root window.
    awaited_echo: Option<Vec2>,
}

impl Cursor {
    pub fn is_locked(&self) -> bool {
        self.grab == CursorGrab::Locked
    }

    pub fn note_motion(&mut self, delta: Vec2) {
        if self.is_locked() && self.awaited_echo.take() != Some(delta) {
            self.motion += delta;
            self.awaited_echo = self.is_lock_imitated.then_some(delta);
        }
    }

    pub fn take_motion(&mut self) -> Option<Vec2> {
        Some(mem::take(&mut self.motion)).filter(|&motion| motion != Vec2::ZERO)
    }

    /// `pointer` is where the game last saw it, in physical pixels.
    pub fn obey(&mut self, wanted: &crate::Window, window: &Window, pointer: Option<Vec2>) {
        // The player must be able to reach other windows.
        let grab = if wanted.is_focused { wanted.cursor_grab() } else { CursorGrab::Free };
        if grab != self.grab {
            // Where it could only be confined it has wandered, and would jump in the game.
            if let Some(pixel) = pointer.filter(|_| self.is_locked() && wanted.is_focused) {
                let _ = window.set_cursor_position(PhysicalPosition::new(pixel.x, pixel.y));
            }
            match self.set_grab(window, grab) {
                Ok(()) => self.grab = grab,
                Err(ExternalError::NotSupported(_)) => {
                    log::warn!("this system cannot keep the cursor in the window");
                    let _ = window.set_cursor_grab(CursorGrabMode::None);
                    self.grab = grab;
                }
                // Another program has it, as during Alt+Tab. The next frame tries again.
                Err(_) => {}
            }
        }
        let is_hidden = !wanted.is_cursor_visible() || self.is_locked();
        if mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            window.set_cursor_visible(!is_hidden);
        }
    }

    /// A browser refuses a lock without a click, and ends one at Escape. It tells of neither.
    pub fn renew_lock(&self, window: &Window) {
        if self.is_locked() {
            let _ = window.set_cursor_grab(CursorGrabMode::Locked);
        }
    }

    fn set_grab(&mut self, window: &Window, grab: CursorGrab) -> Result<(), ExternalError> {
        match grab {
            CursorGrab::Free => window.set_cursor_grab(CursorGrabMode::None),
            CursorGrab::Confined => window.set_cursor_grab(CursorGrabMode::Confined),
            CursorGrab::Locked => match window.set_cursor_grab(CursorGrabMode::Locked) {
                Err(ExternalError::NotSupported(_)) => {
                    self.is_lock_imitated = true;
                    window.set_cursor_grab(CursorGrabMode::Confined)
                }
                result => result,
            },
        }
    }
}
