//! Filling a rope afresh, for when most of the order has changed.

use super::{Place, Rope, Store};
use crate::prefetch::prefetch;

/// How many items ahead the quads are fetched. Their places are fetched as far ahead again.
const AHEAD: usize = 16;

impl Rope {
    /// Removes every item.
    pub fn clear(&mut self) {
        let Store { chunks, places } = &mut self.store;
        chunks.iter_mut().for_each(|chunk| chunk.clear());
        places.clear();
        // Backwards, so that filling it again takes the chunks in the same order.
        self.spare.clear();
        self.spare.extend((0..chunks.len() as u32).rev());
        self.order.clear();
        self.edited.clear();
        self.with_gaps.clear();
        self.moves.give_up();
        (self.items, self.is_cleared) = (0, true);
    }

    /// Removes every item, and sets them aside for [`push_again`](Self::push_again).
    pub fn set_aside(&mut self) {
        if self.items == 0 {
            self.former.places.clear();
        } else {
            std::mem::swap(&mut self.store, &mut self.former);
        }
        self.clear();
        self.store.places.resize(self.former.places.len(), Place::NOWHERE);
    }

    /// Adds items that were set aside in front of all others. It stops at the first key that names
    /// none, and returns how many it has added.
    pub fn push_again(&mut self, keys: &[u32]) -> usize {
        self.close_gaps();
        for (count, &key) in keys.iter().enumerate() {
            if let Some(&[near, .., far]) = keys.get(count + AHEAD..count + AHEAD * 2) {
                self.foresee(near, far);
            }
            let Some(place) = self.former.place(key) else { return count };
            self.copy_former(key, place);
        }
        keys.len()
    }

    #[inline]
    fn foresee(&self, near: u32, far: u32) {
        prefetch(&self.former.places, far as usize);
        prefetch(&self.store.places, far as usize);
        if let Some(place) = self.former.place(near) {
            let chunk = &self.former.chunks[place.chunk as usize];
            prefetch(&chunk.quads, place.first_quad as usize);
            prefetch(&chunk.origins, place.first_quad as usize);
        }
    }

    #[inline]
    fn copy_former(&mut self, key: u32, place: Place) {
        let number = self.last_with_room();
        self.edit(number, true);
        let source = &self.former.chunks[place.chunk as usize];
        let target = &mut self.store.chunks[number as usize];
        let first_quad = target.quads.len() as u32;
        target.keys.push(key);
        // A slice would be copied by a call, which costs more than the usual single quad.
        for index in place.range() {
            target.quads.push(source.quads[index]);
            target.origins.push(source.origins[index]);
        }
        self.enter(key, Place { chunk: number, first_quad, ..place });
    }
}
