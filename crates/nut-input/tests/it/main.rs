//! What a game can rely on, through the public API.

mod actions;
mod edges;
mod focus;
mod pads;
mod players;
mod queries;
mod rebinding;
mod recordings;
mod scenes;
mod storage;

use nut_input::{Bindings, Input, InputEvent, Key, MouseButton, PadButton};

/// Runs one tick, which these events arrive just before.
fn tick(input: &mut Input, events: impl IntoIterator<Item = InputEvent>) {
    events.into_iter().for_each(|event| input.push(event));
    input.advance();
}

/// The first tick of a new `Input`.
fn after(events: impl IntoIterator<Item = InputEvent>) -> Input {
    let mut input = Input::new();
    tick(&mut input, events);
    input
}

fn bindings() -> Bindings {
    Bindings::new()
        .with_action("jump", (Key::Space, PadButton::South))
        .with_action("fire", (Key::X, MouseButton::Left, PadButton::RightTrigger))
        .with_action("left", (Key::A, PadButton::LeftStickLeft))
        .with_action("right", (Key::D, PadButton::LeftStickRight))
        .with_axis("run", "left", "right")
        .with_second_keyboard("jump", Key::Up)
        .with_second_keyboard("left", Key::Left)
}

/// The first tick of a game with [`bindings`].
fn playing(events: impl IntoIterator<Item = InputEvent>) -> Input {
    let mut input = Input::new().with_bindings(bindings());
    tick(&mut input, events);
    input
}
