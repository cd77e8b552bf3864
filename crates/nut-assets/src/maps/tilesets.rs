//! Joins a map's tilesets into one.

use std::mem::take;

use nut_draw::{Image, Pixels};
use nut_math::{Vec2, ivec2, uvec2, vec2};
use nut_scene::{Tile, TileSheet, Tileset};
use tiled::{FillMode, TileRenderSize};

use super::{Cause, files, objects, properties};
use crate::{AssetError, Assets, decode};

pub(super) struct Tilesets<'a> {
    pub all: Tileset,
    assets: &'a mut Assets,
    map: &'a tiled::Map,
    parts: Vec<Part<'a>>,
}

/// Where the tiles of one of Tiled's tilesets are in the joined one.
struct Part<'a> {
    source: &'a tiled::Tileset,
    first_id: u32,
    count: u32,
}

impl<'a> Tilesets<'a> {
    pub fn new(assets: &'a mut Assets, map: &'a tiled::Map) -> Result<Self, Cause> {
        let mut tilesets = Self { all: Tileset::new(), assets, map, parts: Vec::new() };
        map.tilesets().iter().try_for_each(|source| tilesets.add(source))?;
        Ok(tilesets)
    }

    /// With the name and the first id of each part.
    pub fn finish(self) -> (Tileset, Vec<(String, u32)>) {
        (self.all, self.parts.iter().map(|it| (it.source.name.clone(), it.first_id)).collect())
    }

    /// A tileset that only a template names is added when it is first met.
    pub fn tile(&mut self, source: &'a tiled::Tileset, id: u32) -> Result<Tile, Cause> {
        let is_in_same_file = |part: &Part| {
            source.source != self.map.source
                && files::tidy(&part.source.source) == files::tidy(&source.source)
        };
        let index = self.parts.iter().position(|part| std::ptr::eq(part.source, source));
        let index = index.or_else(|| self.parts.iter().position(is_in_same_file));
        let index = index.unwrap_or(self.parts.len());
        if index == self.parts.len() {
            self.add(source)?;
        }
        let part = &self.parts[index];
        let tile = (id < part.count).then(|| Tile::new(part.first_id + id));
        tile.filter(|&tile| self.all.image(tile).is_some())
            .ok_or_else(|| format!("the tileset {:?} has no tile {id}", source.name))
    }

    pub fn image(&mut self, source: &tiled::Image) -> Result<Image, Cause> {
        let name = files::tidy(&source.source);
        let image = match source.transparent_colour {
            Some(it) => self.keyed_image(&name, [it.red, it.green, it.blue]),
            // Finding it has the map loaded again when the image changes, perhaps in size.
            None => self.assets.find(&name).and_then(|_| self.assets.image(&name)),
        };
        image.map_err(|error| error.to_string())
    }

    fn keyed_image(&mut self, name: &str, key: [u8; 3]) -> Result<Image, AssetError> {
        let file = self.assets.read(name)?;
        let pixels = decode::image(&file.path, &file.bytes)?;
        let keyed = |it: &[u8; 4]| if it[..3] == key { [0; 4] } else { *it };
        let bytes = pixels.bytes().as_chunks().0.iter().flat_map(keyed).collect();
        let pixels = Pixels::new(pixels.size().x, pixels.size().y, bytes);
        self.assets.add_image(&format!("{name} without {key:02x?}"), pixels)
    }

    fn add(&mut self, source: &'a tiled::Tileset) -> Result<(), Cause> {
        let file = files::tidy(&source.source);
        self.add_part(source)
            .map_err(|cause| format!("tileset {:?} in {file:?}: {cause}", source.name))
    }

