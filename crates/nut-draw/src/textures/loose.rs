use std::collections::HashMap;

use etagere::{AllocId, AtlasAllocator, size2};
use nut_math::{Rect, UVec2, Vec2, uvec2};

use super::{Pool, Stored, Texture, TextureId};
use crate::ImageError;

/// The largest texture that every GPU must support.
const PAGE_SIDE: u32 = 2048;
/// A larger image would leave little room for others, and gets a texture of its own.
const MAX_SHARED_SIDE: u32 = PAGE_SIDE / 2;

/// The run-time atlas. Images lie edge to edge, since the shader never samples outside one.
#[derive(Default)]
pub(super) struct LooseImages {
    places: HashMap<u64, Place>,
    pages: Vec<(TextureId, AtlasAllocator)>,
}

#[derive(Clone, Copy)]
struct Place {
    texture: TextureId,
    corner: UVec2,
    size: UVec2,
    /// `None` for an image that has its texture to itself.
    allocation: Option<AllocId>,
}

impl LooseImages {
    /// Returns whether this moved an image that was there before.
    pub fn insert(
        &mut self,
        key: u64,
        name: &str,
        size: UVec2,
        texels: &[u8],
        pool: &mut Pool,
    ) -> Result<bool, ImageError> {
        let mut has_moved = false;
        let place = match self.places.get(&key) {
            Some(place) if place.size == size && !pool[place.texture].is_target() => *place,
            _ => {
                let place = self.allocate(name, size, pool).ok_or_else(|| full(name))?;
                has_moved = self.remove(key, pool);
                self.places.insert(key, place);
                place
            }
        };
        pool[place.texture].write(place.corner, size.x, texels);
        Ok(has_moved)
    }

    /// Like [`insert`](Self::insert), for an image that is drawn on.
    pub fn insert_target(
        &mut self,
        key: u64,
        name: &str,
        size: UVec2,
        pool: &mut Pool,
    ) -> Result<bool, ImageError> {
        if self.places.get(&key).is_some_and(|it| it.size == size && pool[it.texture].is_target()) {
            return Ok(false);
        }
        let texture = pool.add(Texture::target(name, size)).ok_or_else(|| full(name))?;
        let has_moved = self.remove(key, pool);
        self.places.insert(key, Place { texture, corner: UVec2::ZERO, size, allocation: None });
        Ok(has_moved)
    }

    pub fn remove(&mut self, key: u64, pool: &mut Pool) -> bool {
        let Some(place) = self.places.remove(&key) else { return false };
        let page = self.pages.iter().position(|(texture, _)| *texture == place.texture);
        if let Some((page, allocation)) = page.zip(place.allocation) {
            self.pages[page].1.deallocate(allocation);
            // The last page stays, or making and dropping one image a frame would remake it.
            if !self.pages[page].1.is_empty() || self.pages.len() == 1 {
                return true;
            }
            self.pages.remove(page);
        }
        pool.remove(place.texture);
        true
    }

    pub fn locate(&self, key: u64) -> Option<Stored> {
        let place = self.places.get(&key)?;
        let kept = Rect { min: Vec2::ZERO, max: place.size.as_vec2() };
        Some(Stored { texture: place.texture, kept, first_texel: place.corner.as_vec2() })
    }

    fn allocate(&mut self, name: &str, size: UVec2, pool: &mut Pool) -> Option<Place> {
        if size.max_element() > MAX_SHARED_SIDE {
            let texture = pool.add(Texture::blank(name, size))?;
            return Some(Place { texture, corner: UVec2::ZERO, size, allocation: None });
        }
        let place_on = |(texture, page): &mut (TextureId, AtlasAllocator)| {
            let allocation = page.allocate(size2(size.x as i32, size.y as i32))?;
            let corner = allocation.rectangle.min;
            let corner = uvec2(corner.x as u32, corner.y as u32);
            Some(Place { texture: *texture, corner, size, allocation: Some(allocation.id) })
        };
        self.pages.iter_mut().find_map(place_on).or_else(|| {
            let texture = pool.add(Texture::blank("loose images", UVec2::splat(PAGE_SIDE)))?;
            let side = PAGE_SIDE as i32;
            place_on(self.pages.push_mut((texture, AtlasAllocator::new(size2(side, side)))))
        })
    }
}

fn full(name: &str) -> ImageError {
    ImageError::new(name, "all 32,768 textures are in use")
}
