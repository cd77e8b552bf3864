#[cfg(feature = "playback")]
mod reading;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::SoundError;
use crate::output::Frame;

const RATES: RangeInclusive<u32> = 1000..=384_000;

/// The samples of a sound effect or a piece of music. A clone shares them.
#[derive(Clone)]
pub struct SoundData {
    pub(crate) samples: Samples,
    pub(crate) rate: u32,
    pub(crate) frames: u64,
}

#[derive(Clone)]
pub(crate) enum Samples {
    Decoded(Arc<[Frame]>),
    /// The file, which is decoded as it plays.
    Streamed(Arc<[u8]>),
}

impl SoundData {
    /// Reads a WAV, Ogg Vorbis, MP3 or FLAC file, mono or stereo, at 1 to 384 kHz.
    ///
    /// One of up to 10 seconds is decoded now. A longer one is checked, and then kept as it is and
    /// decoded as it plays.
    ///
    /// # Errors
    /// If it is no such file, or is damaged.
    pub fn decode(file: impl Into<Arc<[u8]>>) -> Result<Self, SoundError> {
        let file = file.into();
        if file.is_empty() {
            return Err(SoundError::new("the file is empty"));
        }
        Self::from_file(file)
    }

    /// A mono sound that the game made, with samples from -1 to 1 and this many of them a second.
    ///
    /// # Panics
    /// If the rate is not from 1,000 to 384,000.
    #[track_caller]
    pub fn from_samples(samples: &[f32], rate: u32) -> Self {
        assert!(RATES.contains(&rate), "a sample rate must be from 1 to 384 kHz, not {rate} Hz");
        let frames = samples.iter().map(|&sample| Frame::from_mono(finite(sample))).collect();
        Self { samples: Samples::Decoded(frames), rate, frames: samples.len() as u64 }
    }

    /// How long it is.
    pub fn duration(&self) -> f32 {
        self.frames as f32 / self.rate as f32
    }

    /// Whether it is decoded as it plays.
    pub fn is_streamed(&self) -> bool {
        matches!(self.samples, Samples::Streamed(_))
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (&self.samples, &other.samples) {
            (Samples::Decoded(own), Samples::Decoded(other)) => Arc::ptr_eq(own, other),
            (Samples::Streamed(own), Samples::Streamed(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    /// The frame at a time, or the first if that time is not within the sound.
    pub(crate) fn frame_at(&self, seconds: f64) -> u64 {
        let frame = (seconds * f64::from(self.rate)).round() as u64;
        if frame < self.frames { frame } else { 0 }
    }
}

impl fmt::Debug for SoundData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SoundData")
            .field("duration", &self.duration())
            .field("is_streamed", &self.is_streamed())
            .finish_non_exhaustive()
    }
}

/// One sample that is not a number would spoil the whole mix.
pub(crate) fn finite(sample: f32) -> f32 {
    if sample.is_finite() { sample.clamp(-1000.0, 1000.0) } else { 0.0 }
}
