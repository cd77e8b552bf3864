//! Ring Out: roar the drums out of the ring, and stay in it yourself.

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
    // Not Space, which also works menus: one roar too many would skip the result.
    let bindings = Bindings::new().with_action("roar", (Key::X, PadButton::West));
    App::new("Ring Out").with_view_size(1280, 720).with_assets("../assets").with_bindings(bindings)
}
