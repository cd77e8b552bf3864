use super::block::Block;
use super::{Extras, MaterialPlan, TEXTURES, Variant};
use crate::device::Gpu;
use crate::textures::TextureCache;
use crate::uploader::{Mirrored, Uploader};

type Views = [Option<wgpu::TextureView>; TEXTURES];

/// The GPU's copy of a [`MaterialPlan`].
pub(crate) struct MaterialData {
    blocks: Mirrored,
    extras: Mirrored,
    /// One for each set of textures in this frame.
    groups: Vec<(Views, wgpu::BindGroup)>,
    /// Those of the last frame, while this one picks from them.
    spares: Vec<(Views, wgpu::BindGroup)>,
    /// For each block, an index into `groups`.
    group_of: Vec<usize>,
}

impl MaterialData {
    pub fn new(gpu: &Gpu) -> Self {
        let blocks = Mirrored::new(gpu, wgpu::BufferUsages::UNIFORM);
        let extras = Mirrored::new(gpu, wgpu::BufferUsages::VERTEX);
        Self { blocks, extras, groups: Vec::new(), spares: Vec::new(), group_of: Vec::new() }
    }

    pub fn update(
        &mut self,
        gpu: &Gpu,
        uploader: &mut Uploader,
        textures: &TextureCache,
        plan: &MaterialPlan,
    ) {
        self.extras.set(gpu, uploader, bytemuck::cast_slice(&plan.extras));
        if self.blocks.set(gpu, uploader, bytemuck::cast_slice(&plan.blocks)) {
            self.groups.clear();
        }
        self.spares.append(&mut self.groups);
        self.group_of.clear();
        for used in &plan.uses {
            let views = used.textures.map(|texture| Some(textures.get(texture?).view.clone()));
            let find = |groups: &[(Views, _)]| groups.iter().position(|(other, _)| *other == views);
            let index = find(&self.groups).unwrap_or_else(|| {
                let spare = find(&self.spares).map(|index| self.spares.swap_remove(index));
                let made = || (views.clone(), self.group(gpu, used.variant, &views));
                self.groups.push(spare.unwrap_or_else(made));
                self.groups.len() - 1
            });
            self.group_of.push(index);
        }
        self.spares.clear();
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>, index: usize) {
        let offset = (index * size_of::<Block>()) as u32;
        pass.set_bind_group(3, &self.groups[self.group_of[index]].1, &[offset]);
    }

    pub fn extras_from(&self, first: usize) -> wgpu::BufferSlice<'_> {
        self.extras.buffer.slice((first * size_of::<Extras>()) as u64..)
    }

    fn group(&self, gpu: &Gpu, variant: Variant, views: &Views) -> wgpu::BindGroup {
        use wgpu::BindingResource::{Buffer, TextureView};
        let (buffer, size) = (&self.blocks.buffer, Block::BINDING_SIZE);
        let block = (0, Buffer(wgpu::BufferBinding { buffer, offset: 0, size }));
        let maps = views.iter().enumerate().filter_map(|(index, view)| {
            Some((Variant::binding_of(index), TextureView(view.as_ref()?)))
        });
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let entries: Vec<_> = maps.chain([block]).map(entry).collect();
        let layout = &variant.layout(&gpu.device);
        gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }
}
