//! The game asks for actions, never for keys, so the player may bind them to anything.

use nut_engine::prelude::*;

actions! {
    /// What the player can do.
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Act { Left, Right, Drop, Jump, Slide, Slash, Throw, Pause }
}

pub(super) fn defaults() -> Bindings {
    Bindings::new()
        .with_action(Act::Left, (Key::Left, Key::A, PadButton::LeftStickLeft, PadButton::Left))
        .with_action(Act::Right, (Key::Right, Key::D, PadButton::LeftStickRight, PadButton::Right))
        .with_action(Act::Drop, (Key::Down, Key::S, PadButton::Down, PadButton::LeftStickDown))
        .with_action(Act::Jump, (Key::Space, Key::Up, Key::W, PadButton::South))
        .with_action(Act::Slide, (Key::Z, Key::L, PadButton::East))
        .with_action(Act::Slash, (Key::X, Key::J, PadButton::West))
        .with_action(Act::Throw, (Key::C, Key::K, PadButton::North))
        .with_action(Act::Pause, (Key::Escape, PadButton::Start))
}
