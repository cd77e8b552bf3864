use std::ops::Index;

use super::Font;
use super::face::{Face, MISSING};
use super::typeface::Typeface;

/// The place of a face in [`Faces`].
pub(super) type FaceIndex = usize;

const BUILT_IN: FaceIndex = 0;

/// Every font, and the order in which they are asked for a character.
pub(super) struct Faces {
    all: Vec<(Font, Typeface)>,
    fallbacks: Vec<Font>,
    /// The fallbacks that have been added, and then the built-in font.
    chain: Vec<FaceIndex>,
}

/// The glyph that a character is drawn with.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub face: FaceIndex,
    pub id: u16,
    /// In ems.
    pub advance: f32,
}

impl Default for Faces {
    fn default() -> Self {
        let face = Face::parse(notosans::BOLD_TTF.to_vec()).expect("the built-in font is sound");
        Self {
            all: vec![(Font::DEFAULT, face.into())],
            fallbacks: Vec::new(),
            chain: vec![BUILT_IN],
        }
    }
}

impl Faces {
    pub fn insert(&mut self, font: Font, face: Typeface) {
        match self.position(font) {
            Some(index) => self.all[index].1 = face,
            None => self.all.push((font, face)),
        }
        self.link_chain();
    }

    /// Returns whether they differ from those before.
    pub fn set_fallbacks(&mut self, fallbacks: Vec<Font>) -> bool {
        let has_changed = fallbacks != self.fallbacks;
        self.fallbacks = fallbacks;
        self.link_chain();
        has_changed
    }

    pub fn position(&self, font: Font) -> Option<FaceIndex> {
        self.all.iter().position(|(other, _)| *other == font)
    }

    /// The face that text in a font asks first, and takes its line height from.
    pub fn first(&self, font: Font) -> FaceIndex {
        self.position(font).unwrap_or(self.chain[0])
    }

    /// Looks in `first` and then along the chain. The glyph is [`MISSING`] if no font has one.
    #[inline]
    pub fn find(&self, first: FaceIndex, character: char) -> Found {
        let mut found = self.find_in(first, character);
        for &face in &self.chain {
            if found.id != MISSING {
                break;
            }
            found = self.find_in(face, character);
        }
        found
    }

    #[inline]
    fn find_in(&self, face: FaceIndex, character: char) -> Found {
        let (id, advance) = self[face].glyph(character);
        Found { face, id, advance }
    }

    fn link_chain(&mut self) {
        let added = self.fallbacks.iter().filter_map(|font| self.position(*font));
        self.chain = added.chain([BUILT_IN]).collect();
    }
}

impl Index<FaceIndex> for Faces {
    type Output = Typeface;

    #[inline]
    fn index(&self, index: FaceIndex) -> &Typeface {
        &self.all[index].1
    }
}
