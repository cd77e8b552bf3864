use std::sync::Arc;

use kira::Frame;

use crate::SoundData;
use crate::data::Samples;
use crate::decoder::{Decoder, guarded};

/// The frames of a sound in the order that they are heard, round its loop for ever if it has one.
pub(crate) struct Source {
    frames: Frames,
    /// The next frame, in all of the decoded ones or in the decoder's block.
    next: usize,
    loop_start: Option<u64>,
}

enum Frames {
    Decoded(Arc<[Frame]>),
    Streamed(Box<Decoder>),
    Ended,
}

impl Source {
    pub fn new(data: &SoundData, start: u64, loop_start: Option<u64>) -> Self {
        let frames = match &data.samples {
            Samples::Decoded(frames) => Frames::Decoded(frames.clone()),
            Samples::Streamed(file) => {
                Decoder::open(file).map_or(Frames::Ended, |it| Frames::Streamed(Box::new(it)))
            }
        };
        let mut source = Self { frames, next: 0, loop_start };
        source.seek(start);
        source
    }

    #[inline]
    pub fn next(&mut self) -> Option<Frame> {
        self.read().or_else(|| {
            // A loop with nothing in it ends.
            let loop_start = self.loop_start.take()?;
            self.seek(loop_start);
            self.read().inspect(|_| self.loop_start = Some(loop_start))
        })
    }

    #[inline]
    fn read(&mut self) -> Option<Frame> {
        let frame = match &mut self.frames {
            Frames::Decoded(frames) => *frames.get(self.next)?,
            Frames::Streamed(decoder) => {
                if self.next >= decoder.block.len() {
                    self.next = 0;
                    guarded(|| decoder.next_block()).inspect_err(|_| decoder.block.clear()).ok()?;
                }
                *decoder.block.get(self.next)?
            }
            Frames::Ended => return None,
        };
        self.next += 1;
        Some(frame)
    }

    fn seek(&mut self, frame: u64) {
        match &mut self.frames {
            Frames::Streamed(decoder) => match guarded(|| decoder.seek(frame)) {
                Ok(next) => self.next = next,
                Err(_) => self.frames = Frames::Ended,
            },
            _ => self.next = frame as usize,
        }
    }
}
