use nut_math::Ease;

use crate::{Time, ZoneId};

/// A stretch of unscaled time. A plain `f32` converts to seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Span {
    /// So many ticks.
    Ticks(u32),
    /// So many seconds, rounded up to whole ticks. NaN and negative numbers are no time.
    Seconds(f32),
}

impl Span {
    pub(super) fn ticks(self, step: Time) -> u32 {
        match self {
            Self::Ticks(ticks) => ticks,
            Self::Seconds(seconds) => {
                let units = Time::from_seconds(seconds).0.max(0).unsigned_abs();
                units.div_ceil(step.0.unsigned_abs()).try_into().unwrap_or(u32::MAX)
            }
        }
    }
}

impl From<f32> for Span {
    fn from(seconds: f32) -> Self {
        Self::Seconds(seconds)
    }
}

/// A wish for a zone to run slower or faster for a while; see
/// [`Clocks::request`](crate::Clocks::request).
///
/// ```
/// use nut_math::Ease;
/// use nut_timescale::{Clocks, ScaleRequest, ZoneId};
///
/// let mut clocks = Clocks::new(60);
/// let last_blow = ScaleRequest::curve(0.1, 1.0, Ease::QuadIn, 1.5).with_priority(10);
/// clocks.request(ZoneId::GLOBAL, last_blow)?;
/// # Ok::<(), nut_timescale::ClockError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a request does nothing until it is given to `Clocks::request`"]
pub struct ScaleRequest {
    pub(super) scales: [f32; 2],
    pub(super) ease: Ease,
    pub(super) ramp: Span,
    pub(super) duration: Option<Span>,
    pub(super) priority: i32,
    pub(super) spared: Option<ZoneId>,
}

impl ScaleRequest {
    /// The priority of a hit-stop. Other requests have 0 unless they are given one.
    pub const HIT_STOP_PRIORITY: i32 = 1000;

    /// One scale, until it is withdrawn.
    pub fn constant(scale: f32) -> Self {
        Self::curve(scale, scale, Ease::Linear, Span::Ticks(0)).until_withdrawn()
    }

    /// A scale that is `from` on its first tick and moves along a curve to reach `to` as `span`
    /// is over. The request ends there; one that is made to last longer stays at `to`.
    pub fn curve(from: f32, to: f32, ease: Ease, span: impl Into<Span>) -> Self {
        let ramp = span.into();
        Self { scales: [from, to], ease, ramp, duration: Some(ramp), priority: 0, spared: None }
    }

    /// Ends by itself after this long.
    pub fn lasting(self, span: impl Into<Span>) -> Self {
        Self { duration: Some(span.into()), ..self }
    }

    /// Does not end by itself.
    pub fn until_withdrawn(self) -> Self {
        Self { duration: None, ..self }
    }

    /// Of a zone's requests the one with the highest priority wins, and among equals the slowest.
    pub fn with_priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Lets a zone further down, and those below it, run as if this request had not been made.
    pub fn sparing(self, zone: ZoneId) -> Self {
        Self { spared: Some(zone), ..self }
    }
}
