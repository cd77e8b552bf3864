mod buses;
mod limits;
#[cfg(feature = "playback")]
mod mixing;
mod music;
mod voices;
mod worlds;

use std::fmt;

use nut_sound::{Bus, Sound};

use self::buses::Buses;
use self::limits::Limits;
use crate::output::Output;
use crate::playing::{Playing, within};
use crate::{SoundData, Voice};

/// All that a game sounds: effects, music and the buses that they go through.
///
/// No call can fail, and each takes effect at the next [`update`](Self::update). What it reports
/// depends on the device, so keep that out of the simulation.
pub struct Audio {
    output: Output,
    playing: Vec<Playing>,
    music: Option<Voice>,
    buses: Buses,
    limits: Limits,
    voices_made: u64,
}

impl Audio {
    /// Plays on the default device, and moves when that changes. If there is none, it logs one
    /// warning and is [silent](Self::silent).
    pub fn new() -> Self {
        Self { output: Output::device(), ..Self::silent() }
    }

    /// Opens no device and mixes nothing. Sounds still start, take their time and end.
    pub fn silent() -> Self {
        Self {
            output: Output::Nowhere,
            playing: Vec::new(),
            music: None,
            buses: Buses::default(),
            limits: Limits::default(),
            voices_made: 0,
        }
    }

    /// Starts what was asked for since the last update, and lets `dt` seconds pass. `find` gives
    /// the samples of a sound, and one that it does not know is not played. In a game the app makes
    /// this call, after each tick.
    pub fn update(&mut self, dt: f32, mut find: impl FnMut(Sound) -> Option<SoundData>) {
        let dt = within(dt, 0.0, 3600.0, 0.0);
        self.playing.retain_mut(|it| {
            let sound = it.play.sound;
            it.advance_fade(dt) && it.load(|| find(sound))
        });
        self.limits.admit(&mut self.playing, |it| {
            let usual_bus = if it.is_music { Bus::MUSIC } else { Bus::EFFECTS };
            it.sound(self.buses.gain(it.play.bus.unwrap_or(usual_bus)), &mut self.output);
        });
        self.output.advance(dt);
        self.playing.retain_mut(|it| it.advance(dt));
    }
}

/// Opens the default device.
impl Default for Audio {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Audio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let playing: Vec<_> = self.playing.iter().map(|it| it.play.sound).collect();
        f.debug_struct("Audio").field("playing", &playing).finish_non_exhaustive()
    }
}
