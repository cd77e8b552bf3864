//! The solver's loops over all contacts and all bodies, shared between threads where there are any.

use std::cell::Cell;

use nut_math::glam::Vec4;

use nut_math::prefetch;

use super::batch::Batch;
use super::colours::{Colours, Group};
use super::{Bodies, MEETINGS, Meeting, SubStep};
use crate::lanes::{Kernel, Lanes, Simd, WIDTH};
use crate::threads::{Crew, share};

/// A thread takes this many batches at a time, which is a microsecond or two of work.
const TASK: usize = 16;
/// The same for bodies.
const BODIES: usize = 512;

#[derive(Clone, Copy)]
pub(super) enum Pass {
    WarmStart,
    Push,
    Relax,
}

pub(super) struct Passes<'a> {
    pub colours: &'a Colours,
    pub crew: Option<&'a Crew>,
    pub simd: Simd,
    pub step: SubStep,
}

impl Passes<'_> {
    pub fn prepare(&self, batches: &mut [Batch], meetings: &[Meeting], bodies: &Bodies) {
        let (simd, step) = (self.simd, self.step);
        self.by_colour(batches, |batches, groups| {
            simd.run(Prepare { batches, groups, meetings, bodies, step });
        });
    }

    pub fn solve(&self, pass: Pass, batches: &mut [Batch], bodies: &mut Bodies) {
        let (simd, step, shifts) = (self.simd, self.step, &bodies.shifts[..]);
        let velocities =
            &Velocities(Cell::from_mut(&mut bodies.velocities[..]).as_slice_of_cells());
        self.by_colour(batches, move |batches, _| {
            simd.run(Solve { pass, batches, velocities: velocities.cells(), shifts, step });
        });
    }

    pub fn accelerate(&self, bodies: &mut Bodies) {
        let Bodies { velocities, unheld, drives, .. } = bodies;
        let rows = ((&mut velocities[..], &mut unheld[..]), 0..drives.len());
        share(self.crew, rows, BODIES, |((velocities, unheld), rows)| {
            let rows = velocities.iter_mut().zip(unheld).zip(&drives[rows]);
            for ((velocity, unheld), &[gain, kept]) in rows {
                let held = *velocity - *unheld;
                *unheld = (*velocity + gain) * kept;
                *velocity = *unheld + held;
            }
        });
    }

    pub fn advance(&self, bodies: &mut Bodies) {
        let (Bodies { velocities, shifts, .. }, seconds) = (bodies, self.step.seconds);
        share(self.crew, (&mut shifts[..], 0..velocities.len()), BODIES, |(shifts, rows)| {
            for (shift, &velocity) in shifts.iter_mut().zip(&velocities[rows]) {
                *shift += velocity * seconds;
            }
        });
    }

    pub fn store(&self, batches: &[Batch], meetings: &mut [Meeting], bodies: &Bodies) {
        let places = self.colours.places();
        share(self.crew, (meetings, 0..places.len()), MEETINGS, |(meetings, range)| {
            for (meeting, place) in meetings.iter_mut().zip(&places[range]) {
                let Some(batch) = batches.get(place.lane as usize / WIDTH) else { continue };
                batch.store(place.lane as usize % WIDTH, meeting, self.step);
                if meeting.impulse > 0.0 {
                    place.rows.into_iter().for_each(|row| bodies.hold(row));
                }
            }
        });
    }

    /// Visits the batches as if in order. Two calls overlap only within one disjoint run.
    fn by_colour(&self, batches: &mut [Batch], visit: impl Fn(&mut [Batch], &[Group]) + Sync) {
        let (groups, mut done) = (self.colours.groups(), 0);
        if self.crew.is_some() {
            for run in self.colours.disjoint_runs().iter().filter(|run| run.len() > 3 * TASK) {
                visit(&mut batches[done..run.start], &groups[done..run.start]);
                let (items, visit) = ((&mut batches[run.clone()], run.clone()), &visit);
                share(self.crew, items, TASK, move |(batches, run)| visit(batches, &groups[run]));
                done = run.end;
            }
        }
        visit(&mut batches[done..], &groups[done..]);
    }
}

/// A column that several threads write to. The `physics` benchmark's `-2t` cases show the gain.
struct Velocities<'a>(&'a [Cell<Vec4>]);

impl Velocities<'_> {
    /// A closure that named the field would capture that, and not the whole.
    fn cells(&self) -> &[Cell<Vec4>] {
        self.0
    }
}

// SAFETY: only `Passes::solve` makes one. A batch touches no cell but those of its own rows, which
// are its group's, and batches run at the same time only within one of `Colours::disjoint_runs`,
// where no two groups have a row in common. `Crew::share` orders each run after the one before.
#[allow(unsafe_code)]
unsafe impl Sync for Velocities<'_> {}

struct Prepare<'a> {
    batches: &'a mut [Batch],
    groups: &'a [Group],
    meetings: &'a [Meeting],
    bodies: &'a Bodies,
    step: SubStep,
}

impl Kernel for Prepare<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        for (at, (batch, group)) in self.batches.iter_mut().zip(self.groups).enumerate() {
            for &index in self.groups.get(at + 2).map_or(&[][..], |ahead| &ahead.meetings) {
                prefetch(self.meetings, index as usize);
            }
            batch.prepare::<L>(group, self.meetings, self.bodies, self.step);
        }
    }
}

struct Solve<'a> {
    pass: Pass,
    batches: &'a mut [Batch],
    velocities: &'a [Cell<Vec4>],
    shifts: &'a [Vec4],
    step: SubStep,
}

impl Kernel for Solve<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { pass, batches, velocities, shifts, step } = self;
        for batch in batches {
            match pass {
                Pass::WarmStart => batch.warm_start::<L>(velocities),
                Pass::Push => batch.push::<L>(velocities, step),
                Pass::Relax => batch.relax::<L>(velocities, shifts, step),
            }
        }
    }
}
