//! What stands in for the decoder, the mixer and the device without the feature `playback`.

use std::sync::Arc;

use crate::data::Samples;
use crate::playing::Playing;
use crate::{SoundData, SoundError};

pub(crate) enum Output {
    Nowhere,
}

impl Output {
    pub fn device() -> Self {
        Self::Nowhere
    }

    pub fn advance(&mut self, _: f32) {}
}

pub(crate) enum Remote {}

impl Remote {
    pub fn has_ended(&self) -> bool {
        match *self {}
    }
}

pub(crate) struct Frame;

impl Frame {
    pub fn from_mono(_: f32) -> Self {
        Self
    }
}

impl Playing {
    pub fn sound(&mut self, _: f32, _: &mut Output) {}
}

impl SoundData {
    /// It has one frame and not none, so that a loop goes on.
    pub(crate) fn from_file(file: Arc<[u8]>) -> Result<Self, SoundError> {
        Ok(Self { samples: Samples::Streamed(file), rate: 48_000, frames: 1 })
    }
}
