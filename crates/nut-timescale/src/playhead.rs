mod marker;
mod reporter;
mod stored;

use serde::{Deserialize, Serialize};

pub use self::marker::{Crossing, Marker};
use self::reporter::Reporter;
use crate::Time;

/// A step of more laps than this skips the rest without reports, so that it cannot hang the game.
const MAX_REPORTED_LAPS: i64 = 10_000;

/// What happens at the end of a clip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PlayMode {
    /// It starts again.
    #[default]
    Loop,
    /// It stops there.
    Once,
    /// It plays backwards, then forwards again.
    PingPong,
}

/// The position in a clip of any kind, which reports each [`Marker`] once every time it passes.
///
/// One long step does exactly what many short ones do. Time is a row of whole units, and the
/// playhead is always on one of them, so no marker can fall between two steps or into both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored")]
pub struct Playhead {
    length: i64,
    mode: PlayMode,
    /// The first and the last unit that a ping-pong visits once it is under way.
    turns: [i64; 2],
    unit: i64,
    is_returning: bool,
    is_finished: bool,
    /// The unit whose ranges have begun and not ended. It trails `unit` after a seek.
    open_ranges_at: Option<i64>,
    /// Whether it was put here, at the start or by a seek, and has not moved since.
    is_placed: bool,
}

impl Playhead {
    /// At the start of a clip.
    pub fn new(length: Time, mode: PlayMode) -> Self {
        let length = length.0.max(1);
        Self {
            length,
            mode,
            turns: [0, length - 1],
            unit: 0,
            is_returning: false,
            is_finished: false,
            open_ranges_at: None,
            is_placed: true,
        }
    }

    /// Makes a ping-pong turn round at these times instead of at the clip's ends. A sprite
    /// animation turns in the middle of its outer frames, or they would show twice as long.
    #[must_use]
    pub fn turning_at(mut self, start: Time, end: Time) -> Self {
        let first = start.0.clamp(0, self.length - 1);
        self.turns = [first, (end.0 - 1).clamp(first, self.length - 1)];
        self
    }

    /// Moves by `delta`, backwards if it is negative, and calls `report` with the index of each
    /// marker on the way, in order. A `delta` of zero reports nothing, and one step reports at
    /// most 10,000 laps.
    pub fn advance(
        &mut self,
        delta: Time,
        markers: impl IntoIterator<Item = Marker, IntoIter: Clone>,
        report: impl FnMut(usize, Crossing),
    ) {
        let sign = delta.0.signum();
        if sign == 0 || self.is_finished && self.unit == self.edge(self.direction(sign)) {
            return;
        }
        let mut reporter = Reporter { markers: markers.into_iter(), report, length: self.length };
        if self.open_ranges_at != Some(self.unit) || self.is_placed {
            let (unit, direction, is_placed) = (self.unit, self.direction(sign), self.is_placed);
            let starts_here = |marker: Marker| is_placed && marker.edges(direction)[0] == unit;
            reporter.jump(self.open_ranges_at, Some(unit), starts_here);
        }
        // Coming back from past the end takes the unit that going there took.
        let mut left = delta.0.abs() - i64::from(self.is_finished);
        (self.is_placed, self.is_finished) = (false, false);

        let mut has_skipped_laps = false;
        loop {
            let direction = self.direction(sign);
            let step = left.min(((self.edge(direction) - self.unit) * direction).max(0));
            reporter.travel(self.unit, self.unit + step * direction);
            self.unit += step * direction;
            if step == left {
                self.open_ranges_at = Some(self.unit);
                return;
            }
            left -= step + 1;
            if !has_skipped_laps && self.unit == self.edge(direction) {
                has_skipped_laps = true;
                left = self.without_unreported_laps(left, reporter.has_markers());
            }
            if self.mode == PlayMode::PingPong {
                self.is_returning = !self.is_returning;
                continue;
            }
            reporter.jump(Some(self.unit), None, |_| false);
            if self.mode == PlayMode::Once {
                (self.open_ranges_at, self.is_finished) = (None, true);
                return;
            }
            self.unit = self.edge(-direction);
            reporter.jump(None, Some(self.unit), |_| true);
        }
    }

    /// Jumps to a time within the clip and reports nothing. The next step ends and begins ranges
    /// as needed, and reports a point that lies exactly here.
    pub fn seek(&mut self, time: Time) {
        self.unit = time.0.clamp(0, self.length - 1);
        (self.is_returning, self.is_finished, self.is_placed) = (false, false, true);
    }

    /// Reports the end of every range that has begun. Call it before dropping the playhead for
    /// another clip's.
    pub fn end_ranges(
        &mut self,
        markers: impl IntoIterator<Item = Marker, IntoIter: Clone>,
        report: impl FnMut(usize, Crossing),
    ) {
        let mut reporter = Reporter { markers: markers.into_iter(), report, length: self.length };
        reporter.jump(self.open_ranges_at.take(), None, |_| false);
    }

    /// The index of each range that has begun and not ended.
    pub fn open_ranges<M: IntoIterator<Item = Marker>>(
        &self,
        markers: M,
    ) -> impl Iterator<Item = usize> + use<M> {
        let Self { length, open_ranges_at, .. } = *self;
        let is_open = move |it: Marker| it.is_range && it.within(length).covers(open_ranges_at);
        (0..).zip(markers).filter_map(move |(index, marker)| is_open(marker).then_some(index))
    }

    /// The time since the start of the clip. It equals the length only once the clip has finished.
    pub fn time(&self) -> Time {
        Time(self.unit + i64::from(self.is_finished && self.unit == self.length - 1))
    }

    /// The length of the clip.
    pub fn duration(&self) -> Time {
        Time(self.length)
    }

    /// What happens at the end of the clip.
    pub fn mode(&self) -> PlayMode {
        self.mode
    }

    /// Whether a clip that plays once has reached its end, or its start if it plays backwards.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn direction(&self, sign: i64) -> i64 {
        if self.is_returning { -sign } else { sign }
    }

    /// The last unit before it wraps, turns or finishes.
    fn edge(&self, direction: i64) -> i64 {
        let edges = if self.mode == PlayMode::PingPong { self.turns } else { [0, self.length - 1] };
        edges[usize::from(direction > 0)]
    }

    fn without_unreported_laps(&self, units: i64, has_markers: bool) -> i64 {
        let lap = match self.mode {
            PlayMode::Once => return units,
            PlayMode::Loop => self.length,
            PlayMode::PingPong => 2 * (self.turns[1] - self.turns[0] + 1),
        };
        let laps = (units / lap).min(if has_markers { MAX_REPORTED_LAPS } else { 0 });
        laps * lap + units % lap
    }
}
