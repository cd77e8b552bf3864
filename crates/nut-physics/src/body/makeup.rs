use std::sync::Arc;

use nut_math::{Rect, Vec2};

use super::{Body, BodyKind, Makeup, Mass, change};
use crate::error::{PhysicsError, check};
use crate::tuning::MAX_MASS;
use crate::{Collider, PhysicsMaterial};

impl Body {
    /// The shapes, in the order they were given. Events and queries name them by this index.
    pub fn colliders(&self) -> &[Collider] {
        &self.shapes
    }

    /// Replaces all the shapes. Give them facing right: a mirrored body mirrors them. The mass
    /// follows, unless it was given directly.
    pub fn set_colliders(&mut self, shapes: impl IntoIterator<Item = Collider>) {
        let shapes: Arc<[Collider]> = shapes.into_iter().map(self.facing()).collect();
        let turned = self.motion.angle != 0.0 && shapes.iter().any(|shape| shape.axis_aligned);
        let checked = shapes.iter().try_for_each(Collider::check);
        if self.accept(if turned { Err(PhysicsError::CannotTurn) } else { checked }).is_some() {
            self.shapes = shapes;
            self.weigh();
        }
    }

    /// Turns a shape from facing right to how it lies on this body, or back.
    pub(super) fn facing(&self) -> fn(Collider) -> Collider {
        if self.makeup.mirrored { Collider::mirrored } else { std::convert::identity }
    }

    /// The smallest upright rectangle around all the shapes, in the world.
    pub fn bounds(&self) -> Rect {
        self.shapes.iter().fold(Rect::NOTHING, |all, shape| all.union(shape.bounds(self.pose())))
    }

    /// The mass, which is 0 for a static or kinematic body.
    pub fn mass(&self) -> f32 {
        if self.mass.inverse > 0.0 { 1.0 / self.mass.inverse } else { 0.0 }
    }

    /// One over the mass, which is 0 for a static or kinematic body.
    pub fn inverse_mass(&self) -> f32 {
        self.mass.inverse
    }

    /// One over the moment of inertia, which is 0 for a body that forces cannot turn.
    pub fn inverse_inertia(&self) -> f32 {
        self.mass.inverse_inertia
    }

    /// Gives the mass directly, whatever the density. 0 makes a dynamic body static, and more
    /// makes a static one dynamic.
    pub fn set_mass(&mut self, mass: f32) {
        if let Some(mass) = self.accept(check("mass", mass, 0.0..=MAX_MASS)) {
            self.remake(|makeup| makeup.given_mass = Some(mass));
        }
    }

    /// The centre of mass, in the world.
    #[inline]
    pub fn center_of_mass(&self) -> Vec2 {
        self.motion.pose.to_world(self.mass.center)
    }

    /// The material of every shape that has none of its own.
    pub fn material(&self) -> PhysicsMaterial {
        self.makeup.material
    }

    /// Sets the material of every shape that has none of its own.
    pub fn set_material(&mut self, material: PhysicsMaterial) {
        if let Some(material) = self.accept(material.check()) {
            self.remake(|makeup| makeup.material = material);
        }
    }

    /// The layers that the body is on, one to a bit.
    pub fn layers(&self) -> u32 {
        self.makeup.layers[0]
    }

    /// The layers that the body meets.
    pub fn mask(&self) -> u32 {
        self.makeup.layers[1]
    }

    /// Sets the layers that the body is on and those it meets, one to a bit. Two bodies meet if
    /// each is on a layer in the other's mask. At first a body is on layer `1` and meets all.
    pub fn set_layers(&mut self, layers: u32, mask: u32) {
        self.remake(|makeup| makeup.layers = [layers, mask]);
    }

    /// Whether the body can spin. A character, or a body with a [`Collider::aabb`], never can.
    pub fn rotates(&self) -> bool {
        self.mass.can_turn
    }

    /// Lets the body spin, or holds it at its angle.
    pub fn set_rotates(&mut self, rotates: bool) {
        self.remake(|makeup| makeup.rotates = rotates);
    }

    /// Whether the whole body is a sensor.
    pub fn is_sensor(&self) -> bool {
        self.makeup.sensor
    }

    /// Makes every shape a sensor, which raises events and stops nothing.
    pub fn set_sensor(&mut self, sensor: bool) {
        self.remake(|makeup| makeup.sensor = sensor);
    }

    /// Whether the body is a one-way platform.
    pub fn is_one_way(&self) -> bool {
        self.makeup.one_way
    }

    /// Makes the body solid only to what comes down onto its top. The top turns with the body.
    pub fn set_one_way(&mut self, one_way: bool) {
        self.remake(|makeup| makeup.one_way = one_way);
    }

    /// Lets this body fall through the one-way platforms that it stands on now, and no others.
    pub fn drop_through(&mut self) {
        self.mark(change::DROP_THROUGH | change::SPEED);
    }

    /// Whether the shapes are mirrored.
    pub fn is_mirrored(&self) -> bool {
        self.makeup.mirrored
    }

    /// Mirrors the shapes left to right about the body's position, for a body that faces left.
    /// The angle stays as it is. [`colliders`](Self::colliders) shows them as they lie.
    pub fn set_mirrored(&mut self, mirrored: bool) {
        if mirrored != self.makeup.mirrored {
            self.shapes = self.shapes.iter().cloned().map(Collider::mirrored).collect();
            self.remake(|makeup| makeup.mirrored = mirrored);
        }
    }

    fn remake(&mut self, edit: impl FnOnce(&mut Makeup)) {
        let before = self.makeup;
        edit(&mut self.makeup);
        if self.makeup != before {
            self.weigh();
        }
    }

    pub(crate) fn weigh(&mut self) {
        self.mass = Mass::of(&self.shapes, &self.makeup);
        if self.kind() == BodyKind::Static {
            (self.motion.velocity, self.motion.spin) = (Vec2::ZERO, 0.0);
        } else if !self.mass.can_turn {
            self.motion.spin = 0.0;
        }
        self.mark(change::MAKEUP);
    }
}
