//! Sorts contacts into groups of eight that share no movable body, so that each group can be
//! solved at once with the same result as one by one.

use std::ops::Range;

use super::{Bodies, MEETINGS, Meeting};
use crate::lanes::WIDTH;
use crate::store::NONE;
use crate::threads::{Crew, share};

/// The lower half is for contacts between two movable bodies. The upper half, solved later so that
/// walls have the last word, is for the rest.
const COLOURS: usize = 64;
/// Each colour has a bucket for contacts of one point and another for those of two.
const BUCKETS: usize = 2 * COLOURS;
const CROWDED: u8 = BUCKETS as u8;
const UNSOLVED: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub(super) struct Group {
    /// `NONE` in spare lanes.
    pub meetings: [u32; WIDTH],
    pub rows: [[u32; WIDTH]; 2],
}

/// All that sorting needs to know of a meeting, and where it went.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// Counted through all the groups, or `NONE` if it is not solved.
    pub lane: u32,
    pub rows: [u32; 2],
    /// The force that presses on a flat contact.
    load: f32,
    /// Which bodies it can move. It is neither if it is not solid.
    moves: [bool; 2],
    two_points: bool,
    is_bouncy: bool,
}

#[derive(Default)]
pub(super) struct Colours {
    /// The colours that each body already has a contact of.
    taken: Vec<u64>,
    places: Vec<Place>,
    buckets: Vec<u8>,
    groups: Vec<Group>,
    disjoint_runs: Vec<Range<usize>>,
    pub any_bouncy: bool,
}

impl Colours {
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// One for each meeting.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Runs of groups, in order, within each of which no two groups have a row in common. Threads
    /// rely on that. They are the lower buckets, where every body is movable and so takes a colour
    /// once, and only the last group has spare lanes, which name row 0.
    pub fn disjoint_runs(&self) -> &[Range<usize>] {
        &self.disjoint_runs
    }

    pub fn sort(&mut self, meetings: &[Meeting], bodies: &mut Bodies, crew: Option<&Crew>) {
        self.places.resize(meetings.len(), Place::default());
        share(crew, (&mut self.places[..], 0..meetings.len()), MEETINGS, |(places, range)| {
            for (place, meeting) in places.iter_mut().zip(&meetings[range]) {
                *place = Place::new(meeting, bodies);
            }
        });

        self.taken.clear();
        self.taken.resize(bodies.velocities.len(), 0);
        self.buckets.clear();
        let (mut counts, mut any_bouncy) = ([0u32; 256], false);
        let (taken, loads) = (&mut self.taken[..], &mut bodies.loads[..]);
        self.buckets.extend(self.places.iter().map(|place| {
            let bucket = place.choose(taken, loads);
            counts[usize::from(bucket)] += 1;
            any_bouncy |= place.is_bouncy;
            bucket
        }));
        self.any_bouncy = any_bouncy;

        // A contact that found no free colour gets a group to itself.
        counts[usize::from(CROWDED)] *= WIDTH as u32;
        let mut lanes = 0;
        for count in &mut counts[..=BUCKETS] {
            lanes += std::mem::replace(count, lanes).next_multiple_of(WIDTH as u32);
        }
        let starts = counts[..=BUCKETS / 2].windows(2).filter(|starts| starts[0] < starts[1]);
        self.disjoint_runs.clear();
        self.disjoint_runs.extend(starts.map(|it| it[0] as usize / WIDTH..it[1] as usize / WIDTH));
        let mut next_lane = counts;
        self.groups.clear();
        let empty = Group { meetings: [NONE; WIDTH], rows: [[0; WIDTH]; 2] };
        self.groups.resize(lanes as usize / WIDTH, empty);
        for ((index, place), &bucket) in (0..).zip(&mut self.places).zip(&self.buckets) {
            if bucket != UNSOLVED {
                let next = &mut next_lane[usize::from(bucket)];
                place.lane = *next;
                *next += if bucket == CROWDED { WIDTH as u32 } else { 1 };
                let (group, lane) =
                    (&mut self.groups[place.lane as usize / WIDTH], place.lane as usize % WIDTH);
                group.meetings[lane] = index;
                [group.rows[0][lane], group.rows[1][lane]] = place.rows;
            }
        }
    }
}

impl Place {
    #[inline]
    fn new(meeting: &Meeting, bodies: &Bodies) -> Self {
        let rows = [bodies.row_of(meeting.bodies[0]), bodies.row_of(meeting.bodies[1])];
        let moves = |row: u32| meeting.is_solid() & (bodies.masses[row as usize].x > 0.0);
        let Meeting { points: [first, second], two_points, restitution, .. } = *meeting;
        let load = if two_points { 2.0 * first.w.min(second.w) } else { 0.0 };
        let moves = [moves(rows[0]), moves(rows[1])];
        Self { lane: NONE, rows, load, moves, two_points, is_bouncy: restitution > 0.0 }
    }

    /// Takes a colour, adds the load to its bodies, and gives its bucket.
    #[inline]
    fn choose(&self, taken: &mut [u64], loads: &mut [f32]) -> u8 {
        let (a, b, [a_moves, b_moves]) = (self.rows[0] as usize, self.rows[1] as usize, self.moves);
        if !(a_moves || b_moves) {
            return UNSOLVED;
        }
        loads[a] += self.load;
        loads[b] += self.load;
        let half = u64::from(u32::MAX);
        let free = !(taken[a] | taken[b]) & if a_moves && b_moves { half } else { !half };
        if free == 0 {
            return CROWDED;
        }
        let colour = free.trailing_zeros();
        taken[a] |= u64::from(a_moves) << colour;
        taken[b] |= u64::from(b_moves) << colour;
        2 * colour as u8 + u8::from(self.two_points)
    }
}
