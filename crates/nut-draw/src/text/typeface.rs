use nut_math::Rect;

use super::face::Face;
use super::pictures::PictureFace;

/// A font of either kind. Its lengths are in ems, with y downwards from the baseline.
pub(super) enum Typeface {
    Outlines(Box<Face>),
    Pictures(PictureFace),
}

/// The heights that make up a line.
#[derive(Clone, Copy)]
pub(super) struct Heights {
    pub ascent: f32,
    pub descent: f32,
    pub line_gap: f32,
}

impl Typeface {
    /// Tells it from a font that it replaced.
    #[inline]
    pub fn serial(&self) -> u64 {
        match self {
            Self::Outlines(face) => face.serial,
            Self::Pictures(face) => face.serial,
        }
    }

    pub fn heights(&self) -> Heights {
        match self {
            Self::Outlines(face) => face.heights,
            Self::Pictures(face) => face.heights,
        }
    }

    /// The em size that it is drawn at when a style asks for `size`.
    pub fn fit(&self, size: f32) -> f32 {
        match self {
            Self::Pictures(face) if face.is_pixel_art && size > face.em => {
                (size / face.em + 1e-3).floor() * face.em
            }
            _ => size,
        }
    }

    /// The glyph of a character and its advance. The glyph may be [`MISSING`](super::face::MISSING).
    #[inline]
    pub fn glyph(&self, character: char) -> (u16, f32) {
        match self {
            Self::Outlines(face) => face.glyph(character),
            Self::Pictures(face) => face.glyph(character),
        }
    }

    /// What is added to the distance between two glyphs.
    #[inline]
    pub fn kerning(&self, left: u16, right: u16) -> f32 {
        match self {
            Self::Outlines(face) => face.kerning(left, right),
            Self::Pictures(face) => face.kerning(left, right),
        }
    }

    /// The rectangle around a glyph's ink, if it has any.
    pub fn ink(&self, glyph: u16) -> Option<Rect> {
        match self {
            Self::Outlines(face) => face.ink(glyph),
            Self::Pictures(face) => face.ink(glyph),
        }
    }
}

impl From<Face> for Typeface {
    fn from(face: Face) -> Self {
        Self::Outlines(Box::new(face))
    }
}
