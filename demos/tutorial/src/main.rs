//! Ring Out: roar the drums out of the ring, and stay in it yourself.

// A shipped game opens no console on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod bout;
mod drum;
mod oni;
mod ring;
#[cfg(test)]
mod tests;
mod title;

use nut_engine::prelude::*;

include_atlas!(art);

const GOLD: Color = Color::hex(0xffcf8f);
const INK: Color = Color::hex(0x120f26);

fn main() -> Result<()> {
    app().run(title::welcome)
}

fn app() -> App {
    let bindings = Bindings::new().with_action("roar", (Key::Space, PadButton::West));
    App::new("Ring Out").with_view_size(1280, 720).with_assets("../assets").with_bindings(bindings)
}
