use bytemuck::{Pod, Zeroable};
use nut_draw::Shader;
use nut_draw::internal::Shading;
use nut_math::glam::{Mat4, Vec4};
use nut_math::{Color, Transform, Vec2, vec2};

use crate::batches::{Group, Palette};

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
        wgpu::BufferSize::new(size_of::<Self>() as u64);
    /// The index of the view whose coordinates are the frame's pixels.
    pub const PIXELS: usize = 0;

    pub fn new(Transform { x_axis, y_axis, translation }: Transform, target_size: Vec2) -> Self {
        Self { to_pixels: [x_axis, y_axis, translation], target_size, ..Self::zeroed() }
    }

    pub fn with_palette(mut self, palette: Palette) -> Self {
        self.values[..Palette::SIZE].copy_from_slice(&palette.0.map(|it| it.index() as u32));
        self
    }

    pub fn shaded(self, shading: &Shading, time: f32) -> Self {
        Self {
            time: [time; 4],
            values: shading.values,
            margins: shading.margins.map(f32::from),
            image: second_image(shading),
            ..self
        }
    }
}

/// The uniforms of a depth group's meshes and shadows, which take the place of a [`View`].
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct GroupView {
    to_clip: [f32; 16],
    eye: [f32; 4],
    distance_plane: [f32; 4],
    tint: [f32; 4],
    flash: [f32; 4],
    shadow_axis: [f32; 3],
    time: f32,
    values: [u32; Shader::MAX_VALUES],
    image: [[f32; 4]; 3],
    padding: [u32; 8],
}

impl GroupView {
    /// `to_pixels` leads from the coordinates of the group's node.
    pub fn new(group: &Group, to_pixels: Transform, target_size: Vec2, time: f32) -> Self {
        let scale = vec2(2.0, -2.0) / target_size;
        let [x, y, origin] = [to_pixels.x_axis, to_pixels.y_axis, to_pixels.translation]
            .map(|pixels| Vec4::from((pixels * scale, 0.0, 0.0)));
        let to_clip = Mat4::from_cols(x, y, Vec4::Z, origin + Vec4::new(-1.0, 1.0, 0.0, 1.0));
        let channels = |color: Color| color.to_bytes().map(|byte| f32::from(byte) / 255.0);
        Self {
            to_clip: (to_clip * group.lens.matrix()).to_cols_array(),
            eye: group.lens.eye().into(),
            distance_plane: group.lens.distance_plane().into(),
            tint: channels(group.tint),
            flash: channels(group.flash),
            shadow_axis: group.lens.shadow_axis().into(),
            time: group.time.unwrap_or(time),
            ..Self::zeroed()
        }
    }

    pub fn shaded(self, shading: &Shading) -> Self {
        Self { values: shading.values, image: second_image(shading), ..self }
    }
}

impl From<GroupView> for View {
    fn from(view: GroupView) -> Self {
        bytemuck::cast(view)
    }
}

fn second_image(shading: &Shading) -> [[f32; 4]; 3] {
    let image = shading.image.map_or([[0, 0, 1, 1], [0; 4], [0; 4]], |image| {
        [image.texels, image.margins, [image.is_nearest.into(); 4]]
    });
    image.map(|sides| sides.map(f32::from))
}
