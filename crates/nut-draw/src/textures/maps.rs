//! The images that materials read: masks, normal maps, and where any image lies.

use std::collections::{HashMap, HashSet};
use std::ptr;

use nut_atlas::Page;
use nut_math::Rect;

use super::{Stored, Texture, TextureId, Textures, key_of};
use crate::image::Source;
use crate::sprite::sides;
use crate::states::Picture;
use crate::{Filter, Image, ImageError, Pixels, Sprite};

/// The kind of companion that the packer puts normal maps on.
const NORMAL: &str = "normal";

#[derive(Default)]
pub(super) struct Maps {
    /// The loose images whose colours are not multiplied by their alpha.
    pub masks: HashSet<u64>,
    /// Of loose images.
    normals: HashMap<u64, u64>,
    /// The companion pages that have been needed.
    pages: Vec<(&'static Page, TextureId)>,
}

impl Textures {
    /// Like [`add`](Self::add), for four channels of weights: red, green and blue are kept even
    /// where alpha is 0. What is added under this name is a mask until it is removed.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn add_mask(&mut self, name: &str, pixels: Pixels) -> Result<Image, ImageError> {
        self.expect_mask(name);
        self.add(name, pixels)
    }

    /// Has what is added under a name stored as a mask. Returns whether that is new.
    #[doc(hidden)]
    pub fn expect_mask(&mut self, name: &str) -> bool {
        self.maps.masks.insert(key_of(name))
    }

    /// Gives a loose image, and all that is cut from it, a normal map of the same size.
    ///
    /// # Errors
    /// If either has not been added, or their sizes differ.
    pub fn set_normal_map(&mut self, name: &str, normal_map: &str) -> Result<(), ImageError> {
        let size = |name| {
            let image = self.get(name).ok_or_else(|| ImageError::new(name, "it is not loaded"))?;
            Ok(image.size().as_uvec2())
        };
        let (wanted, found) = (size(name)?, size(normal_map)?);
        if wanted != found {
            let [wanted, found] = [wanted, found].map(|it| format!("{}x{}", it.x, it.y));
            let cause = format!("it is {found}, and a normal map for {name:?} must be {wanted}");
            return Err(ImageError::new(normal_map, cause));
        }
        let old = self.maps.normals.insert(key_of(name), key_of(normal_map));
        self.epoch += u64::from(old != Some(key_of(normal_map)));
        Ok(())
    }

    /// Where an image lies, unless it is blank or gone, or its atlas has not been preloaded.
    #[doc(hidden)]
    pub fn picture(&self, image: &Image) -> Option<Picture> {
        let image = self.refit(&Sprite::new(*image)).map_or(*image, |sprite| sprite.image);
        let stored = match image.source {
            Source::Loose { name } => self.loose.locate(name)?,
            Source::Packed { .. } => {
                let region = self.region_of(&image)?;
                self.swaps.locate(region).or_else(|| {
                    let atlas = self.atlases.iter().find(|it| ptr::eq(it.0, region.atlas()))?;
                    Some(Stored::packed(region, *atlas.1.get(region.page())?))
                })?
            }
        };
        self.cut(&image, &stored)
    }

    /// Where the normal map of an image lies, if it has one.
    pub(crate) fn normals_of(&mut self, image: &Image) -> Option<Picture> {
        let stored = match image.source {
            Source::Loose { name } => self.loose.locate(*self.maps.normals.get(&name)?)?,
            Source::Packed { .. } => {
                let region = self.region_of(image)?;
                let page = region.atlas().pages().get(region.page())?.companion(NORMAL)?;
                Stored::packed(region, self.companion(page)?)
            }
        };
        let image = self.refit(&Sprite::new(*image)).map_or(*image, |sprite| sprite.image);
        self.cut(&image, &stored)
    }

    fn companion(&mut self, page: &'static Page) -> Option<TextureId> {
        let known = self.maps.pages.iter().find(|(other, _)| ptr::eq(*other, page));
        known.map(|(_, texture)| *texture).or_else(|| {
            let texture = self.pool.add(Texture::packed(page))?;
            self.maps.pages.push((page, texture));
            Some(texture)
        })
    }

    /// The part of a stored picture that an image shows.
    fn cut(&self, image: &Image, stored: &Stored) -> Option<Picture> {
        let [left, top, width, height] = image.part.map(f32::from);
        let part = Rect::new(left, top, width, height);
        let shown = part.intersection(stored.kept).filter(|it| it.size().min_element() > 0.0)?;
        let texels = shown.translated(stored.first_texel - stored.kept.min);
        Some(Picture {
            texture: stored.texture,
            texels: sides(texels).map(|edge| edge as u16),
            margins: std::array::from_fn(|it| (sides(shown)[it] - sides(part)[it]).abs() as u16),
            is_nearest: image.filter.unwrap_or(self.filter) == Filter::Nearest,
        })
    }
}
