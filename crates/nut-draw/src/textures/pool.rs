use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};

use super::Texture;

/// The slot of a texture, or else the number of a draw state, which has the top bit set. The next
/// bit is then set for shapes.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct TextureId(u16);

impl TextureId {
    /// For a quad that samples nothing.
    pub const NONE: Self = Self(u16::MAX);

    const STATE: u16 = 1 << 15;
    const SHAPE: u16 = 1 << 14;
    /// How many draw states there can be. One more would be `NONE`.
    pub(crate) const STATES: usize = Self::SHAPE as usize - 1;

    pub(crate) fn of_state(number: usize, is_shape: bool) -> Self {
        Self(Self::STATE | if is_shape { Self::SHAPE } else { 0 } | number as u16)
    }

    /// The number of the draw state that it stands for, if it is no plain texture.
    #[inline]
    pub fn state(self) -> Option<usize> {
        (self.0 >= Self::STATE && self != Self::NONE).then_some((self.0 % Self::SHAPE).into())
    }

    /// The place in [`Textures::slots`](super::Textures::slots).
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// All textures, whether they hold images or glyphs.
#[derive(Default)]
pub(crate) struct Pool {
    slots: Vec<Option<Texture>>,
}

impl Pool {
    /// Gives `None` if every slot is taken.
    pub fn add(&mut self, texture: Texture) -> Option<TextureId> {
        let index = self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len());
        let id = u16::try_from(index).map(TextureId).ok().filter(|id| id.0 < TextureId::STATE)?;
        if index == self.slots.len() {
            self.slots.push(None);
        }
        self.slots[index] = Some(texture);
        Some(id)
    }

    pub fn remove(&mut self, id: TextureId) {
        self.slots[id.index()] = None;
    }

    pub fn slots(&self) -> &[Option<Texture>] {
        &self.slots
    }
}

impl Index<TextureId> for Pool {
    type Output = Texture;

    fn index(&self, id: TextureId) -> &Texture {
        self.slots[id.index()].as_ref().expect("whoever removes a texture forgets its id")
    }
}

impl IndexMut<TextureId> for Pool {
    fn index_mut(&mut self, id: TextureId) -> &mut Texture {
        self.slots[id.index()].as_mut().expect("whoever removes a texture forgets its id")
    }
}
