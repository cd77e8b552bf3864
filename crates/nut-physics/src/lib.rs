//! 2D rigid bodies in pixels, each on its own clock, in a world that can be saved exactly.
//!
//! ```
//! use nut_math::vec2;
//! use nut_physics::{Body, PhysicsMaterial, Collider, World};
//!
//! let mut world = World::new();
//! world.add(Body::fixed(Collider::aabb(640.0, 20.0)).at(vec2(0.0, 300.0)))?;
//! let ball = world.add(Body::new(Collider::circle(8.0)).with_material(PhysicsMaterial::BOUNCY_BALL))?;
//!
//! for _ in 0..60 {
//!     world.step(1.0 / 60.0);
//! }
//! assert!(world[ball].velocity().y < 0.0, "the ball has bounced and is on its way up");
//! # Ok::<(), nut_physics::PhysicsError>(())
//! ```
//!
//! Units are pixels, seconds and radians. The y axis points down, so a positive angle turns
//! clockwise. The same calls give the same bits on every platform.
//!
//! Start at [`World`] and [`Body`]. For a hero that the player steers, see [`Character`].
//!
//! The feature `threads` lets large worlds use several cores: see [`World::set_threads`].

mod behavior;
mod body;
mod character;
mod contact;
mod error;
mod geometry;
mod grid;
mod intersect;
mod joint;
mod lanes;
mod material;
mod outline;
mod pairs;
mod part;
mod pose;
mod query;
mod shape;
mod solver;
mod store;
#[cfg(test)]
mod tests;
mod threads;
mod tuning;
mod world;

pub use behavior::Behavior;
pub use body::{Body, BodyId, BodyKind};
pub use character::{Character, Support};
pub use contact::{Contact, ContactPhase, PendingContact};
pub use error::PhysicsError;
pub use intersect::{Intersection, intersect, overlaps};
pub use joint::{Joint, JointId};
pub use material::PhysicsMaterial;
pub use outline::{Outline, OutlineKind};
pub use pose::Pose;
pub use query::{QueryFilter, QueryHit};
pub use shape::Collider;
pub use world::{World, WorldStats};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/physics.md")]
struct Manual;
