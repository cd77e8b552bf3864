//! Characters baked to vertex animation textures: the file format and its decoding.
//!
//! `nut-packer vat` bakes a glTF file to a [`Model`]. A small one can also be made in code:
//!
//! ```
//! use glam::{Mat4, Vec2, Vec3};
//! use nut_model::{Clip, Mesh, Mode, Model};
//!
//! let mesh = Mesh::quad(Vec2::ZERO, Vec2::ONE);
//! let clips = vec![Clip::new("rise", 1.0, 30.0)];
//! let rise = |_clip, time| Mat4::from_translation(Vec3::Y * time);
//! let file = Model::rigid(mesh, Mode::Bone, clips, rise)?.to_bytes();
//!
//! let model = Model::from_bytes(&file)?;
//! let clip = &model.clips()[model.clip_index("rise")?];
//! let corner = model.pose(clip.frame_at(0.25))[0].position;
//! assert!(corner.distance(Vec3::Y * 0.25) < 1e-4);
//! # Ok::<(), nut_model::ModelError>(())
//! ```
//!
//! The crate knows no GPU. [`Mesh`] and [`AnimationTexture`] are laid out to be uploaded as they
//! are, and `docs/baking.md` describes the file and the limits.

mod bounds;
mod check;
mod clip;
mod embedded;
mod error;
mod file;
mod mesh;
mod model;
mod names;
mod pose;
mod texture;

pub use bounds::Bounds;
pub use check::MAX_FRAMES;
pub use clip::Clip;
#[doc(hidden)]
pub use clip::split_frame;
pub use embedded::{ClipName, EmbeddedModel};
pub use error::ModelError;
pub use mesh::{Lod, Mesh, MeshMaterial, MeshPart, MeshTexture, TextureWrap, Vertex};
pub use model::Model;
pub use names::ClipRef;
pub use pose::PosedVertex;
pub use texture::{AnimationTexture, Mode, TEXTURE_SIDE};
