//! Where tiles are solid. The stage makes colliders of this.

use nut_math::{IVec2, Rect, Transform, Vec2};
use serde::{Deserialize, Serialize};

use super::cells::chunk_of;
use super::{Properties, TileMap};

/// A solid part of a tile, in the pixels of its picture. It flips with the tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TileShape {
    /// An upright rectangle.
    Rect(Rect),
    /// A polygon, such as a slope. One that is concave, or has over 16 corners, is hollow.
    Polygon(Vec<Vec2>),
    /// A line through the points.
    Line(Vec<Vec2>),
}

/// What a tile, an object or a layer stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Solidity {
    /// Everything.
    Solid,
    /// What comes down onto it.
    OneWay,
    /// Nothing, whatever its tile or its layer says.
    Open,
}

impl Solidity {
    pub(super) const SOLID: &str = "solid";
    pub(super) const ONE_WAY: &str = "one_way";

    /// What the properties `solid` and `one_way` say, if anything.
    ///
    /// Where a thing and its layer both say something, the greater one holds.
    pub fn from_properties(properties: &Properties) -> Option<Self> {
        match (properties.bool(Self::SOLID), properties.bool(Self::ONE_WAY)) {
            (_, Some(true)) => Some(Self::OneWay),
            (Some(true), _) => Some(Self::Solid),
            (Some(false), _) => Some(Self::Open),
            (None, _) => None,
        }
    }
}

#[doc(hidden)]
impl TileMap {
    /// Changes whenever a cell does.
    pub fn digest(&self) -> u64 {
        self.cells.now.digest()
    }

    /// The first cell and the digest of each chunk, row by row.
    pub fn chunk_digests(&self) -> impl Iterator<Item = (IVec2, u64)> {
        self.cells.now.chunks().iter().map(|chunk| (chunk.first_cell(), chunk.digest))
    }

    /// Visits the shapes of the chunk with this first cell, each placed from that cell's corner.
    pub fn solids_of_chunk(
        &self,
        first_cell: IVec2,
        of_layer: Option<Solidity>,
        mut visit: impl FnMut(&TileShape, Transform, Solidity),
    ) {
        let whole_cell = TileShape::Rect(self.cell_rect(IVec2::ZERO));
        let chunk = self.cells.now.chunk(chunk_of(first_cell));
        for (cell, tile) in chunk.into_iter().flat_map(|it| it.tiles()) {
            let (shapes, cell) = (self.tileset.shapes(tile), cell - first_cell);
            let by_shapes = shapes.first().map(|_| Solidity::Solid);
            let solidity = Solidity::from_properties(self.tileset.properties(tile))
                .max(of_layer)
                .max(by_shapes);
            let Some(solidity) = solidity.filter(|&it| it != Solidity::Open) else { continue };
            if let Some((sheet, _)) = by_shapes.and_then(|_| self.tileset.locate(tile.id())) {
                let place = Transform::from_translation(self.foot_of(cell)) * sheet.placement(tile);
                shapes.iter().for_each(|shape| visit(shape, place, solidity));
            } else {
                visit(&whole_cell, Transform::from_translation(self.cell_rect(cell).min), solidity);
            }
        }
    }
}
