//! The pages that glyphs are drawn from.
//!
//! A scene keeps the quads of labels that do not change, so the cache cannot see which glyphs are
//! still in use. When it has grown enough it starts again, every label is painted anew, and what
//! that one frame takes is the working set. It may then grow to twice that, so a large set that
//! stays the same is never thrown out.

use etagere::{AtlasAllocator, size2};
use foldhash::HashMap;
use nut_math::{Rect, UVec2, uvec2};

use super::bitmap::{Bitmap, Recipe};
use super::typeface::Typeface;
use crate::textures::{Pool, Texture, TextureId};

const PAGE_SIDE: u32 = 2048;
/// The largest em size, in texels, that is rasterised.
pub(super) const MAX_SIZE: f32 = 512.0;
/// The largest em size of a new glyph by how many pages there are; there are never more. Text
/// that would take too much memory is blurred rather than lost.
const MAX_SIZE_BY_PAGES: [f32; 11] =
    [MAX_SIZE, MAX_SIZE, MAX_SIZE, MAX_SIZE, MAX_SIZE, 128.0, 64.0, 64.0, 32.0, 16.0, 16.0];
/// The texels that may always be used: about what fits on one page.
const MIN_BUDGET: u32 = PAGE_SIDE * PAGE_SIDE / 4 * 3;
/// What a tiny or empty glyph counts as, so that their number is bounded too.
const MIN_AREA: u32 = 128;
/// Blurred glyphs get another chance no more often than this.
const FRAMES_BETWEEN_RETRIES: u32 = 60;

/// The serial of a face, and one of its glyphs.
type Key = (u64, Recipe);

#[derive(Default)]
pub(super) struct GlyphCache {
    entries: HashMap<Key, Option<Entry>>,
    /// The entries from before a flush, kept for one frame so as not to rasterise them again.
    retired: HashMap<Key, Option<Entry>>,
    pages: Vec<(TextureId, AtlasAllocator)>,
    area: u32,
    working_set: u32,
    /// How many frames have begun since the last flush, if there was one.
    frames_since_flush: Option<u32>,
    /// Whether a glyph went short of room that may have been held by unused ones.
    is_crowded: bool,
    texels: Vec<[u8; 4]>,
}

struct Entry {
    slot: Slot,
    bitmap: Bitmap,
    /// The limit that the bitmap was made under.
    max_size: f32,
}

/// Where a glyph is stored, and where it is drawn.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub texture: TextureId,
    /// The left, top, right and bottom edges on the page.
    pub edges: [u16; 4],
    /// See [`Bitmap::place`].
    pub place: Rect,
}

impl GlyphCache {
    /// Gives `None` if there is nothing to draw.
    #[inline]
    pub fn get(&mut self, face: &Typeface, recipe: Recipe, pool: &mut Pool) -> Option<Slot> {
        match self.entries.get(&(face.serial(), recipe)) {
            Some(entry) => entry.as_ref().map(|it| it.slot),
            None => self.insert(face, recipe, pool),
        }
    }

    /// Returns whether every slot that was given out is now void.
    pub fn begin_frame(&mut self, pool: &mut Pool) -> bool {
        self.frames_since_flush = self.frames_since_flush.map(|it| it.saturating_add(1));
        if self.frames_since_flush == Some(1) {
            (self.working_set, self.is_crowded) = (self.area, false);
            self.retired = HashMap::default();
        }
        let may_retry = self.frames_since_flush.is_none_or(|it| it >= FRAMES_BETWEEN_RETRIES);
        let is_due =
            self.area > MIN_BUDGET.max(2 * self.working_set) || self.is_crowded && may_retry;
        if is_due {
            self.retired = std::mem::take(&mut self.entries);
            self.pages.drain(..).for_each(|(texture, _)| pool.remove(texture));
            (self.area, self.frames_since_flush) = (0, Some(0));
        }
        is_due
    }

    #[cold]
    fn insert(&mut self, face: &Typeface, recipe: Recipe, pool: &mut Pool) -> Option<Slot> {
        let key = (face.serial(), recipe);
        let wanted = f32::from(recipe.size) / Recipe::STEPS;
        let max_size = wanted.min(MAX_SIZE_BY_PAGES[self.pages.len()]);
        self.is_crowded |= max_size < wanted;
        let retired = self.retired.remove(&key).flatten().filter(|it| it.max_size == max_size);
        let bitmap = retired.map(|it| it.bitmap).or_else(|| match face {
            Typeface::Outlines(face) => Bitmap::new(face, recipe, max_size),
            Typeface::Pictures(face) => face.outline(recipe),
        });
        let entry = bitmap
            .and_then(|bitmap| Some(Entry { slot: self.store(&bitmap, pool)?, bitmap, max_size }));
        let slot = entry.as_ref().map(|it| it.slot);
        self.area += MIN_AREA;
        self.entries.insert(key, entry);
        slot
    }

    fn store(&mut self, bitmap: &Bitmap, pool: &mut Pool) -> Option<Slot> {
        let Some((texture, area)) = self.allocate(bitmap.size, pool) else {
            self.is_crowded = true;
            return None;
        };
        self.area += area.area().cast_unsigned().saturating_sub(MIN_AREA);
        let corner = uvec2(area.min.x.cast_unsigned(), area.min.y.cast_unsigned());
        self.texels.clear();
        self.texels.extend(bitmap.coverage.iter().map(|alpha| [*alpha; 4]));
        pool[texture].write(corner, bitmap.size.x, self.texels.as_flattened());
        let end = corner + bitmap.size;
        let edges = [corner.x, corner.y, end.x, end.y].map(|edge| edge as u16);
        Some(Slot { texture, edges, place: bitmap.place })
    }

    fn allocate(
        &mut self,
        size: UVec2,
        pool: &mut Pool,
    ) -> Option<(TextureId, etagere::Rectangle)> {
        let place_on = |(texture, page): &mut (TextureId, AtlasAllocator)| {
            Some((*texture, page.allocate(size2(size.x, size.y).to_i32())?.rectangle))
        };
        // The newest page first, where the other new glyphs of the same label are.
        self.pages.iter_mut().rev().find_map(place_on).or_else(|| {
            MAX_SIZE_BY_PAGES.get(self.pages.len() + 1)?;
            let texture = pool.add(Texture::blank("glyphs", UVec2::splat(PAGE_SIDE)))?;
            let page = AtlasAllocator::new(size2(PAGE_SIDE, PAGE_SIDE).to_i32());
            place_on(self.pages.push_mut((texture, page)))
        })
    }
}
