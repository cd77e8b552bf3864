//! Eight contacts side by side.
//!
//! Within a step a contact keeps its normal and its lever arms, so each constraint is one fixed
//! row: its speed is `direction · (vB - vA) + armB·wB - armA·wA`. Both points of a contact lie on
//! one tangent, so they share a single row of friction.

mod line;
mod prepare;

use std::cell::Cell;

use nut_math::glam::Vec4;

use super::{Meeting, SubStep};
use crate::lanes::{Lanes, Row, WIDTH};
use crate::tuning::TOUCHING;
pub(super) use line::Line;
use line::Pair;

#[derive(Default)]
#[repr(C, align(64))]
pub(super) struct Batch {
    pub rows: [[u32; WIDTH]; 2],
    /// The inverse mass and inertia of each body.
    masses: [[Row; 2]; 2],
    pub normal: [Row; 2],
    pub two_points: bool,
    /// The spring that closes overlaps: speed per pixel, top speed, and share of a rigid impulse.
    spring: [Row; 3],
    pub tangent: Line,
    friction: Row,
    surface_speed: Row,
    /// The normal impulses of all sub-steps so far.
    pub total: Row,
    pub normals: [Point; 2],
    /// For two points: how an impulse at one changes the speed of the other, and the inverse of
    /// the 2 by 2 matrix of such changes, as its diagonal and its corner.
    coupling: Row,
    inverse: [Row; 3],
    /// The second point's mass over the first's.
    balance: Row,
}

#[derive(Default)]
#[repr(C)]
pub(super) struct Point {
    pub line: Line,
    pub gap: Row,
    start_gap: Row,
}

impl Point {
    /// Brings the gap up to date, and gives the speed at which it may close. One that is still open
    /// is left to the next push, so that an impact keeps its full speed until it lands.
    #[inline(always)]
    fn follow<L: Lanes>(&mut self, moved: &Pair<L>, normal: [L; 2], step: SubStep) -> L {
        let gap = L::load(&self.start_gap) + moved.along(normal, &self.line);
        self.gap = gap.row();
        gap.if_above(
            L::splat(TOUCHING),
            L::splat(1e9),
            gap.max(L::splat(0.0)) * L::splat(step.rate),
        )
    }
}

impl Batch {
    #[inline(always)]
    pub fn point_count(&self) -> usize {
        1 + usize::from(self.two_points)
    }

    /// The normal and the tangent.
    #[inline(always)]
    fn directions<L: Lanes>(&self) -> ([L; 2], [L; 2]) {
        let (x, y) = (L::load(&self.normal[0]), L::load(&self.normal[1]));
        ([x, y], [L::splat(0.0) - y, x])
    }

    /// Finds the normal impulses that let each point close at most as fast as it is `allowed`, and
    /// applies `share` of them. Gives their sum.
    #[inline(always)]
    fn press<L: Lanes>(&mut self, pair: &mut Pair<L>, allowed: [L; 2], share: L) -> L {
        let (zero, (normal, _)) = (L::splat(0.0), self.directions());
        let [Point { line: p, .. }, Point { line: q, .. }] = &mut self.normals;
        let (old_p, excess_p) = (L::load(&p.impulse), pair.along(normal, p) + allowed[0]);
        if !self.two_points {
            let total = ((old_p - L::load(&p.mass) * excess_p) * share).max(zero);
            pair.settle(&self.masses, normal, p, total);
            return total;
        }
        // Both points push if they can. If one would have to pull, the one that achieves more
        // pushes alone.
        let (old_q, excess_q) = (L::load(&q.impulse), pair.along(normal, q) + allowed[1]);
        let (coupling, corner) = (L::load(&self.coupling), L::load(&self.inverse[2]));
        let both_p = old_p - (L::load(&self.inverse[0]) * excess_p + corner * excess_q);
        let both_q = old_q - (L::load(&self.inverse[1]) * excess_q + corner * excess_p);
        let (mass_p, mass_q) = (L::load(&p.mass), L::load(&q.mass));
        let only_p = (old_p - mass_p * (excess_p - coupling * old_q)).max(zero);
        let only_q = (old_q - mass_q * (excess_q - coupling * old_p)).max(zero);
        let lead = only_p * only_p * L::load(&self.balance) - only_q * only_q;
        let both = both_p.min(both_q).min(L::load(&self.inverse[0]));
        let total_p = both.if_above(zero, both_p, lead.if_above(zero, only_p, zero)) * share;
        let total_q = both.if_above(zero, both_q, lead.if_above(zero, zero, only_q)) * share;
        pair.settle(&self.masses, normal, p, total_p);
        pair.settle(&self.masses, normal, q, total_q);
        total_p + total_q
    }

