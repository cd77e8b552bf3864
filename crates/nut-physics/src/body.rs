mod build;
mod forces;
mod makeup;
mod mass;
mod motion;
mod stored;

use std::sync::Arc;

use nut_math::{Id, Vec2};
use serde::{Deserialize, Serialize};

use crate::behavior::Link;
use crate::character::Walker;

use crate::{Collider, PhysicsError, PhysicsMaterial, Pose};
use mass::Mass;

/// Names a body in a [`World`](crate::World).
pub type BodyId = Id<Body>;

/// A rigid body. Build one, [add](crate::World::add) it, and then reach it as `world[id]`.
///
/// Velocities, accelerations and damping are in the body's own time: see
/// [`set_time_scale`](Self::set_time_scale).
///
/// # Bad values
/// A method that is given NaN, infinity or a value out of range changes nothing. It logs a warning
/// and keeps the reason in [`refused`](Self::refused). If that happens while the body is being
/// built, [`World::add`](crate::World::add) returns the error.
#[derive(Debug)]
pub struct Body {
    pub(crate) motion: Motion,
    pub(crate) mass: Mass,
    pub(crate) makeup: Makeup,
    pub(crate) shapes: Arc<[Collider]>,
    pub(crate) extra: Option<Box<Extra>>,
    /// What is known not to have changed since the world lent the body out. At all other times
    /// this is empty, so a body that is put in another's place counts as changed in every way.
    pub(crate) unchanged: u8,
}

impl Clone for Body {
    fn clone(&self) -> Self {
        Self { shapes: self.shapes.clone(), extra: self.extra.clone(), unchanged: 0, ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.motion, self.mass, self.makeup) = (source.motion, source.mass, source.makeup);
        self.unchanged = 0;
        self.extra.clone_from(&source.extra);
        if !Arc::ptr_eq(&self.shapes, &source.shapes) {
            self.shapes = source.shapes.clone();
        }
    }
}

/// How a body moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BodyKind {
    /// Has no mass and stays where it is put.
    #[default]
    Static,
    /// Moved by forces and contacts.
    Dynamic,
    /// Moves at the velocity it is given, and nothing stops it.
    Kinematic,
    /// Moves at the velocity it is given, falls, and slides along what it meets.
    Character,
}

/// The kinds of change that the world must catch up with.
pub(crate) mod change {
    pub const SPEED: u8 = 1;
    pub const POSE: u8 = 2;
    pub const MAKEUP: u8 = 4;
    pub const DROP_THROUGH: u8 = 8;
    /// The whole body was put in the place of another. No method marks this.
    pub const REPLACED: u8 = 16;
    pub const ALL: u8 = 31;
}

/// What a step reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Motion {
    pub pose: Pose,
    pub angle: f32,
    pub velocity: Vec2,
    pub spin: f32,
    pub rest_time: f32,
    pub force: Vec2,
    pub torque: f32,
    pub acceleration: Vec2,
    pub gravity_scale: f32,
    pub time_scale: f32,
    /// The time scale of the slowest body that this one is joined to, itself included.
    pub shared_clock: Option<f32>,
    pub damping: [f32; 2],
    pub epsilon: f32,
    pub can_sleep: bool,
}

impl Motion {
    const NEW: Self = Self {
        pose: Pose { position: Vec2::ZERO, axis: Vec2::X },
        angle: 0.0,
        velocity: Vec2::ZERO,
        spin: 0.0,
        rest_time: 0.0,
        force: Vec2::ZERO,
        torque: 0.0,
        acceleration: Vec2::ZERO,
        gravity_scale: 1.0,
        time_scale: 1.0,
        shared_clock: None,
        damping: [0.0; 2],
        epsilon: 0.01,
        can_sleep: true,
    };
}

/// What the user chose, from which the mass and the colliding parts follow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Makeup {
    pub owner: u64,
    /// `Dynamic` here is static in effect while there is no mass.
    pub kind: BodyKind,
    pub given_mass: Option<f32>,
    pub material: PhysicsMaterial,
    pub layers: [u32; 2],
    pub rotates: bool,
    pub sensor: bool,
    pub one_way: bool,
    pub mirrored: bool,
}

impl Makeup {
    const NEW: Self = Self {
        owner: 0,
        kind: BodyKind::Dynamic,
        given_mass: None,
        material: PhysicsMaterial::DEFAULT,
        layers: [1, u32::MAX],
        rotates: true,
        sensor: false,
        one_way: false,
        mirrored: false,
    };
}

/// What few bodies have, kept apart so that the others stay small.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Extra {
    #[serde(rename = "behaviour")]
    pub behavior: Option<Link>,
    pub state: [f32; 4],
    pub walker: Option<Walker>,
    #[serde(skip)]
    pub inside_behavior: bool,
    #[serde(skip)]
    pub refused: Option<PhysicsError>,
}

impl Body {
    /// How the body moves.
    #[inline]
    pub fn kind(&self) -> BodyKind {
        self.mass.kind
    }

    /// The number that ties the body to something in the game. It is 0 until set.
    pub fn owner(&self) -> u64 {
        self.makeup.owner
    }

    /// Sets the number that events and queries report as the body's owner.
    pub fn set_owner(&mut self, owner: u64) {
        self.makeup.owner = owner;
    }

    /// Why a value was refused, if one ever was. This is the first such reason.
    pub fn refused(&self) -> Option<&PhysicsError> {
        self.extra.as_ref()?.refused.as_ref()
    }

    pub(crate) fn extra_mut(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
    }

    #[inline]
    pub(crate) fn mark(&mut self, change: u8) {
        self.unchanged &= !change;
    }

    /// Passes a good value, and records why a bad one was refused.
    #[inline]
    pub(crate) fn accept<T>(&mut self, checked: Result<T, PhysicsError>) -> Option<T> {
        checked.map_err(|error| self.refuse(error)).ok()
    }

    #[cold]
    fn refuse(&mut self, error: PhysicsError) {
        // Once is enough: a bad value tends to come back every tick.
        if self.refused().is_none() {
            log::warn!("a body refused a value: {error}");
            self.extra_mut().refused = Some(error);
        }
    }
}
