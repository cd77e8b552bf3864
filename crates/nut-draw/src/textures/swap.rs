//! Shows newer art in place of what an [`Image`] was made from. The image itself is simulation
//! state, and is never touched: only its drawing changes.

use std::collections::HashMap;
use std::ptr;

use nut_atlas::{Atlas, PixelRect, Region};
use nut_math::{Rect, UVec2, uvec2};

use super::{Stored, Texture, TextureId, Textures, key_of};
use crate::image::Source;
use crate::{Image, ImageError, Pivot, Pixels, Sprite};

/// Where a frame lies in an atlas that was packed again. The fields are those of a [`Region`].
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub page: usize,
    pub rect: PixelRect,
    pub offset: [u32; 2],
    pub size: [u32; 2],
    pub pivot: [f32; 2],
}

/// By the index that each frame has in the program.
type Frames = Vec<Option<(TextureId, Placement)>>;

#[derive(Default)]
pub(super) struct Swaps {
    /// The sizes that reloaded loose images have had before.
    former_sizes: HashMap<u64, Vec<UVec2>>,
    atlases: Vec<(&'static Atlas, Frames)>,
}

impl Swaps {
    pub fn locate(&self, region: Region) -> Option<Stored> {
        let (texture, Placement { rect, offset: [left, top], .. }) = self.frame(region)?;
        Some(Stored {
            texture,
            kept: Rect::new(left as f32, top as f32, rect.width as f32, rect.height as f32),
            first_texel: uvec2(rect.x, rect.y).as_vec2(),
        })
    }

    fn frame(&self, region: Region) -> Option<(TextureId, Placement)> {
        self.atlases[self.position(region.atlas())?].1[region.index() as usize]
    }

    fn position(&self, atlas: &Atlas) -> Option<usize> {
        self.atlases.iter().position(|(other, _)| ptr::eq(*other, atlas))
    }
}

impl Textures {
    /// Like [`add`](Self::add), and a sprite of the whole old picture shows the whole new one.
    #[doc(hidden)]
    pub fn swap_image(&mut self, name: &str, pixels: Pixels) -> Result<Image, ImageError> {
        let old = self.get(name);
        let new = self.add(name, pixels)?;
        if let Some(old) = old.filter(|old| old.size() != new.size()) {
            self.swaps.former_sizes.entry(key_of(name)).or_default().push(old.size().as_uvec2());
        }
        Ok(new)
    }

    /// The packed atlases that were drawn or preloaded so far, in that order.
    #[doc(hidden)]
    pub fn atlases(&self) -> impl Iterator<Item = &'static Atlas> {
        self.atlases.iter().map(|(atlas, _)| *atlas)
    }

    /// Draws an atlas's frames from new pages. `placements` goes by the frames' indices, and a
    /// frame without one stays as it was. An error changes nothing.
    #[doc(hidden)]
    pub fn swap_atlas(
        &mut self,
        atlas: &'static Atlas,
        pages: Vec<Pixels>,
        placements: &[Option<Placement>],
    ) -> Result<(), ImageError> {
        let (count, mut textures) = (pages.len(), Vec::new());
        for page in pages {
            let (mut texture, width) = (Texture::blank(atlas.name(), page.size()), page.size().x);
            texture.write(UVec2::ZERO, width, &page.into_premultiplied());
            textures.extend(self.pool.add(texture));
        }
        if textures.len() < count {
            textures.into_iter().for_each(|texture| self.pool.remove(texture));
            return Err(ImageError::new(atlas.name(), "all 32,768 textures are in use"));
        }

        let index = self.swaps.position(atlas).unwrap_or_else(|| {
            self.swaps.atlases.push((atlas, vec![None; atlas.len()]));
            self.swaps.atlases.len() - 1
        });
        let frames = &mut self.swaps.atlases[index].1;
        let mut spare = textures.clone();
        for (frame, placement) in frames.iter_mut().zip(placements) {
            let Some(new) = placement.and_then(|it| Some((*textures.get(it.page)?, it))) else {
                continue;
            };
            let old = frame.replace(new).map(|(texture, _)| texture);
            spare.extend(old.filter(|texture| !spare.contains(texture)));
        }
        spare.retain(|texture| frames.iter().flatten().all(|(used, _)| used != texture));
        spare.into_iter().for_each(|texture| self.pool.remove(texture));
        self.epoch += 1;
        Ok(())
    }

    /// All of the picture that an image was the whole of before a swap, or else the image itself.
    #[doc(hidden)]
    pub fn newest(&self, image: Image) -> Image {
        self.refit(&Sprite::new(image)).map_or(image, |sprite| sprite.image)
    }

    /// The sprite to draw instead of one that shows the whole of a picture that was swapped.
    #[inline]
    pub(crate) fn refit(&self, sprite: &Sprite) -> Option<Sprite> {
        let (Swaps { former_sizes, atlases }, image) = (&self.swaps, &sprite.image);
        if (former_sizes.is_empty() && atlases.is_empty()) || image.is_cut {
            return None;
        }
        let (size, pivot) = if let Source::Loose { name } = image.source {
            // A deserialised image has forgotten whether it was cut, so its size has to fit too.
            let was_whole = |size: &UVec2| Image::whole(image.source, *size).part == image.part;
            former_sizes.get(&name).filter(|sizes| sizes.iter().any(was_whole))?;
            (self.loose.locate(name)?.kept.size().as_uvec2(), None)
        } else {
            let (_, Placement { size, pivot: [x, y], .. }) = self.swaps.frame(image.region()?)?;
            (size.into(), Some(Pivot::pixels(x, y)))
        };
        let image = Image { part: Image::whole(image.source, size).part, is_cut: true, ..*image };
        Some(Sprite { image, pivot: sprite.pivot.or(pivot), ..*sprite })
    }
}