    fn add_part(&mut self, source: &'a tiled::Tileset) -> Result<(), Cause> {
        let first_id = self.all.next_id();
        let mut tiles: Vec<_> = source.tiles().collect();
        tiles.sort_unstable_by_key(|(id, _)| *id);
        if let Some(image) = &source.image {
            let sheet = self.grid_sheet(source, image)?;
            self.add_sheet(source, first_id, sheet)?;
        } else {
            for (id, tile) in &tiles {
                let Some((image, rect)) = tile.image.as_ref().zip(tile.image_rect) else {
                    continue;
                };
                let sheet = TileSheet::single(self.part_of(image, rect)?);
                self.add_sheet(source, first_id.saturating_add(*id), sheet)?;
            }
        }
        let count = self.all.next_id() - first_id;
        self.parts.push(Part { source, first_id, count });
        let mut present = tiles.iter().filter(|(id, _)| *id < count);
        present.try_for_each(|(id, tile)| self.describe(source, first_id + id, tile))
    }

    fn grid_sheet(
        &mut self,
        set: &tiled::Tileset,
        image: &tiled::Image,
    ) -> Result<TileSheet, Cause> {
        let sheet = TileSheet::new(self.image(image)?, set.tile_width, set.tile_height);
        let sheet = sheet.with_gaps(set.margin, set.spacing);
        let (saved, found) = (set.columns, sheet.grid_size().x);
        if saved == 0 || saved == found {
            return Ok(sheet);
        }
        log::warn!(
            "the tileset {:?} was saved with {saved} columns and keeps them, but its image now has \
             {found}; open it in Tiled to use them all",
            set.name
        );
        Ok(sheet.with_columns(saved))
    }

    fn part_of(&mut self, source: &tiled::Image, rect: tiled::ImageRect) -> Result<Image, Cause> {
        let image = self.image(source)?;
        // The size that was saved is out of date if the image has changed since.
        if (rect.x, rect.y, rect.width, rect.height) == (0, 0, source.width, source.height) {
            return Ok(image);
        }
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|it| it as u32);
        Ok(image.crop(x, y, width, height))
    }

    fn add_sheet(&mut self, set: &tiled::Tileset, id: u32, sheet: TileSheet) -> Result<(), Cause> {
        let own = sheet.tile_size().as_vec2();
        let cell = uvec2(self.map.tile_width, self.map.tile_height).as_vec2();
        let (room, size) = match (set.tile_render_size, set.fill_mode) {
            (TileRenderSize::Tile, _) => (own, own),
            (_, FillMode::Stretch) => (cell, cell),
            (_, FillMode::PreserveAspectFit) => (cell, own * (cell / own).min_element()),
        };
        let offset: Vec2 = ivec2(set.offset_x, set.offset_y).as_vec2() * size / own;
        let sheet =
            sheet.with_drawn_size(size).with_offset(offset + (room - size) * vec2(0.5, -0.5));
        self.all = take(&mut self.all).with_sheet(id, sheet);
        if self.all.next_id() > Tile::MAX_ID {
            return Err(format!("with it the map has over the limit of {} tiles", Tile::MAX_ID));
        }
        Ok(())
    }

    fn describe(
        &mut self,
        set: &'a tiled::Tileset,
        id: u32,
        tile: &tiled::TileData,
    ) -> Result<(), Cause> {
        let frames =
            tile.animation.iter().flatten().map(|frame| {
                Ok((self.tile(set, frame.tile_id)?.id(), frame.duration as f32 / 1000.0))
            });
        let frames: Vec<_> = frames.collect::<Result<_, Cause>>()?;
        let mut all = take(&mut self.all);
        if !tile.user_type.is_empty() {
            all = all.with_class(id, &tile.user_type);
        }
        if !frames.is_empty() {
            all = all.with_animation(id, frames);
        }
        for (name, value) in &tile.properties {
            all = all.with_property(id, name, properties::property(value));
        }
        let objects = tile.collision.iter().flat_map(|layer| layer.object_data());
        let shapes = objects.filter_map(|object| objects::plain(object).outline());
        self.all = shapes.fold(all, |all, shape| all.with_shape(id, shape));
        Ok(())
    }
}
