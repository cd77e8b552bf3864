//! Without the feature `gamepad`, no pad is ever connected.

use nut_input::{Input, InputEvent};

pub(super) enum Pads {}

impl Pads {
    pub fn open(_: impl FnMut(InputEvent)) -> Option<Self> {
        None
    }

    pub fn poll(&mut self, _: impl FnMut(InputEvent)) {}

    pub fn set_focused(&mut self, _: bool, _: impl FnMut(InputEvent)) {}

    pub fn rumble(&mut self, _: &Input, _: bool) {}
}
