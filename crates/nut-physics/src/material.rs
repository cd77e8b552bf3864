use serde::{Deserialize, Serialize};

use crate::error::{PhysicsError, check};
use crate::tuning::MAX_FACTOR;

/// What a shape is made of.
///
/// Where two materials meet, the bouncier one decides the bounce, and each friction is the
/// geometric mean `√(a·b)`, so anything slides on ice.
///
/// ```
/// # use nut_physics::PhysicsMaterial;
/// const BUMPER: PhysicsMaterial = PhysicsMaterial::METAL.with_restitution(1.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PhysicsMaterial {
    /// Mass per square pixel.
    pub density: f32,
    /// The share of its speed that an impact gives back: 0 is dead, 1 is perfectly elastic, and
    /// more, up to 10, adds energy like a pinball bumper.
    pub restitution: f32,
    /// The grip at rest. A box starts to slide on a slope whose tangent is above this.
    pub static_friction: f32,
    /// The grip while sliding.
    pub sliding_friction: f32,
}

impl PhysicsMaterial {
    /// Density 1, no bounce, and both frictions 0.6.
    pub const DEFAULT: Self = Self::new(1.0, 0.0, 0.6, 0.6);
    /// Heavy and rough.
    pub const ROCK: Self = Self::new(2.5, 0.1, 0.9, 0.7);
    /// Light, with a dull bounce.
    pub const WOOD: Self = Self::new(0.6, 0.2, 0.5, 0.35);
    /// Very heavy and smooth.
    pub const METAL: Self = Self::new(7.8, 0.15, 0.3, 0.2);
    /// Keeps most of its speed in a bounce.
    pub const BOUNCY_BALL: Self = Self::new(1.1, 0.85, 0.9, 0.8);
    /// Very light, with no bounce of its own.
    pub const PILLOW: Self = Self::new(0.1, 0.0, 0.8, 0.6);

    const fn new(density: f32, restitution: f32, static_friction: f32, sliding: f32) -> Self {
        Self { density, restitution, static_friction, sliding_friction: sliding }
    }

    /// With another density.
    #[must_use]
    pub const fn with_density(self, density: f32) -> Self {
        Self { density, ..self }
    }

    /// With another restitution.
    #[must_use]
    pub const fn with_restitution(self, restitution: f32) -> Self {
        Self { restitution, ..self }
    }

    /// With other frictions, at rest and while sliding.
    #[must_use]
    pub const fn with_friction(self, static_friction: f32, sliding_friction: f32) -> Self {
        Self { static_friction, sliding_friction, ..self }
    }

    /// The static friction, the sliding friction and the restitution between two materials.
    #[inline]
    pub(crate) fn mix(&self, other: &Self) -> [f32; 3] {
        [
            (self.static_friction * other.static_friction).sqrt(),
            (self.sliding_friction * other.sliding_friction).sqrt(),
            self.restitution.max(other.restitution),
        ]
    }

    pub(crate) fn check(self) -> Result<Self, PhysicsError> {
        check("density", self.density, 0.0..=MAX_FACTOR)?;
        check("restitution", self.restitution, 0.0..=10.0)?;
        check("static friction", self.static_friction, 0.0..=MAX_FACTOR)?;
        check("sliding friction", self.sliding_friction, 0.0..=MAX_FACTOR)?;
        Ok(self)
    }
}

impl Default for PhysicsMaterial {
    fn default() -> Self {
        Self::DEFAULT
    }
}
