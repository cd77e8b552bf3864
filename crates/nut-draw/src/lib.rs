//! What to draw, without a GPU.
//!
//! [`Sprite`], [`Shape`] and [`Label`] are plain data, and a [`Canvas`] records any mix of them.
//! [`Resources`] holds the pixels and fonts that they name. A [`DrawList`] is the result in the
//! form that a renderer takes.
//!
//! ```
//! use nut_draw::{Canvas, DrawList, Pixels, Resources};
//! use nut_math::Color;
//!
//! let mut resources = Resources::default();
//! let tile = resources.textures.add("tile", Pixels::filled(16, 16, Color::GREEN))?;
//!
//! let mut canvas = Canvas::new();
//! canvas.sprite(tile, (8.0, 8.0)).circle((40.0, 8.0), 8.0, Color::RED);
//!
//! let mut list = DrawList::new();
//! list.paint(&canvas, &mut resources, 1.0);
//! assert!(!list.is_empty());
//! # Ok::<(), nut_draw::ImageError>(())
//! ```

mod canvas;
mod depth_group;
mod image;
mod list;
mod looks;
mod material;
mod models;
mod painter;
mod pixels;
mod quad;
mod resources;
mod serial;
mod shader;
mod shape;
mod sprite;
mod states;
mod text;
mod textures;
mod viewport;

pub use canvas::Canvas;
pub use depth_group::{CrowdDetail, CrowdView};
pub use image::{Filter, Image};
pub use list::{DrawList, Layer};
pub use looks::Blend;
pub use material::{
    Base, Detail, Emission, Flow, Fog, Grade, Lighting, Material, MaterialId, ObjectLight, Rim,
    Subsurface, Terrain,
};
pub use models::{ModelId, Models};
pub use pixels::{ImageError, Pixels};
pub use resources::Resources;
pub use shader::{Shader, ShaderError, Shaders};
pub use shape::{Paint, Shape};
pub use sprite::{Pivot, Sprite};
pub use text::{Align, BmFont, Font, FontError, FontGrid, Fonts, Label, TextAnchor, TextStyle};
pub use textures::Textures;
pub use viewport::{Scaling, Viewport};

/// What the scene graph and the renderer need in order to fill and to read a draw list. These
/// layouts change with any release, so only the engine's own crates may use them.
#[doc(hidden)]
pub mod internal {
    pub use crate::depth_group::{
        BatchKey, DataLayout, DepthGroup, Instance, InstanceLights, Lens, MeshBatch, Shadow, Stand,
    };
    pub use crate::list::{Chunk, Move, Rope};
    pub use crate::looks::Looks;
    pub use crate::material::{MaterialTable, Wardrobe, Wearer, Wearing, linear};
    pub use crate::models::StoredModel;
    pub use crate::painter::Painter;
    pub use crate::quad::Quad;
    pub use crate::shader::Program;
    pub use crate::states::{DrawState, Lease, Picture, Shading, States};
    pub use crate::textures::{Placement, Texture, TextureId};
}
