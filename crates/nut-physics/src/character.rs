use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use crate::error::{check, check_vector};
use crate::tuning::MAX_LENGTH;
use crate::{Body, BodyId, PhysicsError};

/// How a [`Body::character`] gets about.
///
/// Set the body's velocity, and each step moves it that way with gravity added. It slides along
/// walls, walks up slopes and steps, stays on the ground going down them, rides platforms, and
/// shoves dynamic bodies with its mass. Its velocity is measured against the ground it stands on.
///
/// ```
/// # use nut_math::vec2;
/// # use nut_physics::{Body, Character, Collider, World};
/// # let (mut world, run, jump) = (World::new(), 1.0, true);
/// let hero = world.add(Body::character(Collider::aabb(12.0, 24.0), Character::PLATFORMER))?;
///
/// world[hero].set_velocity_x(run * 120.0);
/// if jump && world[hero].ground().is_some() {
///     world[hero].set_velocity_y(-380.0);
/// }
/// world.step(1.0 / 60.0);
/// # Ok::<(), nut_physics::PhysicsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Character {
    /// Which way is up. Zero for a view from above, where all is wall and gravity is ignored.
    pub up: Vec2,
    /// The steepest slope that counts as ground, in radians, up to 1.4.
    pub max_slope: f32,
    /// The tallest step that it walks up or down without a jump, in pixels.
    pub step_height: f32,
}

impl Character {
    /// Seen from the side: slopes up to 50° and steps up to 4 pixels.
    pub const PLATFORMER: Self =
        Self { up: Vec2::NEG_Y, max_slope: 50f32.to_radians(), step_height: 4.0 };
    /// Seen from above.
    pub const TOP_DOWN: Self = Self { up: Vec2::ZERO, max_slope: 0.0, step_height: 0.0 };

    /// With another direction for up.
    #[must_use]
    pub const fn with_up(self, up: Vec2) -> Self {
        Self { up, ..self }
    }

    /// With another steepest slope.
    #[must_use]
    pub const fn with_max_slope(self, max_slope: f32) -> Self {
        Self { max_slope, ..self }
    }

    /// With another tallest step.
    #[must_use]
    pub const fn with_step_height(self, step_height: f32) -> Self {
        Self { step_height, ..self }
    }

    pub(crate) fn check(self) -> Result<Self, PhysicsError> {
        check("steepest slope", self.max_slope, 0.0..=1.4)?;
        check("step height", self.step_height, 0.0..=MAX_LENGTH)?;
        Ok(self.with_up(check_vector("up direction", self.up, MAX_LENGTH)?.normalize_or_zero()))
    }
}

/// Something that a character stands on or ran into.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Support {
    /// The body that the surface belongs to.
    pub body: BodyId,
    /// That body's owner.
    pub owner: u64,
    /// The unit direction out of the surface, towards the character.
    pub normal: Vec2,
}

/// A character's settings, and what it met in the last step.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Walker {
    pub settings: Character,
    pub ground: Option<Support>,
    pub wall: Option<Support>,
    pub ceiling: Option<Support>,
    /// The spot it stands on, in the ground's coordinates.
    pub foothold: Vec2,
    /// From that spot to the character's position.
    pub stance: Vec2,
}

impl Walker {
    pub fn new(settings: Character) -> Self {
        let (foothold, stance) = (Vec2::ZERO, Vec2::ZERO);
        Self { settings, ground: None, wall: None, ceiling: None, foothold, stance }
    }
}

impl Body {
    /// What a [character](Character) stands on. Other bodies give `None`.
    pub fn ground(&self) -> Option<Support> {
        self.walker()?.ground
    }

    /// The wall that a character pushed against in the last step.
    pub fn wall(&self) -> Option<Support> {
        self.walker()?.wall
    }

    /// The ceiling that a character bumped in the last step.
    pub fn ceiling(&self) -> Option<Support> {
        self.walker()?.ceiling
    }

    /// Changes how a character gets about. Other bodies ignore this.
    pub fn set_character(&mut self, settings: Character) {
        if let (Some(settings), Some(walker)) = (self.accept(settings.check()), self.walker_mut()) {
            walker.settings = settings;
        }
    }

    pub(crate) fn walker(&self) -> Option<&Walker> {
        self.extra.as_ref()?.walker.as_ref()
    }

    pub(crate) fn walker_mut(&mut self) -> Option<&mut Walker> {
        self.extra.as_mut()?.walker.as_mut()
    }

    pub(crate) fn leave_ground(&mut self) {
        if let Some(walker) = self.walker_mut() {
            walker.ground = None;
        }
    }
}
