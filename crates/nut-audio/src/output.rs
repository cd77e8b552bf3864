mod buffer;
mod gesture;

pub(crate) use kira::Frame;
use kira::backend::Backend;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use self::buffer::Buffer;
use crate::Mix;
use crate::limiter::Limiter;
use crate::player::Player;
pub(crate) use crate::player::Remote;

/// Room for all that may play, for the music, and for those that have been stopped but still fade.
const PLAYERS: usize = 1024;

/// Where the sound goes.
pub(crate) enum Output {
    Nowhere,
    /// Nowhere, until a browser lets the device open.
    Awaited,
    Device(Box<AudioManager<DefaultBackend>>),
    Buffer(Box<AudioManager<Buffer>>),
}

impl Output {
    pub fn device() -> Self {
        if gesture::is_awaited() {
            return Self::Awaited;
        }
        // ALSA would print eight lines of its own about a missing card.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        open().map(Self::Device).unwrap_or_else(|error| {
            log::warn!("there will be no sound, since no audio device opens: {error}");
            Self::Nowhere
        })
    }

    pub fn buffer() -> Self {
        let Ok(manager) = open::<Buffer>();
        Self::Buffer(manager)
    }

    /// Starts the player that `make` gives, unless nobody would hear it or there is no room.
    pub fn play<R>(&mut self, make: impl FnOnce() -> (Player, R)) -> Option<R> {
        let track = match self {
            Self::Nowhere | Self::Awaited => return None,
            Self::Device(manager) => manager.main_track(),
            Self::Buffer(manager) => manager.main_track(),
        };
        let (player, remote) = make();
        track.play(player).ok().map(|()| remote)
    }

    /// Lets time pass for a buffer. A device keeps its own.
    pub fn advance(&mut self, seconds: f32) {
        match self {
            Self::Buffer(manager) => manager.backend_mut().fill(seconds),
            Self::Awaited => *self = Self::device(),
            Self::Nowhere | Self::Device(_) => {}
        }
    }

    pub fn take_mix(&mut self) -> Option<Mix> {
        let Self::Buffer(manager) = self else { return None };
        Some(std::mem::take(&mut manager.backend_mut().mix))
    }
}

fn open<B: Backend<Settings: Default>>() -> Result<Box<AudioManager<B>>, B::Error> {
    let main_track_builder = MainTrackBuilder::new()
        .sound_capacity(PLAYERS)
        .with_built_effect(Box::new(Limiter::default()));
    let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
    AudioManager::new(settings).map(Box::new)
}
