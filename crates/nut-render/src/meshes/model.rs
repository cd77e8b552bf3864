use bytemuck::{Pod, Zeroable, cast_slice};
use nut_draw::internal::StoredModel;
use nut_math::uvec2;
use nut_model::{MeshMaterial, MeshTexture, Model};
use wgpu::{BindingResource, BufferUsages};

use super::pictures::MeshPicture;
use crate::device::Gpu;
use crate::pipelines::{FILTERED_TEXTURE, SAMPLER, group, group_layout};

/// The GPU's copy of a model.
pub(crate) struct GpuModel {
    pub serial: u64,
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    /// One for each of its materials.
    pub parts: Vec<wgpu::BindGroup>,
    pub bytes: u64,
}

/// What all models share.
pub(super) struct ModelLayout {
    pub part: wgpu::BindGroupLayout,
    /// Stands in where a material has no texture.
    white: MeshPicture,
}

/// How to decode the frames, and one material.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PartUniforms {
    origin: [f32; 4],
    step: [f32; 4],
    base_color: [f32; 4],
    emission: [f32; 3],
    alpha_cutoff: f32,
    metallic: f32,
    roughness: f32,
    last_frame: f32,
    texels_per_frame: u32,
}

impl ModelLayout {
    pub fn new(gpu: &Gpu) -> Self {
        let uniforms = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: wgpu::BufferSize::new(size_of::<PartUniforms>() as u64),
        };
        let frames = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Uint,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let types = [uniforms, frames, FILTERED_TEXTURE, SAMPLER, FILTERED_TEXTURE, SAMPLER];
        Self {
            part: group_layout(&gpu.device, wgpu::ShaderStages::VERTEX_FRAGMENT, types),
            white: MeshPicture::new(gpu, "white", &MeshTexture::new(1, 1, vec![255; 4])),
        }
    }
}

impl GpuModel {
    /// A model has been checked against WebGL2's limits, so any device takes it.
    pub(super) fn new(gpu: &Gpu, layout: &ModelLayout, stored: &StoredModel) -> Self {
        let StoredModel { name, model, serial } = stored;
        let (mesh, animation) = (model.mesh(), model.animation());
        let filled = |bytes: &[u8], usage| {
            let buffer = gpu.buffer(name, bytes.len() as u64, usage);
            gpu.queue.write_buffer(&buffer, 0, bytes);
            buffer
        };
        let vertices = filled(cast_slice(&mesh.vertices), BufferUsages::VERTEX);
        let indices = filled(cast_slice(&mesh.indices), BufferUsages::INDEX);

        let size = uvec2(animation.width(), animation.height());
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let frames = gpu.texture(name, size, wgpu::TextureFormat::Rgba16Uint, usage);
        gpu.write_level(&frames, 0, cast_slice(animation.texels()));
        let frames = frames.create_view(&Default::default());

        let pictures: Vec<_> =
            mesh.textures.iter().map(|texture| MeshPicture::new(gpu, name, texture)).collect();
        let bind = |material: &MeshMaterial| {
            let uniforms = PartUniforms::new(model, material);
            let uniforms = filled(bytemuck::bytes_of(&uniforms), BufferUsages::UNIFORM);
            let [base, emission] = [material.base_texture, material.emission_texture]
                .map(|index| index.map_or(&layout.white, |index| &pictures[index]));
            let resources = [
                uniforms.as_entire_binding(),
                BindingResource::TextureView(&frames),
                BindingResource::TextureView(&base.view),
                BindingResource::Sampler(&base.sampler),
                BindingResource::TextureView(&emission.view),
                BindingResource::Sampler(&emission.sampler),
            ];
            group(&gpu.device, &layout.part, resources)
        };
        let parts = mesh.materials.iter().map(bind).collect();
        let texels = size_of_val(animation.texels()) as u64;
        let pictures: u64 = pictures.iter().map(|picture| picture.bytes).sum();
        let bytes = vertices.size() + indices.size() + texels + pictures;
        Self { serial: *serial, vertices, indices, parts, bytes }
    }
}

impl PartUniforms {
    fn new(model: &Model, material: &MeshMaterial) -> Self {
        let animation = model.animation();
        Self {
            origin: animation.origin().into(),
            step: animation.step().into(),
            base_color: material.base_color.into(),
            emission: material.emission.into(),
            alpha_cutoff: material.alpha_cutoff.unwrap_or(0.0),
            metallic: material.metallic,
            roughness: material.roughness,
            last_frame: (model.frame_count() - 1) as f32,
            texels_per_frame: animation.texels_per_frame(),
        }
    }
}
