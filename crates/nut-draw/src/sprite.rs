use nut_atlas::Region;
use nut_math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::quad::Quad;
use crate::{Filter, Image, Textures};

/// The point of a sprite that sits on its position, and that it turns, scales and flips about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pivot {
    fraction: Vec2,
    pixels: Vec2,
}

impl Pivot {
    /// The middle of the image.
    pub const CENTER: Self = Self::fraction(0.5, 0.5);
    /// The top-left corner, for tiles and backdrops.
    pub const TOP_LEFT: Self = Self::fraction(0.0, 0.0);
    /// The middle of the bottom edge, for things that stand on the ground.
    pub const BOTTOM: Self = Self::fraction(0.5, 1.0);

    /// As a share of the image's size, from its top-left corner.
    pub const fn fraction(x: f32, y: f32) -> Self {
        Self { fraction: vec2(x, y), pixels: Vec2::ZERO }
    }

    /// In pixels from the image's top-left corner.
    pub const fn pixels(x: f32, y: f32) -> Self {
        Self { fraction: Vec2::ZERO, pixels: vec2(x, y) }
    }

    /// Where it lies in a rectangle of this size, from the top-left corner.
    pub fn within(self, size: Vec2) -> Vec2 {
        self.fraction * size + self.pixels
    }
}

/// An image, placed by its pivot and perhaps flipped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sprite {
    /// What it shows.
    pub image: Image,
    /// `None` takes the pivot that the packer recorded, or else the centre.
    pub pivot: Option<Pivot>,
    /// Swaps left and right of this picture alone. To turn a character round with all that it
    /// carries, mirror its node instead.
    pub flip_x: bool,
    /// Swaps top and bottom of this picture alone.
    pub flip_y: bool,
}

impl Sprite {
    /// A sprite of a loose image or of a constant that the packer generated.
    pub fn new(image: impl Into<Image>) -> Self {
        Self { image: image.into(), pivot: None, flip_x: false, flip_y: false }
    }

    /// The same sprite with another pivot.
    #[must_use]
    pub fn with_pivot(self, pivot: Pivot) -> Self {
        Self { pivot: Some(pivot), ..self }
    }

    /// The same sprite, flipped left to right, top to bottom, or both.
    #[must_use]
    pub fn with_flip(self, flip_x: bool, flip_y: bool) -> Self {
        Self { flip_x, flip_y, ..self }
    }

    /// Where a pixel of the image lies in relation to the sprite's position.
    pub fn local_point(&self, pixel: Vec2) -> Vec2 {
        let pivot = match (self.pivot, self.image.region()) {
            (Some(pivot), _) => pivot.within(self.image.size()),
            (None, Some(region)) => region.pivot().into(),
            (None, None) => self.image.size() * 0.5,
        };
        (pixel - pivot) * self.flip_signs()
    }

    /// The untrimmed image's rectangle in relation to the sprite's position.
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.local_point(Vec2::ZERO), self.local_point(self.image.size()))
    }

    /// Where a named socket of a packed frame lies in relation to the sprite's position.
    pub fn socket(&self, name: &str) -> Option<Vec2> {
        Some(self.local_point(self.image.region()?.socket(name)?.into()))
    }

    fn flip_signs(&self) -> Vec2 {
        vec2(if self.flip_x { -1.0 } else { 1.0 }, if self.flip_y { -1.0 } else { 1.0 })
    }

    /// The quad that draws this sprite at the origin, or `None` if there is nothing to see.
    pub(crate) fn quad(&self, textures: &mut Textures, snap_to_pixels: bool) -> Option<Quad> {
        if let Some(sprite) = textures.refit(self) {
            return sprite.quad(textures, snap_to_pixels);
        }
        let stored = textures.locate(&self.image)?;
        let [left, top, width, height] = self.image.part.map(f32::from);
        let part = Rect::new(left, top, width, height);
        let shown = part.intersection(stored.kept).filter(|it| it.size().min_element() > 0.0)?;
        let texels = shown.translated(stored.first_texel - stored.kept.min);

        let mut flags = 0;
        let mut edges = sides(shown);
        match self.image.filter.unwrap_or(textures.filter()) {
            Filter::Nearest => flags |= Quad::NEAREST,
            Filter::Linear => {
                for (side, outwards) in [-0.5, -0.5, 0.5, 0.5].into_iter().enumerate() {
                    if edges[side] != sides(part)[side] {
                        edges[side] += outwards;
                        flags |= Quad::TRIMMED[side];
                    }
                }
            }
        }

        let origin = self.origin(snap_to_pixels);
        let place = |x, y| origin + (vec2(x, y) - part.min) * self.flip_signs();
        let [left, top, right, bottom] = edges;
        Some(Quad {
            corners: [place(left, top), place(right, top), place(left, bottom)],
            params: sides(texels).map(|edge| edge as u16),
            color: [255; 4],
            texture: stored.texture,
            flags,
        })
    }

    /// A quad that covers what was trimmed too, since a shader may draw there, and the width of
    /// that on each side.
    pub(crate) fn untrimmed_quad(
        &self,
        textures: &mut Textures,
        snap_to_pixels: bool,
    ) -> Option<(Quad, [u16; 4])> {
        if let Some(sprite) = textures.refit(self) {
            return sprite.untrimmed_quad(textures, snap_to_pixels);
        }
        let quad = self.quad(textures, snap_to_pixels)?;
        let [left, top, width, height] = self.image.part.map(f32::from);
        let part = Rect::new(left, top, width, height);
        let shown = part.intersection(textures.locate(&self.image)?.kept)?;
        let margins = std::array::from_fn(|it| (sides(shown)[it] - sides(part)[it]).abs() as u16);
        let min = self.origin(snap_to_pixels);
        let corners = Quad::corners_of(Rect { min, max: min + part.size() * self.flip_signs() });
        Some((Quad { corners, flags: quad.flags & Quad::NEAREST, ..quad }, margins))
    }

    /// Where the image's top-left corner is drawn.
    fn origin(&self, snap_to_pixels: bool) -> Vec2 {
        let origin = self.local_point(Vec2::ZERO);
        if snap_to_pixels { (origin + 0.5).floor() } else { origin }
    }
}

pub(crate) fn sides(Rect { min, max }: Rect) -> [f32; 4] {
    [min.x, min.y, max.x, max.y]
}

impl From<Image> for Sprite {
    fn from(image: Image) -> Self {
        Self::new(image)
    }
}

impl From<Region> for Sprite {
    fn from(region: Region) -> Self {
        Self::new(region)
    }
}
