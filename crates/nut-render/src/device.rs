use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nut_math::UVec2;

use crate::RenderError;

/// Room for 256 quads.
const MIN_VERTEX_BYTES: u64 = 10 << 10;

/// An open device, and the errors that it has reported.
pub(crate) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: wgpu::Limits,
    pub faults: Faults,
}

pub(crate) fn new_instance(
    backends: wgpu::Backends,
    descriptor: wgpu::InstanceDescriptor,
) -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor { backends, ..descriptor.with_env() };
    // There are no indirect draws, and checking them would compile shaders at start-up.
    descriptor.flags.remove(wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL);
    wgpu::Instance::new(descriptor)
}

impl Gpu {
    pub fn offscreen(backends: wgpu::Backends) -> Result<Self, RenderError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        pollster::block_on(Self::open(&new_instance(backends, descriptor), None))
    }

    pub async fn open(
        instance: &wgpu::Instance,
        compatible_surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, RenderError> {
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let options = wgpu::RequestAdapterOptions {
            power_preference,
            compatible_surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await;
        let adapter = adapter.map_err(|cause| {
            let limit = std::env::var("WGPU_BACKEND").map(|it| format!("WGPU_BACKEND is {it:?}; "));
            RenderError::NoAdapter(format!("{}{cause}", limit.unwrap_or_default()))
        })?;

        // WebGL2's limits keep the renderer portable, but sizes are the adapter's own.
        let limits = wgpu::Limits {
            max_buffer_size: adapter.limits().max_buffer_size,
            ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
        };
        let descriptor =
            wgpu::DeviceDescriptor { required_limits: limits.clone(), ..Default::default() };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(RenderError::refused)?;

        let faults = Faults::default();
        let (errors, losses) = (faults.clone(), faults.clone());
        device.on_uncaptured_error(Arc::new(move |it| errors.report(RenderError::from_wgpu(it))));
        device.set_device_lost_callback(move |reason, message| {
            let cause = if message.is_empty() { format!("{reason:?}") } else { message };
            *losses.lock() = Some(RenderError::DeviceLost(cause));
        });
        Ok(Self { adapter, device, queue, limits, faults })
    }

    pub fn check_size(&self, name: &str, size: UVec2) -> Result<(), RenderError> {
        let limit = self.limits.max_texture_dimension_2d;
        if size.max_element() > limit {
            return Err(RenderError::TooLarge { name: name.to_owned(), size, limit });
        }
        Ok(())
    }

    pub fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// The buffer in `slot`, and whether that had to be made because it was missing, too small or
    /// far too large.
    pub fn fit_vertex_buffer<'a>(
        &self,
        slot: &'a mut Option<wgpu::Buffer>,
        bytes: u64,
    ) -> (&'a wgpu::Buffer, bool) {
        let needed = bytes.max(MIN_VERTEX_BYTES);
        slot.take_if(|buffer| !(needed..needed * 16).contains(&buffer.size()));
        let is_new = slot.is_none();
        let size = (needed + needed / 2).next_multiple_of(4).min(self.limits.max_buffer_size);
        let make = || self.buffer("instances", size, wgpu::BufferUsages::VERTEX);
        (slot.get_or_insert_with(make), is_new)
    }

    pub fn texture(
        &self,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&Self::texture_descriptor(label, size, format, usage))
    }

    pub fn texture_descriptor(
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureDescriptor<'_> {
        wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        }
    }

    /// Fills one mipmap level of a texture.
    pub fn write_level(&self, texture: &wgpu::Texture, mip_level: u32, bytes: &[u8]) {
        let size = texture.size().mip_level_size(mip_level, texture.dimension());
        let bytes_per_row = Some(bytes.len() as u32 / size.height);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let level = wgpu::TexelCopyTextureInfo { mip_level, ..texture.as_image_copy() };
        self.queue.write_texture(level, bytes, layout, size);
    }

    /// Blocks until a submission is done, or all of them.
    pub fn wait(&self, submission_index: Option<wgpu::SubmissionIndex>) {
        // A browser cannot wait, and itself holds back frames that outrun the GPU.
        if cfg!(target_arch = "wasm32") {
            return;
        }
        let until_done = wgpu::PollType::Wait { submission_index, timeout: None };
        if let Err(cause) = self.device.poll(until_done) {
            self.faults.report(RenderError::refused(cause));
        }
    }
}

/// The first error since the last check. Later ones mostly follow from it, and are only logged.
#[derive(Clone, Default)]
pub(crate) struct Faults(Arc<Mutex<Option<RenderError>>>);

impl Faults {
    pub fn report(&self, error: RenderError) {
        match &mut *self.lock() {
            Some(_) => log::warn!("{error}"),
            first => *first = Some(error),
        }
    }

    /// Gives each error once, except the loss of the device, which lasts.
    pub fn check(&self) -> Result<(), RenderError> {
        match &mut *self.lock() {
            Some(lost @ RenderError::DeviceLost(_)) => Err(lost.clone()),
            other => other.take().map_or(Ok(()), Err),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<RenderError>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
