mod chunks;
mod moves;
mod refill;
mod removal;
mod roomy;

use std::ops::Range;

use nut_math::{Vec2, prefetch_all};

pub use self::moves::Move;
use self::moves::MoveLog;
use self::roomy::Roomy;
use super::Chunk;
use crate::quad::Quad;
use crate::serial;

/// A chunk is split when it holds this many items. More would make an insertion shift more quads,
/// and fewer would lengthen the renderer's walk over the chunks.
const MAX_ITEMS: usize = 256;

/// An ordered list of items, each a key with some quads, in which any edit touches one chunk.
///
/// Keys are small dense numbers of the caller's choosing. Quads count from their item's origin,
/// which is zero until it is [moved](Self::move_item). After editing, call
/// [`settle`](Self::settle) before the chunks are read.
pub struct Rope {
    serial: u64,
    store: Store,
    /// The chunks that were in use when a refill began.
    aside: Vec<u32>,
    /// The items that are being copied out of those, kept for its memory.
    copied: Vec<Place>,
    roomy: Roomy,
    /// The chunks in use, back to front. None is empty.
    order: Vec<u32>,
    /// The chunks that are not in use, which keep their memory for the next split.
    spare: Vec<u32>,
    edited: Vec<u32>,
    with_gaps: Vec<u32>,
    is_cleared: bool,
    moves: MoveLog,
    items: usize,
    stamp: u64,
    quads_stamp: u64,
}

#[derive(Default)]
struct Store {
    /// By number, which says nothing of their order.
    chunks: Vec<Chunk>,
    /// By key.
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    chunk: u32,
    first_quad: u32,
    quads: u32,
}

impl Place {
    const NOWHERE: Self = Self { chunk: u32::MAX, first_quad: 0, quads: 0 };

    #[inline]
    fn range(self) -> Range<usize> {
        self.first_quad as usize..self.first_quad as usize + self.quads as usize
    }
}

impl Store {
    #[inline]
    fn place(&self, key: u32) -> Option<Place> {
        self.places.get(key as usize).copied().filter(|it| it.chunk != Place::NOWHERE.chunk)
    }
}

/// Reading.
impl Rope {
    /// Tells this rope from every other.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Rises whenever anything changes. No chunk has a higher one.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    /// The stamp of the last edit that was more than a move.
    pub fn quads_stamp(&self) -> u64 {
        self.quads_stamp
    }

    /// The chunks, back to front.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = &Chunk> {
        self.order.iter().map(|&number| self.chunk(number))
    }

    /// The numbers of the chunks, back to front. They are small and dense, and a chunk keeps its
    /// number at least as long as its [`quads_stamp`](Chunk::quads_stamp).
    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// The chunk with a number.
    #[inline]
    pub fn chunk(&self, number: u32) -> &Chunk {
        &self.store.chunks[number as usize]
    }

    /// The quads where they are drawn, back to front.
    pub fn quads(&self) -> impl Iterator<Item = Quad> {
        self.chunks().flat_map(Chunk::quads)
    }

    /// How many items there are.
    pub fn items(&self) -> usize {
        self.items
    }

    /// Whether an item has this key.
    #[inline]
    pub fn contains(&self, key: u32) -> bool {
        self.store.place(key).is_some()
    }

    /// An item's origin, if it is there and has quads.
    pub fn origin(&self, key: u32) -> Option<Vec2> {
        let place = self.store.place(key)?;
        self.chunk(place.chunk).origins[place.range()].first().copied()
    }
}

/// Editing.
impl Rope {
    /// Adds an item in front of all others.
    #[inline]
    pub fn push(&mut self, key: u32, quads: impl IntoIterator<Item = Quad>) {
        self.close_gaps();
        let number = self.last_with_room();
        let chunk = self.edit(number, true);
        let first_quad = chunk.quads.len() as u32;
        chunk.keys.push(key);
        chunk.quads.extend(quads);
        chunk.origins.resize(chunk.quads.len(), Vec2::ZERO);
        let quads = chunk.quads.len() as u32 - first_quad;
        self.enter(key, Place { chunk: number, first_quad, quads });
    }

