//! Draws NutEngine's draw lists with wgpu, to a window or off-screen.
//!
//! A [`Renderer`] has one target. Each [`Frame`] records layers and fills, back to front. The
//! renderer remembers what it has uploaded, so keep your lists between frames.
//!
//! ```no_run
//! use nut_draw::{Canvas, DrawList, Layer, Resources};
//! use nut_math::{Color, Transform, uvec2};
//! use nut_render::Renderer;
//!
//! let mut resources = Resources::default();
//! let mut list = DrawList::new();
//! list.paint(Canvas::new().circle((160.0, 90.0), 60.0, Color::YELLOW), &mut resources, 1.0);
//!
//! let mut renderer = Renderer::offscreen()?;
//! renderer.resize(uvec2(320, 180));
//! let mut frame = renderer.frame(Color::BLUE);
//! frame.draw(Layer::new(&list, Transform::IDENTITY));
//! frame.finish(&resources)?;
//! renderer.screenshot()?.save_png("sun.png")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod batches;
mod device;
mod error;
mod frame;
mod materials;
mod meshes;
mod pipelines;
mod plan;
mod playback;
mod recording;
mod renderer;
mod target;
#[cfg(test)]
mod tests;
mod textures;
mod uploader;
mod view;
#[cfg(feature = "wgpu-31")]
pub mod wgpu_31;

pub use backend::Backend;
pub use error::RenderError;
pub use frame::{Frame, FrameStats};
pub use renderer::Renderer;
