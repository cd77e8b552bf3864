mod worn;

use nut_draw::Shaders;
use nut_draw::internal::{Program, Quad};
use nut_math::Vec2;

use super::{PipelineKey, ProgramKey, SHADER};
use crate::materials::Extras;

const QUAD_LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Quad>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2, 2 => Uint32x4],
};

/// Each quad's origin, or its depths if it stands in a depth group.
const PAIRS_LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vec2>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![3 => Float32x2],
};
pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// Compiles the pipeline for a key.
pub(super) struct Builder {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    /// Has a second image.
    custom_layout: wgpu::PipelineLayout,
    palette_layout: wgpu::PipelineLayout,
    /// Those of the custom layout.
    groups: [wgpu::BindGroupLayout; 3],
    format: wgpu::TextureFormat,
    output_format: wgpu::TextureFormat,
}

impl Builder {
    pub fn new(
        device: &wgpu::Device,
        [view, texture, palette]: [&wgpu::BindGroupLayout; 3],
        [format, output_format]: [wgpu::TextureFormat; 2],
    ) -> Self {
        let groups = [Some(view), Some(texture), Some(texture)];
        let lists = [&groups[..2], &groups, &[Some(view), Some(palette)]];
        let [layout, custom_layout, palette_layout] = lists.map(|bind_group_layouts| {
            let descriptor =
                wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() };
            device.create_pipeline_layout(&descriptor)
        });
        let module = module(device, "quads", SHADER);
        let groups = [view, texture, texture].map(Clone::clone);
        Self {
            device: device.clone(),
            module,
            layout,
            custom_layout,
            palette_layout,
            groups,
            format,
            output_format,
        }
    }

    pub fn build(&self, key: PipelineKey, shaders: &Shaders) -> wgpu::RenderPipeline {
        let entry_points = match key.program {
            ProgramKey::Pictures => ["picture_vertex", "picture_fragment"],
            ProgramKey::Mixed => ["mixed_vertex", "mixed_fragment"],
            ProgramKey::ToLinear => ["picture_vertex", "linear_fragment"],
            ProgramKey::Palette => return self.palette(key),
            ProgramKey::Custom { name, .. } => {
                return self.or_neutral(shaders.program(name), |it| self.custom(key, it));
            }
            ProgramKey::Worn { variant, shader } => {
                let program = shader.and_then(|(name, _)| shaders.program(name));
                return self.or_neutral(program, |it| self.worn(key, variant, it));
            }
        };
        self.pipeline(key, &self.layout, [&self.module; 2], entry_points)
    }

    /// Does without a game's shader that is missing or refused.
    fn or_neutral(
        &self,
        program: Option<&Program>,
        build: impl Fn(&Program) -> wgpu::RenderPipeline,
    ) -> wgpu::RenderPipeline {
        let own = program.and_then(|it| unless_refused(&self.device, &it.name, || build(it)));
        own.unwrap_or_else(|| build(&Program::neutral()))
    }

    fn palette(&self, key: PipelineKey) -> wgpu::RenderPipeline {
        let source = [SHADER, include_str!("../shaders/palette.wgsl")].concat();
        let module = module(&self.device, "palette", &source);
        self.pipeline(
            key,
            &self.palette_layout,
            [&module; 2],
            ["palette_vertex", "palette_fragment"],
        )
    }

    fn custom(&self, key: PipelineKey, program: &Program) -> wgpu::RenderPipeline {
        let fragments = module(&self.device, &program.name, &program.source);
        self.pipeline(
            key,
            &self.custom_layout,
            [&self.module, &fragments],
            ["picture_vertex", "nut_fragment"],
        )
    }

    fn pipeline(
        &self,
        key: PipelineKey,
        layout: &wgpu::PipelineLayout,
        [vertices, fragments]: [&wgpu::ShaderModule; 2],
        [vertex, fragment]: [&str; 2],
    ) -> wgpu::RenderPipeline {
        let format =
            if key.program == ProgramKey::ToLinear { self.output_format } else { self.format };
        let target = wgpu::ColorTargetState { blend: key.mix.blend_state(), ..format.into() };
        let vertex = if key.is_standing { &format!("standing_{vertex}") } else { vertex };
        let mut buffers = vec![Some(QUAD_LAYOUT), Some(PAIRS_LAYOUT)];
        buffers
            .extend(matches!(key.program, ProgramKey::Worn { .. }).then_some(Some(Extras::LAYOUT)));
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: vertices,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            // Neither face is culled, since a mirrored quad shows its back.
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            fragment: Some(wgpu::FragmentState {
                module: fragments,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            depth_stencil: key.is_standing.then(|| depth_state(false)),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// A driver may refuse valid WGSL, and that must not end a game whose shader is being edited.
pub(crate) fn unless_refused(
    device: &wgpu::Device,
    shader_name: &str,
    build: impl FnOnce() -> wgpu::RenderPipeline,
) -> Option<wgpu::RenderPipeline> {
    // WebGPU answers later, when the pipeline is in use. Its refusal then ends the game.
    if device.adapter_info().backend == wgpu::Backend::BrowserWebGpu {
        return Some(build());
    }
    let outer = device.push_error_scope(wgpu::ErrorFilter::Internal);
    let inner = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let pipeline = build();
    let errors = [inner, outer].map(|scope| pollster::block_on(scope.pop()));
    let Some(error) = errors.into_iter().flatten().next() else { return Some(pipeline) };
    log::error!("the graphics driver refused the shader {shader_name:?}: {error}");
    None
}

pub(crate) fn depth_state(is_written: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(is_written),
        depth_compare: Some(wgpu::CompareFunction::LessEqual),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

pub(crate) fn module(device: &wgpu::Device, label: &str, source: &str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
}
