use std::collections::HashMap;

use nut_draw::Textures;
use nut_draw::internal::{Texture, TextureId};
use nut_math::{UVec2, uvec2};

use crate::RenderError;
use crate::batches::Palette;
use crate::device::Gpu;
use crate::pipelines::Pipelines;

/// With more palettes than this, all are forgotten and made again as they are needed.
const MAX_PALETTES: usize = 1024;

/// A texture on the GPU that quads can show.
pub(crate) struct GpuTexture {
    pub view: wgpu::TextureView,
    pub binding: wgpu::BindGroup,
}

impl GpuTexture {
    /// One that is filled by [`write`](Self::write), and transparent until then.
    fn picture(gpu: &Gpu, pipelines: &Pipelines, name: &str, size: UVec2) -> Self {
        let (format, usage) = (wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureUsages::COPY_DST);
        Self::new(gpu, pipelines, name, size, format, usage)
    }

    /// The one in `slot`, which can be drawn on. It is made when it is missing or of another size.
    pub fn drawable<'a>(
        slot: &'a mut Option<Self>,
        gpu: &Gpu,
        pipelines: &Pipelines,
        size: UVec2,
    ) -> &'a Self {
        slot.take_if(|texture| texture.size() != size);
        slot.get_or_insert_with(|| Self::target(gpu, pipelines, "frame", size))
    }

    /// One that can be drawn on and copied, and is transparent until then.
    fn target(gpu: &Gpu, pipelines: &Pipelines, name: &str, size: UVec2) -> Self {
        use wgpu::TextureUsages as Usages;
        let usage = Usages::RENDER_ATTACHMENT | Usages::COPY_SRC | Usages::COPY_DST;
        Self::new(gpu, pipelines, name, size, pipelines.format, usage)
    }

    fn new(
        gpu: &Gpu,
        pipelines: &Pipelines,
        name: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> Self {
        let texture = gpu.texture(name, size, format, usage | wgpu::TextureUsages::TEXTURE_BINDING);
        let view = texture.create_view(&Default::default());
        Self { binding: pipelines.bind_texture(gpu, &view), view }
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.view.texture().width(), self.view.texture().height())
    }

    fn write(&self, gpu: &Gpu, first_row: u32, rows: &[u8]) {
        let width = self.size().x;
        let mut destination = self.view.texture().as_image_copy();
        destination.origin.y = first_row;
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * 4), ..Default::default() };
        let height = (rows.len() / (width as usize * 4)) as u32;
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        gpu.queue.write_texture(destination, rows, layout, size);
    }
}

/// The GPU's copy of a [`Textures`], slot for slot.
pub(crate) struct TextureCache {
    slots: Vec<Slot>,
    /// One white texel, for fills.
    pub white: GpuTexture,
    /// Stands in for a texture that is gone, and for none at all in a run of shapes.
    transparent: GpuTexture,
    palettes: HashMap<Palette, wgpu::BindGroup>,
}

#[derive(Default)]
struct Slot {
    serial: u64,
    revision: u64,
    /// `None` also after a failure, which is therefore reported only once.
    texture: Option<GpuTexture>,
}

impl TextureCache {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let white = GpuTexture::picture(gpu, pipelines, "white", UVec2::ONE);
        white.write(gpu, 0, &[255; 4]);
        let transparent = GpuTexture::picture(gpu, pipelines, "transparent", UVec2::ONE);
        Self { slots: Vec::new(), white, transparent, palettes: HashMap::new() }
    }

    /// Uploads what is new, frees what is gone, and returns the number of bytes uploaded.
    pub fn update(&mut self, gpu: &Gpu, pipelines: &Pipelines, textures: &Textures) -> u64 {
        let mut bytes = 0;
        let serials = textures.slots().iter().map(|it| it.as_ref().map_or(0, Texture::serial));
        if self.palettes.len() > MAX_PALETTES || !serials.eq(self.slots.iter().map(|it| it.serial))
        {
            self.palettes.clear();
        }
        self.slots.resize_with(textures.slots().len(), Slot::default);
        for (slot, source) in self.slots.iter_mut().zip(textures.slots()) {
            match source.as_ref().map(|source| slot.update(gpu, pipelines, source)) {
                None => *slot = Slot::default(),
                Some(Ok(uploaded)) => bytes += uploaded,
                Some(Err(error)) => {
                    slot.texture = None;
                    gpu.faults.report(error);
                }
            }
        }
        bytes
    }

    /// Makes sure that [`palette`](Self::palette) has this one.
    pub fn prepare_palette(&mut self, gpu: &Gpu, pipelines: &Pipelines, palette: Palette) {
        if !self.palettes.contains_key(&palette) {
            let binding = pipelines.bind_palette(gpu, palette.0.map(|id| &self.get(id).view));
            self.palettes.insert(palette, binding);
        }
    }

    pub fn palette(&self, palette: Palette) -> &wgpu::BindGroup {
        self.palettes.get(&palette).expect("a plan's palettes are prepared before it is played")
    }

    pub fn get(&self, id: TextureId) -> &GpuTexture {
        self.find(id).unwrap_or(&self.transparent)
    }

    pub fn has(&self, id: TextureId) -> bool {
        self.find(id).is_some()
    }

    pub fn live(&self) -> usize {
        self.slots.iter().filter(|slot| slot.texture.is_some()).count()
    }

    fn find(&self, id: TextureId) -> Option<&GpuTexture> {
        self.slots.get(id.index())?.texture.as_ref()
    }
}

impl Slot {
    fn update(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        source: &Texture,
    ) -> Result<u64, RenderError> {
        if self.serial != source.serial() {
            *self = Self { serial: source.serial(), ..Self::default() };
            gpu.check_size(source.name(), source.size())?;
            let make = if source.is_target() { GpuTexture::target } else { GpuTexture::picture };
            self.texture = Some(make(gpu, pipelines, source.name(), source.size()));
        }
        let mut bytes = 0;
        if let Some(texture) = self.texture.as_ref().filter(|_| self.revision != source.revision())
        {
            source.changes_since(self.revision, |first_row, rows| {
                texture.write(gpu, first_row, rows);
                bytes += rows.len() as u64;
            })?;
            self.revision = source.revision();
        }
        Ok(bytes)
    }
}
