//! The animation texture. The renderer's vertex shader follows the decoding here.

use glam::{Mat4, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles, Vec4};

use crate::{Bounds, PosedVertex};

/// The most texels along a side of any texture of a model, which every WebGL2 device can hold.
pub const TEXTURE_SIDE: u32 = 2048;

/// What a frame stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// One texel for each vertex: its position in `xyz`, and its normal in `w`.
    Vertex,
    /// Three texels for each bone: the rows of its 3×4 matrix.
    Bone,
}

/// Every frame of a model, as texels of four 16-bit integers (`Rgba16Uint`).
///
/// Texel `k` of frame `f` has the index `f * texels_per_frame + k`, and lies at
/// `(index % width, index / width)`. It stands for `origin + step * texel`.
#[derive(Clone, Debug, PartialEq)]
pub struct AnimationTexture {
    pub(crate) mode: Mode,
    pub(crate) texels_per_frame: u32,
    pub(crate) origin: Vec4,
    pub(crate) step: Vec4,
    /// Filled up to whole rows.
    pub(crate) texels: Vec<[u16; 4]>,
}

impl AnimationTexture {
    pub(crate) fn of_vertices(per_frame: usize, poses: &[PosedVertex]) -> Self {
        let bounds = Bounds::around(poses.iter().map(|vertex| vertex.position));
        let range = (bounds.min.extend(0.0), bounds.max.extend(0.0));
        let mut texture = Self::empty(Mode::Vertex, per_frame, range);
        let texel = |vertex: &PosedVertex| {
            let [x, y, z, _] = texture.quantize(vertex.position.extend(0.0));
            [x, y, z, pack_normal(vertex.normal)]
        };
        texture.texels = whole_rows(poses.iter().map(texel).collect());
        texture
    }

    pub(crate) fn of_bones(bones: usize, matrices: &[Mat4]) -> Self {
        let rows = || matrices.iter().flat_map(|matrix| [0, 1, 2].map(|row| matrix.row(row)));
        let nothing = (Vec4::INFINITY, Vec4::NEG_INFINITY);
        let range = rows().fold(nothing, |(min, max), row| (min.min(row), max.max(row)));
        let mut texture = Self::empty(Mode::Bone, bones * 3, range);
        texture.texels = whole_rows(rows().map(|row| texture.quantize(row)).collect());
        texture
    }

    fn empty(mode: Mode, per_frame: usize, (min, max): (Vec4, Vec4)) -> Self {
        let step = (max - min) / f32::from(u16::MAX);
        Self { mode, texels_per_frame: per_frame as u32, origin: min, step, texels: Vec::new() }
    }

    fn quantize(&self, value: Vec4) -> [u16; 4] {
        // Where the step is 0 this is not a number, which converts to 0.
        ((value - self.origin) / self.step).to_array().map(|steps| (steps + 0.5) as u16)
    }

    /// What a frame stores.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Texels in a row: always [`TEXTURE_SIDE`].
    pub fn width(&self) -> u32 {
        TEXTURE_SIDE
    }

    /// Rows: from 1 to [`TEXTURE_SIDE`].
    pub fn height(&self) -> u32 {
        self.texels.len() as u32 / TEXTURE_SIDE
    }

    /// The number of vertices, or three times the number of bones.
    pub fn texels_per_frame(&self) -> u32 {
        self.texels_per_frame
    }

    /// What a texel of zeros stands for.
    pub fn origin(&self) -> Vec4 {
        self.origin
    }

    /// What one unit of each channel stands for.
    pub fn step(&self) -> Vec4 {
        self.step
    }

    /// All `width * height` texels, ready to upload.
    pub fn texels(&self) -> &[[u16; 4]] {
        &self.texels
    }

    fn texel(&self, frame: u32, index: usize) -> [u16; 4] {
        self.texels[(frame * self.texels_per_frame) as usize + index]
    }

    fn value(&self, texel: [u16; 4]) -> Vec4 {
        self.origin + self.step * Vec4::from_array(texel.map(f32::from))
    }

    /// A vertex in a stored frame of vertex mode.
    pub(crate) fn vertex(&self, frame: u32, vertex: usize) -> PosedVertex {
        let texel = self.texel(frame, vertex);
        PosedVertex { position: self.value(texel).truncate(), normal: unpack_normal(texel[3]) }
    }

    /// The rows of a bone's matrix in a stored frame of bone mode.
    pub(crate) fn bone(&self, frame: u32, bone: usize) -> [Vec4; 3] {
        [0, 1, 2].map(|row| self.value(self.texel(frame, bone * 3 + row)))
    }
}

pub(crate) fn whole_rows(mut texels: Vec<[u16; 4]>) -> Vec<[u16; 4]> {
    texels.resize(texels.len().next_multiple_of(TEXTURE_SIDE as usize), [0; 4]);
    texels
}

/// Projects a direction onto an octahedron whose lower half is folded outwards. Each coordinate
/// runs from 0 to 254, so that the axes are exact.
fn pack_normal(normal: Vec3) -> u16 {
    let on_faces = normal.normalize_or(Vec3::Z);
    let on_faces = on_faces / on_faces.abs().element_sum();
    let flat = if on_faces.z < 0.0 { fold(on_faces.xy()) } else { on_faces.xy() };
    let [x, y] = (flat * 127.0 + 127.5).to_array().map(|steps| steps as u16);
    x | (y << 8)
}

fn unpack_normal(packed: u16) -> Vec3 {
    let flat = Vec2::new(f32::from(packed & 255), f32::from(packed >> 8)) / 127.0 - 1.0;
    let z = 1.0 - flat.abs().element_sum();
    (if z < 0.0 { fold(flat) } else { flat }).extend(z).normalize()
}

fn fold(flat: Vec2) -> Vec2 {
    (1.0 - flat.yx().abs()) * Vec2::select(flat.cmpge(Vec2::ZERO), Vec2::ONE, Vec2::NEG_ONE)
}