    /// Adds an item after those for which `is_behind` holds. They must all precede the others.
    pub fn insert(
        &mut self,
        key: u32,
        quads: impl IntoIterator<Item = Quad>,
        mut is_behind: impl FnMut(u32) -> bool,
    ) {
        self.close_gaps();
        let Store { chunks, places } = &mut self.store;
        let mut ends_behind =
            |&chunk: &u32| chunks[chunk as usize].keys.last().is_some_and(|&last| is_behind(last));
        if self.order.last().is_none_or(&mut ends_behind) {
            return self.push(key, quads);
        }
        let position = self.order.partition_point(ends_behind);
        let number = self.order[position];
        let keys = &mut chunks[number as usize].keys;
        let item = keys.partition_point(|&other| is_behind(other));
        let first_quad = places[keys[item] as usize].first_quad;
        keys.insert(item, key);
        let is_too_long = keys.len() > MAX_ITEMS;
        self.enter(key, Place { chunk: number, first_quad, quads: 0 });
        self.replace(key, quads);
        if is_too_long {
            self.split(position);
        }
    }

    /// Gives an item other quads, of any number, and puts its origin back to zero.
    #[inline]
    pub fn replace(&mut self, key: u32, quads: impl IntoIterator<Item = Quad>) {
        let place = self.store.places[key as usize];
        self.edit(place.chunk, true);
        let Store { chunks, places } = &mut self.store;
        let chunk = &mut chunks[place.chunk as usize];
        chunk.quads.splice(place.range(), quads);
        let growth = (chunk.quads.len() as u32).wrapping_sub(chunk.origins.len() as u32);
        if growth == 0 {
            return chunk.origins[place.range()].fill(Vec2::ZERO);
        }
        let count = place.quads.wrapping_add(growth);
        chunk.origins.splice(place.range(), std::iter::repeat_n(Vec2::ZERO, count as usize));
        places[key as usize].quads = count;
        for &later in chunk.keys.iter().rev().take_while(|&&other| other != key) {
            let first_quad = &mut places[later as usize].first_quad;
            *first_quad = first_quad.wrapping_add(growth);
        }
    }

    /// Finishes a round of edits.
    pub fn settle(&mut self) {
        self.drop_what_is_aside();
        self.close_gaps();
        if self.edited.is_empty() && !self.is_cleared {
            return;
        }
        let is_followed = self.moves.end_round(self.stamp, self.items);
        let mut is_restyled = std::mem::take(&mut self.is_cleared);
        self.stamp += 1;
        let mut edited = self.edited.drain(..).peekable();
        while let Some(number) = edited.next() {
            if let Some(next) = edited.peek().filter(|_| !is_followed) {
                prefetch_all(self.store.chunks[*next as usize].first_origins());
            }
            let chunk = &mut self.store.chunks[number as usize];
            is_restyled |= chunk.is_restyled || chunk.is_turned;
            self.stamp += 1;
            chunk.settle(self.stamp, is_followed);
        }
        if is_restyled {
            self.quads_stamp = self.stamp;
        }
    }

    #[inline]
    fn edit(&mut self, number: u32, restyles: bool) -> &mut Chunk {
        let chunk = &mut self.store.chunks[number as usize];
        if !chunk.is_edited {
            chunk.is_edited = true;
            self.edited.push(number);
        }
        chunk.is_restyled |= restyles;
        chunk
    }

    #[inline]
    fn enter(&mut self, key: u32, place: Place) {
        let places = &mut self.store.places;
        if places.len() <= key as usize {
            places.resize(key as usize + 1, Place::NOWHERE);
        }
        places[key as usize] = place;
        self.items += 1;
    }
}

impl Default for Rope {
    fn default() -> Self {
        Self {
            serial: serial::next(),
            store: Store::default(),
            aside: Vec::new(),
            copied: Vec::new(),
            roomy: Roomy::default(),
            order: Vec::new(),
            spare: Vec::new(),
            edited: Vec::new(),
            with_gaps: Vec::new(),
            is_cleared: false,
            moves: MoveLog::default(),
            items: 0,
            stamp: 0,
            quads_stamp: 0,
        }
    }
}
