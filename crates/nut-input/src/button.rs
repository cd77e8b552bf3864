mod names;

use serde::{Deserialize, Serialize};

use crate::{Key, PadButton};

/// A button on the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The button that opens context menus.
    Right,
    /// The wheel, pressed.
    Middle,
    /// The side button that goes back in a browser.
    Back,
    /// The side button that goes forward in a browser.
    Forward,
    /// Any further button, by the system's number for it.
    Other(u16),
}

/// Anything that can be held down.
///
/// Queries take a [`Key`], a [`MouseButton`] or a [`PadButton`] as it is. Name this type to keep
/// several kinds in one list. It displays as a label for the player, such as "Left Shift".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// A key on the keyboard.
    Key(Key),
    /// A button on the mouse.
    Mouse(MouseButton),
    /// A button on any gamepad.
    Pad(PadButton),
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl From<PadButton> for Button {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

/// Lets the items of a slice be taken as they are.
impl<T: Into<Button> + Copy> From<&T> for Button {
    fn from(button: &T) -> Self {
        (*button).into()
    }
}
