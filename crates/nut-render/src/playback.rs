mod groups;

use nut_math::{Color, Rect, Vec2};

use crate::FrameStats;
use crate::batches::{Batches, QUAD_BYTES};
use crate::device::Gpu;
use crate::materials::MaterialData;
use crate::meshes::Meshes;
use crate::pipelines::Pipelines;
use crate::plan::{Plan, QuadDraw, Source, Step, Surface};
use crate::recording::Recording;
use crate::textures::{GpuTexture, TextureCache};
use crate::uploader::{Mirrored, Uploader};
use crate::view::View;

/// The GPU's copy of a plan's data, and the textures that playing it needs.
pub(crate) struct FrameData {
    views: Mirrored,
    views_binding: wgpu::BindGroup,
    quads: Mirrored,
    /// The origin of each of those quads.
    zero: wgpu::Buffer,
    pub materials: MaterialData,
    /// Each is there only while frames need it.
    spares: [(Surface, Option<GpuTexture>); 3],
}

impl FrameData {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let views = Mirrored::new(gpu, wgpu::BufferUsages::UNIFORM);
        let views_binding = pipelines.bind_views(gpu, &views.buffer);
        let quads = Mirrored::new(gpu, wgpu::BufferUsages::VERTEX);
        let spares = [Surface::StandIn, Surface::Overlay, Surface::Backdrop].map(|it| (it, None));
        let zero = gpu.buffer("zero", size_of::<Vec2>() as u64, wgpu::BufferUsages::VERTEX);
        Self { views, views_binding, quads, zero, materials: MaterialData::new(gpu), spares }
    }

    pub fn update(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        uploader: &mut Uploader,
        recording: &Recording,
        plan: &Plan,
    ) {
        if self.views.set(gpu, uploader, bytemuck::cast_slice(&plan.views)) {
            self.views_binding = pipelines.bind_views(gpu, &self.views.buffer);
        }
        self.quads.set(gpu, uploader, bytemuck::cast_slice(&recording.quads));
        for (surface, texture) in &mut self.spares {
            if plan.writes_to(*surface) {
                GpuTexture::drawable(texture, gpu, pipelines, recording.size);
            } else {
                *texture = None;
            }
        }
    }
}

/// Turns a plan into render passes.
pub(crate) struct Playback<'a> {
    pub data: &'a FrameData,
    pub pipelines: &'a Pipelines,
    pub batches: &'a Batches,
    pub textures: &'a TextureCache,
    pub meshes: Option<&'a Meshes>,
    pub stats: &'a mut FrameStats,
}

/// The view and the scissor that a pass has. wgpu does not notice when these are set in vain.
type Bound = Option<(usize, Rect)>;

impl<'a> Playback<'a> {
    pub fn play(
        mut self,
        plan: &Plan,
        encoder: &mut wgpu::CommandEncoder,
        output: &wgpu::TextureView,
    ) {
        for steps in plan.steps.chunk_by(|_, next| next.is_draw()) {
            match *steps {
                [Step::Begin { clear: None, .. }] => {}
                [Step::Begin { surface, clear, depth }, ref draws @ ..] => {
                    let is_output = surface == Surface::Output;
                    let view = if is_output { output } else { &self.texture(surface).view };
                    let depth = depth.and_then(|size| self.meshes?.depth_buffer(size));
                    self.pass(&mut begin_pass(encoder, view, clear, depth), draws);
                }
                [Step::CopyToBackdrop(surface)] => {
                    let [from, to] =
                        [surface, Surface::Backdrop].map(|it| self.texture(it).view.texture());
                    encoder.copy_texture_to_texture(
                        from.as_image_copy(),
                        to.as_image_copy(),
                        to.size(),
                    );
                }
                _ => unreachable!("every draw is planned within a pass"),
            }
        }
    }

    fn pass(&mut self, pass: &mut wgpu::RenderPass<'_>, draws: &[Step]) {
        let mut bound = None;
        for step in draws {
            // A draw whose buffer could not be made is left out.
            let _: Option<()> = match step {
                Step::Quads(draw) => self.quads(pass, draw, &mut bound),
                Step::Shadows(draw) => self.shadows(pass, draw, &mut bound),
                Step::Meshes(draw) => self.meshes(pass, draw, &mut bound),
                Step::Begin { .. } | Step::CopyToBackdrop(_) => None,
            };
        }
    }

    fn quads(
        &mut self,
        pass: &mut wgpu::RenderPass<'_>,
        draw: &QuadDraw,
        bound: &mut Bound,
    ) -> Option<()> {
        let QuadDraw { view, scissor, ref quads, .. } = *draw;
        // WebGL2 cannot start at a later instance, so buffers are bound from there instead.
        let skipped = quads.start as u64 * QUAD_BYTES;
        let [instances, pairs] = match draw.source {
            Source::Recording => {
                [self.data.quads.buffer.slice(skipped..), self.data.zero.slice(..)]
            }
            Source::Batch(batch) => self.batches[batch].columns_from(quads.start)?,
            Source::Group(batch, group) => {
                let (group, buffer) = self.group(batch, group)?;
                let [start, depths, _] = group.starts;
                let depths = depths + (quads.start * size_of::<Vec2>()) as u64;
                [buffer.slice(start + skipped..), buffer.slice(depths..)]
            }
        };
        pass.set_pipeline(&self.pipelines.built[draw.pipeline]);
        self.bind_view(pass, view, scissor, bound);
        let textures = match draw.palette {
            Some(palette) => self.textures.palette(palette),
            None => &self.texture(draw.texture).binding,
        };
        pass.set_bind_group(1, textures, &[]);
        if let Some(image) = draw.image {
            pass.set_bind_group(2, &self.texture(image).binding, &[]);
        }
        if let Some(worn) = draw.worn {
            self.data.materials.bind(pass, worn.material);
            pass.set_vertex_buffer(2, self.data.materials.extras_from(worn.first_extras));
        }
        pass.set_vertex_buffer(0, instances);
        pass.set_vertex_buffer(1, pairs);
        pass.draw(0..4, 0..quads.len() as u32);
        self.stats.draw_calls += 1;
        self.stats.quads += if draw.source == Source::Recording { 0 } else { quads.len() };
        Some(())
    }

    fn bind_view(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        view: usize,
        scissor: Rect,
        bound: &mut Bound,
    ) {
        if bound.replace((view, scissor)) != Some((view, scissor)) {
            pass.set_bind_group(0, &self.data.views_binding, &[(view * size_of::<View>()) as u32]);
            let (corner, size) = (scissor.min.as_uvec2(), scissor.size().as_uvec2());
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        }
    }

    fn texture(&self, surface: Surface) -> &'a GpuTexture {
        match surface {
            Surface::Texture(id) => self.textures.get(id),
            Surface::White => &self.textures.white,
            _ => {
                let spare = self.data.spares.iter().find(|(other, _)| *other == surface);
                spare.and_then(|it| it.1.as_ref()).expect("a plan reads only what it has written")
            }
        }
    }
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clear: Option<Color>,
    depth: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    let load = clear.map_or(wgpu::LoadOp::Load, |color| {
        let [r, g, b, a] = color.to_bytes().map(|byte| f64::from(byte) / 255.0);
        wgpu::LoadOp::Clear(wgpu::Color { r: r * a, g: g * a, b: b * a, a })
    });
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(wgpu::Operations {
                load: wgpu::LoadOp::Clear(1.0),
                store: wgpu::StoreOp::Discard,
            }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
