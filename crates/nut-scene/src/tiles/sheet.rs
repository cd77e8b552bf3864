use nut_draw::Image;
use nut_math::{Transform, UVec2, Vec2, uvec2, vec2};
use serde::{Deserialize, Serialize};

use super::Tile;

/// One image of a [`Tileset`](crate::Tileset), cut into tiles that are numbered row by row.
///
/// A tile stands on the bottom-left corner of its cell, so a larger one reaches up and right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileSheet {
    pub(super) image: Image,
    tile_size: UVec2,
    margin: u32,
    spacing: u32,
    columns: Option<u32>,
    offset: Vec2,
    drawn_size: Vec2,
}

impl TileSheet {
    /// A grid of tiles of this many pixels.
    pub fn new(image: impl Into<Image>, tile_width: u32, tile_height: u32) -> Self {
        let tile_size = uvec2(tile_width, tile_height).max(UVec2::ONE);
        Self {
            image: image.into(),
            tile_size,
            margin: 0,
            spacing: 0,
            columns: None,
            offset: Vec2::ZERO,
            drawn_size: tile_size.as_vec2(),
        }
    }

    /// A whole image as one tile.
    pub fn single(image: impl Into<Image>) -> Self {
        let image = image.into();
        Self::new(image, image.size().x as u32, image.size().y as u32)
    }

    /// With unused pixels before the first row and column, and between tiles.
    #[must_use]
    pub fn with_gaps(self, margin: u32, spacing: u32) -> Self {
        Self { margin, spacing, ..self }
    }

    /// With this many tiles to a row, so that they keep their ids if the image is made wider.
    #[must_use]
    pub fn with_columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// With every tile drawn this far from its usual place.
    #[must_use]
    pub fn with_offset(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// With every tile stretched to this size.
    #[must_use]
    pub fn with_drawn_size(self, size: impl Into<Vec2>) -> Self {
        Self { drawn_size: size.into(), ..self }
    }

    /// How many columns and rows of tiles it has.
    pub fn grid_size(&self) -> UVec2 {
        let whole = self.whole_tiles();
        whole.with_x(self.columns.unwrap_or(whole.x))
    }

    /// The size of a tile in the image.
    pub fn tile_size(&self) -> UVec2 {
        self.tile_size
    }

    pub(super) fn count(&self) -> u32 {
        self.grid_size().x.saturating_mul(self.grid_size().y)
    }

    pub(super) fn image_of(&self, index: u32) -> Option<Image> {
        let columns = self.grid_size().x;
        let place = uvec2(index.checked_rem(columns)?, index / columns);
        place.cmplt(self.whole_tiles()).all().then(|| {
            let corner = place * self.pitch() + self.margin;
            self.image.crop(corner.x, corner.y, self.tile_size.x, self.tile_size.y)
        })
    }

    /// The same sheet with its tiles, and their offset, stretched to a size.
    pub(super) fn stretched_to(self, size: Vec2) -> Self {
        self.with_offset(self.offset * size / self.tile_size.as_vec2()).with_drawn_size(size)
    }

    /// From a tile's own pixels to where they are drawn, from the bottom-left corner of its cell.
    pub(super) fn placement(&self, tile: Tile) -> Transform {
        let (flip_x, flip_y, is_diagonal) = tile.flips();
        let scale = self.drawn_size / self.tile_size.as_vec2();
        let (x_axis, y_axis, size) = if is_diagonal {
            (Vec2::Y, Vec2::X, vec2(self.drawn_size.y, self.drawn_size.x))
        } else {
            (Vec2::X, Vec2::Y, self.drawn_size)
        };
        let (sign_x, left) = if flip_x { (-1.0, size.x) } else { (1.0, 0.0) };
        let (sign_y, top) = if flip_y { (-1.0, 0.0) } else { (1.0, -size.y) };
        let signs = vec2(sign_x, sign_y);
        Transform {
            x_axis: x_axis * signs * scale.x,
            y_axis: y_axis * signs * scale.y,
            translation: self.offset + vec2(left, top),
        }
    }

    fn whole_tiles(&self) -> UVec2 {
        let room = self.image.size().as_uvec2().saturating_sub(UVec2::splat(self.margin));
        room.saturating_add(UVec2::splat(self.spacing)) / self.pitch()
    }

    fn pitch(&self) -> UVec2 {
        self.tile_size.saturating_add(UVec2::splat(self.spacing)).max(UVec2::ONE)
    }
}