    #[inline(always)]
    pub fn warm_start<L: Lanes>(&self, velocities: &[Cell<Vec4>]) {
        let mut pair = Pair::<L>::gather_cells(velocities, self);
        let (normal, tangent) = self.directions();
        for Point { line, .. } in &self.normals[..self.point_count()] {
            pair.apply(&self.masses, normal, line, L::load(&line.impulse));
        }
        pair.apply(&self.masses, tangent, &self.tangent, L::load(&self.tangent.impulse));
        pair.scatter(velocities, self);
    }

    /// Lets gaps close no further than shut, and springs overlaps apart.
    #[inline(always)]
    pub fn push<L: Lanes>(&mut self, velocities: &[Cell<Vec4>], step: SubStep) {
        let mut pair = Pair::<L>::gather_cells(velocities, self);
        let (zero, mut allowed) = (L::splat(0.0), [L::splat(0.0); 2]);
        let gaps =
            [L::load(&self.normals[0].gap), L::load(&self.normals[self.point_count() - 1].gap)];
        for (allowed, gap) in allowed.iter_mut().zip(gaps) {
            let spring = (gap * L::load(&self.spring[0])).max(L::load(&self.spring[1]));
            *allowed = gap.if_above(zero, gap * L::splat(step.rate), spring);
        }
        let share = gaps[0].min(gaps[1]).if_above(zero, L::splat(1.0), L::load(&self.spring[2]));
        self.press(&mut pair, allowed, share);
        pair.scatter(velocities, self);
    }

    /// Brings the gaps up to date, stops the bodies closing where they touch, and applies friction.
    #[inline(always)]
    pub fn relax<L: Lanes>(&mut self, velocities: &[Cell<Vec4>], shifts: &[Vec4], step: SubStep) {
        let moved = Pair::<L>::gather(shifts, self);
        let (zero, (normal, tangent)) = (L::splat(0.0), self.directions());
        let mut allowed = [zero; 2];
        allowed[0] = self.normals[0].follow(&moved, normal, step);
        if self.two_points {
            allowed[1] = self.normals[1].follow(&moved, normal, step);
        }
        let mut pair = Pair::<L>::gather_cells(velocities, self);
        let pressure = self.press(&mut pair, allowed, L::splat(1.0));
        self.total = (L::load(&self.total) + pressure).row();

        let (line, limit) = (&mut self.tangent, L::load(&self.friction) * pressure);
        let slip = pair.along(tangent, line) - L::load(&self.surface_speed);
        let wanted = L::load(&line.impulse) - L::load(&line.mass) * slip;
        pair.settle(&self.masses, tangent, line, wanted.min(limit).max(zero - limit));
        pair.scatter(velocities, self);
    }

    #[inline(always)]
    pub fn store(&self, lane: usize, meeting: &mut Meeting, step: SubStep) {
        let [first, last] = [&self.normals[0], &self.normals[usize::from(meeting.two_points)]];
        meeting.points[0].w = first.line.impulse.0[lane] * step.rate;
        meeting.points[1].w = last.line.impulse.0[lane] * step.rate;
        meeting.frame.w = self.tangent.impulse.0[lane] * step.rate;
        meeting.end_gap = first.gap.0[lane].min(last.gap.0[lane]);
        meeting.impulse = self.total.0[lane];
    }
}
