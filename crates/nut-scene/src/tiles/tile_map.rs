use nut_math::{IVec2, Rect, UVec2, Vec2, ivec2, uvec2, vec2};
use serde::{Deserialize, Serialize};

use super::cells::{Cells, chunk_of};
use super::{Tile, Tileset};
use crate::{Graph, NodeId};

/// The order in which a [`TileMap`] draws its tiles, row by row. It shows where they overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RenderOrder {
    /// From the top-left corner.
    #[default]
    RightDown,
    /// From the bottom-left corner.
    RightUp,
    /// From the top-right corner.
    LeftDown,
    /// From the bottom-right corner.
    LeftUp,
}

/// A node that shows an endless grid of tiles, with the corner of cell (0, 0) at its origin.
///
/// Only the chunks of 16x16 cells that are in view are drawn, and only those that hold a tile take
/// memory. Clones share the chunks that neither has changed.
///
/// ```
/// # use nut_draw::{Pixels, Resources};
/// # use nut_scene::{Graph, Tile, TileMap, Tileset};
/// # let pixels = Pixels::filled(64, 16, nut_math::Color::GREEN);
/// # let image = Resources::default().textures.add("tiles", pixels)?;
/// let mut ground = TileMap::new(Tileset::grid(image, 16, 16), 16, 16);
/// ground.fill((0, 10), (99, 11), Tile::new(2));
///
/// let mut graph = Graph::new();
/// let ground = graph.add(ground);
/// assert_eq!(graph.tile_map(ground).set((40, 10), None), Some(Tile::new(2)));
/// # Ok::<(), nut_draw::ImageError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TileMap {
    pub(super) tileset: Tileset,
    pub(super) tile_size: UVec2,
    pub(super) order: RenderOrder,
    pub(super) cells: Cells,
    /// Holds any tile, from the bottom-left corner of its cell.
    pub(super) reach: Rect,
    /// The first and the last corner of a block of chunks that holds all tiles.
    pub(super) ever_filled: [IVec2; 2],
    /// How many cells hold an animated tile.
    pub(super) animated: u32,
    /// The time on the node's clock.
    pub(super) nanos: u64,
    #[serde(skip)]
    pub(super) in_view: Option<[IVec2; 2]>,
}

impl TileMap {
    /// An empty map whose cells are this many units wide and high, and at least 1.
    pub fn new(tileset: Tileset, tile_width: u32, tile_height: u32) -> Self {
        Self {
            reach: tileset.reach(),
            tileset,
            tile_size: uvec2(tile_width, tile_height).max(UVec2::ONE),
            order: RenderOrder::default(),
            cells: Cells::default(),
            ever_filled: [IVec2::MAX, IVec2::MIN],
            animated: 0,
            nanos: 0,
            in_view: None,
        }
    }

    /// The same map, drawn in another order.
    #[must_use]
    pub fn with_order(self, order: RenderOrder) -> Self {
        Self { order, ..self }
    }

    /// The same map, which from now on is serialised as a hash of its present cells plus the chunks
    /// that were edited since, as the layers of a loaded [`Map`](crate::Map) are. That keeps a
    /// rewind history of a large map cheap. Only a [`Catalog`](crate::Catalog) that has learnt
    /// these cells can link it again.
    #[must_use]
    pub fn shared(mut self) -> Self {
        self.cells.make_base();
        self
    }

    /// What its tiles look like and stand for.
    pub fn tileset(&self) -> &Tileset {
        &self.tileset
    }

    /// The size of a cell.
    pub fn tile_size(&self) -> UVec2 {
        self.tile_size
    }

    /// The tile in a column and a row, which may be negative.
    pub fn get(&self, cell: impl Into<IVec2>) -> Option<Tile> {
        self.cells.now.get(cell.into())
    }

    /// Puts a tile or `None` into a cell, and returns what was there. A tile that the tileset
    /// lacks is kept, and shows nothing.
    pub fn set(&mut self, cell: impl Into<IVec2>, tile: impl Into<Option<Tile>>) -> Option<Tile> {
        let (cell, tile) = (cell.into(), tile.into());
        let old = self.cells.set(cell, tile);
        let [gone, come] = [old, tile]
            .map(|tile| tile.is_some_and(|it| !self.tileset.frames(it.id()).is_empty()).into());
        self.animated = self.animated.saturating_add(come).saturating_sub(gone);
        if tile.is_some() {
            let [first, last] = self.ever_filled;
            self.ever_filled = [first.min(chunk_of(cell)), last.max(chunk_of(cell))];
        }
        old
    }

    /// Sets every cell of the block that has these two cells as opposite corners.
    pub fn fill(
        &mut self,
        corner: impl Into<IVec2>,
        opposite: impl Into<IVec2>,
        tile: impl Into<Option<Tile>>,
    ) {
        let (a, b, tile) = (corner.into(), opposite.into(), tile.into());
        for y in a.y.min(b.y)..=a.y.max(b.y) {
            for x in a.x.min(b.x)..=a.x.max(b.x) {
                self.set(ivec2(x, y), tile);
            }
        }
    }

    /// Every cell that holds a tile, chunk by chunk.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.cells.now.chunks().iter().flat_map(|chunk| chunk.tiles())
    }

    /// The cell at a point in the node's own coordinates.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> IVec2 {
        (point.into() / self.tile_size.as_vec2()).floor().as_ivec2()
    }

    /// Where a cell is in the node's own coordinates.
    pub fn cell_rect(&self, cell: impl Into<IVec2>) -> Rect {
        let (cell, size) = (cell.into().as_vec2(), self.tile_size.as_vec2());
        Rect { min: cell * size, max: (cell + 1.0) * size }
    }

    /// The bottom-left corner of a cell, which its tile stands on.
    pub(super) fn foot_of(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + vec2(0.0, 1.0)) * self.tile_size.as_vec2()
    }
}

impl Graph {
    /// A node's tile map, to edit. It is drawn again afterwards, so only to read one, use
    /// [`content`](Self::content).
    ///
    /// # Panics
    /// If the node is gone or is not a tile map. [`content_mut`](Self::content_mut) does not.
    #[track_caller]
    pub fn tile_map(&mut self, id: NodeId) -> &mut TileMap {
        self.content_mut(id).expect("the node is gone, or does not show a TileMap")
    }
}
