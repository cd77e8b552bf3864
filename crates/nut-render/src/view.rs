use bytemuck::{Pod, Zeroable};
use nut_draw::Shader;
use nut_draw::internal::Shading;
use nut_math::{Transform, Vec2};

/// The uniforms of a draw call: how its coordinates reach the target, and what a custom shader reads.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct View {
    to_pixels: [Vec2; 3],
    target_size: Vec2,
    time: [f32; 4],
    values: [u32; Shader::MAX_VALUES],
    margins: [f32; 4],
    /// The second image's texels, its margins and whether its filter is the blocky one.
    image: [[f32; 4]; 3],
    /// Uniforms must lie 256 bytes apart.
    padding: [u32; 28],
}

const _: () = assert!(size_of::<View>() == 256);

impl View {
    pub const BINDING_SIZE: Option<wgpu::BufferSize> =
        wgpu::BufferSize::new(std::mem::offset_of!(Self, padding) as u64);
    /// The index of the view whose coordinates are the frame's pixels.
    pub const PIXELS: usize = 0;

    pub fn new(Transform { x_axis, y_axis, translation }: Transform, target_size: Vec2) -> Self {
        Self { to_pixels: [x_axis, y_axis, translation], target_size, ..Self::zeroed() }
    }

    pub fn shaded(self, shading: &Shading, time: f32) -> Self {
        let image = shading.image.map_or([[0, 0, 1, 1], [0; 4], [0; 4]], |image| {
            [image.texels, image.margins, [image.is_nearest.into(); 4]]
        });
        Self {
            time: [time; 4],
            values: shading.values,
            margins: shading.margins.map(f32::from),
            image: image.map(|sides| sides.map(f32::from)),
            ..self
        }
    }
}
