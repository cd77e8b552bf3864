use std::fmt;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// These bits hold the id plus one, which leaves 0 for an empty cell.
const NUMBER: u32 = FLIP_DIAGONAL - 1;

/// What is in a cell: the id of a tile of a [`Tileset`](crate::Tileset), in one of eight flips.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(NonZeroU32);

impl Tile {
    /// The highest id.
    pub const MAX_ID: u32 = NUMBER - 1;

    /// A tile the way up that it was drawn.
    ///
    /// # Panics
    /// If the id is above [`MAX_ID`](Self::MAX_ID).
    #[track_caller]
    pub const fn new(id: u32) -> Self {
        assert!(id <= Self::MAX_ID, "a tile's id is above Tile::MAX_ID");
        Self(NonZeroU32::MIN.saturating_add(id))
    }

    /// Its number in the tileset.
    pub const fn id(self) -> u32 {
        (self.bits() & NUMBER).saturating_sub(1)
    }

    /// The same tile with exactly these flips. As in Tiled, the diagonal one swaps x and y, and is
    /// made before the other two.
    #[must_use]
    pub fn with_flips(self, x: bool, y: bool, diagonal: bool) -> Self {
        let flips = [(x, FLIP_X), (y, FLIP_Y), (diagonal, FLIP_DIAGONAL)];
        let flips: u32 = flips.iter().filter(|(is_set, _)| *is_set).map(|(_, bit)| bit).sum();
        Self(Self::new(self.id()).0 | flips)
    }

    /// Whether it is flipped along x, along y and along the diagonal.
    pub fn flips(self) -> (bool, bool, bool) {
        let has = |flip| self.bits() & flip != 0;
        (has(FLIP_X), has(FLIP_Y), has(FLIP_DIAGONAL))
    }

    /// The same tile, a quarter turn further clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        let (x, y, diagonal) = self.flips();
        self.with_flips(!y, x, !diagonal)
    }

    pub(super) const fn bits(self) -> u32 {
        self.0.get()
    }

    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).map(Self)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tile = f.debug_tuple("Tile");
        tile.field(&self.id());
        if *self != Self::new(self.id()) {
            tile.field(&self.flips());
        }
        tile.finish()
    }
}
