mod read_back;
mod surface;
mod window;

use nut_math::UVec2;

pub(crate) use self::read_back::read_back;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::surface::open_canvas;
pub(crate) use self::surface::open_surface;
pub(crate) use self::window::Window;
#[cfg(any(test, feature = "wgpu-31"))]
pub(crate) use self::window::{Acquired, Surface};
use crate::RenderError;
use crate::device::Gpu;
use crate::pipelines::Pipelines;
use crate::textures::GpuTexture;

/// Where frames end up.
pub(crate) enum Target {
    /// The texture is made by the first frame.
    Offscreen(Option<GpuTexture>),
    Window(Window),
}

impl Target {
    pub fn format(&self) -> wgpu::TextureFormat {
        match self {
            Self::Offscreen(_) => wgpu::TextureFormat::Rgba8Unorm,
            Self::Window(window) => window.format(),
        }
    }

    /// What to draw this frame on, or `None` if it is to be skipped.
    pub fn acquire(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        size: UVec2,
    ) -> Result<Option<wgpu::TextureView>, RenderError> {
        if size.min_element() == 0 {
            return Ok(None);
        }
        match self {
            Self::Offscreen(texture) => {
                gpu.check_size("the off-screen frame", size)?;
                Ok(Some(GpuTexture::drawable(texture, gpu, pipelines, size).view.clone()))
            }
            Self::Window(window) => {
                gpu.check_size("the window", size)?;
                let texture = window.acquire(gpu, size)?;
                Ok(texture.map(|texture| texture.create_view(&Default::default())))
            }
        }
    }

    pub fn present(&mut self, gpu: &Gpu) {
        if let Self::Window(window) = self {
            window.present(gpu);
        }
    }
}
