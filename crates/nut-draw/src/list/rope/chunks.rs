//! Keeps a rope's chunks neither too long nor too short.

use super::removal::compact;
use super::{Chunk, MAX_ITEMS, Rope, Store};

/// A chunk with no more items than this is joined to a neighbour that has room.
pub(super) const FEW_ITEMS: usize = MAX_ITEMS / 4;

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

    pub(super) fn join_short_chunks(&mut self) {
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
        if source.holes > 0 {
            compact(source, from, places);
        }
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
