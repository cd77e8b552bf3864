use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Button;

/// What one player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    /// The same keyboard, with [a second player's keys](crate::Bindings::with_second_keyboard).
    SecondKeyboard,
    /// A gamepad. They count from 0, and one that is unplugged keeps its number for its return.
    Pad(u8),
}

impl Device {
    /// The set of bindings that it goes by.
    pub fn scheme(self) -> Scheme {
        match self {
            Self::Keyboard => Scheme::Keyboard,
            Self::SecondKeyboard => Scheme::SecondKeyboard,
            Self::Pad(_) => Scheme::Pad,
        }
    }

    /// Its number, if it is a gamepad.
    pub fn pad(self) -> Option<u8> {
        if let Self::Pad(pad) = self { Some(pad) } else { None }
    }
}

/// One set of bindings: a column on a game's page of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scheme {
    /// Keys and mouse buttons.
    Keyboard,
    /// The keys and mouse buttons of a second player at the same keyboard.
    SecondKeyboard,
    /// The buttons of every gamepad.
    Pad,
}

impl Scheme {
    pub(crate) const ALL: [Self; 3] = [Self::Keyboard, Self::SecondKeyboard, Self::Pad];

    /// Whether a button can be bound in this scheme.
    pub fn accepts(self, button: impl Into<Button>) -> bool {
        matches!(button.into(), Button::Pad(_)) == (self == Self::Pad)
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Keyboard => "keyboard",
            Self::SecondKeyboard => "second keyboard",
            Self::Pad => "gamepad",
        })
    }
}
