mod builder;
mod cache;
mod groups;
mod key;
mod variants;

use nut_draw::Shaders;

use self::builder::Builder;
pub(crate) use self::builder::{DEPTH_FORMAT, depth_state, module, unless_refused};
pub(crate) use self::cache::Cache;
pub(crate) use self::groups::{FILTERED_TEXTURE, SAMPLER, group, group_layout};
pub(crate) use self::key::{Mix, PipelineKey, ProgramKey};
pub(crate) use self::variants::lines_for;
use crate::batches::Palette;
use crate::device::Gpu;
use crate::view::View;

pub(crate) const SHADER: &str = concat!(
    include_str!("shaders/quad.wgsl"),
    include_str!("shaders/picture.wgsl"),
    include_str!("shaders/shape.wgsl"),
    include_str!("shaders/entry_points.wgsl"),
    include_str!("shaders/standing.wgsl"),
);

/// The pipelines that have been needed, and the layouts of what they read: a view in group 0, a
/// texture or a palette in group 1, and a custom shader's second image in group 2.
pub(crate) struct Pipelines {
    /// The format that quads are blended in.
    pub format: wgpu::TextureFormat,
    /// Whether the output would blend in linear light, so that quads go to a plain texture first.
    pub wants_linear: bool,
    pub built: Cache<PipelineKey>,
    builder: Builder,
    pub view_layout: wgpu::BindGroupLayout,
    pub texture_layout: wgpu::BindGroupLayout,
    palette_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, output_format: wgpu::TextureFormat) -> Self {
        let device = &gpu.device;
        let view = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: View::BINDING_SIZE,
        };
        let view_layout = group_layout(device, wgpu::ShaderStages::VERTEX_FRAGMENT, [view]);
        let texture_layout =
            group_layout(device, wgpu::ShaderStages::FRAGMENT, [FILTERED_TEXTURE, SAMPLER]);
        let palette = with_sampler([FILTERED_TEXTURE; Palette::SIZE], SAMPLER);
        let palette_layout = group_layout(device, wgpu::ShaderStages::FRAGMENT, palette);

        let wants_linear = matches!(
            output_format,
            wgpu::TextureFormat::Rgba8UnormSrgb
                | wgpu::TextureFormat::Bgra8UnormSrgb
                | wgpu::TextureFormat::Rgba16Float
        );
        let format = if wants_linear { wgpu::TextureFormat::Rgba8Unorm } else { output_format };
        let builder = Builder::new(
            device,
            [&view_layout, &texture_layout, &palette_layout],
            [format, output_format],
        );
        let mut pipelines = Self {
            format,
            wants_linear,
            built: Cache::new(),
            builder,
            view_layout,
            texture_layout,
            palette_layout,
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
        };
        pipelines.prepare([], &Shaders::default());
        pipelines
    }

    /// Compiles those of a frame's pipelines that are new.
    pub fn prepare(&mut self, keys: impl IntoIterator<Item = PipelineKey>, shaders: &Shaders) {
        let is_current = |PipelineKey { program, .. }| match program {
            ProgramKey::Custom { name, .. } => program == ProgramKey::custom(name, shaders),
            ProgramKey::Worn { shader: Some((name, serial)), .. } => {
                shaders.program(name).is_some_and(|program| program.serial == serial)
            }
            _ => true,
        };
        // Every game needs these two, and should not stall on a shape.
        let usual = [ProgramKey::Pictures, ProgramKey::Mixed];
        let keys = usual.map(|it| PipelineKey::new(it, Mix::Over)).into_iter().chain(keys);
        self.built.prepare(keys, |key| self.builder.build(key, shaders), is_current);
    }

    pub fn bind_views(&self, gpu: &Gpu, buffer: &wgpu::Buffer) -> wgpu::BindGroup {
        let one_view = wgpu::BufferBinding { buffer, offset: 0, size: View::BINDING_SIZE };
        group(&gpu.device, &self.view_layout, [wgpu::BindingResource::Buffer(one_view)])
    }

    pub fn bind_texture(&self, gpu: &Gpu, view: &wgpu::TextureView) -> wgpu::BindGroup {
        let texture = wgpu::BindingResource::TextureView(view);
        let sampler = wgpu::BindingResource::Sampler(&self.sampler);
        group(&gpu.device, &self.texture_layout, [texture, sampler])
    }

    pub fn bind_palette(
        &self,
        gpu: &Gpu,
        views: [&wgpu::TextureView; Palette::SIZE],
    ) -> wgpu::BindGroup {
        let textures = views.map(wgpu::BindingResource::TextureView);
        let sampler = wgpu::BindingResource::Sampler(&self.sampler);
        group(&gpu.device, &self.palette_layout, with_sampler(textures, sampler))
    }
}

/// A palette's bindings begin as those of a single texture do.
fn with_sampler<T>(
    [a, b, c, d, e, f, g, h]: [T; Palette::SIZE],
    sampler: T,
) -> [T; Palette::SIZE + 1] {
    [a, sampler, b, c, d, e, f, g, h]
}
