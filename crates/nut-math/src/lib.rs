//! The small types that every NutEngine crate shares.
//!
//! Units are pixels, seconds and radians. The y axis points down, so a positive angle turns
//! clockwise on screen. Everything here gives the same bits on every platform.
//!
//! ```
//! use nut_math::{Rect, Rng, Transform, vec2};
//!
//! let arena = Rect::new(0.0, 0.0, 640.0, 360.0);
//! let spawn = Rng::new(7).point_in(arena);
//! let facing_left = Transform::new(spawn, 0.0, vec2(-1.0, 1.0));
//! assert_eq!(facing_left.point(vec2(10.0, 0.0)), spawn - vec2(10.0, 0.0));
//! ```

mod color;
mod ease;
pub mod exact;
mod format_version;
mod hasher;
mod id;
mod ids;
mod lerp;
mod prefetch;
mod rect;
mod rng;
mod saved;
mod transform;

pub use color::{Color, ParseColorError};
pub use ease::Ease;
#[doc(hidden)]
pub use format_version::FormatVersion;
pub use glam::{self, IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use hasher::StableHasher;
pub use id::Id;
pub use ids::Ids;
pub use lerp::Lerp;
#[doc(hidden)]
pub use prefetch::{fetch_all, prefetch, prefetch_all};
pub use rect::Rect;
pub use rng::{Rng, Uniform};
pub use saved::Saved;
pub use transform::Transform;
