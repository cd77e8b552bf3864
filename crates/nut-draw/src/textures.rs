mod loose;
mod maps;
mod pool;
mod swap;
mod texture;

use std::collections::HashSet;

use nut_atlas::{Atlas, Region};
use nut_math::{Rect, StableHasher, UVec2, Vec2, uvec2};

pub(crate) use self::pool::Pool;
pub use self::pool::TextureId;
pub use self::swap::Placement;
pub use self::texture::Texture;

use self::loose::LooseImages;
use crate::image::Source;
use crate::{Filter, Image, ImageError, Pixels};

/// The pixels behind every [`Image`].
///
/// Loose images up to 1024 pixels a side share pages, so they are drawn in one batch. A packed
/// atlas joins by itself when one of its frames is first drawn.
#[derive(Default)]
pub struct Textures {
    pub(crate) pool: Pool,
    loose: LooseImages,
    atlases: Vec<(&'static Atlas, Vec<TextureId>)>,
    /// Images that were drawn before they existed, as they are after a saved game is loaded.
    awaited: HashSet<u64>,
    swaps: swap::Swaps,
    maps: maps::Maps,
    filter: Filter,
    epoch: u64,
}

/// Where the pixels of a whole picture are.
pub(crate) struct Stored {
    pub texture: TextureId,
    /// The part of the picture that survived trimming.
    pub kept: Rect,
    /// Where the top-left corner of `kept` is in the texture.
    pub first_texel: Vec2,
}

impl Stored {
    /// A frame on its page, or on a companion of that.
    fn packed(region: Region, texture: TextureId) -> Self {
        let (rect, [left, top]) = (region.rect(), region.offset());
        let kept = Rect::new(left as f32, top as f32, rect.width as f32, rect.height as f32);
        Self { texture, kept, first_texel: uvec2(rect.x, rect.y).as_vec2() }
    }
}

impl Textures {
    /// Stores a picture. The name is its identity: adding under the same name again replaces the
    /// pixels wherever they are shown, and at the same size that costs only the upload.
    ///
    /// # Errors
    /// If a side is 0 or longer than [`Pixels::MAX_SIDE`], or there is no texture left for it.
    pub fn add(&mut self, name: &str, pixels: Pixels) -> Result<Image, ImageError> {
        let (key, size) = (key_of(name), pixels.size());
        Pixels::check_size(name, size.x, size.y)?;
        let is_mask = self.maps.masks.contains(&key);
        let texels = if is_mask { pixels.bytes().to_vec() } else { pixels.into_premultiplied() };
        let has_moved = self.loose.insert(key, name, size, &texels, &mut self.pool)?;
        Ok(self.arrived(key, size, has_moved))
    }

    /// Makes a render target: an image that the GPU draws on, and that is transparent until then.
    /// It takes the place of any other image of that name, unless that is a target of this size.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn add_target(&mut self, name: &str, width: u32, height: u32) -> Result<Image, ImageError> {
        let (key, size) = (key_of(name), uvec2(width, height));
        Pixels::check_size(name, width, height)?;
        let has_moved = self.loose.insert_target(key, name, size, &mut self.pool)?;
        Ok(self.arrived(key, size, has_moved))
    }

    /// The texture of an image that is a whole render target.
    #[doc(hidden)]
    pub fn target(&self, image: &Image) -> Option<TextureId> {
        let Source::Loose { name } = image.source else { return None };
        let Stored { texture, kept, .. } = self.loose.locate(name)?;
        (self.pool[texture].is_target() && kept.size() == image.size()).then_some(texture)
    }

    /// The picture that was added under a name.
    pub fn get(&self, name: &str) -> Option<Image> {
        let key = key_of(name);
        let size = self.loose.locate(key)?.kept.size().as_uvec2();
        Some(Image::whole(Source::Loose { name: key }, size))
    }

    /// Frees the loose picture that an image shows. Returns whether there was one.
    pub fn remove(&mut self, image: Image) -> bool {
        let Source::Loose { name } = image.source else { return false };
        let was_there = self.loose.remove(name, &mut self.pool);
        self.maps.masks.remove(&name);
        self.epoch += u64::from(was_there);
        was_there
    }

    /// Has an atlas's pages decoded and uploaded with the next frame, instead of when they are
    /// first seen.
    pub fn preload(&mut self, atlas: &'static Atlas) {
        self.pages_of(atlas);
    }

    /// The filter of every image that has none of its own.
    pub fn filter(&self) -> Filter {
        self.filter
    }

    /// Sets the filter of every image that has none of its own.
    pub fn set_filter(&mut self, filter: Filter) {
        self.epoch += u64::from(filter != self.filter);
        self.filter = filter;
    }

    /// Rises whenever quads that were made from images may be out of date.
    #[doc(hidden)]
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// Every texture slot, in the order of its [`TextureId`].
    #[doc(hidden)]
    pub fn slots(&self) -> &[Option<Texture>] {
        self.pool.slots()
    }

    pub(crate) fn locate(&mut self, image: &Image) -> Option<Stored> {
        match image.source {
            Source::Loose { name } => self.loose.locate(name).or_else(|| {
                self.awaited.insert(name);
                None
            }),
            Source::Packed { .. } => {
                let region = self.region_of(image)?;
                self.swaps.locate(region).or_else(|| {
                    Some(Stored::packed(region, *self.pages_of(region.atlas()).get(region.page())?))
                })
            }
        }
    }

    /// The packed frame that an image shows a part of.
    fn region_of(&self, image: &Image) -> Option<Region> {
        let Source::Packed { atlas: id, index } = image.source else { return None };
        let known = || self.atlases.iter().map(|it| it.0).find(|atlas| atlas.id() == id);
        image.atlas.or_else(known)?.region(index)
    }

    fn arrived(&mut self, key: u64, size: UVec2, has_moved: bool) -> Image {
        if self.awaited.remove(&key) || has_moved {
            self.epoch += 1;
        }
        Image::whole(Source::Loose { name: key }, size)
    }

    fn pages_of(&mut self, atlas: &'static Atlas) -> &[TextureId] {
        // By address, since two crates may each have an atlas of the same name.
        let known = self.atlases.iter().position(|(other, _)| std::ptr::eq(*other, atlas));
        let index = known.unwrap_or_else(|| {
            let pages = atlas.pages().iter().map_while(|it| self.pool.add(Texture::packed(it)));
            self.atlases.push((atlas, pages.collect()));
            self.atlases.len() - 1
        });
        &self.atlases[index].1
    }
}

fn key_of(name: &str) -> u64 {
    StableHasher::of(name.as_bytes())
}

impl std::fmt::Debug for Textures {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Textures").field("filter", &self.filter).finish_non_exhaustive()
    }
}
