//! The first phase on several threads. Each fills in sheets for the pairs that concern nobody else,
//! and the sheets are then copied out in order, with the other pairs examined in their places.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::World;
use super::narrow::{approach, is_swing, meeting, prefetch_parts};
use crate::lanes::{Kernel, Lanes};
use crate::pairs::Pair;
use crate::part::Part;
use crate::solver::Meeting;
use crate::store::{Bits, Pool};
use crate::threads::{Split, share};
use crate::tuning::AHEAD;

/// How many slots of the pool a sheet stands for.
const SLOTS: usize = 256;

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Sheet {
    meetings: Vec<Meeting>,
    /// Each pair that was passed over, and how many of the meetings come before it.
    passed_over: Vec<(u32, u32)>,
    /// How many meetings the sheets before it have.
    start: usize,
}

impl World {
    /// Examines the active pairs, unless they are too few or there is one thread.
    pub(super) fn examine_on_threads(&mut self) -> bool {
        if self.scratch.threads.crew_for(self.state.pairs.active.len()).is_none() {
            return false;
        }
        let mut all = std::mem::take(&mut self.scratch.sheets);
        let count = self.state.pairs.pool.slots.len().div_ceil(SLOTS);
        all.resize_with(count.max(all.len()), Mutex::default);
        self.fill(&all[..count]);
        let total = self.complete(&mut all[..count]);
        self.copy_out(&all[..count], total);
        self.scratch.sheets = all;
        true
    }

    fn fill(&mut self, sheets: &[Mutex<Sheet>]) {
        let (state, simd) = (&mut self.state, self.scratch.solver.simd);
        let (parts, awake, active) = (&state.parts, &state.awake, &state.pairs.active);
        let slots = (0..state.pairs.pool.slots.len(), &mut state.pairs.pool.slots[..]);
        share(self.scratch.threads.crew(), slots, SLOTS, |(slots, pairs)| {
            let (sheet, first) = (&mut *open(&sheets[slots.start / SLOTS]), slots.start as u32);
            simd.run(Fill { sheet, first, pairs, parts, awake, active });
        });
    }

    /// Examines the pairs that were passed over, and gives the number of all meetings.
    fn complete(&mut self, sheets: &mut [Mutex<Sheet>]) -> usize {
        let mut total = 0;
        for sheet in sheets {
            let Sheet { meetings, passed_over, start } = &mut *open(sheet);
            let filled = meetings.len();
            for &(pair, before) in &*passed_over {
                let at = before as usize + meetings.len() - filled;
                self.examine(pair, total + at, |_, meeting| meetings.insert(at, meeting));
            }
            (*start, total) = (total, total + meetings.len());
        }
        total
    }

    fn copy_out(&mut self, sheets: &[Mutex<Sheet>], total: usize) {
        let scratch = &mut self.scratch;
        // Writing over the last step's meetings leaves each in the cache of the thread that had it.
        scratch.meetings.resize(total, Meeting::NOTHING);
        let all = Sheets { sheets, meetings: &mut scratch.meetings };
        share(scratch.threads.crew(), all, 4, |Sheets { sheets, mut meetings }| {
            for sheet in sheets.iter().map(open) {
                let (own, rest) = meetings.split_at_mut(sheet.meetings.len());
                own.copy_from_slice(&sheet.meetings);
                meetings = rest;
            }
        });
    }
}

/// The lock only lets a sheet be reached from whichever thread gets it.
fn open(sheet: &Mutex<Sheet>) -> MutexGuard<'_, Sheet> {
    sheet.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Some sheets, and the room for their meetings.
#[derive(Default)]
struct Sheets<'a> {
    sheets: &'a [Mutex<Sheet>],
    meetings: &'a mut [Meeting],
}

impl Split for Sheets<'_> {
    fn len(&self) -> usize {
        self.sheets.len()
    }

    fn split(self, at: usize) -> (Self, Self) {
        let (front, back) = self.sheets.split_at(at);
        let start = |sheet| open(sheet).start;
        let count = back.first().map(|first| start(first) - start(&self.sheets[0]));
        let (early, late) = self.meetings.split_at_mut(count.unwrap_or(self.meetings.len()));
        (Self { sheets: front, meetings: early }, Self { sheets: back, meetings: late })
    }
}

struct Fill<'a> {
    sheet: &'a mut Sheet,
    /// The index of the first of `pairs`.
    first: u32,
    pairs: &'a mut [Option<Pair>],
    parts: &'a Pool<Part>,
    awake: &'a Bits,
    active: &'a Bits,
}

impl Kernel for Fill<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { sheet, first, pairs, parts, awake, active } = self;
        sheet.meetings.clear();
        sheet.meetings.reserve(SLOTS);
        sheet.passed_over.clear();
        sheet.passed_over.reserve(SLOTS);
        for at in 0..pairs.len() {
            prefetch_parts(pairs.get(at + AHEAD).and_then(Option::as_ref), parts);
            let (index, pair) = (first + at as u32, &mut pairs[at]);
            let Some(pair) = active.contains(index).then_some(pair).and_then(Option::as_mut) else {
                continue;
            };
            let (a, b) = (&parts[pair.parts[0]], &parts[pair.parts[1]]);
            if is_plain(a, awake) && is_plain(b, awake) {
                match approach(a, b) {
                    Some((manifold, ahead)) if !is_swing(a, b, &manifold) => {
                        let found = meeting(index, [a, b], &manifold, ahead, &mut pair.grip);
                        sheet.meetings.push(found);
                        continue;
                    }
                    None if pair.touch.is_none() && a.roomy.overlaps(b.roomy) => {
                        pair.grip = None;
                        continue;
                    }
                    _ => {}
                }
            }
            sheet.passed_over.push((index, sheet.meetings.len() as u32));
        }
    }
}

/// Two such parts wake nobody, and what is woken meanwhile makes no difference to them.
#[inline(always)]
fn is_plain(part: &Part, awake: &Bits) -> bool {
    part.is_dynamic() && !part.traits.one_way && awake.contains(part.body)
}
