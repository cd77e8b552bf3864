mod hinge;

use std::f32::consts::TAU;

use nut_math::Vec2;
use nut_math::glam::vec4;

use super::{Bodies, SubStep, linear};
use crate::Body;
use crate::joint::{Attached, Settings};
use crate::pose::{axis_of, wrap};
use crate::store::Pool;
use crate::tuning::{JOINT_DAMPING, JOINT_HERTZ, JOINT_SPEED, MAX_SPEED, MAX_STIFFNESS};

/// A joint for the length of one step.
pub(super) struct Constraint {
    index: u32,
    settings: Settings,
    rows: [u32; 2],
    /// At the start of the step: from each centre of mass to its anchor, from the first anchor to
    /// the second, and the hinge's angle.
    start_arms: [Vec2; 2],
    start_offset: Vec2,
    start_angle: f32,
    /// The arms as they are now.
    arms: [Vec2; 2],
    length: f32,
    clock: f32,
    spring: Spring,
    impulse: Vec2,
    /// Of the motor, the lower limit and the upper limit.
    turns: [f32; 3],
}

/// The same spring as a contact's: the speed it asks for per unit of error, and its share of a
/// rigid impulse.
#[derive(Clone, Copy)]
struct Spring {
    rate: f32,
    share: f32,
    /// Aiming half a sub-step ahead makes anchors move along the chord of their arc, not off it.
    lead: f32,
}

impl Spring {
    const RIGID: Self = Self { rate: 0.0, share: 1.0, lead: 0.0 };

    fn new(hertz: f32, damping: f32, step: SubStep) -> Self {
        let omega = TAU * hertz.min(MAX_STIFFNESS * step.rate);
        let drag = (2.0 * damping + step.seconds * omega).max(1e-12);
        let k = step.seconds * omega * drag;
        Self { rate: omega / drag, share: k / (1.0 + k), lead: 0.5 * step.seconds }
    }
}

impl Constraint {
    pub fn new(
        index: u32,
        joint: &Attached,
        all: &Pool<Body>,
        bodies: &Bodies,
        step: SubStep,
    ) -> Option<Self> {
        let rows = joint.bodies.map(|slot| bodies.row_of(slot));
        let masses = rows.map(|row| bodies.masses[row as usize]);
        if masses[0].x + masses[1].x == 0.0 {
            return None;
        }
        let ends = joint.bodies.map(|slot| &all[slot]);
        let anchors = [0, 1].map(|side| ends[side].pose().to_world(joint.anchors[side]));
        let arms = [0, 1].map(|i| ends[i].pose().turn(joint.anchors[i] - ends[i].mass.center));
        let (settings, clock) = (joint.joint.settings, masses[0].z.max(masses[1].z));
        let [hertz, damping] = settings.spring.unwrap_or([JOINT_HERTZ, JOINT_DAMPING]);
        let used = [settings.motor.is_some(), settings.limits.is_some(), settings.limits.is_some()];
        Some(Self {
            index,
            settings,
            rows,
            start_arms: arms,
            start_offset: anchors[1] - anchors[0],
            start_angle: wrap(ends[1].rotation() - ends[0].rotation() - joint.rest_angle),
            arms,
            length: settings.length.unwrap_or(joint.rest_length),
            clock,
            spring: Spring::new(hertz * clock, damping, step),
            impulse: joint.force * step.seconds,
            turns: [0, 1, 2].map(|i| if used[i] { joint.torques[i] * step.seconds } else { 0.0 }),
        })
    }

    pub fn store(&self, joints: &mut Pool<Attached>, bodies: &Bodies, step: SubStep) {
        let joint = &mut joints[self.index];
        // Adding 0 turns -0 into 0, as for a body's velocity.
        joint.force = self.impulse * step.rate + 0.0;
        joint.torques = self.turns.map(|turn| turn * step.rate + 0.0);
        if !(joint.force.element_sum() + joint.torques.iter().sum::<f32>()).is_finite() {
            (joint.force, joint.torques) = (Vec2::ZERO, [0.0; 3]);
        }
        self.rows.into_iter().for_each(|row| bodies.hold(row));
    }

