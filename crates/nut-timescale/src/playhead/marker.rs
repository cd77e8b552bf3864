use serde::{Deserialize, Serialize};

use crate::Time;

/// A place in a clip that a [`Playhead`](super::Playhead) reports when it gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marker {
    /// The first and the last unit of time that it covers.
    pub(super) first: i64,
    pub(super) last: i64,
    pub(super) is_range: bool,
}

/// What a playhead did at a marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Crossing {
    /// It reached a point or a frame.
    Point,
    /// It entered a range, from either side.
    Begin,
    /// It left a range, or the clip ended. Every `Begin` is followed by one `End`.
    End,
    /// It moved on this tick, and is inside a range. Animations add this after each step; see
    /// [`Playhead::open_ranges`](super::Playhead::open_ranges).
    Tick,
}

impl Marker {
    /// An instant. One at or past the end of the clip counts as at the end.
    pub fn point(time: Time) -> Self {
        Self::frame(time, time)
    }

    /// A point with a width, such as a frame of a sprite animation. It is reported once, on being
    /// entered from either side.
    pub fn frame(start: Time, end: Time) -> Self {
        Self { first: start.0, last: (end.0 - 1).max(start.0), is_range: false }
    }

    /// The time from `start` up to `end`, whose beginning and end are both reported.
    pub fn range(start: Time, end: Time) -> Self {
        Self { is_range: true, ..Self::frame(start, end) }
    }

    pub(super) fn within(self, length: i64) -> Self {
        let inside = |unit: i64| unit.clamp(0, length - 1);
        Self { first: inside(self.first), last: inside(self.last), ..self }
    }

    pub(super) fn covers(self, unit: Option<i64>) -> bool {
        unit.is_some_and(|unit| (self.first..=self.last).contains(&unit))
    }

    /// The units on which a playhead that moves this way enters the marker and has left it.
    pub(super) fn edges(self, direction: i64) -> [i64; 2] {
        if direction > 0 { [self.first, self.last + 1] } else { [self.last, self.first - 1] }
    }
}
