//! Bitmap fonts, whose glyphs are pictures. A `grid` or a `bmfont` file gives a `Design`, whose
//! pages are stored as loose images, so that the letters share a batch with sprites.

mod adding;
mod bmfont;
mod design;
mod grid;
mod records;
mod stamp;

use foldhash::HashMap;
use nut_math::{Rect, UVec2};

pub use self::bmfont::BmFont;
use self::design::Letter;
pub use self::grid::FontGrid;
use super::face::MISSING;
use super::typeface::Heights;
use crate::Image;

/// A bitmap font that is ready to draw.
pub(super) struct PictureFace {
    pub serial: u64,
    pub heights: Heights,
    /// How many texels an em is.
    pub em: f32,
    /// Whether it is drawn with hard edges, and enlarged only by whole numbers.
    pub is_pixel_art: bool,
    /// Glyph 1 is the first.
    letters: Vec<Letter>,
    glyphs: HashMap<char, u16>,
    /// In texels.
    kerning: HashMap<(u16, u16), f32>,
    pages: Vec<Page>,
}

struct Page {
    image: Image,
    size: UVec2,
    /// Outlines are made from this.
    alpha: Vec<u8>,
}

impl PictureFace {
    #[inline]
    pub fn glyph(&self, character: char) -> (u16, f32) {
        match self.glyphs.get(&character) {
            Some(&glyph) => (glyph, self.letter(glyph).advance / self.em),
            None => (MISSING, 0.0),
        }
    }

    #[inline]
    pub fn kerning(&self, left: u16, right: u16) -> f32 {
        self.kerning.get(&(left, right)).map_or(0.0, |texels| texels / self.em)
    }

    pub fn ink(&self, glyph: u16) -> Option<Rect> {
        let Rect { min, max } = self.letter(glyph).place()?;
        Some(Rect { min: min / self.em, max: max / self.em })
    }

    /// A missing glyph is always drawn from the built-in font, so it is never asked for here.
    fn letter(&self, glyph: u16) -> &Letter {
        &self.letters[usize::from(glyph) - 1]
    }
}
