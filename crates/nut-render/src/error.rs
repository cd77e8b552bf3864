use nut_draw::ImageError;
use nut_math::UVec2;

const WHAT_TO_INSTALL: &str = if cfg!(target_os = "linux") {
    "Install your graphics card's Vulkan or OpenGL driver. On Debian and Ubuntu, \
     `apt install mesa-vulkan-drivers libvulkan1` also works without a graphics card"
} else if cfg!(target_arch = "wasm32") {
    "Use a browser that has WebGPU or WebGL2, with its hardware acceleration switched on"
} else {
    "Install the latest driver for your graphics card"
};

/// A renderer could not be made, or could not draw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// There is nothing to draw with.
    #[error("no graphics adapter was found. {WHAT_TO_INSTALL}. ({0})")]
    NoAdapter(String),
    /// The window cannot be drawn to.
    #[error("cannot draw to the window: {0}")]
    Surface(String),
    /// A texture or the target is larger than the adapter allows.
    #[error(
        "{name:?} is {}x{}, but this graphics adapter allows at most {limit} pixels a side",
        size.x,
        size.y
    )]
    #[non_exhaustive]
    TooLarge {
        /// The file that it came from, or what it is for.
        name: String,
        /// Its width and height.
        size: UVec2,
        /// The longest side that the adapter allows.
        limit: u32,
    },
    /// A page of an atlas could not be decoded.
    #[error(transparent)]
    Image(#[from] ImageError),
    /// There is no off-screen frame to read.
    #[error("there is nothing to take a screenshot of: no frame has been drawn off-screen")]
    NoScreenshot,
    /// The adapter's memory is full.
    #[error("the graphics adapter is out of memory")]
    OutOfMemory,
    /// The driver was reset or the adapter removed. Only a new renderer can draw again.
    #[error("the graphics device was lost: {0}")]
    DeviceLost(String),
    /// wgpu or the driver refused a command.
    #[error("the graphics device refused a command: {0}")]
    Refused(String),
}

impl RenderError {
    pub(crate) fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }

    pub(crate) fn from_wgpu(error: wgpu::Error) -> Self {
        match error {
            wgpu::Error::OutOfMemory { .. } => Self::OutOfMemory,
            other => Self::refused(other),
        }
    }
}
