use nut_math::Vec2;
use nut_timescale::ZoneId;
use serde::{Deserialize, Serialize};

use crate::{Bus, Sound};

/// A sound, and how to play it. In a data table every field but `sound` may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[must_use = "nothing is heard until it is played"]
pub struct Play {
    /// What is played.
    pub sound: Sound,
    /// What its samples are multiplied by.
    #[serde(default = "one")]
    pub volume: f32,
    /// How fast it is played.
    #[serde(default = "one")]
    pub pitch: f32,
    /// From -1 for the left to 1 for the right.
    #[serde(default)]
    pub pan: f32,
    /// Where it is in the world, if anywhere.
    pub position: Option<Vec2>,
    /// Its bus, if not the usual one.
    pub bus: Option<Bus>,
    /// The clock that its pitch follows, if any.
    pub clock: Option<ZoneId>,
    /// The time in seconds that it goes back to at its end, if it loops.
    pub loop_start: Option<f32>,
}

impl Play {
    /// Plays the sound once, as it was recorded.
    pub const fn new(sound: Sound) -> Self {
        Self {
            sound,
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
            position: None,
            bus: None,
            clock: None,
            loop_start: None,
        }
    }

    /// Comes from a point of the world. It is panned to that side of the view, and outside the view
    /// it fades, to silence at a whole view's distance.
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        Self { position: Some(position.into()), ..self }
    }

    /// Multiplies its samples by a number from 0 to 16.
    pub const fn with_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Plays from 0 to 16 times as fast. 2 is an octave higher and half as long.
    pub const fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// Moves it towards the left, at -1, or the right, at 1.
    pub const fn with_pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Goes through this bus instead of [`Bus::EFFECTS`] or [`Bus::MUSIC`].
    pub const fn on(self, bus: Bus) -> Self {
        Self { bus: Some(bus), ..self }
    }

    /// Follows a clock: it is slower and lower in bullet time, and waits while the clock stands.
    /// So the sound of a hit, which has to be heard during its hit-stop, should follow none.
    pub const fn following(self, clock: ZoneId) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Repeats without a gap until it is stopped.
    pub const fn looping(self) -> Self {
        self.looping_from(0.0)
    }

    /// Plays through once, and then repeats all that comes after this many seconds. A time that is
    /// not within the sound repeats the whole of it.
    pub const fn looping_from(self, seconds: f32) -> Self {
        Self { loop_start: Some(seconds), ..self }
    }
}

impl From<Sound> for Play {
    fn from(sound: Sound) -> Self {
        Self::new(sound)
    }
}

fn one() -> f32 {
    1.0
}
