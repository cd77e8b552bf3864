//! A history serialises the cells on every tick, so only the edits are written.

use std::fmt;
use std::sync::Arc;

use nut_math::IVec2;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{AREA, Block, Cells, Chunk, Grid, row_first};
use crate::{Catalog, LinkError};

#[derive(Serialize, Deserialize)]
struct Stored<Edits> {
    digest: u64,
    base: u64,
    /// Each edited place, with its chunk unless that was erased.
    edits: Edits,
}

struct Edits<'a>(&'a Cells);

impl Cells {
    pub fn teach(&self, catalog: &mut Catalog) {
        let is_known = catalog.grids.iter().any(|grid| grid.digest == self.base.digest);
        if !is_known && !self.base.chunks.is_empty() {
            catalog.grids.push(self.base.clone());
        }
    }

    /// Puts the base back below the edits.
    pub fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        if self.base.digest == 0 || !self.base.chunks.is_empty() {
            return Ok(());
        }
        let base = catalog.grids.iter().find(|grid| grid.digest == self.base.digest);
        self.base = base.ok_or(LinkError::UnknownMap)?.clone();
        if self.edited.is_empty() {
            self.now.chunks = self.base.chunks.clone();
            return Ok(());
        }
        let is_kept = |chunk: &&Arc<Chunk>| {
            self.edited.binary_search_by_key(&row_first(chunk.place), |&it| row_first(it)).is_err()
        };
        let chunks = Arc::make_mut(&mut self.now.chunks);
        chunks.extend(self.base.chunks.iter().filter(is_kept).cloned());
        chunks.sort_by_key(|chunk| row_first(chunk.place));
        Ok(())
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (digest, base) = (self.now.digest, self.base.digest);
        Stored { digest, base, edits: Edits(self) }.serialize(serializer)
    }
}

impl Serialize for Edits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.edited.iter().map(|&place| (place, self.0.now.chunk(place))))
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<Vec<(IVec2, Option<Arc<Chunk>>)>>::deserialize(deserializer)?;
        let edited = Arc::new(stored.edits.iter().map(|(place, _)| *place).collect());
        let chunks = Arc::new(stored.edits.into_iter().filter_map(|(_, chunk)| chunk).collect());
        let base = Grid { chunks: Arc::default(), digest: stored.base };
        Ok(Self { now: Grid { chunks, digest: stored.digest }, base, edited })
    }
}

impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_flattened())
    }
}

impl<'de> Deserialize<'de> for Block {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(BlockVisitor)
    }
}

struct BlockVisitor;

impl<'de> Visitor<'de> for BlockVisitor {
    type Value = Block;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} bytes of a chunk of tiles", 4 * AREA)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Block, E> {
        let tiles = bytes.as_chunks().0.try_into().ok().filter(|_| bytes.len() == 4 * AREA);
        tiles.map(Block).ok_or_else(|| E::invalid_length(bytes.len(), &self))
    }

    /// A format without bytes, such as JSON, has a list of numbers.
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Block, A::Error> {
        let bytes = std::iter::from_fn(|| list.next_element().transpose());
        self.visit_bytes(&bytes.collect::<Result<Vec<u8>, _>>()?)
    }
}
