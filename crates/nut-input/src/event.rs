use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Button, Key, MouseButton, PadButton, Stick, Trigger};

/// One thing that happened on the keyboard, the mouse or a gamepad.
///
/// A gamepad's events start with its number.
// Binary formats store a variant by its place, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum InputEvent {
    /// The player pressed a key.
    KeyDown(Key),
    /// The player let go of a key.
    KeyUp(Key),
    /// The system repeated a key that is being held.
    KeyRepeat(Key),
    /// A key turned out to be down when the window gained focus. It is held, but was not pressed.
    KeyAlreadyDown(Key),
    /// The player pressed a mouse button.
    MouseDown(MouseButton),
    /// The player let go of a mouse button.
    MouseUp(MouseButton),
    /// The pointer moved to this position, in view units.
    MouseMoved(Vec2),
    /// The wheel turned by this many lines. Positive `y` is away from the player.
    Wheel(Vec2),
    /// The player typed a character, as their keyboard layout has it.
    Text(char),
    /// The window lost focus, which lets go of everything that is held.
    FocusLost,
    /// The mouse moved this far, in view units, while the pointer was locked in its place.
    MouseMovedBy(Vec2),
    /// A gamepad was plugged in. Any other event from it implies this one.
    PadConnected(u8),
    /// A gamepad was unplugged, which lets go of all that is held on it.
    PadDisconnected(u8),
    /// The player pressed a gamepad's button. A stick or a trigger goes all the way.
    PadDown(u8, PadButton),
    /// The player let go of a gamepad's button.
    PadUp(u8, PadButton),
    /// A gamepad's button was down when the window gained focus. It is held, but was not pressed.
    PadAlreadyDown(u8, PadButton),
    /// A stick moved here: from -1 to 1 each way, with y down, before any dead zone.
    PadStick(u8, Stick, Vec2),
    /// A trigger moved here: from 0 to 1.
    PadTrigger(u8, Trigger, f32),
}

impl InputEvent {
    /// The event for pressing a button. A gamepad's is on pad 0.
    pub fn press(button: impl Into<Button>) -> Self {
        match button.into() {
            Button::Key(key) => Self::KeyDown(key),
            Button::Mouse(button) => Self::MouseDown(button),
            Button::Pad(button) => Self::PadDown(0, button),
        }
    }

    /// The event for letting go of a button. A gamepad's is on pad 0.
    pub fn release(button: impl Into<Button>) -> Self {
        match button.into() {
            Button::Key(key) => Self::KeyUp(key),
            Button::Mouse(button) => Self::MouseUp(button),
            Button::Pad(button) => Self::PadUp(0, button),
        }
    }

    pub(crate) fn is_press(self) -> bool {
        matches!(self, Self::KeyDown(_) | Self::MouseDown(_) | Self::PadDown(..))
    }

    pub(crate) fn is_finite(self) -> bool {
        match self {
            Self::MouseMoved(value)
            | Self::MouseMovedBy(value)
            | Self::Wheel(value)
            | Self::PadStick(.., value) => value.is_finite(),
            Self::PadTrigger(.., pull) => pull.is_finite(),
            _ => true,
        }
    }

    pub(crate) fn pad(self) -> Option<u8> {
        match self {
            Self::PadConnected(pad)
            | Self::PadDisconnected(pad)
            | Self::PadDown(pad, _)
            | Self::PadUp(pad, _)
            | Self::PadAlreadyDown(pad, _)
            | Self::PadStick(pad, ..)
            | Self::PadTrigger(pad, ..) => Some(pad),
            _ => None,
        }
    }
}
