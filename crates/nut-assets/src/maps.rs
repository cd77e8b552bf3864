//! Tiled's maps. The `tiled` crate parses them, and none of its types leaves this module.

mod checking;
mod encoded;
mod files;
mod layers;
mod objects;
mod properties;
mod tag;
mod tilesets;

use nut_math::{Rect, Vec2, uvec2, vec2};
use nut_scene::Map;

use self::tilesets::Tilesets;
use crate::{AssetError, Assets};

/// Why a map cannot be used. The file's name is added to it in one place.
type Cause = String;

impl Assets {
    /// Loads an orthogonal map that Tiled saved as TMX, with its tilesets, templates and images.
    ///
    /// Its layers may have 16,777,216 cells together, and a position or size may be up to
    /// 10,000,000.
    ///
    /// # Errors
    /// If it or a file that it names is not found, cannot be read or is damaged, or if it is not
    /// orthogonal or is past those limits.
    pub fn map(&mut self, name: &str) -> Result<Map, AssetError> {
        self.load(name, Self::load_map).cloned()
    }

    /// The newest good version of a map, if one was loaded by this name.
    #[doc(hidden)]
    pub fn loaded_map(&self, name: &str) -> Option<&Map> {
        self.loaded(name)
    }

    fn load_map(&mut self, name: &str) -> Result<Map, AssetError> {
        let path = self.find(name)?;
        let source = files::parse(self, name, &path)?;
        convert(self, name, &source).map_err(|cause| AssetError::invalid(&path, cause))
    }
}

fn convert(assets: &mut Assets, name: &str, source: &tiled::Map) -> Result<Map, Cause> {
    let mut map = Map::default();
    map.name = name.to_owned();
    map.class.clone_from(&source.user_type);
    map.tile_size = uvec2(source.tile_width, source.tile_height);
    map.background = source.background_color.map(properties::color);
    map.parallax_origin = vec2(source.parallax_origin_x, source.parallax_origin_y);
    map.properties = properties::convert(&source.properties);

    let mut tilesets = Tilesets::new(assets, source)?;
    layers::add(&mut map.layers, source.layers(), None, &mut tilesets)?;
    (map.tileset, map.first_ids) = tilesets.finish();

    let declared = Rect { min: Vec2::ZERO, max: uvec2(source.width, source.height).as_vec2() };
    let cells = source.infinite().then(|| filled_chunks(&map)).flatten().unwrap_or(declared);
    let tile_size = map.tile_size.as_vec2();
    map.bounds = Rect { min: cells.min * tile_size, max: cells.max * tile_size };
    Ok(map)
}

/// In cells. Tiled measures an infinite map in the same chunks.
fn filled_chunks(map: &Map) -> Option<Rect> {
    let chunks = map.layers.iter().filter_map(|it| it.tiles()).flat_map(|it| it.chunk_digests());
    let corners = chunks.map(|(first_cell, _)| first_cell.as_vec2());
    corners.map(|min| Rect { min, max: min + 16.0 }).reduce(|all, it| all.union(it))
}
