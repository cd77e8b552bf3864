use std::cmp::Reverse;

use nut_math::{Color, Rect};

use super::cache::GlyphCache;
use super::face::Face;
use super::faces::Faces;
use super::layout::Layout;
use super::raster::Raster;
use super::typeface::Typeface;
use super::{Font, FontError, TextStyle};
use crate::Textures;
use crate::quad::Quad;

/// The fonts behind every [`Font`], and the glyphs that have been drawn from them.
///
/// A character is looked for in the font of its text, then in the
/// [fallbacks](Self::set_fallbacks), then in the built-in font. If none has it, a box is drawn.
///
/// ```
/// use nut_draw::{Fonts, TextStyle};
///
/// let mut fonts = Fonts::default();
/// # let file = notosans::ITALIC_TTF;
/// let style = TextStyle::new().with_font(fonts.add("title", file)?).centered();
/// let button = fonts.measure("Новая игра", &style).grown(8.0);
/// assert!(button.width() > 100.0);
/// # Ok::<(), nut_draw::FontError>(())
/// ```
#[derive(Default)]
pub struct Fonts {
    faces: Faces,
    cache: GlyphCache,
    layout: Layout,
    epoch: u64,
}

impl Fonts {
    /// Reads a TTF or OTF file, or the first font of a TTC. The name is its identity: adding under
    /// the same name again replaces the font wherever it is used.
    ///
    /// # Errors
    /// If it is not such a font. Nothing is changed then.
    pub fn add(&mut self, name: &str, file: impl Into<Vec<u8>>) -> Result<Font, FontError> {
        let face = Face::parse(file.into()).map_err(|cause| FontError::new(name, cause))?;
        Ok(self.insert(name, face.into()))
    }

    pub(super) fn insert(&mut self, name: &str, face: Typeface) -> Font {
        let font = Font::named(name);
        self.faces.insert(font, face);
        self.epoch += 1;
        font
    }

    /// The size at which one texel of a bitmap font is one unit. Other fonts have none.
    pub fn own_size(&self, font: Font) -> Option<f32> {
        match &self.faces[self.faces.position(font)?] {
            Typeface::Pictures(face) => Some(face.em),
            Typeface::Outlines(_) => None,
        }
    }

    /// The font that was added under a name.
    pub fn get(&self, name: &str) -> Option<Font> {
        Some(Font::named(name)).filter(|font| self.faces.position(*font).is_some())
    }

    /// Sets the fonts that are tried, in order, for a character that a text's own font lacks.
    pub fn set_fallbacks(&mut self, fonts: impl IntoIterator<Item = Font>) {
        self.epoch += u64::from(self.faces.set_fallbacks(fonts.into_iter().collect()));
    }

    /// The rectangle that the lines of a text take, about its origin. An outline lies outside it.
    ///
    /// It does not depend on zoom, and with the same fonts it is the same on every platform, so a
    /// simulation may use it.
    pub fn measure(&self, text: &str, style: &TextStyle) -> Rect {
        let mut layout = Layout::default();
        layout.fill(text, style, &self.faces);
        layout.bounds
    }

    /// Like [`measure`](Self::measure), in memory that is kept from call to call.
    #[doc(hidden)]
    pub fn measure_in_place(&mut self, text: &str, style: &TextStyle) -> Rect {
        self.layout.fill(text, style, &self.faces);
        self.layout.bounds
    }

    /// Rises whenever quads that were made from text may be out of date.
    #[doc(hidden)]
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    pub(crate) fn begin_frame(&mut self, textures: &mut Textures) {
        self.epoch += u64::from(self.cache.begin_frame(&mut textures.pool));
    }

    /// Appends the outlines of a text and then its letters, made for `pixel_scale` pixels a unit.
    pub(crate) fn paint(
        &mut self,
        text: &str,
        style: &TextStyle,
        pixel_scale: f32,
        textures: &mut Textures,
        quads: &mut Vec<Quad>,
    ) {
        let Self { faces, cache, layout, .. } = self;
        layout.fill(text, style, faces);
        let Some(raster) = Raster::new(layout.size, pixel_scale) else { return };
        let mut append = |radius, color: Color, quads: &mut Vec<Quad>| {
            let color = color.to_bytes();
            for (line_start, glyph) in layout.visible() {
                let face = &faces[glyph.face];
                quads.extend(if let Typeface::Pictures(pictures) = face {
                    let slot = if radius == 0 {
                        pictures.slot(glyph.id, textures)
                    } else {
                        let width = style.outline_width / layout.size;
                        cache.get(
                            face,
                            pictures.outline_recipe(glyph.id, width),
                            &mut textures.pool,
                        )
                    };
                    let place = [line_start, glyph.offset];
                    slot.map(|slot| pictures.quad(slot, place, layout.size, color))
                } else {
                    let (recipe, origin) = raster.place(line_start, glyph, radius);
                    let slot = cache.get(face, recipe, &mut textures.pool);
                    slot.map(|slot| raster.quad(slot, origin, color))
                });
            }
        };

        let outlines = quads.len();
        if let Some(radius) = raster.radius(style.outline_width) {
            append(radius, style.outline_color, quads);
        }
        let letters = quads.len();
        append(0, style.color, quads);
        // Order does not show within one colour. This way the two halves meet on one page.
        quads[outlines..letters].sort_unstable_by_key(|quad| Reverse(quad.texture.index()));
        // The pictures of a bitmap font may have colours of their own, and overlap.
        if matches!(faces[faces.first(style.font)], Typeface::Outlines(_)) {
            quads[letters..].sort_unstable_by_key(|quad| quad.texture.index());
        }
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Fonts").finish_non_exhaustive()
    }
}
