//! The colours of the demos' art, for what is drawn beside it.

use nut_engine::prelude::Color;

pub(crate) const INK: Color = Color::hex(0x120f26);
pub(crate) const NIGHT: Color = Color::hex(0x1b1a45);
pub(crate) const VIOLET: Color = Color::hex(0x4d3479);
pub(crate) const MIST: Color = Color::hex(0x9a86c0);
pub(crate) const JADE: Color = Color::hex(0x8fe0bd);
pub(crate) const ACCENT: Color = Color::hex(0xff3d2e);
pub(crate) const AMBER: Color = Color::hex(0xffa043);
pub(crate) const CORAL: Color = Color::hex(0xf58a6e);
pub(crate) const GOLD: Color = Color::hex(0xffcf8f);
pub(crate) const CREAM: Color = Color::hex(0xfff3d6);
