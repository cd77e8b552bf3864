use nut_math::Vec2;
use nut_timescale::ZoneId;
use serde::{Deserialize, Serialize};

use crate::name::Name;
use crate::{Bus, Play};

/// The name of a sound effect or a piece of music, which is that of its file.
///
/// It plays as it is wherever a [`Play`] is wanted. Its methods start one that differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sound(Name<63>);

impl Sound {
    /// The sound in this file. A game loads it when it is first played, unless it is loaded already.
    ///
    /// Only 63 bytes of a name are kept. A longer one names its sound as well as any other, but the
    /// file has to be loaded beforehand.
    pub const fn named(name: &str) -> Self {
        Self(Name::new(name))
    }

    /// Its name, with `/` between folders, and shortened if it has more than 63 bytes.
    pub fn name(&self) -> &str {
        self.0.as_str()
    }

    /// See [`Play::at`].
    pub fn at(self, position: impl Into<Vec2>) -> Play {
        Play::new(self).at(position)
    }

    /// See [`Play::with_volume`].
    pub const fn with_volume(self, volume: f32) -> Play {
        Play::new(self).with_volume(volume)
    }

    /// See [`Play::with_pitch`].
    pub const fn with_pitch(self, pitch: f32) -> Play {
        Play::new(self).with_pitch(pitch)
    }

    /// See [`Play::with_pan`].
    pub const fn with_pan(self, pan: f32) -> Play {
        Play::new(self).with_pan(pan)
    }

    /// See [`Play::on`].
    pub const fn on(self, bus: Bus) -> Play {
        Play::new(self).on(bus)
    }

    /// See [`Play::following`].
    pub const fn following(self, clock: ZoneId) -> Play {
        Play::new(self).following(clock)
    }

    /// See [`Play::looping`].
    pub const fn looping(self) -> Play {
        Play::new(self).looping()
    }

    /// See [`Play::looping_from`].
    pub const fn looping_from(self, seconds: f32) -> Play {
        Play::new(self).looping_from(seconds)
    }
}
