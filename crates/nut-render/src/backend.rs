use wgpu::Backends;

use crate::RenderError;

/// The graphics API that a [`Renderer`](crate::Renderer) draws with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// The one that the `WGPU_BACKEND` environment variable names, or else the best that works.
    #[default]
    Auto,
    /// Vulkan.
    Vulkan,
    /// Metal.
    Metal,
    /// Direct3D 12.
    Dx12,
    /// OpenGL or OpenGL ES.
    Gl,
}

impl Backend {
    /// Calls `open` with each set of APIs that this stands for, until one works.
    pub(crate) fn first_working<T>(
        self,
        open: impl Fn(Backends) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        match self {
            Self::Vulkan => open(Backends::VULKAN),
            Self::Metal => open(Backends::METAL),
            Self::Dx12 => open(Backends::DX12),
            Self::Gl => open(Backends::GL),
            // Only WebGL2 starts without waiting, which a browser does not allow.
            Self::Auto if cfg!(target_arch = "wasm32") => open(Backends::GL),
            Self::Auto => match Backends::from_env().filter(|named| !named.is_empty()) {
                Some(named) => open(named),
                // Merely starting GL is slow and noisy on some systems, so it waits its turn.
                None => open(Backends::PRIMARY).or_else(|_| open(Backends::all())),
            },
        }
    }
}
