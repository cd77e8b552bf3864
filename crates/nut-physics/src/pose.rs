use std::f32::consts::{PI, TAU};

use nut_math::{Vec2, exact, vec2};
use serde::{Deserialize, Serialize};

use crate::error::check_vector;
use crate::tuning::MAX_LENGTH;

/// Where a shape is and how it is turned. A plain [`Vec2`] converts to an upright one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub(crate) position: Vec2,
    /// The cosine and sine of the angle.
    pub(crate) axis: Vec2,
}

impl Pose {
    /// At a position, turned clockwise by an angle in radians.
    pub fn new(position: Vec2, angle: f32) -> Self {
        Self { position, axis: axis_of(angle) }
    }

    /// Where the shape's own origin is.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// From the shape's own coordinates to the world's.
    #[inline]
    pub fn to_world(&self, local: Vec2) -> Vec2 {
        self.position + self.turn(local)
    }

    /// From the world's coordinates to the shape's own.
    #[inline]
    pub fn to_local(&self, point: Vec2) -> Vec2 {
        self.unturn(point - self.position)
    }

    #[inline]
    pub(crate) fn turn(&self, local: Vec2) -> Vec2 {
        self.axis.rotate(local)
    }

    #[inline]
    pub(crate) fn unturn(&self, direction: Vec2) -> Vec2 {
        vec2(self.axis.dot(direction), self.axis.perp_dot(direction))
    }

    /// `other`, as seen from this pose.
    #[inline]
    pub(crate) fn relative(&self, other: Self) -> Self {
        Self { position: self.to_local(other.position), axis: self.unturn(other.axis) }
    }

    #[inline]
    pub(crate) fn shifted(self, offset: Vec2) -> Self {
        Self { position: self.position + offset, ..self }
    }

    pub(crate) fn is_valid(&self) -> bool {
        check_vector("position", self.position, MAX_LENGTH).is_ok() && self.axis.is_finite()
    }
}

impl Default for Pose {
    fn default() -> Self {
        Vec2::ZERO.into()
    }
}

impl From<Vec2> for Pose {
    fn from(position: Vec2) -> Self {
        Self { position, axis: Vec2::X }
    }
}

#[inline]
pub(crate) fn axis_of(angle: f32) -> Vec2 {
    let (sin, cos) = exact::sin_cos(angle);
    vec2(cos, sin)
}

/// The same direction, from -π to π.
#[inline]
pub(crate) fn wrap(angle: f32) -> f32 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}
