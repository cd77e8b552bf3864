//! Which keys and pad buttons work a menu. They are not the game's bindings, so that no rebinding
//! can lock a player out of the menu that would undo it.

use nut_input::{Button, Input, Key, PadButton, Scheme};

use super::navigation::Direction;

/// Ends a binding's wait, and so cannot be bound through one.
pub(super) const CANCEL: Button = Button::Key(Key::Escape);

const CONFIRM: [Button; 4] = [
    Button::Key(Key::Enter),
    Button::Key(Key::NumpadEnter),
    Button::Key(Key::Space),
    Button::Pad(PadButton::South),
];
const BACK: [Button; 2] = [CANCEL, Button::Pad(PadButton::East)];
const DIRECTIONS: [(Direction, [Key; 2], [PadButton; 2]); 4] = [
    (Direction::Up, [Key::Up, Key::W], [PadButton::Up, PadButton::LeftStickUp]),
    (Direction::Down, [Key::Down, Key::S], [PadButton::Down, PadButton::LeftStickDown]),
    (Direction::Left, [Key::Left, Key::A], [PadButton::Left, PadButton::LeftStickLeft]),
    (Direction::Right, [Key::Right, Key::D], [PadButton::Right, PadButton::LeftStickRight]),
];

pub(super) fn is_confirm(input: &Input) -> bool {
    input.any_pressed(CONFIRM)
}

pub(super) fn is_back(input: &Input) -> bool {
    input.any_pressed(BACK)
}

/// The way that is pressed or repeats on this tick, by any button but `ignored`.
pub(super) fn direction(input: &Input, ignored: Option<Button>) -> Option<Direction> {
    DIRECTIONS.into_iter().find_map(|(direction, keys, pad)| {
        let mut buttons = keys.map(Button::Key).into_iter().chain(pad.map(Button::Pad));
        buttons.any(|button| Some(button) != ignored && input.repeated(button)).then_some(direction)
    })
}

pub(super) fn first_pressed(input: &Input) -> Option<Button> {
    input.captured(Scheme::Keyboard).or(input.captured(Scheme::Pad))
}
