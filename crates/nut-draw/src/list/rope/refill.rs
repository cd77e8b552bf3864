//! Filling a rope afresh, for when most of the order has changed.

use super::{MAX_ITEMS, Place, Rope, Store};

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
        let mut done = 0;
        while keys.get(done).is_some_and(|&key| self.former.place(key).is_some()) {
            let number = self.last_with_room();
            done += self.fill_from_former(number, &keys[done..]);
        }
        done
    }

    /// Each step is a short loop of its own, in which the processor waits for many loads at once.
    fn fill_from_former(&mut self, number: u32, keys: &[u32]) -> usize {
        let room = MAX_ITEMS - self.edit(number, true).keys.len();
        let Self { store, former, former_places: places, .. } = self;
        places.clear();
        places.extend(keys.iter().take(room).map_while(|&key| former.place(key)));
        let (keys, target) = (&keys[..places.len()], &mut store.chunks[number as usize]);

        let mut first_quad = target.quads.len() as u32;
        for (&key, place) in keys.iter().zip(&*places) {
            store.places[key as usize] = Place { chunk: number, first_quad, quads: place.quads };
            first_quad += place.quads;
        }
        target.keys.extend_from_slice(keys);
        let source = |place: &Place| &former.chunks[place.chunk as usize];
        if places.iter().all(|place| place.quads == 1) {
            target.quads.extend(places.iter().map(|it| source(it).quads[it.first_quad as usize]));
            target
                .origins
                .extend(places.iter().map(|it| source(it).origins[it.first_quad as usize]));
        } else {
            for place in &*places {
                target.quads.extend_from_slice(&source(place).quads[place.range()]);
                target.origins.extend_from_slice(&source(place).origins[place.range()]);
            }
        }
        self.items += keys.len();
        keys.len()
    }
}
