use std::fmt;
use std::sync::Arc;

use wgpu::CurrentSurfaceTexture;
use wgpu::rwh::{DisplayHandle, HandleError, HasDisplayHandle};

use super::window::{Acquired, Surface};
use crate::RenderError;
use crate::device::{self, Gpu};

type SharedWindow = Arc<dyn wgpu::DisplayAndWindowHandle>;

/// The surface of a real window.
pub(crate) struct WindowSurface {
    acquired: Option<wgpu::SurfaceTexture>,
    /// `None` after it was lost and could not be made again.
    surface: Option<wgpu::Surface<'static>>,
    instance: wgpu::Instance,
    window: SharedWindow,
}

/// Opens a device that can draw to the window.
pub(crate) async fn open_surface(
    backends: wgpu::Backends,
    window: SharedWindow,
) -> Result<(Gpu, WindowSurface), RenderError> {
    // GL has to know the display before there is a surface.
    let display = Box::new(Display(window.clone()));
    let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(display);
    let instance = device::new_instance(backends, descriptor);
    let surface = instance.create_surface(window.clone());
    // With no driver there is no surface either, and the missing driver is the better message.
    let gpu = Gpu::open(&instance, surface.as_ref().ok()).await?;
    let surface = Some(surface.map_err(surface_error)?);
    Ok((gpu, WindowSurface { acquired: None, surface, instance, window }))
}

/// Opens WebGPU for a canvas if that works, and otherwise WebGL2.
#[cfg(target_arch = "wasm32")]
pub(crate) async fn open_canvas(window: SharedWindow) -> Result<(Gpu, WindowSurface), RenderError> {
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = device::new_instance(wgpu::Backends::BROWSER_WEBGPU, descriptor);
    // A canvas is bound for good to the first API that asks for it, so the device comes first.
    let Ok(gpu) = Gpu::open(&instance, None).await else {
        return open_surface(wgpu::Backends::GL, window).await;
    };
    let mut surface = WindowSurface { acquired: None, surface: None, instance, window };
    surface.recreate()?;
    Ok((gpu, surface))
}

impl Surface for WindowSurface {
    fn formats(&self, gpu: &Gpu) -> Vec<wgpu::TextureFormat> {
        self.surface.iter().flat_map(|it| it.get_capabilities(&gpu.adapter).formats).collect()
    }

    fn configure(&mut self, gpu: &Gpu, configuration: &wgpu::SurfaceConfiguration) {
        if let Some(surface) = &self.surface {
            surface.configure(&gpu.device, configuration);
        }
    }

    fn acquire(&mut self) -> Acquired {
        let Some(surface) = &self.surface else { return Acquired::Lost };
        let mut keep = |texture| self.acquired.insert(texture).texture.clone();
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => Acquired::Success(keep(texture)),
            CurrentSurfaceTexture::Suboptimal(texture) => Acquired::Suboptimal(keep(texture)),
            CurrentSurfaceTexture::Timeout => Acquired::Timeout,
            CurrentSurfaceTexture::Occluded => Acquired::Occluded,
            CurrentSurfaceTexture::Outdated => Acquired::Outdated,
            CurrentSurfaceTexture::Lost => Acquired::Lost,
            CurrentSurfaceTexture::Validation => Acquired::Validation,
        }
    }

    fn present(&mut self, gpu: &Gpu) {
        if let Some(texture) = self.acquired.take() {
            gpu.queue.present(texture);
        }
    }

    fn recreate(&mut self) -> Result<(), RenderError> {
        // A window may have only one surface at a time.
        self.surface = None;
        let surface = self.instance.create_surface(self.window.clone());
        self.surface = Some(surface.map_err(surface_error)?);
        Ok(())
    }
}

fn surface_error(cause: wgpu::CreateSurfaceError) -> RenderError {
    RenderError::Surface(cause.to_string())
}

/// Gives any window the `Debug` that wgpu asks of a display.
struct Display(SharedWindow);

impl HasDisplayHandle for Display {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        self.0.display_handle()
    }
}

impl fmt::Debug for Display {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display_handle().fmt(f)
    }
}
