//! Drawing with a wgpu 31 device of your own, onto your own textures.
//!
//! Only this module has wgpu's types in its signatures. It is named for their version, so that one
//! for a newer wgpu can be added beside it. The example `own_device` is a whole program.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nut_math::{Color, UVec2, uvec2};

use crate::device::{Faults, Gpu};
use crate::target::{Acquired, Surface, Target, Window};
use crate::{Frame, RenderError, Renderer};

/// A [`Renderer`] on a device that stays yours. It needs no features and only WebGL2's limits.
///
/// It installs no handlers, so wgpu's errors and the loss of the device are reported to yours.
pub struct GuestRenderer {
    renderer: Renderer,
    lent: Lent,
}

impl GuestRenderer {
    /// One that draws on textures of this format.
    ///
    /// # Errors
    /// Unless the format is `Rgba8Unorm` or `Bgra8Unorm`, their sRGB forms, `Rgb10a2Unorm` or
    /// `Rgba16Float`.
    pub fn new(
        adapter: &wgpu::Adapter,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        format: wgpu::TextureFormat,
    ) -> Result<Self, RenderError> {
        let gpu = Gpu {
            adapter: adapter.clone(),
            device: device.clone(),
            queue: queue.clone(),
            limits: device.limits(),
            faults: Faults::default(),
        };
        let lent = Lent { format, texture: Arc::default() };
        let window = Window::new(&gpu, Box::new(lent.clone()), false)
            .map_err(|_| RenderError::refused(format!("cannot draw in the format {format:?}")))?;
        Ok(Self { renderer: Renderer::new(gpu, Target::Window(window), UVec2::ONE)?, lent })
    }

    /// Starts a frame that replaces all that is on a texture, such as a surface's current one.
    /// [`Frame::finish`] submits it to the queue, and leaves presenting to you.
    ///
    /// Alpha is premultiplied. To draw over a picture of your own, clear a second texture to a
    /// transparent colour and blend that.
    ///
    /// # Errors
    /// Unless the texture is a plain 2D render attachment in this renderer's format, with one
    /// layer, one mipmap level and one sample.
    pub fn frame(
        &mut self,
        texture: &wgpu::Texture,
        clear: Color,
    ) -> Result<Frame<'_>, RenderError> {
        self.lent.lend(texture)?;
        self.renderer.resize(uvec2(texture.width(), texture.height()));
        Ok(self.renderer.frame(clear))
    }
}

impl fmt::Debug for GuestRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GuestRenderer").field("format", &self.lent.format).finish_non_exhaustive()
    }
}

/// The texture of the frame that is under way, in the place of a window's surface.
#[derive(Clone)]
struct Lent {
    format: wgpu::TextureFormat,
    texture: Arc<Mutex<Option<wgpu::Texture>>>,
}

impl Lent {
    fn lend(&self, texture: &wgpu::Texture) -> Result<(), RenderError> {
        let counts =
            [texture.depth_or_array_layers(), texture.mip_level_count(), texture.sample_count()];
        let fault = if texture.format() != self.format {
            format!("is {:?}, and the renderer was made for {:?}", texture.format(), self.format)
        } else if !texture.usage().contains(wgpu::TextureUsages::RENDER_ATTACHMENT) {
            "lacks the usage RENDER_ATTACHMENT".to_owned()
        } else if texture.dimension() != wgpu::TextureDimension::D2 || counts != [1; 3] {
            "must be 2D, with one layer, one mipmap level and one sample".to_owned()
        } else {
            *self.lock() = Some(texture.clone());
            return Ok(());
        };
        Err(RenderError::refused(format!("the texture to draw on {fault}")))
    }

    fn lock(&self) -> MutexGuard<'_, Option<wgpu::Texture>> {
        self.texture.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Surface for Lent {
    fn formats(&self, _: &Gpu) -> Vec<wgpu::TextureFormat> {
        vec![self.format]
    }

    fn configure(&mut self, _: &Gpu, _: &wgpu::SurfaceConfiguration) {}

    fn acquire(&mut self) -> Acquired {
        self.lock().take().map_or(Acquired::Occluded, Acquired::Success)
    }

    fn present(&mut self, _: &Gpu) {}

    fn recreate(&mut self) -> Result<(), RenderError> {
        Ok(())
    }
}
