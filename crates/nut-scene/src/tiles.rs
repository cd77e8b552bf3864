//! The tile map node, and the plain data that a map file is loaded as.

mod cells;
mod map;
mod object;
mod painting;
mod properties;
mod sheet;
mod solids;
mod tile;
mod tile_map;
mod tileset;

pub(crate) use self::cells::Grid;
pub use self::map::{LayerContent, Map, MapLayer};
pub use self::object::{MapObject, ObjectShape};
pub use self::properties::{Properties, Property};
pub use self::sheet::TileSheet;
pub use self::solids::{Solidity, TileShape};
pub use self::tile::Tile;
pub use self::tile_map::{RenderOrder, TileMap};
pub use self::tileset::Tileset;
