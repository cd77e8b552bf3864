use foldhash::HashMap;
use nut_math::{Rect, UVec2, Vec2};

use super::{Page, PictureFace};
use crate::text::typeface::Heights;
use crate::{ImageError, Pixels, Textures, serial};

/// A glyph's number has 16 bits, 0 is taken, and one is kept for a space.
const MAX_LETTERS: usize = 65_534;
/// With the widest outline, a glyph must fit a page of the cache.
const MAX_LETTER_SIDE: u32 = 1024;

/// A bitmap font as its file describes it, in texels.
pub(super) struct Design {
    pub em: f32,
    pub line_height: f32,
    /// How far the baseline lies below the top of a line.
    pub base: f32,
    /// The advance of a space, if it is not among the letters.
    pub space: f32,
    pub is_pixel_art: bool,
    /// Of two for one character, the first counts.
    pub letters: Vec<(char, Letter)>,
    pub kerning: Vec<(char, char, f32)>,
    pub pages: Vec<Pixels>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Letter {
    pub page: usize,
    /// Its top-left corner on the page.
    pub corner: UVec2,
    pub size: UVec2,
    /// From the pen on the baseline to its top-left corner.
    pub offset: Vec2,
    pub advance: f32,
}

impl Letter {
    /// Where it lies from the pen, unless it is blank.
    pub fn place(&self) -> Option<Rect> {
        let place = Rect { min: self.offset, max: self.offset + self.size.as_vec2() };
        (self.size.min_element() > 0).then_some(place)
    }
}

impl Design {
    /// Fails with the cause.
    pub fn check(&self) -> Result<(), String> {
        match self.letters.len() {
            0 => return Err("it has no characters".into()),
            1..=MAX_LETTERS => {}
            count => {
                return Err(format!("it has {count} characters, and the limit is {MAX_LETTERS}"));
            }
        }
        for (character, letter) in self.letters.iter().filter(|it| it.1.place().is_some()) {
            let (end, page) = (letter.corner + letter.size, self.pages[letter.page].size());
            if end.cmpgt(page).any() {
                let (UVec2 { x, y }, UVec2 { x: width, y: height }) = (end, page);
                return Err(format!(
                    "{character:?} reaches to ({x}, {y}), outside its image of {width}x{height}"
                ));
            }
            if letter.size.max_element() > MAX_LETTER_SIDE {
                return Err(format!("{character:?} is over {MAX_LETTER_SIDE} pixels across"));
            }
        }
        Ok(())
    }

    /// Stores the pages of a design that was checked.
    pub fn into_face(self, name: &str, textures: &mut Textures) -> Result<PictureFace, ImageError> {
        let space = (' ', Letter { advance: self.space, ..Letter::default() });
        let (characters, letters): (Vec<_>, _) = self.letters.into_iter().chain([space]).unzip();
        let mut glyphs = HashMap::default();
        for (&character, glyph) in characters.iter().zip(1..=u16::MAX) {
            glyphs.entry(character).or_insert(glyph);
        }
        let pair =
            |(left, right, texels)| Some(((*glyphs.get(&left)?, *glyphs.get(&right)?), texels));
        let kerning = self.kerning.into_iter().filter_map(pair).collect();
        share_the_only_case(&mut glyphs);

        let store = |(number, pixels): (usize, Pixels)| {
            let (size, alpha) = (pixels.size(), alphas(&pixels).collect());
            let image = textures.add(&format!("font {name}, page {number}"), pixels)?;
            Ok(Page { image, size, alpha })
        };
        let (ascent, descent) = (self.base / self.em, (self.line_height - self.base) / self.em);
        Ok(PictureFace {
            serial: serial::next(),
            heights: Heights { ascent, descent, line_gap: 0.0 },
            em: self.em,
            is_pixel_art: self.is_pixel_art,
            letters,
            glyphs,
            kerning,
            pages: self.pages.into_iter().enumerate().map(store).collect::<Result<_, _>>()?,
        })
    }
}

/// Lets a font of capitals alone draw small letters as capitals, and the other way round.
fn share_the_only_case(glyphs: &mut HashMap<char, u16>) {
    let has = |is_case: fn(char) -> bool| glyphs.keys().copied().any(is_case);
    if has(char::is_lowercase) && has(char::is_uppercase) {
        return;
    }
    let mut known = Vec::from_iter(glyphs.iter().map(|(&character, &glyph)| (glyph, character)));
    known.sort_unstable();
    for (glyph, character) in known {
        let cases = [Vec::from_iter(character.to_lowercase()), character.to_uppercase().collect()];
        for case in cases {
            if let [other] = case[..] {
                glyphs.entry(other).or_insert(glyph);
            }
        }
    }
}

pub(super) fn alphas(pixels: &Pixels) -> impl Iterator<Item = u8> {
    pixels.bytes().as_chunks::<4>().0.iter().map(|pixel| pixel[3])
}

pub(super) fn is_opaque(pixels: &Pixels) -> bool {
    alphas(pixels).all(|alpha| alpha == u8::MAX)
}

pub(super) fn recolored(pixels: &Pixels, change: impl Fn([u8; 4]) -> [u8; 4]) -> Pixels {
    let bytes = pixels.bytes().as_chunks().0.iter().flat_map(|&pixel| change(pixel));
    Pixels::new(pixels.size().x, pixels.size().y, bytes.collect())
}
