use nut_draw::internal::TextureId;

/// The textures of a draw call that has several. The places that are free come last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Palette(pub [TextureId; Self::SIZE]);

impl Palette {
    /// As in `palette.wgsl`.
    pub const SIZE: usize = 8;
    pub const EMPTY: Self = Self([TextureId::NONE; Self::SIZE]);

    /// Returns whether it has the texture now.
    #[inline]
    pub fn add(&mut self, texture: TextureId) -> bool {
        self.0.contains(&texture) || {
            let free = self.0.iter_mut().find(|it| **it == TextureId::NONE);
            free.map(|place| *place = texture).is_some()
        }
    }

    /// In an order that is the same for the same textures.
    pub fn sorted(mut self) -> Self {
        self.0.sort_unstable_by_key(|texture| texture.index());
        self
    }
}
