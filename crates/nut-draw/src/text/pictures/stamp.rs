//! From the glyphs of a bitmap font to quads.

use nut_math::{Rect, Vec2};

use super::PictureFace;
use crate::Textures;
use crate::quad::Quad;
use crate::text::bitmap::{Bitmap, Recipe};
use crate::text::cache::Slot;

/// In texels. The cost of an outline grows with this.
const MAX_RADIUS: f32 = 32.0;
/// A little over a half, so that rounding errors do not decide where centred text goes.
const HALF: f32 = 0.51;

impl PictureFace {
    /// Where a glyph's own picture is.
    pub fn slot(&self, glyph: u16, textures: &mut Textures) -> Option<Slot> {
        let letter = self.letter(glyph);
        let place = letter.place()?;
        let stored = textures.locate(&self.pages[letter.page].image)?;
        let start = stored.first_texel.as_uvec2() + letter.corner;
        let end = start + letter.size;
        let edges = [start.x, start.y, end.x, end.y].map(|edge| edge as u16);
        Some(Slot { texture: stored.texture, edges, place })
    }

    /// What to ask the cache for, to get an outline of a width in ems. It is whole texels wide.
    pub fn outline_recipe(&self, glyph: u16, width: f32) -> Recipe {
        let texels = (width.min(0.5) * self.em).round().clamp(1.0, MAX_RADIUS);
        Recipe { glyph, size: 0, radius: (texels * Recipe::STEPS) as u16, phase: 0 }
    }

    /// A glyph grown on every side, with the square corners that pixel art has.
    pub fn outline(&self, recipe: Recipe) -> Option<Bitmap> {
        let letter = self.letter(recipe.glyph);
        let radius = f32::from(recipe.radius) / Recipe::STEPS;
        let (place, page) = (letter.place()?.grown(radius), &self.pages[letter.page]);
        let size = place.size().as_uvec2();
        let (reach, width) = (2 * radius as usize, size.x as usize);

        let mut coverage = vec![0; size.element_product() as usize];
        let mut widened = vec![0; width];
        for y in 0..letter.size.y {
            let start = ((letter.corner.y + y) * page.size.x + letter.corner.x) as usize;
            widened.fill(0);
            for (x, &alpha) in page.alpha[start..][..letter.size.x as usize].iter().enumerate() {
                widened[x..=x + reach].iter_mut().for_each(|it| *it = alpha.max(*it));
            }
            for row in coverage.chunks_mut(width).skip(y as usize).take(reach + 1) {
                row.iter_mut().zip(&widened).for_each(|(it, &alpha)| *it = alpha.max(*it));
            }
        }
        Some(Bitmap { coverage, size, place })
    }

    /// The quad of a glyph that lies `offset` from `line_start`, both in ems of `size` units.
    pub fn quad(
        &self,
        slot: Slot,
        [line_start, offset]: [Vec2; 2],
        size: f32,
        color: [u8; 4],
    ) -> Quad {
        let texel = size / self.em;
        // Lines start on whole units, where the texels of sprites are too.
        let step = texel.min(1.0);
        let start = (line_start * size / step + HALF).floor() * step;
        let pen = (offset * self.em + HALF).floor();
        let [min, max] = [slot.place.min, slot.place.max].map(|it| start + (pen + it) * texel);
        Quad {
            corners: Quad::corners_of(Rect { min, max }),
            params: slot.edges,
            color,
            texture: slot.texture,
            flags: Quad::ALIGN_TO_PIXELS | if self.is_pixel_art { Quad::NEAREST } else { 0 },
        }
    }
}
