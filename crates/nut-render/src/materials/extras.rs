use bytemuck::{Pod, Zeroable};
use nut_draw::internal::{Wearer, Wearing};
use nut_math::Vec2;

/// What a quad that wears a material has no room for. It goes in a second vertex buffer, so that
/// quads with different wearers and different frames share a draw call.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Extras {
    margins: [u16; 4],
    rim: [u8; 4],
    origin: Vec2,
    time: f32,
    distance: f32,
    /// The normal map's texels and margins.
    normals: [[u16; 4]; 2],
    lights: [[f32; 4]; 4],
}

impl Extras {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            4 => Uint32x3, 5 => Float32x4, 6 => Uint32x4,
            7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4,
        ],
    };

    pub fn new(wearing: &Wearing, wearer: Wearer) -> Self {
        let Wearer { origin, time, distance, rim, lights, .. } = wearer;
        let normals = wearing.normals.map(|it| [it.texels, it.margins]).unwrap_or_default();
        Self { margins: wearing.margins, rim, origin, time, distance, normals, lights }
    }
}
