// A shipped game opens no console on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod hero;
mod round;
mod scenery;
mod sounds;
#[cfg(test)]
mod tests;
mod things;

use nut_engine::prelude::*;

include_atlas!(art);

const TITLE: &str = env!("CARGO_PKG_DESCRIPTION");
/// The size of the picture, whatever the window's is. The world's origin is in its middle.
const VIEW: Vec2 = vec2(1280.0, 720.0);

fn main() -> Result<()> {
    app().run(round::Round::new)
}

fn app() -> App {
    let bindings = Bindings::new()
        .with_action("jump", (Key::Space, Key::Up, PadButton::South))
        .with_action("left", (Key::Left, Key::A, PadButton::LeftStickLeft))
        .with_action("right", (Key::Right, Key::D, PadButton::LeftStickRight))
        .with_axis("run", "left", "right");
    App::new(TITLE).with_view_size(VIEW.x as u32, VIEW.y as u32).with_bindings(bindings)
}
