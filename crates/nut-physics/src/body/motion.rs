use nut_math::{Vec2, vec2};

use super::{Body, BodyKind, change};
use crate::Pose;
use crate::error::{PhysicsError, check, check_vector};
use crate::pose::{axis_of, wrap};
use crate::tuning::{MAX_FACTOR, MAX_LENGTH, MAX_SPEED, MAX_SPIN, MAX_TIME_SCALE, MIN_TIME_SCALE};

impl Body {
    /// The point that the shapes are measured from.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.motion.pose.position
    }

    /// Puts the body somewhere else at once, without touching what lies between.
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        let position = position.into();
        let checked = check_vector("position", position, MAX_LENGTH);
        if self.accept(checked).is_some_and(|position| position != self.position()) {
            self.motion.pose.position = position;
            self.leave_ground();
            self.mark(change::POSE);
        }
    }

    /// The clockwise angle in radians, from -π to π.
    #[inline]
    pub fn rotation(&self) -> f32 {
        self.motion.angle
    }

    /// Turns the body about its position at once.
    pub fn set_rotation(&mut self, angle: f32) {
        let checked = check("angle", angle, -MAX_FACTOR..=MAX_FACTOR).map(wrap);
        let Some(angle) = self.accept(checked).filter(|&angle| angle != self.rotation()) else {
            return;
        };
        if self.shapes.iter().any(|shape| shape.axis_aligned) {
            return self.refuse(PhysicsError::CannotTurn);
        }
        (self.motion.angle, self.motion.pose.axis) = (angle, axis_of(angle));
        self.mark(change::POSE);
    }

    /// The position and the angle together, to convert points or to place a query.
    #[inline]
    pub fn pose(&self) -> Pose {
        self.motion.pose
    }

    /// The velocity of the centre of mass, in pixels per second.
    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.motion.velocity
    }

    /// Sets the velocity. A static body has none.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) {
        let velocity = self.accept(check_vector("velocity", velocity.into(), MAX_SPEED));
        if velocity.is_some_and(|it| it != self.velocity()) && self.kind() != BodyKind::Static {
            self.motion.velocity = velocity.unwrap_or_default();
            self.mark(change::SPEED);
        }
    }

    /// Sets the velocity to the right, and leaves the fall alone.
    pub fn set_velocity_x(&mut self, speed: f32) {
        self.set_velocity(vec2(speed, self.velocity().y));
    }

    /// Sets the velocity downwards, and leaves the run alone. A jump is negative.
    pub fn set_velocity_y(&mut self, speed: f32) {
        self.set_velocity(vec2(self.velocity().x, speed));
    }

    /// The velocity of the bit of the body that is at a point of the world.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity() + (point - self.center_of_mass()).perp() * self.motion.spin
    }

    /// The clockwise spin, in radians per second.
    pub fn angular_velocity(&self) -> f32 {
        self.motion.spin
    }

    /// Sets the spin of a body that [rotates](Self::rotates).
    pub fn set_angular_velocity(&mut self, speed: f32) {
        let checked = self.accept(check("angular velocity", speed, -MAX_SPIN..=MAX_SPIN));
        let spins = self.rotates() && self.kind() != BodyKind::Static;
        if checked.is_some() && spins && speed != self.motion.spin {
            self.motion.spin = speed;
            self.mark(change::SPEED);
        }
    }

    /// Moves and turns the body by `dt` seconds of its velocity, now, through anything in the way.
    /// It gives a shot fired late in a tick its head start.
    pub fn advance(&mut self, dt: f32) {
        if let Some(dt) = self.accept(check("time step", dt, -MAX_FACTOR..=MAX_FACTOR)) {
            let dt = dt * self.clock();
            self.displace(self.velocity() * dt, self.motion.spin * dt);
            self.leave_ground();
            self.mark(change::POSE);
        }
    }

    /// How fast the body's own clock runs.
    pub fn time_scale(&self) -> f32 {
        self.motion.time_scale
    }

    /// Sets how fast the body's own clock runs, from 0 to 100. At 0.25 it follows the same path in
    /// four times the steps. At 0 it keeps its velocity for later and stands like a wall.
    /// Bodies that are joined all run on the slowest clock among them.
    pub fn set_time_scale(&mut self, scale: f32) {
        if let Some(scale) = self.accept(check("time scale", scale, 0.0..=MAX_TIME_SCALE)) {
            self.motion.time_scale = scale;
        }
    }

    /// Whether the body may fall asleep when it rests.
    pub fn can_sleep(&self) -> bool {
        self.motion.can_sleep
    }

    /// Lets the body sleep, or keeps it and all that it touches awake.
    pub fn set_can_sleep(&mut self, can_sleep: bool) {
        self.motion.can_sleep = can_sleep;
        if !can_sleep {
            self.wake();
        }
    }

    /// Wakes the body. Changing or pushing it does so too.
    pub fn wake(&mut self) {
        self.mark(change::SPEED);
    }

    #[inline]
    pub(crate) fn clock(&self) -> f32 {
        let scale = self.motion.shared_clock.unwrap_or(self.motion.time_scale);
        if scale < MIN_TIME_SCALE { 0.0 } else { scale }
    }

    /// Moves the centre of mass and turns about it.
    #[inline]
    pub(crate) fn displace(&mut self, mut shift: Vec2, turn: f32) {
        let (mut pose, motion) = (self.pose(), &mut self.motion);
        if turn != 0.0 {
            let arm = pose.turn(self.mass.center);
            motion.angle = wrap(motion.angle + turn);
            pose.axis = axis_of(motion.angle);
            shift += arm - pose.turn(self.mass.center);
        }
        let limit = Vec2::splat(MAX_LENGTH);
        // Written whole, since it is read whole next, and a read of two fresh writes stalls.
        motion.pose = Pose { position: (pose.position + shift).clamp(-limit, limit), ..pose };
    }

    /// Stores velocities that the engine worked out, held to the limits.
    #[inline]
    pub(crate) fn store_velocity(&mut self, velocity: Vec2, spin: f32) {
        let limit = Vec2::splat(MAX_SPEED);
        // Adding 0 turns -0 into 0. Which of the two a `max` gave depends on the processor.
        self.motion.velocity = velocity.clamp(-limit, limit) + 0.0;
        self.motion.spin = spin.clamp(-MAX_SPIN, MAX_SPIN) + 0.0;
    }
}
