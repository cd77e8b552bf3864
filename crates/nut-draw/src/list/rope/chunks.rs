//! Keeps a rope's chunks neither too long nor too short.

use super::{Chunk, MAX_ITEMS, Place, Rope, Store};

/// A chunk with no more items than this is joined to a neighbour that has room.
const FEW_ITEMS: usize = MAX_ITEMS / 4;

impl Rope {
    /// The number of the last chunk, which is a new one if that was full.
    #[inline]
    pub(super) fn last_with_room(&mut self) -> u32 {
        let last = self.order.last().filter(|&&last| self.chunk(last).keys.len() < MAX_ITEMS);
        last.copied().unwrap_or_else(|| self.add_chunk(self.order.len()))
    }

    pub(super) fn split(&mut self, position: usize) {
        let front = self.add_chunk(position + 1);
        self.hand_over(self.order[position], MAX_ITEMS / 2, front);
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

    fn join_short_chunks(&mut self) {
        let mut kept = 0_usize;
        for position in 0..self.order.len() {
            let number = self.order[position];
            let items = self.chunk(number).keys.len();
            let will_join = |&behind: &u32| {
                let others = self.chunk(behind).keys.len();
                items.min(others) <= FEW_ITEMS && items + others <= MAX_ITEMS
            };
            if items == 0 {
                self.spare.push(number);
            } else if let Some(behind) = self.order[..kept].last().copied().filter(will_join) {
                self.hand_over(number, 0, behind);
                self.spare.push(number);
            } else {
                self.order[kept] = number;
                kept += 1;
            }
        }
        self.order.truncate(kept);
    }

    fn add_chunk(&mut self, position: usize) -> u32 {
        let number = self.spare.pop().unwrap_or_else(|| {
            self.store.chunks.push(Chunk::new());
            self.store.chunks.len() as u32 - 1
        });
        self.order.insert(position, number);
        number
    }

    /// Moves the items of one chunk, from `first_item` on, to the end of another.
    fn hand_over(&mut self, from: u32, first_item: usize, to: u32) {
        self.edit(from, true);
        self.edit(to, true);
        let Store { chunks, places } = &mut self.store;
        let [source, target] = chunks
            .get_disjoint_mut([from as usize, to as usize])
            .expect("a chunk is never its own neighbour");
        let first_quad = places[source.keys[first_item] as usize].first_quad;
        for key in source.keys.drain(first_item..) {
            let place = &mut places[key as usize];
            place.chunk = to;
            place.first_quad = place.first_quad - first_quad + target.quads.len() as u32;
            target.keys.push(key);
        }
        target.quads.extend(source.quads.drain(first_quad as usize..));
        target.origins.extend(source.origins.drain(first_quad as usize..));
    }
}

fn compact(chunk: &mut Chunk, number: u32, places: &mut [Place]) {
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
    chunk.has_gaps = false;
}
