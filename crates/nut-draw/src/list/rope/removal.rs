//! Closing the gap that an item leaves shifts all that follows it in the renderer's buffer. So a
//! few are left as holes, which cost no more than a move, until a chunk has many.

use super::chunks::FEW_ITEMS;
use super::{Chunk, Place, Rope, Store};
use crate::list::chunk::is_plain;

/// At most one in this many of a chunk's quads is a hole.
const QUADS_PER_HOLE: usize = 4;

impl Rope {
    /// Removes an item, and returns whether there was one with this key.
    #[inline]
    pub fn remove(&mut self, key: u32) -> bool {
        let Some(place) = self.store.place(key) else { return false };
        self.store.places[key as usize] = Place::NOWHERE;
        self.items -= 1;
        if takes_hole(self.chunk(place.chunk), place) {
            self.leave_hole(key, place);
        } else if !std::mem::replace(&mut self.edit(place.chunk, true).has_gaps, true) {
            self.with_gaps.push(place.chunk);
        }
        true
    }

    fn leave_hole(&mut self, key: u32, place: Place) {
        let chunk = self.edit(place.chunk, false);
        let item = chunk.keys.iter().position(|&it| it == key).expect("its place names the chunk");
        chunk.keys.remove(item);
        chunk.holes += place.quads;
        chunk.set_origin(place.range(), Chunk::HOLE);
        self.moves.note(place, Chunk::HOLE);
    }

    /// Drops what removals have left behind. Waiting with that shifts a chunk once for many.
    #[inline]
    pub(super) fn close_gaps(&mut self) {
        let mut has_short_chunk = false;
        while let Some(number) = self.with_gaps.pop() {
            let Store { chunks, places } = &mut self.store;
            let chunk = &mut chunks[number as usize];
            compact(chunk, number, places);
            has_short_chunk |= chunk.keys.len() <= FEW_ITEMS;
        }
        if has_short_chunk {
            self.join_short_chunks();
        }
    }
}

/// Only a plain picture can stay behind. A draw state may be gone before the hole is, and the
/// shader of a shape divides by its size.
fn takes_hole(chunk: &Chunk, place: Place) -> bool {
    !chunk.is_restyled
        && chunk.keys.len() > FEW_ITEMS
        && (chunk.holes + place.quads) as usize * QUADS_PER_HOLE <= chunk.quads.len()
        && (chunk.is_all_plain || chunk.quads[place.range()].iter().all(|it| is_plain(it.texture)))
}

/// Drops the keys and quads of items that were removed, and the holes.
pub(super) fn compact(chunk: &mut Chunk, number: u32, places: &mut [Place]) {
    let Chunk { keys, quads, origins, .. } = chunk;
    // The quads between two gaps are shifted together, and end at `len` afterwards.
    let (mut stretch, mut len) = (0..0, 0);
    let mut shift = |stretch: std::ops::Range<usize>, end: usize| {
        if stretch.end != end {
            quads.copy_within(stretch.clone(), end - stretch.len());
            origins.copy_within(stretch.clone(), end - stretch.len());
        }
    };
    keys.retain(|&key| {
        let place = &mut places[key as usize];
        if place.chunk != number {
            return false;
        }
        let range = place.range();
        if range.start != stretch.end {
            shift(stretch.clone(), len);
            stretch.start = range.start;
        }
        (stretch.end, place.first_quad) = (range.end, len as u32);
        len += place.quads as usize;
        true
    });
    shift(stretch, len);
    quads.truncate(len);
    origins.truncate(len);
    (chunk.has_gaps, chunk.holes) = (false, 0);
}
