//! The cheap edits, and a log of moves from which a renderer learns that little has changed.

use std::ops::Range;

use nut_math::Vec2;

use super::{Chunk, Place, Rope, Store};
use crate::prefetch::prefetch;

/// Once more than one item in this many has moved, reading the chunks is quicker than a log.
const ITEMS_PER_MOVE: usize = 16;
const MIN_ROOM: usize = 64;
const QUADS_AHEAD: usize = 12;
const ORIGINS_PER_CACHE_LINE: usize = 8;

/// One call of [`Rope::move_item`].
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
        if self.moves.room > 0 && !chunk.is_restyled {
            self.moves.room -= 1;
            self.moves.open.push(Move { place, origin });
            chunk.follow(origin);
        }
        if !chunk.is_edited {
            self.edit(place.chunk, false);
        }
    }

    /// Like [`move_item`](Self::move_item) for each of a few dozen, and faster.
    pub fn move_items(&mut self, keys: &[u32], origins: &[Vec2]) {
        let moves = keys.iter().copied().zip(origins.iter().copied());
        if self.moves.room > 0 {
            // While moves are few they lie far apart, and each step of the way misses the cache.
            keys.iter().for_each(|&key| prefetch(&self.store.places, key as usize));
            for place in keys.iter().filter_map(|&key| self.store.place(key)) {
                prefetch(&self.chunk(place.chunk).origins, place.first_quad as usize);
            }
            return moves.for_each(|(key, origin)| self.move_item(key, origin));
        }
        let Store { chunks, places } = &mut self.store;
        let (chunks, places) = (&mut chunks[..], &places[..]);
        for (key, origin) in moves {
            let Some(place) = places.get(key as usize) else { continue };
            let Some(chunk) = chunks.get_mut(place.chunk as usize) else { continue };
            if !chunk.is_edited {
                begin_dense_edit(chunk, place.chunk, &mut self.edited);
            }
            chunk.set_origin(place.range(), origin);
        }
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

#[cold]
fn begin_dense_edit(chunk: &mut Chunk, number: u32, edited: &mut Vec<u32>) {
    chunk.is_edited = true;
    edited.push(number);
    let lines = (0..chunk.origins.len().min(super::MAX_ITEMS)).step_by(ORIGINS_PER_CACHE_LINE);
    lines.for_each(|index| prefetch(&chunk.origins, index));
}
