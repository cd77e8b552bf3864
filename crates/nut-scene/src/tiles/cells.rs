//! The cells of a tile map, in square chunks that clones share until one of them writes.

mod saving;

use std::fmt;
use std::sync::Arc;

use nut_math::{IVec2, StableHasher, ivec2};
use serde::{Deserialize, Serialize};

use super::Tile;

/// Cells along each side of a chunk.
pub(super) const SIDE: i32 = 16;
const AREA: usize = (SIDE * SIDE) as usize;

#[derive(Clone, Default)]
pub(super) struct Cells {
    pub now: Grid,
    /// What is saved only by its digest.
    base: Grid,
    /// The places of the chunks that differ from the base, row by row.
    edited: Arc<Vec<IVec2>>,
}

#[derive(Clone, Default)]
pub(crate) struct Grid {
    /// Row by row. None is empty, so equal cells are stored alike however they came about.
    chunks: Arc<Vec<Arc<Chunk>>>,
    digest: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Chunk {
    /// In chunks from the origin.
    pub place: IVec2,
    /// The exclusive or of a hash of each filled cell, so one edit updates it in constant time.
    pub digest: u64,
    tiles: Block,
}

/// Little-endian bytes, so that serialising them is a copy.
#[derive(Clone, PartialEq)]
struct Block([[u8; 4]; AREA]);

const EMPTY: Block = Block([[0; 4]; AREA]);

impl Cells {
    /// Returns what was there.
    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> Option<Tile> {
        let (old, place) = (self.now.set(cell, tile), chunk_of(cell));
        let digest_in = |grid: &Grid| grid.chunk(place).map(|chunk| chunk.digest);
        let is_edited = digest_in(&self.now) != digest_in(&self.base);
        match self.edited.binary_search_by_key(&row_first(place), |&it| row_first(it)) {
            Ok(at) if !is_edited => _ = Arc::make_mut(&mut self.edited).remove(at),
            Err(at) if is_edited => Arc::make_mut(&mut self.edited).insert(at, place),
            _ => {}
        }
        old
    }

    pub fn make_base(&mut self) {
        (self.base, self.edited) = (self.now.clone(), Arc::default());
    }
}

impl Grid {
    pub(super) fn get(&self, cell: IVec2) -> Option<Tile> {
        tile_of(self.chunk(chunk_of(cell))?.tiles.0[index_of(cell)])
    }

    fn set(&mut self, cell: IVec2, tile: Option<Tile>) -> Option<Tile> {
        let found = self.search(chunk_of(cell));
        let old = found.ok().and_then(|at| tile_of(self.chunks[at].tiles.0[index_of(cell)]));
        if old == tile {
            return old;
        }
        let chunks = Arc::make_mut(&mut self.chunks);
        let at = found.unwrap_or_else(|at| {
            chunks.insert(at, Arc::new(Chunk { place: chunk_of(cell), digest: 0, tiles: EMPTY }));
            at
        });
        let chunk = Arc::make_mut(&mut chunks[at]);
        chunk.tiles.0[index_of(cell)] = tile.map_or(0, Tile::bits).to_le_bytes();
        let change = hash(cell, old) ^ hash(cell, tile);
        chunk.digest ^= change;
        self.digest ^= change;
        if chunk.digest == 0 && chunk.tiles == EMPTY {
            chunks.remove(at);
        }
        old
    }

    pub(super) fn digest(&self) -> u64 {
        self.digest
    }

    pub(super) fn chunks(&self) -> &[Arc<Chunk>] {
        &self.chunks
    }

    pub(super) fn chunk(&self, place: IVec2) -> Option<&Chunk> {
        self.search(place).ok().map(|at| &*self.chunks[at])
    }

    /// Each row of the chunks from `first` to `last`, at a cost that ignores all others.
    pub(super) fn rows(&self, [first, last]: [IVec2; 2]) -> impl Iterator<Item = &[Arc<Chunk>]> {
        let mut rest = &self.chunks[self.chunks.partition_point(|it| it.place.y < first.y)..];
        std::iter::from_fn(move || {
            let y = rest.first().map(|it| it.place.y).filter(|&y| y <= last.y)?;
            let row = rest.split_off(..rest.partition_point(|it| it.place.y <= y).max(1))?;
            let row = &row[row.partition_point(|it| it.place.x < first.x)..];
            Some(&row[..row.partition_point(|it| it.place.x <= last.x)])
        })
    }

    fn search(&self, place: IVec2) -> Result<usize, usize> {
        self.chunks.binary_search_by_key(&row_first(place), |it| row_first(it.place))
    }
}

impl Chunk {
    pub fn first_cell(&self) -> IVec2 {
        self.place.wrapping_mul(IVec2::splat(SIDE))
    }

    /// The filled cells of one of its rows.
    pub fn row(&self, y: i32) -> impl Iterator<Item = (IVec2, Tile)> {
        let (first, row) = (self.first_cell(), &self.tiles.0[(y * SIDE) as usize..]);
        (0..SIDE).zip(row).filter_map(move |(x, &it)| Some((first + ivec2(x, y), tile_of(it)?)))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        (0..SIDE).flat_map(|y| self.row(y))
    }
}

pub(super) fn chunk_of(cell: IVec2) -> IVec2 {
    cell.div_euclid(IVec2::splat(SIDE))
}

fn row_first(place: IVec2) -> (i32, i32) {
    (place.y, place.x)
}

fn index_of(cell: IVec2) -> usize {
    (cell.y.rem_euclid(SIDE) * SIDE + cell.x.rem_euclid(SIDE)) as usize
}

fn tile_of(bytes: [u8; 4]) -> Option<Tile> {
    Tile::from_bits(u32::from_le_bytes(bytes))
}

fn hash(cell: IVec2, tile: Option<Tile>) -> u64 {
    let Some(tile) = tile else { return 0 };
    let mut hasher = StableHasher::new();
    hasher.write_u64((u64::from(cell.x as u32) << 32) | u64::from(cell.y as u32));
    hasher.write_u64(tile.bits().into());
    hasher.finish()
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} chunks ({:016x})", self.now.chunks.len(), self.now.digest)
    }
}
