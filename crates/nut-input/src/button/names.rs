//! What a button is called in a file, and what a player is shown.

use std::fmt;

use crate::{Button, Key, MouseButton, PadButton};

const MOUSE: [(MouseButton, &str); 5] = [
    (MouseButton::Left, "Left"),
    (MouseButton::Right, "Right"),
    (MouseButton::Middle, "Middle"),
    (MouseButton::Back, "Back"),
    (MouseButton::Forward, "Forward"),
];

impl Button {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Key(key) => key.name().to_owned(),
            Self::Mouse(button) => format!("Mouse{}", mouse_name(button)),
            Self::Pad(button) => format!("Pad{}", button.name()),
        }
    }

    /// Reads a [name](Self::name), ignoring case and the space around it.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        if let Some(rest) = name.strip_prefix("mouse") {
            let known = MOUSE.iter().find(|(_, it)| it.eq_ignore_ascii_case(rest)).map(|it| it.0);
            known.or_else(|| rest.parse().ok().map(MouseButton::Other)).map(Self::Mouse)
        } else if let Some(rest) = name.strip_prefix("pad") {
            PadButton::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(rest)).map(Self::from)
        } else {
            name.parse().ok().map(Self::Key)
        }
    }
}

/// A label in English, as on a US keyboard and an Xbox pad: "Left Shift", "Mouse Left", "Pad A".
impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Key(key) => f.pad(&key_label(key)),
            Self::Mouse(button) => f.pad(&format!("Mouse {}", mouse_name(button))),
            Self::Pad(button) => f.pad(button.label()),
        }
    }
}

fn mouse_name(button: MouseButton) -> String {
    match button {
        MouseButton::Other(number) => number.to_string(),
        _ => MOUSE.iter().filter(|it| it.0 == button).map(|it| it.1).collect(),
    }
}

/// "LeftShift" becomes "Left Shift", "Numpad4" becomes "Numpad 4", and "Digit4" just "4".
fn key_label(key: Key) -> String {
    let mut label = String::new();
    for letter in key.name().trim_start_matches("Digit").chars() {
        if !letter.is_ascii_lowercase() && label.ends_with(|it: char| it.is_ascii_lowercase()) {
            label.push(' ');
        }
        label.push(letter);
    }
    label
}
