//! One row of a constraint in eight lanes, and the bodies that it acts on.

use std::cell::Cell;

use nut_math::glam::Vec4;

use super::Batch;
use crate::lanes::{Lanes, Row, WIDTH};

#[derive(Default)]
pub(crate) struct Line {
    pub arms: [Row; 2],
    pub mass: Row,
    pub impulse: Row,
}

/// The (x, y, turn, unused) of both bodies.
pub(super) struct Pair<L> {
    pub a: [L; 4],
    pub b: [L; 4],
}

macro_rules! each_lane {
    ($lane:ident => $value:expr) => {
        each_lane!($lane => $value; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $value:expr; $($index:literal)*) => {
        [$({ let $lane: usize = $index; $value }),*]
    };
}

pub(super) use each_lane;

#[inline(always)]
fn gather<L: Lanes>(column: &[Vec4], rows: &[u32; WIDTH]) -> [L; 4] {
    L::transpose(each_lane!(lane => column[rows[lane] as usize]))
}

#[inline(always)]
fn gather_cells<L: Lanes>(column: &[Cell<Vec4>], rows: &[u32; WIDTH]) -> [L; 4] {
    L::transpose(each_lane!(lane => column[rows[lane] as usize].get()))
}

#[inline(always)]
fn scatter<L: Lanes>(column: &[Cell<Vec4>], rows: &[u32; WIDTH], lanes: [L; 4]) {
    let vectors = L::untranspose(lanes);
    each_lane!(lane => column[rows[lane] as usize].set(vectors[lane]));
}

impl<L: Lanes> Pair<L> {
    #[inline(always)]
    pub fn gather(column: &[Vec4], batch: &Batch) -> Self {
        Self { a: gather(column, &batch.rows[0]), b: gather(column, &batch.rows[1]) }
    }

    #[inline(always)]
    pub fn gather_cells(column: &[Cell<Vec4>], batch: &Batch) -> Self {
        Self { a: gather_cells(column, &batch.rows[0]), b: gather_cells(column, &batch.rows[1]) }
    }

    #[inline(always)]
    pub fn scatter(self, column: &[Cell<Vec4>], batch: &Batch) {
        scatter(column, &batch.rows[0], self.a);
        scatter(column, &batch.rows[1], self.b);
    }

    #[inline(always)]
    pub fn along(&self, [x, y]: [L; 2], line: &Line) -> L {
        let Self { a, b } = self;
        let turns = b[2] * L::load(&line.arms[1]) - a[2] * L::load(&line.arms[0]);
        (b[0] - a[0]) * x + (b[1] - a[1]) * y + turns
    }

    #[inline(always)]
    pub fn apply(&mut self, masses: &[[Row; 2]; 2], [x, y]: [L; 2], line: &Line, impulse: L) {
        let Self { a, b } = self;
        let (on_a, on_b) = (L::load(&masses[0][0]), L::load(&masses[1][0]));
        a[0] = a[0] - impulse * (on_a * x);
        a[1] = a[1] - impulse * (on_a * y);
        a[2] = a[2] - impulse * (L::load(&masses[0][1]) * L::load(&line.arms[0]));
        b[0] = b[0] + impulse * (on_b * x);
        b[1] = b[1] + impulse * (on_b * y);
        b[2] = b[2] + impulse * (L::load(&masses[1][1]) * L::load(&line.arms[1]));
    }

    /// Brings a line's impulse for this sub-step to `total`.
    #[inline(always)]
    pub fn settle(&mut self, masses: &[[Row; 2]; 2], direction: [L; 2], line: &mut Line, total: L) {
        self.apply(masses, direction, line, total - L::load(&line.impulse));
        line.impulse = total.row();
    }
}

impl Line {
    /// `at` and `offset` lead from the first centre of mass to the point and to the second.
    #[inline(always)]
    pub(super) fn new<L: Lanes>(
        masses: &Pair<L>,
        [x, y]: [L; 2],
        at: [L; 2],
        offset: [L; 2],
        impulse: L,
    ) -> Self {
        let zero = L::splat(0.0);
        let arm_a = at[0] * y - at[1] * x;
        let arm_b = (at[0] - offset[0]) * y - (at[1] - offset[1]) * x;
        let Pair { a, b } = masses;
        let give = a[0] + b[0] + a[1] * arm_a * arm_a + b[1] * arm_b * arm_b;
        let mass = give.if_above(zero, L::splat(1.0) / give, zero);
        Self { arms: [arm_a.row(), arm_b.row()], mass: mass.row(), impulse: impulse.row() }
    }
}
