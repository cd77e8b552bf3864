use nut_draw::Shaders;
use nut_draw::internal::{Instance, InstanceLights, Program, Shadow};
use nut_model::Vertex;
use wgpu::{VertexBufferLayout, VertexFormat, VertexStepMode, vertex_attr_array};

use super::source::{mesh_source, shadow_source};
use super::{Faces, MeshKey};
use crate::device::Gpu;
use crate::pipelines::{Cache, Pipelines, depth_state, module, unless_refused};

const VERTICES: VertexBufferLayout<'static> = VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Unorm16x4, 3 => Uint32x4],
};
const INSTANCES: VertexBufferLayout<'static> =
    per_instance(size_of::<Instance>(), &vertex_attr_array![4 => Float32x4, 5 => Uint32x4]);
const FIRST_DATA_LOCATION: u32 = 7;
const LIGHTS: VertexBufferLayout<'static> = per_instance(
    size_of::<InstanceLights>(),
    &vertex_attr_array![11 => Float32x4, 12 => Float32x4, 13 => Float32x4, 14 => Float32x4],
);
const TIMES: VertexBufferLayout<'static> = per_instance(4, &vertex_attr_array![6 => Float32]);
const SHADOWS: VertexBufferLayout<'static> =
    per_instance(size_of::<Shadow>(), &vertex_attr_array![0 => Float32x4, 1 => Unorm8x4]);

/// The pipelines for meshes that have been needed. They read the group's view in group 0, a part of
/// a model in group 1, a custom shader's second image in group 2, and a material in group 3.
pub(crate) struct MeshPipelines {
    pub shadows: wgpu::RenderPipeline,
    pub built: Cache<MeshKey>,
    builder: Builder,
}

struct Builder {
    device: wgpu::Device,
    groups: [wgpu::BindGroupLayout; 3],
    format: wgpu::TextureFormat,
}

/// What differs between pipelines for meshes and that for shadows.
struct Recipe<'a> {
    source: &'a str,
    layout: &'a wgpu::PipelineLayout,
    buffers: &'a [Option<VertexBufferLayout<'a>>],
    primitive: wgpu::PrimitiveState,
    depth: wgpu::DepthStencilState,
}

impl MeshPipelines {
    pub(super) fn new(gpu: &Gpu, quads: &Pipelines, part: &wgpu::BindGroupLayout) -> Self {
        let groups = [&quads.view_layout, part, &quads.texture_layout].map(Clone::clone);
        let bind_group_layouts = &[Some(&quads.view_layout)];
        let descriptor =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
        let shadow_layout = gpu.device.create_pipeline_layout(&descriptor);
        let topology = wgpu::PrimitiveTopology::TriangleStrip;
        let shadows = Recipe {
            source: &shadow_source(),
            layout: &shadow_layout,
            buffers: &[Some(SHADOWS)],
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth: depth_state(false),
        };
        let (device, format) = (gpu.device.clone(), quads.format);
        let shadows = shadows.build(&device, "shadows", format);
        Self { shadows, built: Cache::new(), builder: Builder { device, groups, format } }
    }

    /// Compiles those of a frame's pipelines that are new.
    pub(super) fn prepare(&mut self, keys: impl Iterator<Item = MeshKey>, shaders: &Shaders) {
        let is_current = |key: MeshKey| key == key.with_shader(key.shader.map(|it| it.0), shaders);
        self.built.prepare(keys, |key| self.builder.or_plain(key, shaders), is_current);
    }
}

impl Builder {
    /// Does without a game's shader that is missing or refused.
    fn or_plain(&self, key: MeshKey, shaders: &Shaders) -> wgpu::RenderPipeline {
        let custom = key.shader.and_then(|(name, _)| shaders.program(name)).and_then(|program| {
            unless_refused(&self.device, &program.name, || self.build(key, Some(program)))
        });
        custom.unwrap_or_else(|| self.build(key, None))
    }

    fn build(&self, key: MeshKey, shader: Option<&Program>) -> wgpu::RenderPipeline {
        let floats = usize::from(key.layout.floats);
        let attributes = data_attributes(floats);
        let mut buffers = vec![Some(VERTICES), Some(INSTANCES)];
        buffers.push(Some(per_instance(floats * 4, &attributes)));
        buffers.extend(key.has_lights.then_some(Some(LIGHTS)));
        buffers.extend(key.has_times.then_some(Some(TIMES)));
        let recipe = Recipe {
            source: &mesh_source(&key, shader),
            layout: &key.variant.pipeline_layout(&self.device, &self.groups),
            buffers: &buffers,
            primitive: wgpu::PrimitiveState {
                front_face: if key.is_reflected {
                    wgpu::FrontFace::Cw
                } else {
                    wgpu::FrontFace::Ccw
                },
                cull_mode: (key.faces == Faces::Front).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth: if key.is_overlay { overlay_depth() } else { depth_state(true) },
        };
        recipe.build(&self.device, shader.map_or("meshes", |it| &it.name), self.format)
    }
}

impl Recipe<'_> {
    fn build(
        self,
        device: &wgpu::Device,
        label: &str,
        format: wgpu::TextureFormat,
    ) -> wgpu::RenderPipeline {
        let module = &module(device, label, self.source);
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(label),
            layout: Some(self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("nut_vertex"),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: self.primitive,
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some("nut_fragment"),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
            }),
            depth_stencil: Some(self.depth),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// An overlay shows only on what its wearer has drawn, and so not where a shader has cut that away.
fn overlay_depth() -> wgpu::DepthStencilState {
    let depth_compare = Some(wgpu::CompareFunction::Equal);
    wgpu::DepthStencilState { depth_compare, ..depth_state(false) }
}

const fn per_instance(
    bytes: usize,
    attributes: &[wgpu::VertexAttribute],
) -> VertexBufferLayout<'_> {
    VertexBufferLayout {
        array_stride: bytes as u64,
        step_mode: VertexStepMode::Instance,
        attributes,
    }
}

/// The shader always declares four. Those past the last float read the first again, in vain.
fn data_attributes(floats: usize) -> [wgpu::VertexAttribute; 4] {
    use VertexFormat::{Float32, Float32x2, Float32x3, Float32x4};
    std::array::from_fn(|index| {
        let count = floats.saturating_sub(index * 4).min(4);
        wgpu::VertexAttribute {
            format: [Float32, Float32, Float32x2, Float32x3, Float32x4][count],
            offset: if count == 0 { 0 } else { index as u64 * 16 },
            shader_location: FIRST_DATA_LOCATION + index as u32,
        }
    })
}
