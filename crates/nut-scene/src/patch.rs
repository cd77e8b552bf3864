//! Images that cover a rectangle of any size.

mod nine_slice;
mod repeating;
mod spans;

pub use self::nine_slice::NineSlice;
pub use self::repeating::RepeatingSprite;
