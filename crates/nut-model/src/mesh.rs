use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

/// One vertex, laid out as the vertex buffer takes it. A later release may make it larger.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[non_exhaustive]
pub struct Vertex {
    /// The point that the bones move. Vertex mode does not read it.
    pub position: Vec3,
    /// The normal that the bones turn. Vertex mode does not read it.
    pub normal: Vec3,
    /// Texture coordinates, with (0, 0) at the top left.
    pub uv: Vec2,
    /// Linear RGBA, in 65,535ths, which multiplies the base colour.
    pub color: [u16; 4],
    /// The bones that move it.
    pub bones: [u16; 4],
    /// Their weights, which add up to 65,535.
    pub weights: [u16; 4],
}

impl Vertex {
    /// A white vertex that follows bone 0.
    pub fn new(position: Vec3, normal: Vec3, uv: Vec2) -> Self {
        let full = u16::MAX;
        Self { position, normal, uv, color: [full; 4], bones: [0; 4], weights: [full, 0, 0, 0] }
    }
}

/// All that a [`Model`](crate::Model) has besides its animation. Front faces wind anticlockwise.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The vertex buffer, which all levels of detail share.
    pub vertices: Vec<Vertex>,
    /// The index buffer: triangles, for all levels of detail.
    pub indices: Vec<u32>,
    /// The levels of detail, from the full mesh down. There is at least one.
    pub lods: Vec<Lod>,
    /// What [`MeshPart::material`] counts.
    pub materials: Vec<MeshMaterial>,
    /// What the materials' texture numbers count.
    pub textures: Vec<MeshTexture>,
}

impl Mesh {
    /// Triangles with one white material and one level of detail.
    pub fn new(vertices: Vec<Vertex>, indices: Vec<u32>) -> Self {
        let parts = vec![MeshPart { material: 0, indices: 0..indices.len() as u32 }];
        let (lods, materials) = (vec![Lod { error: 0.0, parts }], vec![MeshMaterial::default()]);
        Self { vertices, indices, lods, materials, textures: Vec::new() }
    }

    /// An upright rectangle at z = 0 that faces +z and shows a whole texture.
    pub fn quad(min: Vec2, max: Vec2) -> Self {
        let corner = |uv: Vec2| {
            let position = min + (max - min) * Vec2::new(uv.x, 1.0 - uv.y);
            Vertex::new(position.extend(0.0), Vec3::Z, uv)
        };
        let corners = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO];
        Self::new(corners.map(corner).to_vec(), vec![0, 1, 2, 0, 2, 3])
    }
}

/// One level of detail.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lod {
    /// About how far its surface strays from the full mesh's, in the model's units. It is 0 for the
    /// first level and never falls from one level to the next.
    pub error: f32,
    /// One draw each.
    pub parts: Vec<MeshPart>,
}

impl Lod {
    /// A level of these parts.
    pub fn new(error: f32, parts: Vec<MeshPart>) -> Self {
        Self { error, parts }
    }
}

/// The triangles of one level of detail that share a material.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MeshPart {
    /// An index into [`Mesh::materials`].
    pub material: usize,
    /// A range of [`Mesh::indices`].
    pub indices: Range<u32>,
}

impl MeshPart {
    /// These triangles in that material.
    pub fn new(material: usize, indices: Range<u32>) -> Self {
        Self { material, indices }
    }
}

/// A surface as the model's author made it. Colours are linear, as in glTF.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshMaterial {
    /// Its name in the source file, which may be empty.
    pub name: String,
    /// RGBA.
    pub base_color: Vec4,
    /// An index into [`Mesh::textures`]. It multiplies the base colour.
    pub base_texture: Option<usize>,
    /// From 0 to 1.
    pub metallic: f32,
    /// From 0 to 1.
    pub roughness: f32,
    /// The light that it gives off, which may pass 1.
    pub emission: Vec3,
    /// An index into [`Mesh::textures`]. It multiplies the emission.
    pub emission_texture: Option<usize>,
    /// Pixels with less alpha than this are left out. With `None`, alpha is ignored.
    pub alpha_cutoff: Option<f32>,
    /// Whether back faces show.
    pub double_sided: bool,
}

/// White, matt and opaque.
impl Default for MeshMaterial {
    fn default() -> Self {
        Self {
            name: String::new(),
            base_color: Vec4::ONE,
            base_texture: None,
            metallic: 0.0,
            roughness: 1.0,
            emission: Vec3::ZERO,
            emission_texture: None,
            alpha_cutoff: None,
            double_sided: false,
        }
    }
}

/// A picture on a mesh.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MeshTexture {
    /// In pixels, at most [`TEXTURE_SIDE`](crate::TEXTURE_SIDE).
    pub width: u32,
    /// In pixels, at most [`TEXTURE_SIDE`](crate::TEXTURE_SIDE).
    pub height: u32,
    /// sRGB with straight alpha, four bytes a pixel, from the top row down.
    pub rgba: Vec<u8>,
    /// What lies outside it, along u and along v.
    pub wrap: [TextureWrap; 2],
    /// Whether it is enlarged as hard-edged pixels.
    pub nearest: bool,
}

impl MeshTexture {
    /// A smooth texture that repeats.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Self {
        Self { width, height, rgba, wrap: [TextureWrap::Repeat; 2], nearest: false }
    }
}

/// What a [`MeshTexture`] shows outside 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureWrap {
    /// Itself again.
    Repeat,
    /// Itself again, mirrored each time.
    Mirror,
    /// Its edge.
    Clamp,
}
