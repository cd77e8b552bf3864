use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Name;

/// One of the three parts of a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The wind-up.
    Startup,
    /// While it hits, blocks or dodges.
    Active,
    /// The way back to being ready.
    Recovery,
}

impl Phase {
    /// All three, in order.
    pub const ALL: [Self; 3] = [Self::Startup, Self::Active, Self::Recovery];

    /// Its name in a table.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Startup => "startup",
            Self::Active => "active",
            Self::Recovery => "recovery",
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A length of time, or a moment counted from the start of a skill or a stagger.
///
/// An integer converts to ticks, a float to seconds and a text to an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    /// So many ticks of the fighter's own clock.
    Ticks(u32),
    /// So many seconds, rounded to the nearest tick.
    Seconds(f32),
    /// When the animation reaches a named event, or the start of a named range.
    Event(Name),
    /// When the animation leaves the frame of a named event, or a named range.
    EventEnd(Name),
    /// When the animation ends.
    ClipEnd,
    /// When a phase of the skill starts.
    Start(Phase),
    /// When a phase of the skill ends.
    End(Phase),
}

impl Timing {
    /// The ticks of a timing in a [`Moveset`](crate::Moveset), where all are in ticks. Any other
    /// kind gives 0.
    #[inline]
    pub fn ticks(&self) -> u32 {
        if let Self::Ticks(ticks) = self { *ticks } else { 0 }
    }
}

impl Default for Timing {
    fn default() -> Self {
        Self::Ticks(0)
    }
}

impl From<u32> for Timing {
    fn from(ticks: u32) -> Self {
        Self::Ticks(ticks)
    }
}

impl From<f32> for Timing {
    fn from(seconds: f32) -> Self {
        Self::Seconds(seconds)
    }
}

impl From<&'static str> for Timing {
    fn from(event: &'static str) -> Self {
        Self::Event(event.into())
    }
}

impl From<Phase> for Timing {
    fn from(phase: Phase) -> Self {
        Self::Start(phase)
    }
}
