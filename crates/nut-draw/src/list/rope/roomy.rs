//! Each refill puts an item into another chunk. A large one, such as a tile map, takes its memory
//! along, or else every chunk would grow to its size.

use std::mem::swap;

use nut_math::Vec2;

use super::{Chunk, MAX_ITEMS};
use crate::quad::Quad;

/// Room for this many quads is left with its chunk.
const MODEST: usize = 4 * MAX_ITEMS;

/// Empty columns, which chunks give their own for.
#[derive(Default)]
pub(super) struct Roomy([Columns; 4]);

#[derive(Default)]
struct Columns {
    quads: Vec<Quad>,
    origins: Vec<Vec2>,
}

impl Roomy {
    /// Relieves an empty chunk of large columns.
    pub fn take_from(&mut self, chunk: &mut Chunk) {
        let room = chunk.quads.capacity();
        let smaller = self.0.iter_mut().filter(|it| room > MODEST && it.room() < room);
        if let Some(smallest) = smaller.min_by_key(|it| it.room()) {
            smallest.trade_with(chunk);
        }
    }

    /// Gives a chunk that is about to hold many quads the columns that fit them best.
    pub fn make_room(&mut self, chunk: &mut Chunk, quads: usize) {
        let room = chunk.quads.capacity();
        let larger = self.0.iter_mut().filter(|it| quads > room.max(MODEST) && it.room() > room);
        if let Some(best) = larger.min_by_key(|it| (it.room() < quads, it.room().abs_diff(quads))) {
            best.trade_with(chunk);
        }
    }
}

impl Columns {
    fn room(&self) -> usize {
        self.quads.capacity()
    }

    /// The chunk keeps its contents.
    fn trade_with(&mut self, chunk: &mut Chunk) {
        self.quads.append(&mut chunk.quads);
        self.origins.append(&mut chunk.origins);
        swap(&mut self.quads, &mut chunk.quads);
        swap(&mut self.origins, &mut chunk.origins);
    }
}
