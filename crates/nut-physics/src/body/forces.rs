use nut_math::Vec2;

use super::{Body, change};
use crate::error::{check, check_vector};
use crate::tuning::{MAX_AMOUNT, MAX_FACTOR, MAX_LENGTH, MAX_SPEED};

impl Body {
    /// Changes the velocity at once, by `impulse / mass`. A frozen body keeps it for later.
    pub fn apply_impulse(&mut self, impulse: Vec2) {
        self.apply_impulse_at(impulse, self.center_of_mass());
    }

    /// Applies an impulse at a point of the world, which also spins the body.
    pub fn apply_impulse_at(&mut self, impulse: Vec2, point: Vec2) {
        if !self.accept_push("impulse", impulse, point)
            || self.defer(|behavior, body| behavior.apply_impulse(body, impulse, point))
        {
            return;
        }
        let turn = (point - self.center_of_mass()).perp_dot(impulse) * self.mass.inverse_inertia;
        self.store_velocity(self.velocity() + impulse * self.mass.inverse, self.motion.spin + turn);
        self.mark(change::SPEED);
    }

    /// Adds to the force that acts during the next step.
    pub fn apply_force(&mut self, force: Vec2) {
        self.apply_force_at(force, self.center_of_mass());
    }

    /// Applies a force at a point of the world, which also adds torque.
    pub fn apply_force_at(&mut self, force: Vec2, point: Vec2) {
        if !self.accept_push("force", force, point)
            || self.defer(|behavior, body| behavior.apply_force(body, force, point))
        {
            return;
        }
        self.set_force(self.motion.force + force);
        self.apply_torque((point - self.center_of_mass()).perp_dot(force));
    }

    /// Adds to the clockwise torque that acts during the next step.
    pub fn apply_torque(&mut self, torque: f32) {
        self.set_torque(self.motion.torque + torque);
    }

    /// The force gathered since the last step.
    pub fn force(&self) -> Vec2 {
        self.motion.force
    }

    /// Replaces the force gathered since the last step.
    pub fn set_force(&mut self, force: Vec2) {
        if self.accept(check_vector("force", force, MAX_AMOUNT)).is_some()
            && self.mass.inverse > 0.0
        {
            self.motion.force = force;
            if self.own_acceleration().0 != Vec2::ZERO {
                self.mark(change::SPEED);
            }
        }
    }

    /// The torque gathered since the last step.
    pub fn torque(&self) -> f32 {
        self.motion.torque
    }

    /// Replaces the torque gathered since the last step.
    pub fn set_torque(&mut self, torque: f32) {
        let checked = self.accept(check("torque", torque, -MAX_AMOUNT..=MAX_AMOUNT));
        if checked.is_some() && self.mass.inverse > 0.0 {
            self.motion.torque = torque;
            if self.own_acceleration().1 != 0.0 {
                self.mark(change::SPEED);
            }
        }
    }

    /// The body's own steady acceleration, in pixels per second².
    pub fn acceleration(&self) -> Vec2 {
        self.motion.acceleration
    }

    /// Sets an acceleration that acts in every step, on top of gravity and forces.
    pub fn set_acceleration(&mut self, acceleration: Vec2) {
        let checked = self.accept(check_vector("acceleration", acceleration, MAX_LENGTH));
        if checked.is_some() && acceleration != self.motion.acceleration {
            self.motion.acceleration = acceleration;
            self.mark(change::SPEED);
        }
    }

    /// How much of the world's gravity the body feels.
    pub fn gravity_scale(&self) -> f32 {
        self.motion.gravity_scale
    }

    /// Sets how much of the world's gravity the body feels: 0 floats, and less rises.
    pub fn set_gravity_scale(&mut self, scale: f32) {
        let checked = self.accept(check("gravity scale", scale, -MAX_FACTOR..=MAX_FACTOR));
        if checked.is_some() && scale != self.motion.gravity_scale {
            self.motion.gravity_scale = scale;
            self.mark(change::SPEED);
        }
    }

    /// The linear and the angular damping.
    pub fn damping(&self) -> (f32, f32) {
        self.motion.damping.into()
    }

    /// Sets how quickly velocity and spin fade. At 1 they fall to about a third in a second.
    pub fn set_damping(&mut self, linear: f32, angular: f32) {
        let checked = check("damping", linear, 0.0..=MAX_FACTOR).and(check(
            "angular damping",
            angular,
            0.0..=MAX_FACTOR,
        ));
        if self.accept(checked).is_some() {
            self.motion.damping = [linear, angular];
        }
    }

    /// The speed below which the body is left still.
    pub fn epsilon(&self) -> f32 {
        self.motion.epsilon
    }

    /// Sets the speed, in pixels per second, below which a dynamic body is left still. A force too
    /// weak to reach that speed in a second is ignored too. Raise it for a body that jitters; at
    /// first it is 0.01.
    pub fn set_epsilon(&mut self, epsilon: f32) {
        if let Some(epsilon) = self.accept(check("epsilon", epsilon, 0.0..=MAX_SPEED)) {
            self.motion.epsilon = epsilon;
        }
    }

    /// Changes the velocity as `dt` seconds of gravity, acceleration, force and damping do.
    /// The world sees to this; call it only from [`Behavior::integrate`](crate::Behavior).
    pub fn integrate(&mut self, gravity: Vec2, dt: f32) {
        let checked = check_vector("gravity", gravity, MAX_LENGTH).and(check(
            "time step",
            dt,
            0.0..=MAX_FACTOR,
        ));
        if self.accept(checked).is_some() {
            let (linear, angular) = self.total_acceleration(gravity);
            let [drag, spin_drag] = self.motion.damping.map(|damping| 1.0 + damping * dt);
            let (velocity, spin) = (self.velocity() + linear * dt, self.motion.spin + angular * dt);
            self.store_velocity(velocity / drag, spin / spin_drag);
        }
    }

    /// The linear and angular acceleration of a body that touches nothing.
    #[inline]
    pub(crate) fn total_acceleration(&self, gravity: Vec2) -> (Vec2, f32) {
        let (linear, angular) = self.own_acceleration();
        let falls = self.makeup.kind != super::BodyKind::Kinematic;
        (if falls { linear + gravity * self.motion.gravity_scale } else { linear }, angular)
    }

    #[inline]
    fn own_acceleration(&self) -> (Vec2, f32) {
        let motion = &self.motion;
        let linear = motion.acceleration + motion.force * self.mass.inverse;
        let angular = motion.torque * self.mass.inverse_inertia;
        let felt = linear.length_squared() >= motion.epsilon * motion.epsilon;
        let spin_felt = angular.abs() * self.mass.radius >= motion.epsilon;
        (if felt { linear } else { Vec2::ZERO }, if spin_felt { angular } else { 0.0 })
    }

    fn accept_push(&mut self, what: &'static str, push: Vec2, point: Vec2) -> bool {
        let checked = check_vector(what, push, MAX_AMOUNT).and(check_vector(
            "point of a push",
            point,
            2.0 * MAX_LENGTH,
        ));
        self.accept(checked).is_some() && push != Vec2::ZERO
    }
}
