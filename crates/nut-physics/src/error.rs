use std::ops::RangeInclusive;

use nut_math::Vec2;

use crate::tuning::MAX_CORNERS;

/// Why a shape, a body, a joint or a value was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PhysicsError {
    /// A number is NaN or infinite.
    #[error("the {what} is {value}, which is not a finite number")]
    #[non_exhaustive]
    NotFinite {
        /// What the number was for.
        what: &'static str,
        /// The number.
        value: f32,
    },
    /// A number is too small or too large, such as a negative size or mass.
    #[error("the {what} is {value}, but must be from {} to {}", .range.start(), .range.end())]
    #[non_exhaustive]
    OutOfRange {
        /// What the number was for.
        what: &'static str,
        /// The number.
        value: f32,
        /// What it may be.
        range: RangeInclusive<f32>,
    },
    /// A polygon has a dent, or crosses itself.
    #[error(
        "the polygon is concave or crosses itself at {corner}; \
         split it into convex shapes, or use a chain"
    )]
    #[non_exhaustive]
    Concave {
        /// A corner that is out of place.
        corner: Vec2,
    },
    /// A polygon has no area, or a chain no length.
    #[error("a polygon needs 3 corners that are not in line, and a chain 2 different points")]
    TooFewPoints,
    /// A polygon has more corners than the limit.
    #[error("the polygon has {0} corners, but at most {MAX_CORNERS} are allowed")]
    TooManyCorners(usize),
    /// Something tried to turn a [`Collider::aabb`](crate::Collider::aabb).
    #[error("a body with an axis-aligned box cannot turn; use Collider::rect for a box that can")]
    CannotTurn,
    /// A joint does not name two different bodies of this world.
    #[error("a joint needs two different bodies that are both in the world")]
    BadJointBodies,
    /// A setting for one kind of joint was given to the other kind.
    #[error("this kind of joint has no {0}")]
    NoSuchSetting(&'static str),
    /// A loaded world uses a behaviour that [`World::link`](crate::World::link) was not given.
    #[error("a body has the behaviour {0:?}, which was not passed to World::link")]
    UnknownBehavior(String),
}

/// Passes a number that is within its range.
#[inline]
pub(crate) fn check(
    what: &'static str,
    value: f32,
    range: RangeInclusive<f32>,
) -> Result<f32, PhysicsError> {
    if range.contains(&value) {
        Ok(value)
    } else if value.is_finite() {
        Err(PhysicsError::OutOfRange { what, value, range })
    } else {
        Err(PhysicsError::NotFinite { what, value })
    }
}

/// Passes a vector whose parts are both within ±`limit`.
#[inline]
pub(crate) fn check_vector(
    what: &'static str,
    value: Vec2,
    limit: f32,
) -> Result<Vec2, PhysicsError> {
    check(what, value.x, -limit..=limit)?;
    check(what, value.y, -limit..=limit)?;
    Ok(value)
}
