//! Sounds, music and buses for NutEngine, on top of kira.
//!
//! [`SoundData`] is a WAV, Ogg Vorbis, MP3 or FLAC file. [`Audio`] plays it on the speakers, into a
//! buffer that a test can measure, or nowhere, and takes the same calls in each case.
//!
//! ```
//! use nut_audio::{Audio, SoundData};
//! use nut_sound::Sound;
//!
//! const BUZZ: Sound = Sound::named("buzz");
//! let saw: Vec<f32> = (0..4800).map(|at| (at % 100) as f32 / 100.0 - 0.5).collect();
//! let buzz = SoundData::from_samples(&saw, 48_000);
//!
//! let mut audio = Audio::silent(); // `Audio::new()` opens the speakers.
//! audio.start_mix();
//! audio.play(BUZZ.with_pan(-1.0));
//! audio.update(1.0 / 60.0, |sound| (sound == BUZZ).then(|| buzz.clone()));
//!
//! let mix = audio.take_mix();
//! assert!(mix.peak() > 0.5 && mix.right.iter().all(|&sample| sample == 0.0));
//! ```
//!
//! Without the feature `playback`, which is on by default, nothing is decoded or mixed: a file is
//! a moment of silence, and neither kira nor a system library is needed.

mod audio;
mod data;
#[cfg(feature = "playback")]
mod decoder;
mod error;
#[cfg(feature = "playback")]
mod limiter;
#[cfg(feature = "playback")]
mod mix;
#[cfg_attr(not(feature = "playback"), path = "silence.rs")]
mod output;
#[cfg(feature = "playback")]
mod player;
mod playing;
#[cfg(feature = "playback")]
mod source;

pub use audio::Audio;
pub use data::SoundData;
pub use error::SoundError;
#[cfg(feature = "playback")]
pub use mix::Mix;
pub use playing::Voice;
