use std::collections::BTreeMap;
use std::sync::Arc;

use nut_draw::Image;
use nut_math::Rect;
use serde::{Deserialize, Serialize};

use super::{Properties, Property, Solidity, Tile, TileShape, TileSheet};
use crate::{Catalog, LinkError};

static PLAIN: Details =
    Details { class: String::new(), properties: Properties::new(), shapes: Vec::new() };

/// The pictures of tiles by id, and what else is known about them. Clones share their data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tileset(Arc<Tables>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tables {
    /// By the id of the first tile.
    sheets: BTreeMap<u32, TileSheet>,
    details: BTreeMap<u32, Details>,
    /// Each frame's id and length in microseconds.
    animations: BTreeMap<u32, Vec<(u32, u32)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Details {
    class: String,
    properties: Properties,
    shapes: Vec<TileShape>,
}

impl Tileset {
    /// No tiles.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cells of one image, numbered from 0 row by row.
    pub fn grid(image: impl Into<Image>, tile_width: u32, tile_height: u32) -> Self {
        Self::new().with_sheet(0, TileSheet::new(image, tile_width, tile_height))
    }

    /// One tile for each image, numbered from 0.
    pub fn from_images(images: impl IntoIterator<Item: Into<Image>>) -> Self {
        let sheets = images.into_iter().map(TileSheet::single).zip(0..);
        sheets.fold(Self::new(), |tileset, (sheet, id)| tileset.with_sheet(id, sheet))
    }

    /// With the tiles of another image, whose ids start at `first_id`.
    #[must_use]
    pub fn with_sheet(mut self, first_id: u32, sheet: TileSheet) -> Self {
        self.tables().sheets.insert(first_id, sheet);
        self
    }

    /// With a tile that loops through the pictures of others, each for so many seconds.
    #[must_use]
    pub fn with_animation(mut self, id: u32, frames: impl IntoIterator<Item = (u32, f32)>) -> Self {
        let micros = |seconds: f32| (f64::from(seconds) * 1e6).round() as u32;
        let frames = frames.into_iter().map(|(id, seconds)| (id, micros(seconds))).collect();
        self.tables().animations.insert(id, frames);
        self
    }

    /// With these tiles solid from all sides.
    #[must_use]
    pub fn with_solid(self, ids: impl IntoIterator<Item = u32>) -> Self {
        ids.into_iter().fold(self, |all, id| all.with_property(id, Solidity::SOLID, true.into()))
    }

    /// With these tiles solid only from above.
    #[must_use]
    pub fn with_one_way(self, ids: impl IntoIterator<Item = u32>) -> Self {
        ids.into_iter().fold(self, |all, id| all.with_property(id, Solidity::ONE_WAY, true.into()))
    }

    /// With one more shape for a tile, which is then solid there and not in its whole cell.
    #[must_use]
    pub fn with_shape(mut self, id: u32, shape: TileShape) -> Self {
        self.details_mut(id).shapes.push(shape);
        self
    }

    /// With a name for what a tile is, such as `"spikes"`.
    #[must_use]
    pub fn with_class(mut self, id: u32, class: impl Into<String>) -> Self {
        self.details_mut(id).class = class.into();
        self
    }

    /// With a value for a tile.
    #[must_use]
    pub fn with_property(mut self, id: u32, name: impl Into<String>, value: Property) -> Self {
        self.details_mut(id).properties.insert(name, value);
        self
    }

    /// One more than the highest id.
    pub fn next_id(&self) -> u32 {
        let last = self.0.sheets.last_key_value();
        last.map_or(0, |(first, sheet)| first.saturating_add(sheet.count()))
    }

    /// A tile's picture, unflipped and not animated, if there is such a tile.
    pub fn image(&self, tile: Tile) -> Option<Image> {
        self.locate(tile.id()).map(|(_, image)| image)
    }

    /// A tile's class, or an empty string.
    pub fn class(&self, tile: Tile) -> &str {
        &self.details(tile).class
    }

    /// The first tile of a class.
    pub fn find(&self, class: &str) -> Option<Tile> {
        let (&id, _) = self.0.details.iter().find(|(_, details)| details.class == class)?;
        (id <= Tile::MAX_ID).then(|| Tile::new(id))
    }

    /// A tile's values.
    pub fn properties(&self, tile: Tile) -> &Properties {
        &self.details(tile).properties
    }

    pub(super) fn shapes(&self, tile: Tile) -> &[TileShape] {
        &self.details(tile).shapes
    }

    pub(super) fn locate(&self, id: u32) -> Option<(&TileSheet, Image)> {
        let (first, sheet) = self.0.sheets.range(..=id).next_back()?;
        Some((sheet, sheet.image_of(id - first)?))
    }

    pub(super) fn frames(&self, id: u32) -> &[(u32, u32)] {
        self.0.animations.get(&id).map_or(&[], Vec::as_slice)
    }

    /// The tile whose picture this one shows after so many microseconds.
    pub(super) fn shown_at(&self, id: u32, time: u64) -> u32 {
        frame_at(self.frames(id), time).unwrap_or(id)
    }

    pub(super) fn changes_between(&self, earlier: u64, later: u64) -> bool {
        self.0.animations.values().any(|it| frame_at(it, earlier) != frame_at(it, later))
    }

    /// Holds any tile in any flip, from the bottom-left corner of its cell.
    pub(super) fn reach(&self) -> Rect {
        let tiles = [Tile::new(0), Tile::new(0).turned()];
        let covered = self.0.sheets.values().flat_map(|sheet| {
            let picture = Rect { max: sheet.tile_size().as_vec2(), ..Rect::default() };
            tiles.map(|tile| sheet.placement(tile).bounds(picture))
        });
        covered.fold(Rect::default(), |all, it| all.union(it))
    }

    pub(super) fn teach(&self, catalog: &mut Catalog) {
        self.0.sheets.values().for_each(|sheet| catalog.learn_image(&sheet.image));
    }

    pub(super) fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        self.tables().sheets.values_mut().try_for_each(|it| catalog.link_image(&mut it.image))
    }

    fn details(&self, tile: Tile) -> &Details {
        self.0.details.get(&tile.id()).unwrap_or(&PLAIN)
    }

    fn details_mut(&mut self, id: u32) -> &mut Details {
        self.tables().details.entry(id).or_default()
    }

    fn tables(&mut self) -> &mut Tables {
        Arc::make_mut(&mut self.0)
    }
}

fn frame_at(frames: &[(u32, u32)], time: u64) -> Option<u32> {
    let mut left = time.checked_rem(frames.iter().map(|&(_, length)| u64::from(length)).sum())?;
    frames.iter().find_map(|&(id, length)| {
        let is_shown = left < length.into();
        left = left.saturating_sub(length.into());
        is_shown.then_some(id)
    })
}
