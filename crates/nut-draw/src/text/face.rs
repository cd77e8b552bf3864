use nut_math::{Rect, vec2};
use owned_ttf_parser::{
    AsFaceRef, FaceParsingError, GlyphId, OwnedFace, PreParsedSubtables, RawFace, Tag,
};

use super::kerning::PairLookups;
use super::memo::Memo;
use super::typeface::Heights;
use crate::serial;

/// The glyph of a character that a font lacks.
pub(super) const MISSING: u16 = 0;
/// The box that is drawn for [`MISSING`], and the room that it takes.
pub(super) const BOX: Rect = Rect::new(0.08, -0.72, 0.48, 0.72);
const BOX_ADVANCE: f32 = 0.64;

/// One font file. Its lengths are in ems, with y downwards from the baseline.
pub(super) struct Face {
    /// Tells it from a font that it replaced.
    pub serial: u64,
    pub heights: Heights,
    /// The length of one of the font's own units.
    pub unit: f32,
    file: PreParsedSubtables<'static, OwnedFace>,
    pair_lookups: Option<PairLookups>,
    characters: Memo,
    pairs: Memo,
}

impl Face {
    /// Fails with the cause.
    pub fn parse(bytes: Vec<u8>) -> Result<Self, String> {
        check_container(&bytes)?;
        let file = OwnedFace::from_vec(bytes, 0).map_err(|it| format!("it is damaged: {it}"))?;
        let face = file.as_face_ref();
        check_tables(face)?;
        let unit = 1.0 / f32::from(face.units_per_em());
        // Some fonts leave the ascent out, and some give the descent the wrong sign.
        let ascent = f32::from(face.ascender()) * unit;
        Ok(Self {
            serial: serial::next(),
            heights: Heights {
                ascent: if ascent > 0.0 { ascent } else { 1.0 },
                descent: f32::from(face.descender()).abs() * unit,
                line_gap: f32::from(face.line_gap().max(0)) * unit,
            },
            unit,
            pair_lookups: PairLookups::of(face),
            file: file.into(),
            characters: Memo::new(),
            pairs: Memo::new(),
        })
    }

    pub fn bytes(&self) -> &[u8] {
        self.file.face().as_slice()
    }

    /// The glyph of a character and its advance. The glyph may be [`MISSING`].
    #[inline]
    pub fn glyph(&self, character: char) -> (u16, f32) {
        let both = self.characters.get(character.into(), || {
            let glyph = self.file.glyph_index(character).unwrap_or(GlyphId(MISSING));
            join(glyph.0, self.file.as_face_ref().glyph_hor_advance(glyph).unwrap_or(0))
        });
        match (both >> 16) as u16 {
            MISSING => (MISSING, BOX_ADVANCE),
            glyph => (glyph, f32::from(both as u16) * self.unit),
        }
    }

    /// What is added to the distance between two glyphs.
    #[inline]
    pub fn kerning(&self, left: u16, right: u16) -> f32 {
        let units = self.pairs.get(join(left, right), || {
            let (left, right) = (GlyphId(left), GlyphId(right));
            // In a font that has both, the older `kern` table holds only some of the pairs.
            let units = match &self.pair_lookups {
                Some(lookups) => lookups.kerning(self.file.as_face_ref(), left, right),
                None => self.file.glyphs_hor_kerning(left, right).map(i32::from),
            };
            units.unwrap_or(0).cast_unsigned()
        });
        units.cast_signed() as f32 * self.unit
    }

    /// The rectangle around a glyph's ink, if it has any.
    pub fn ink(&self, glyph: u16) -> Option<Rect> {
        if glyph == MISSING {
            return Some(BOX);
        }
        let ink = self.file.as_face_ref().glyph_bounding_box(GlyphId(glyph))?;
        let corner = |x: i16, y: i16| vec2(x.into(), -f32::from(y)) * self.unit;
        Some(Rect { min: corner(ink.x_min, ink.y_max), max: corner(ink.x_max, ink.y_min) })
    }
}

fn join(upper: u16, lower: u16) -> u32 {
    u32::from(upper) << 16 | u32::from(lower)
}

fn check_container(bytes: &[u8]) -> Result<(), &'static str> {
    // A signature is never read, and tools that strip it may leave its record behind.
    let is_whole = |face: RawFace<'_>| {
        let tables = face.table_records.into_iter();
        tables
            .filter(|table| table.tag != Tag::from_bytes(b"DSIG"))
            .all(|table| u64::from(table.offset) + u64::from(table.length) <= bytes.len() as u64)
    };
    match (bytes, RawFace::parse(bytes, 0).map(is_whole)) {
        (_, Ok(true)) => Ok(()),
        ([], _) => Err("the file is empty"),
        ([b'w', b'O', b'F', b'F' | b'2', ..], _) => {
            Err("it is a WOFF web font; use the TTF or OTF that it was made from")
        }
        (_, Err(FaceParsingError::UnknownMagic)) => Err("it is not a TTF, OTF or TTC file"),
        _ => Err("it is damaged: the file is cut short"),
    }
}

fn check_tables(face: &owned_ttf_parser::Face<'_>) -> Result<(), &'static str> {
    let tables = face.tables();
    if tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
        Err("it has no readable outlines; fonts made of bitmaps are not supported")
    } else if !tables.cmap.iter().flat_map(|it| it.subtables).any(|it| it.is_unicode()) {
        Err("it has no table of Unicode characters")
    } else if tables.hmtx.is_none() {
        Err("it is damaged: the widths of its glyphs are missing")
    } else {
        Ok(())
    }
}
