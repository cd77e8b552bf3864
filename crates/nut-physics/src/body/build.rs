use std::sync::Arc;

use nut_math::Vec2;

use super::{Body, BodyKind, Makeup, Mass, Motion};
use crate::character::Walker;
use crate::{Behavior, Character, Collider, PhysicsMaterial};

impl Body {
    fn of_kind(kind: BodyKind, shape: Collider) -> Self {
        let (motion, makeup) = (Motion::NEW, Makeup { kind, ..Makeup::NEW });
        let (mass, shapes) = (Mass::default(), Arc::default());
        Self { motion, mass, makeup, shapes, extra: None, unchanged: 0 }.with_collider(shape)
    }

    /// A body that falls and is pushed around. Its mass comes from its area and density.
    pub fn new(shape: Collider) -> Self {
        Self::of_kind(BodyKind::Dynamic, shape)
    }

    /// A static body, for floors and walls. It is a body of mass 0.
    pub fn fixed(shape: Collider) -> Self {
        Self::new(shape).with_mass(0.0)
    }

    /// A body that moves at the velocity it is given and pushes others aside, such as a lift.
    pub fn kinematic(shape: Collider) -> Self {
        Self::of_kind(BodyKind::Kinematic, shape)
    }

    /// A body that the player steers: see [`Character`].
    pub fn character(shape: Collider, settings: Character) -> Self {
        let mut body = Self::of_kind(BodyKind::Character, shape);
        body.extra_mut().walker = body.accept(settings.check()).map(Walker::new);
        body
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// At a position.
    #[must_use]
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        self.with(|body| body.set_position(position))
    }

    /// Turned clockwise by an angle in radians.
    #[must_use]
    pub fn with_rotation(self, angle: f32) -> Self {
        self.with(|body| body.set_rotation(angle))
    }

    /// Moving, in pixels per second.
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vec2>) -> Self {
        self.with(|body| body.set_velocity(velocity))
    }

    /// Spinning clockwise, in radians per second.
    #[must_use]
    pub fn with_angular_velocity(self, speed: f32) -> Self {
        self.with(|body| body.set_angular_velocity(speed))
    }

    /// With one more shape. For many, [`with_colliders`](Self::with_colliders) is quicker.
    #[must_use]
    pub fn with_collider(self, shape: Collider) -> Self {
        self.with_colliders([shape])
    }

    /// With more shapes.
    #[must_use]
    pub fn with_colliders(self, more: impl IntoIterator<Item = Collider>) -> Self {
        let shapes = self.shapes.clone();
        self.with(|body| body.set_colliders(shapes.iter().cloned().map(body.facing()).chain(more)))
    }

    /// See [`set_material`](Self::set_material).
    #[must_use]
    pub fn with_material(self, material: PhysicsMaterial) -> Self {
        self.with(|body| body.set_material(material))
    }

    /// See [`set_mass`](Self::set_mass).
    #[must_use]
    pub fn with_mass(self, mass: f32) -> Self {
        self.with(|body| body.set_mass(mass))
    }

    /// See [`set_owner`](Self::set_owner).
    #[must_use]
    pub fn with_owner(self, owner: u64) -> Self {
        self.with(|body| body.set_owner(owner))
    }

    /// See [`set_layers`](Self::set_layers).
    #[must_use]
    pub fn with_layers(self, layers: u32, mask: u32) -> Self {
        self.with(|body| body.set_layers(layers, mask))
    }

    /// See [`set_damping`](Self::set_damping).
    #[must_use]
    pub fn with_damping(self, linear: f32, angular: f32) -> Self {
        self.with(|body| body.set_damping(linear, angular))
    }

    /// See [`set_gravity_scale`](Self::set_gravity_scale).
    #[must_use]
    pub fn with_gravity_scale(self, scale: f32) -> Self {
        self.with(|body| body.set_gravity_scale(scale))
    }

    /// See [`set_time_scale`](Self::set_time_scale).
    #[must_use]
    pub fn with_time_scale(self, scale: f32) -> Self {
        self.with(|body| body.set_time_scale(scale))
    }

    /// See [`set_epsilon`](Self::set_epsilon).
    #[must_use]
    pub fn with_epsilon(self, epsilon: f32) -> Self {
        self.with(|body| body.set_epsilon(epsilon))
    }

    /// See [`Behavior`].
    #[must_use]
    pub fn with_behavior(self, behavior: &'static dyn Behavior) -> Self {
        self.with(|body| body.set_behavior(Some(behavior)))
    }

    /// Never turned by contacts, joints or forces.
    #[must_use]
    pub fn upright(self) -> Self {
        self.with(|body| body.set_rotates(false))
    }

    /// See [`set_sensor`](Self::set_sensor).
    #[must_use]
    pub fn sensor(self) -> Self {
        self.with(|body| body.set_sensor(true))
    }

    /// See [`set_one_way`](Self::set_one_way).
    #[must_use]
    pub fn one_way(self) -> Self {
        self.with(|body| body.set_one_way(true))
    }
}
