use std::sync::Arc;

use nut_draw::Pixels;
use nut_math::{Color, UVec2, uvec2};
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::batches::Batches;
use crate::device::Gpu;
use crate::meshes::Meshes;
use crate::pipelines::Pipelines;
use crate::plan::Plan;
use crate::playback::FrameData;
use crate::recording::Recording;
use crate::target::{self, Target, Window};
use crate::textures::TextureCache;
use crate::uploader::Uploader;
use crate::{Backend, Frame, RenderError};

/// Draws frames to one target: a window, or a texture of its own.
pub struct Renderer {
    pub(crate) target: Target,
    pub(crate) recording: Recording,
    pub(crate) plan: Plan,
    pub(crate) frame_data: FrameData,
    pub(crate) batches: Batches,
    pub(crate) textures: TextureCache,
    /// Made by the first frame that has a crowd.
    pub(crate) meshes: Option<Meshes>,
    pub(crate) uploader: Uploader,
    pub(crate) pipelines: Pipelines,
    pub(crate) gpu: Gpu,
    size: UVec2,
    adapter_name: String,
}

impl Renderer {
    /// A renderer that needs no display. Its target is 1280x720 until it is resized.
    ///
    /// # Errors
    /// If there is no graphics adapter.
    pub fn offscreen() -> Result<Self, RenderError> {
        Self::offscreen_on(Backend::Auto)
    }

    /// Like [`offscreen`](Self::offscreen), with a graphics API of your choice.
    ///
    /// # Errors
    /// If that API has no adapter.
    pub fn offscreen_on(backend: Backend) -> Result<Self, RenderError> {
        backend.first_working(|backends| {
            Self::new(Gpu::offscreen(backends)?, Target::Offscreen(None), uvec2(1280, 720))
        })
    }

    /// A renderer for a window whose inside is `size` physical pixels. The traits are those of the
    /// raw-window-handle that wgpu uses, so this belongs to the feature `wgpu-31`.
    ///
    /// # Errors
    /// If no graphics adapter can draw on the window.
    #[cfg_attr(not(feature = "wgpu-31"), doc(hidden))]
    pub fn for_window(
        window: Arc<impl HasWindowHandle + HasDisplayHandle + Send + Sync + 'static>,
        size: UVec2,
        vsync: bool,
    ) -> Result<Self, RenderError> {
        Self::for_window_on(Backend::Auto, window, size, vsync)
    }

    /// Like [`for_window`](Self::for_window), with a graphics API of your choice.
    ///
    /// # Errors
    /// If that API has no adapter that can draw on the window.
    #[cfg_attr(not(feature = "wgpu-31"), doc(hidden))]
    pub fn for_window_on(
        backend: Backend,
        window: Arc<impl HasWindowHandle + HasDisplayHandle + Send + Sync + 'static>,
        size: UVec2,
        vsync: bool,
    ) -> Result<Self, RenderError> {
        backend.first_working(|backends| {
            let (gpu, surface) =
                pollster::block_on(target::open_surface(backends, window.clone()))?;
            let window = Window::new(&gpu, Box::new(surface), vsync)?;
            Self::new(gpu, Target::Window(window), size)
        })
    }

    /// A renderer for a browser's canvas, on WebGPU if that works and otherwise on WebGL2. The
    /// constructors that do not wait can use only WebGL2 there.
    ///
    /// # Errors
    /// If the browser offers neither.
    #[cfg(target_arch = "wasm32")]
    #[cfg_attr(not(feature = "wgpu-31"), doc(hidden))]
    pub async fn for_canvas(
        canvas: Arc<impl HasWindowHandle + HasDisplayHandle + Send + Sync + 'static>,
        size: UVec2,
    ) -> Result<Self, RenderError> {
        let (gpu, surface) = target::open_canvas(canvas).await?;
        let window = Window::new(&gpu, Box::new(surface), true)?;
        Self::new(gpu, Target::Window(window), size)
    }

    pub(crate) fn new(gpu: Gpu, target: Target, size: UVec2) -> Result<Self, RenderError> {
        let pipelines = Pipelines::new(&gpu, target.format());
        let info = gpu.adapter.get_info();
        let renderer = Self {
            target,
            recording: Recording::default(),
            plan: Plan::default(),
            frame_data: FrameData::new(&gpu, &pipelines),
            batches: Batches::default(),
            textures: TextureCache::new(&gpu, &pipelines),
            meshes: None,
            uploader: Uploader::new(&gpu),
            pipelines,
            gpu,
            size,
            adapter_name: format!("{} ({:?})", info.name, info.backend),
        };
        renderer.gpu.faults.check().map(|()| renderer)
    }

    /// The target's size in physical pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Sets the target's size from the next frame on. While a side is 0, frames are skipped.
    pub fn resize(&mut self, size: UVec2) {
        self.size = size;
    }

    /// Sets whether a window's frames wait for the display. Off-screen frames never do.
    pub fn set_vsync(&mut self, vsync: bool) {
        if let Target::Window(window) = &mut self.target {
            window.set_vsync(vsync);
        }
    }

    /// The graphics card or software rasteriser, and the API in brackets.
    pub fn adapter_name(&self) -> &str {
        &self.adapter_name
    }

    /// Starts a frame on a background colour.
    pub fn frame(&mut self, clear: Color) -> Frame<'_> {
        // A frame that was dropped unfinished has left uploads that the batches count on.
        self.uploader.submit(&self.gpu);
        if self.batches.begin_frame() {
            self.uploader.release_memory(&self.gpu);
        }
        self.recording.begin(self.size, clear);
        Frame { renderer: self }
    }

    /// Reads the last frame that was drawn off-screen, waiting for the GPU if need be.
    ///
    /// # Errors
    /// [`RenderError::NoScreenshot`] before the first frame, and for a window.
    pub fn screenshot(&self) -> Result<Pixels, RenderError> {
        match &self.target {
            Target::Offscreen(Some(texture)) => {
                target::read_back(&self.gpu, texture.view.texture())
            }
            _ => Err(RenderError::NoScreenshot),
        }
    }

    /// Blocks until the GPU has drawn every finished frame. The next frame reports any error.
    pub fn wait_idle(&self) {
        self.gpu.wait(None);
    }
}

impl std::fmt::Debug for Renderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Renderer")
            .field("size", &self.size)
            .field("adapter_name", &self.adapter_name)
            .finish_non_exhaustive()
    }
}
