//! What the GPU needs in order to draw depth groups. A game without a crowd has none of it.

mod key;
mod model;
mod pictures;
mod pipelines;
mod source;

use nut_draw::{ModelId, Resources};
use nut_math::UVec2;

pub(crate) use self::key::{Faces, MeshKey};
use self::model::{GpuModel, ModelLayout};
use self::pipelines::MeshPipelines;
use crate::device::Gpu;
use crate::pipelines::{DEPTH_FORMAT, Pipelines};
use crate::plan::Plan;

pub(crate) struct Meshes {
    pub pipelines: MeshPipelines,
    layout: ModelLayout,
    /// Those that have been drawn. They are few enough to search.
    models: Vec<(ModelId, GpuModel)>,
    /// One for each size of surface that the last frame drew a group on.
    depth_buffers: Vec<(UVec2, wgpu::TextureView)>,
}

impl Meshes {
    /// Makes what a plan needs and frees what is out of date. Returns the bytes uploaded.
    pub fn update(
        slot: &mut Option<Self>,
        gpu: &Gpu,
        pipelines: &Pipelines,
        plan: &Plan,
        resources: &Resources,
    ) -> u64 {
        if slot.is_none() && plan.depth_sizes.is_empty() {
            return 0;
        }
        let meshes = slot.get_or_insert_with(|| Self::new(gpu, pipelines));
        meshes.fit_depth_buffers(gpu, &plan.depth_sizes);
        let serial = |id| resources.models.stored(id).map(|stored| stored.serial);
        meshes.models.retain(|(id, model)| serial(*id) == Some(model.serial));
        meshes.pipelines.prepare(plan.meshes().map(|draw| draw.pipeline), &resources.shaders);
        let mut bytes = 0;
        for draw in plan.meshes() {
            if meshes.model(draw.model).is_none()
                && let Some(stored) = resources.models.stored(draw.model)
            {
                let model = GpuModel::new(gpu, &meshes.layout, stored);
                bytes += model.bytes;
                meshes.models.push((draw.model, model));
            }
        }
        bytes
    }

    pub fn model(&self, id: ModelId) -> Option<&GpuModel> {
        self.models.iter().find(|(other, _)| *other == id).map(|(_, model)| model)
    }

    pub fn depth_buffer(&self, size: UVec2) -> Option<&wgpu::TextureView> {
        self.depth_buffers.iter().find(|(other, _)| *other == size).map(|(_, view)| view)
    }

    /// The size of the models and of the depth buffers.
    pub fn bytes(&self) -> u64 {
        let depths = self.depth_buffers.iter().map(|(size, _)| u64::from(size.x * size.y) * 4);
        self.models.iter().map(|(_, model)| model.bytes).chain(depths).sum()
    }

    fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let layout = ModelLayout::new(gpu);
        let pipelines = MeshPipelines::new(gpu, pipelines, &layout.part);
        Self { pipelines, layout, models: Vec::new(), depth_buffers: Vec::new() }
    }

    fn fit_depth_buffers(&mut self, gpu: &Gpu, sizes: &[UVec2]) {
        self.depth_buffers.retain(|(size, _)| sizes.contains(size));
        for &size in sizes {
            if self.depth_buffer(size).is_none() {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
                let texture = gpu.texture("depth", size, DEPTH_FORMAT, usage);
                self.depth_buffers.push((size, texture.create_view(&Default::default())));
            }
        }
    }
}
