use std::sync::atomic::{AtomicBool, Ordering};

use nut_math::Vec2;
use nut_math::glam::{Vec4, vec4};

use super::linear;
use crate::tuning::{BRACED_SPIN, MAX_BRACING, MAX_SPEED};
use crate::{Body, BodyKind};

/// The bodies that move in this step, in columns of (x, y, turn, unused).
/// Row 0 stands for every body that does not.
#[derive(Default)]
pub(crate) struct Bodies {
    /// The row of each body slot.
    rows: Vec<u32>,
    /// The body slot of each row after the first.
    pub slots: Vec<u32>,
    pub velocities: Vec<Vec4>,
    /// How far each has moved and turned since the step began.
    pub shifts: Vec<Vec4>,
    /// The velocities without what contacts have done in this sub-step. The difference is the sum
    /// of those contacts' impulses, so adding it again warm-starts them all without visiting one.
    pub(super) unheld: Vec<Vec4>,
    /// What a sub-step adds to the velocity, and the share of it that damping then leaves.
    pub(super) drives: Vec<[Vec4; 2]>,
    /// The inverse mass, the inverse inertia and the clock.
    pub(super) masses: Vec<Vec4>,
    held: Vec<AtomicBool>,
    /// The force that pressed on its flat faces in the last step.
    pub(super) loads: Vec<f32>,
}

impl Bodies {
    pub fn clear(&mut self, body_slots: usize) {
        self.slots.drain(..).for_each(|slot| self.rows[slot as usize] = 0);
        self.rows.resize(body_slots, 0);
        for column in [&mut self.velocities, &mut self.masses] {
            column.clear();
            column.push(Vec4::ZERO);
        }
        self.drives.clear();
        self.drives.push([Vec4::ZERO; 2]);
    }

    #[inline]
    pub fn add(&mut self, slot: u32, body: &Body, gravity: Vec2, sub_step: f32) {
        let (motion, clock) = (&body.motion, body.clock());
        let local = sub_step * clock;
        let (linear, angular) = body.total_acceleration(gravity);
        let [drag, spin_drag] = motion.damping;
        let kept = Vec4::ONE / (Vec4::ONE + vec4(drag, drag, spin_drag, 0.0) * local);
        let weight = if body.kind() == BodyKind::Dynamic { clock * clock } else { 0.0 };
        self.rows[slot as usize] = self.velocities.len() as u32;
        self.slots.push(slot);
        self.velocities.push(vec4(motion.velocity.x, motion.velocity.y, motion.spin, 0.0) * clock);
        self.drives.push([limited(vec4(linear.x, linear.y, angular, 0.0) * local) * clock, kept]);
        let mass = &body.mass;
        self.masses.push(vec4(mass.inverse * weight, mass.inverse_inertia * weight, clock, 0.0));
    }

    /// Replaces what each sub-step adds to a body's own velocity.
    pub fn drive(&mut self, slot: u32, gain: Vec4) {
        let row = self.row_of(slot) as usize;
        if row != 0 {
            self.drives[row] = [gain * self.masses[row].z, Vec4::ONE];
        }
    }

    /// Call once all are added.
    pub fn seal(&mut self) {
        self.unheld.clone_from(&self.velocities);
        self.shifts.clear();
        self.shifts.resize(self.velocities.len(), Vec4::ZERO);
        self.held.clear();
        self.held.resize_with(self.velocities.len(), AtomicBool::default);
        self.loads.clear();
        self.loads.resize(self.velocities.len(), 0.0);
    }

    /// Makes each body that rests flat under a load harder to turn, in proportion to the load.
    ///
    /// A contact can be only as stiff against tilting as its bodies' inertia allows, and on such
    /// springs a tall stack buckles. Inertia plays no part in where things balance, so this changes
    /// no resting pose, and it lapses as soon as a body tips onto an edge or spins.
    pub(super) fn brace(&mut self, sub_step: f32) {
        for (row, &load) in self.loads.iter().enumerate().filter(|(_, load)| **load > 0.0) {
            let (mass, gain) = (&mut self.masses[row], &mut self.drives[row][0]);
            let weights = load * sub_step * mass.x / linear(*gain).length();
            let still = self.velocities[row].z.abs() < BRACED_SPIN * mass.z;
            if still && weights > 1.0 && weights.is_finite() {
                let share = 1.0 / weights.min(MAX_BRACING);
                (mass.y, gain.z) = (mass.y * share, gain.z * share);
            }
        }
    }

    #[inline]
    pub(super) fn row_of(&self, slot: u32) -> u32 {
        self.rows[slot as usize]
    }

    /// Notes that a contact or a joint acted on a body.
    #[inline]
    pub(super) fn hold(&self, row: u32) {
        self.held[row as usize].store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_held(&self, row: usize) -> bool {
        self.held[row].load(Ordering::Relaxed)
    }

    /// What an impulse of (x, y, turn) does to a body's velocity.
    #[inline]
    pub(super) fn response(&self, row: u32, impulse: Vec4) -> Vec4 {
        let mass = self.masses[row as usize];
        impulse * vec4(mass.x, mass.x, mass.y, 0.0)
    }

    /// Applies an impulse that is not to be repeated in the next sub-step.
    #[inline]
    pub(super) fn kick(&mut self, row: u32, impulse: Vec4) {
        let change = self.response(row, impulse);
        self.velocities[row as usize] += change;
        self.unheld[row as usize] += change;
    }
}

#[inline]
fn limited(gain: Vec4) -> Vec4 {
    let limit = Vec4::splat(MAX_SPEED);
    gain.clamp(-limit, limit)
}
