//! The parts of a stage that a cargo feature leaves out. Each then has a stand-in that holds and
//! does nothing, so the tick, the snapshot and the rewind are written once.

#[cfg(not(feature = "combat"))]
mod no_combat;
#[cfg(not(feature = "vat"))]
mod no_crowds;
#[cfg(not(feature = "physics"))]
mod no_physics;
#[cfg(not(all(feature = "physics", feature = "vat")))]
mod refusal;

#[cfg(feature = "physics")]
pub(crate) use nut_physics::{Behavior, BodyId, Contact, World as Physics};
#[cfg(feature = "vat")]
pub(crate) use nut_vat::{Crowds, MemberId};

#[cfg(not(feature = "vat"))]
pub(crate) use self::no_crowds::{MemberId, NoCrowds as Crowds};
#[cfg(not(feature = "physics"))]
pub(crate) use self::no_physics::{Behavior, BodyId, Contact, NoPhysics as Physics};