    pub fn warm_start(&mut self, bodies: &mut Bodies) {
        if !self.settings.revolute {
            let direction = self.offset(bodies).normalize_or(Vec2::Y);
            self.impulse = direction * direction.dot(self.impulse);
        }
        let turn = self.turns[0] + self.turns[1] - self.turns[2];
        let reaction = if turn == 0.0 { Vec2::ZERO } else { self.pivot(bodies).reaction };
        self.kick(bodies, self.impulse + reaction * turn, turn);
    }

    /// With `pushing`, before the bodies move, it also closes the joint's error.
    pub fn solve(&mut self, bodies: &mut Bodies, step: SubStep, pushing: bool) {
        if !pushing {
            let turn = |side: usize| axis_of(bodies.shifts[self.rows[side] as usize].z);
            self.arms = [0, 1].map(|side| turn(side).rotate(self.start_arms[side]));
        }
        let spring = if pushing { self.spring } else { Spring::RIGID };
        if self.settings.revolute {
            self.solve_hinge(bodies, step, spring);
        } else if pushing || self.settings.spring.is_none() {
            self.solve_rod(bodies, spring);
        }
    }

    fn solve_rod(&mut self, bodies: &mut Bodies, spring: Spring) {
        let offset = self.offset(bodies);
        let direction = offset.normalize_or(Vec2::Y);
        let give = direction.dot(self.give(bodies, direction));
        let most = if self.settings.spring.is_some() { MAX_SPEED } else { self.top_speed() };
        let (slip, length) = (self.slip(bodies), offset.length());
        let swing = direction.perp_dot(slip);
        let curl = swing * swing / length.max(1.0) + direction.dot(self.curl(bodies));
        let closing =
            (spring.rate * (length - self.length) + spring.lead * curl).min(most).max(-most);
        let excess = direction.dot(slip) + closing;
        let held = direction.dot(self.impulse);
        let change = direction * ((held - excess / give) * spring.share - held);
        self.impulse += change;
        self.kick(bodies, change, 0.0);
    }

    fn top_speed(&self) -> f32 {
        JOINT_SPEED * self.clock
    }

    /// From the first anchor to the second.
    fn offset(&self, bodies: &Bodies) -> Vec2 {
        let moved = |side: usize| {
            linear(bodies.shifts[self.rows[side] as usize])
                + (self.arms[side] - self.start_arms[side])
        };
        self.start_offset + (moved(1) - moved(0))
    }

    /// The velocity of the second anchor against the first.
    fn slip(&self, bodies: &Bodies) -> Vec2 {
        let [a, b] = self.rows.map(|row| bodies.velocities[row as usize]);
        linear(b - a) + self.arms[1].perp() * b.z - self.arms[0].perp() * a.z
    }

    /// The acceleration of the second anchor against the first that spinning alone gives.
    fn curl(&self, bodies: &Bodies) -> Vec2 {
        let [a, b] = self.rows.map(|row| bodies.velocities[row as usize].z);
        self.arms[0] * (a * a) - self.arms[1] * (b * b)
    }

    /// What an impulse would add to [`slip`](Self::slip).
    fn give(&self, bodies: &Bodies, impulse: Vec2) -> Vec2 {
        let of = |side: usize| {
            let (mass, arm) = (bodies.masses[self.rows[side] as usize], self.arms[side]);
            impulse * mass.x + arm.perp() * (mass.y * arm.perp_dot(impulse))
        };
        of(0) + of(1)
    }

    fn kick(&self, bodies: &mut Bodies, impulse: Vec2, turn: f32) {
        let on =
            |side: usize| vec4(impulse.x, impulse.y, self.arms[side].perp_dot(impulse) + turn, 0.0);
        bodies.kick(self.rows[0], -on(0));
        bodies.kick(self.rows[1], on(1));
    }
}
