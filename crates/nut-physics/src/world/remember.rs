//! Each solved contact leaves its forces in its pair for the next step, and notes whether it touched.

use nut_math::prefetch;

use super::{State, World};
use crate::pairs::{Grip, Pair, Touch};
use crate::solver::{MEETINGS, Meeting, linear};
use crate::threads::{Split, share};
use crate::tuning::{AHEAD, TOUCHING};

impl World {
    pub(super) fn remember_meetings(&mut self) {
        let (state, scratch) = (&mut self.state, &mut self.scratch);
        let (meetings, done) = (&scratch.meetings[..], &mut scratch.remembered);
        let Some(crew) = scratch.threads.crew_for(meetings.len()) else {
            for (index, meeting) in meetings.iter().enumerate() {
                if let Some(ahead) = meetings.get(index + AHEAD) {
                    prefetch(&state.pairs.pool.slots, ahead.pair as usize);
                }
                state.remember(meeting);
            }
            return;
        };
        done.resize(meetings.len(), false);
        let all = Stretch { meetings, done, first: 0, pairs: &mut state.pairs.pool.slots };
        share(Some(crew), all, MEETINGS, |Stretch { meetings, done, first, pairs }| {
            for (meeting, done) in meetings.iter().zip(done) {
                let pair = pairs.get_mut((meeting.pair as usize).wrapping_sub(first));
                *done = pair.and_then(Option::as_mut).is_some_and(|it| carry_on(it, meeting));
            }
        });
        // Events must come in order.
        for (meeting, _) in meetings.iter().zip(&*done).filter(|(_, done)| !**done) {
            state.remember(meeting);
        }
    }
}

impl State {
    #[inline(always)]
    fn remember(&mut self, meeting: &Meeting) {
        let (grip, touches) = outcome(meeting);
        self.pairs.pool[meeting.pair].grip = Some(grip);
        if touches || (meeting.vetoed && self.rides(meeting.bodies[0], meeting.bodies[1])) {
            self.keep_touch(meeting.pair, touch(meeting, 0));
        } else {
            self.end_touch(meeting.pair);
        }
    }
}

/// Remembers a meeting that is sure to raise no event, and returns whether it was one.
#[inline(always)]
fn carry_on(pair: &mut Pair, meeting: &Meeting) -> bool {
    let (grip, touches) = outcome(meeting);
    let is_quiet = !meeting.vetoed && touches == pair.touch.is_some();
    if is_quiet {
        pair.grip = Some(grip);
        pair.touch = pair.touch.map(|before| touch(meeting, before.since));
    }
    is_quiet
}

/// The forces to start the next step from, and whether the two touched.
#[inline(always)]
fn outcome(meeting: &Meeting) -> (Grip, bool) {
    let Meeting { points: [first, second], two_points, impulse, .. } = *meeting;
    let (pressure, friction) = ([first.w, second.w], meeting.frame.w);
    if meeting.is_solid() && (first.w + second.w + friction + impulse).is_finite() {
        let touches = impulse > 0.0 || meeting.start_gap().min(meeting.end_gap) < TOUCHING;
        (Grip { pressure, friction, two_points }, touches)
    } else {
        (Grip { pressure: [0.0; 2], friction: 0.0, two_points }, false)
    }
}

#[inline(always)]
fn touch(meeting: &Meeting, since: u64) -> Touch {
    let point = meeting.origin + linear(meeting.points[0] + meeting.points[1]) * 0.5;
    let depth = meeting.start_gap().min(0.0).abs();
    Touch { normal: meeting.normal(), point, depth, impulse: meeting.impulse, since }
}

/// Some meetings, and the slots of the pool that their pairs should be in. Meetings are in the
/// order of their pairs, but for a few that were woken late, and those are left undone.
#[derive(Default)]
struct Stretch<'a> {
    meetings: &'a [Meeting],
    done: &'a mut [bool],
    /// The index of the first of `pairs`.
    first: usize,
    pairs: &'a mut [Option<Pair>],
}

impl Split for Stretch<'_> {
    fn len(&self) -> usize {
        self.meetings.len()
    }

    fn split(self, at: usize) -> (Self, Self) {
        let (meetings, done, first) = (self.meetings.split_at(at), self.done.split(at), self.first);
        let border = meetings.1.first().map_or(usize::MAX, |next| next.pair as usize);
        let count = border.saturating_sub(first).min(self.pairs.len());
        let pairs = self.pairs.split(count);
        (
            Self { meetings: meetings.0, done: done.0, first, pairs: pairs.0 },
            Self { meetings: meetings.1, done: done.1, first: first + count, pairs: pairs.1 },
        )
    }
}
