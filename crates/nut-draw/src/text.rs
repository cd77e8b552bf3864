//! Text goes from `characters` to `glyphs` to a `layout` that knows nothing of pixels. `raster`
//! fits that to the target, and the `cache` holds a `bitmap` of each glyph that it asks for.
//! The glyphs of a bitmap font are `pictures` already, and only their outlines are cached.

mod bitmap;
mod cache;
mod characters;
mod contour;
mod face;
mod faces;
mod font;
mod fonts;
mod glyphs;
mod kerning;
mod label;
mod layout;
mod memo;
mod pictures;
mod raster;
mod style;
mod typeface;

pub use self::font::{Font, FontError};
pub use self::fonts::Fonts;
pub use self::label::Label;
pub use self::pictures::{BmFont, FontGrid};
pub use self::style::{Align, TextAnchor, TextStyle};
