//! The cheap edits, and a log of moves from which a renderer learns that little has changed.

use std::ops::Range;

use nut_math::{Vec2, fetch_all, prefetch, prefetch_all};

use super::{Place, Rope, Store};

/// Once more than one item in this many has moved, reading the chunks is quicker than a log.
const ITEMS_PER_MOVE: usize = 16;
const MIN_ROOM: usize = 64;
const QUADS_AHEAD: usize = 12;

/// One call of [`Rope::move_item`], or a removal that left a [hole](super::Chunk::HOLE).
#[derive(Clone, Copy)]
pub struct Move {
    place: Place,
    /// Where the item went.
    pub origin: Vec2,
}

impl Move {
    /// The number of the item's chunk.
    #[inline]
    pub fn chunk(&self) -> u32 {
        self.place.chunk
    }

    /// The item's quads within its chunk, if that has had no other kind of edit in the round.
    #[inline]
    pub fn quads(&self) -> Range<usize> {
        self.place.range()
    }
}

#[derive(Default)]
pub(super) struct MoveLog {
    open: Vec<Move>,
    /// How many more fit in `open`. At 0, some may be missing.
    room: usize,
    last_round: Vec<Move>,
    /// The rope's stamp before `last_round`, if none is missing there.
    since: Option<u64>,
}

impl MoveLog {
    /// Returns whether every move of the round was logged.
    pub fn end_round(&mut self, stamp_before: u64, items: usize) -> bool {
        self.since = Some(stamp_before).filter(|_| self.room > 0);
        self.room = items / ITEMS_PER_MOVE + MIN_ROOM;
        std::mem::swap(&mut self.open, &mut self.last_round);
        self.open.clear();
        self.since.is_some()
    }

    /// Returns whether there was room for it.
    #[inline]
    pub fn note(&mut self, place: Place, origin: Vec2) -> bool {
        let has_room = self.room > 0;
        if has_room {
            self.room -= 1;
            self.open.push(Move { place, origin });
        }
        has_room
    }

    pub fn give_up(&mut self) {
        self.room = 0;
    }
}

impl Rope {
    /// Gives an item a new origin, if it is there.
    #[inline]
    pub fn move_item(&mut self, key: u32, origin: Vec2) {
        let Some(&place) = self.store.places.get(key as usize) else { return };
        let Some(chunk) = self.store.chunks.get_mut(place.chunk as usize) else { return };
        chunk.set_origin(place.range(), origin);
        if !chunk.is_restyled && self.moves.note(place, origin) {
            chunk.follow(origin);
        }
        if !chunk.is_edited {
            self.edit(place.chunk, false);
        }
    }

    /// Like [`move_item`](Self::move_item) for each of a few dozen, and faster. Each must have a quad.
    pub fn move_items(&mut self, keys: &[u32], origins: &[Vec2]) {
        if self.moves.room > 0 {
            // While moves are few they lie far apart, and each step of the way misses the cache.
            keys.iter().for_each(|&key| prefetch(&self.store.places, key as usize));
            for place in keys.iter().filter_map(|&key| self.store.place(key)) {
                prefetch(&self.chunk(place.chunk).origins, place.first_quad as usize);
            }
            return keys
                .iter()
                .zip(origins)
                .for_each(|(&key, &origin)| self.move_item(key, origin));
        }
        let mut done = 0;
        while let Some(moved) = self.move_neighbours(&keys[done..], &origins[done..]) {
            done += moved;
        }
        while let Some(&key) = keys.get(done) {
            let chunk = self.store.place(key).map(|place| self.chunk(place.chunk));
            chunk.filter(|it| !it.is_edited).inspect(|it| fetch_all(it.first_origins()));
            self.move_item(key, origins[done]);
            done += 1 + self.store.move_in_edited(&keys[done + 1..], &origins[done + 1..]);
        }
    }

    /// Moves the items that `keys` starts with at one stroke, if they lie side by side in a chunk
    /// and have a quad each, and counts them.
    fn move_neighbours(&mut self, keys: &[u32], origins: &[Vec2]) -> Option<usize> {
        let place = self.store.place(*keys.first()?)?;
        let (chunk, first) = (self.chunk(place.chunk), place.first_quad as usize);
        // Only a hole has a quad and no key.
        let mut items = first.saturating_sub(chunk.holes())..first + 1;
        let item = items.rfind(|&item| chunk.keys.get(item) == keys.first())?;
        let count = keys.len().min(chunk.keys.len() - item);
        // Each has a quad, so any second one or any hole would push the end further.
        let last = self.store.place(keys[count - 1])?;
        if (last.chunk, last.range().end) != (place.chunk, first + count)
            || chunk.keys[item..][..count] != keys[..count]
        {
            return None;
        }
        if let Some(next) = self.store.chunks.get(place.chunk as usize + 1) {
            prefetch_all(next.keys.get(first..first + count).unwrap_or_default());
            prefetch_all(next.origins.get(first..first + count).unwrap_or_default());
            prefetch(&self.store.chunks, place.chunk as usize + 2);
        }
        self.edit(place.chunk, false).origins[first..][..count].copy_from_slice(&origins[..count]);
        Some(count)
    }

    /// Gives an item a new origin and its quads new corners, if it is there.
    #[inline]
    pub fn turn_item(
        &mut self,
        key: u32,
        origin: Vec2,
        corners: impl IntoIterator<Item = [Vec2; 3]>,
    ) {
        let Some(place) = self.store.place(key) else { return };
        let chunk = self.edit(place.chunk, false);
        chunk.is_turned = true;
        prefetch(&chunk.quads, place.first_quad as usize + QUADS_AHEAD);
        for (index, corners) in place.range().zip(corners) {
            chunk.turn_quad(index, origin, corners);
        }
    }

    /// The moves since the rope had a stamp, if they were few and all in the last round of edits.
    /// Those in chunks that had other edits too may be missing.
    pub fn moves_since(&self, stamp: u64) -> Option<&[Move]> {
        (self.moves.since == Some(stamp)).then_some(&self.moves.last_round)
    }
}

impl Store {
    /// Moves items for as long as each has one quad in a chunk that is edited, and counts them.
    // With no calls, the loop keeps what it needs in registers.
    #[inline(never)]
    fn move_in_edited(&mut self, keys: &[u32], origins: &[Vec2]) -> usize {
        let (chunks, places) = (&mut self.chunks[..], &self.places[..]);
        let mut set = |(&key, &origin): (&u32, &Vec2)| {
            let place = places.get(key as usize).filter(|place| place.quads == 1)?;
            let chunk = chunks.get_mut(place.chunk as usize).filter(|chunk| chunk.is_edited)?;
            *chunk.origins.get_mut(place.first_quad as usize)? = origin;
            Some(())
        };
        keys.iter().zip(origins).take_while(|&moved| set(moved).is_some()).count()
    }
}
