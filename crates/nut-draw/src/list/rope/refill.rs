//! Filling a rope afresh, for when most of the order has changed. A chunk is reused as soon as its
//! last item has been copied out, so the copies go to memory that is in the cache.

use nut_math::prefetch;

use super::{Chunk, MAX_ITEMS, Place, Rope, Store};

impl Rope {
    /// Removes every item.
    pub fn clear(&mut self) {
        self.set_aside();
        self.drop_what_is_aside();
    }

    /// Removes every item, and sets them aside for [`push_again`](Self::push_again). Until the rope
    /// is settled, only those that were pushed since may be read or edited.
    pub fn set_aside(&mut self) {
        self.drop_what_is_aside();
        std::mem::swap(&mut self.aside, &mut self.order);
        for &number in &self.aside {
            let chunk = &mut self.store.chunks[number as usize];
            chunk.left_aside = chunk.keys.len() as u32;
        }
        self.edited.drain(..).for_each(|it| self.store.chunks[it as usize].is_edited = false);
        self.with_gaps.clear();
        self.moves.give_up();
        (self.items, self.is_cleared) = (0, true);
    }

    /// Adds items that were set aside in front of all others. It stops at the first key that names
    /// none, and returns how many it has added.
    pub fn push_again(&mut self, keys: &[u32]) -> usize {
        self.close_gaps();
        let mut done = 0;
        while keys.get(done).is_some_and(|&key| self.store.place_aside(key).is_some()) {
            let number = self.last_with_room();
            done += self.fill_from_aside(number, &keys[done..]);
        }
        done
    }

    pub(super) fn drop_what_is_aside(&mut self) {
        let Store { chunks, places } = &mut self.store;
        // Backwards, so that filling it again takes the chunks in the same order.
        while let Some(number) = self.aside.pop() {
            let chunk = &mut chunks[number as usize];
            if chunk.left_aside > 0 {
                for &key in &chunk.keys {
                    if places[key as usize].chunk == number {
                        places[key as usize] = Place::NOWHERE;
                    }
                }
                chunk.clear();
                self.spare.push(number);
            }
        }
    }

    /// Each step is a short loop of its own, in which the processor waits for many loads at once.
    fn fill_from_aside(&mut self, number: u32, keys: &[u32]) -> usize {
        // Items mostly stay near their old neighbours.
        self.aside.get(self.order.len() + 1).inspect(|&&soon| self.chunk(soon).fetch());
        let mut target = std::mem::replace(self.edit(number, true), Chunk::new());
        let Self { store, copied: places, spare, roomy, .. } = self;
        places.clear();
        let room = MAX_ITEMS - target.keys.len();
        places.extend(keys.iter().take(room).map_while(|&key| store.place_aside(key)));
        let (keys, later) = keys.split_at(places.len());

        let mut first_quad = target.quads.len() as u32;
        for (&key, place) in keys.iter().zip(&*places) {
            store.places[key as usize] = Place { chunk: number, first_quad, quads: place.quads };
            first_quad += place.quads;
        }
        target.keys.extend_from_slice(keys);
        roomy.make_room(&mut target, first_quad as usize);
        copy_items(&store.chunks, places, &mut target);
        for (index, place) in places.iter().enumerate() {
            later.get(index).inspect(|&&key| prefetch(&store.places, key as usize));
            let source = &mut store.chunks[place.chunk as usize];
            source.left_aside -= 1;
            if source.left_aside == 0 {
                source.clear();
                roomy.take_from(source);
                spare.push(place.chunk);
            }
        }
        store.chunks[number as usize] = target;
        self.items += keys.len();
        keys.len()
    }
}

impl Store {
    #[inline]
    fn place_aside(&self, key: u32) -> Option<Place> {
        let place = *self.places.get(key as usize)?;
        (self.chunks.get(place.chunk as usize)?.left_aside > 0).then_some(place)
    }
}

#[inline]
fn copy_items(chunks: &[Chunk], places: &[Place], target: &mut Chunk) {
    let source = |place: &Place| &chunks[place.chunk as usize];
    if places.iter().all(|place| place.quads == 1) {
        target.quads.extend(places.iter().map(|it| source(it).quads[it.first_quad as usize]));
        target.origins.extend(places.iter().map(|it| source(it).origins[it.first_quad as usize]));
    } else {
        for place in places {
            target.quads.extend_from_slice(&source(place).quads[place.range()]);
            target.origins.extend_from_slice(&source(place).origins[place.range()]);
        }
    }
}
