//! Quads name their material and their wearer, and the renderer looks both up in every frame. So
//! changing either paints nothing again.

use nut_math::Vec2;

use super::{MaterialId, MaterialTable, ObjectLight};
use crate::states::Picture;

/// What the quads of a layer can name.
#[derive(Clone, Copy)]
pub struct Wardrobe<'a> {
    /// One that is missing changes nothing.
    pub materials: &'a MaterialTable,
    /// In the order of their keys.
    pub wearers: &'a [Wearer],
}

/// What an object adds to its material in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wearer {
    /// What its quads call it.
    pub key: u32,
    /// In the list's coordinates.
    pub origin: Vec2,
    /// Its local time in seconds.
    pub time: f32,
    /// How deep in the fog it is.
    pub distance: f32,
    /// sRGB, and the strength.
    pub rim: [u8; 4],
    /// From [`ObjectLight::pack`].
    pub lights: [[f32; 4]; 4],
}

impl Wearer {
    /// One that adds nothing.
    pub const NOBODY: Self = Self {
        key: u32::MAX,
        origin: Vec2::ZERO,
        time: 0.0,
        distance: 0.0,
        rim: [0; 4],
        lights: ObjectLight::UNLIT_PACKED,
    };
}

/// The part of a draw state that says how a picture wears a material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wearing {
    /// What it wears.
    pub material: MaterialId,
    /// The key of a [`Wearer`].
    pub wearer: Option<u32>,
    /// The texels that were trimmed from each side of the picture, and that its quad covers.
    pub margins: [u16; 4],
    /// The picture's normal map, if it has one and the material needs it.
    pub normals: Option<Picture>,
}

impl Wearing {
    /// What must be the same throughout a draw call. The rest is sent for each quad.
    pub fn shared(&self) -> impl PartialEq + use<> {
        (self.material, self.normals.map(|it| it.texture))
    }
}
