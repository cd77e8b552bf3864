use nut_math::StableHasher;
use serde::{Deserialize, Serialize};

use super::{Lighting, Material};
use crate::{Image, Textures};

/// A small `Copy` name for a [`Material`] of a scene graph. It is the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MaterialId(u64);

impl MaterialId {
    /// The id that a material has, or will have, when it is added under this name.
    pub fn named(name: &str) -> Self {
        Self(StableHasher::of(name.as_bytes()))
    }
}

/// The materials of one scene, and its lighting.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MaterialTable {
    /// In the order of their ids.
    entries: Vec<(MaterialId, Material)>,
    /// What lights them.
    pub lighting: Lighting,
}

impl MaterialTable {
    /// Adds or replaces one.
    pub fn insert(&mut self, id: MaterialId, material: Material) {
        match self.position(id) {
            Ok(index) => self.entries[index].1 = material,
            Err(index) => self.entries.insert(index, (id, material)),
        }
    }

    /// Takes one out.
    pub fn remove(&mut self, id: MaterialId) -> Option<Material> {
        Some(self.entries.remove(self.position(id).ok()?).1)
    }

    /// One, if it is there.
    pub fn get(&self, id: MaterialId) -> Option<&Material> {
        Some(&self.entries[self.position(id).ok()?].1)
    }

    /// One to change, if it is there.
    pub fn get_mut(&mut self, id: MaterialId) -> Option<&mut Material> {
        self.position(id).ok().map(|index| &mut self.entries[index].1)
    }

    /// All of them, in the order of their ids.
    pub fn entries(&self) -> &[(MaterialId, Material)] {
        &self.entries
    }

    /// The maps of all of them.
    pub fn images(&self) -> impl Iterator<Item = Image> {
        self.entries.iter().flat_map(|(_, material)| material.maps()).flatten()
    }

    /// The same, to be linked.
    pub fn images_mut(&mut self) -> impl Iterator<Item = &mut Image> {
        self.entries.iter_mut().flat_map(|(_, material)| material.maps_mut()).flatten()
    }

    /// Has the atlases that the maps lie in uploaded with the next frame.
    pub fn preload(&self, textures: &mut Textures) {
        self.images().filter_map(|image| image.atlas()).for_each(|it| textures.preload(it));
    }

    /// Becomes a copy, in its own memory.
    pub fn copy_from(&mut self, source: &Self) {
        self.entries.clone_from(&source.entries);
        self.lighting = source.lighting;
    }

    fn position(&self, id: MaterialId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |(id, _)| *id)
    }
}
