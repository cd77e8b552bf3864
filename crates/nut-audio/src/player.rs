//! One playing sound, on the audio thread.
//!
//! It takes the place of kira's own two kinds. Those fade in decibels, which leaves a hole in the
//! middle of a cross-fade, and stream on a thread, which a browser lacks and a test cannot wait for.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use kira::info::Info;
use kira::{Frame, interpolate_frame};

use crate::source::Source;

/// The time constant of a change in gain, which is just long enough not to click.
const GLIDE_SECONDS: f64 = 0.003;
/// A gain that is this near to its target has arrived.
const GLIDE_END: f32 = 1e-4;

/// How a sound is to be heard.
#[derive(Clone, Copy)]
pub(crate) struct Levels {
    /// What each side is multiplied by.
    pub gain: Frame,
    /// At 0 the sound waits in silence.
    pub pitch: f32,
}

/// What the two threads share. The numbers are the bits of [`Levels`].
#[derive(Default)]
struct Controls {
    left: AtomicU32,
    right: AtomicU32,
    pitch: AtomicU32,
    is_stopped: AtomicBool,
    has_ended: AtomicBool,
}

/// The game's end of a [`Player`]. Dropping it stops the sound, without a click.
pub(crate) struct Remote(Arc<Controls>);

impl Remote {
    pub fn set(&self, Levels { gain, pitch }: Levels) {
        self.0.left.store(gain.left.to_bits(), Relaxed);
        self.0.right.store(gain.right.to_bits(), Relaxed);
        self.0.pitch.store(pitch.to_bits(), Relaxed);
    }

    pub fn has_ended(&self) -> bool {
        self.0.has_ended.load(Relaxed)
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.0.is_stopped.store(true, Relaxed);
    }
}

pub(crate) struct Player {
    source: Source,
    rate: f64,
    controls: Arc<Controls>,
    gain: Frame,
    /// The last pitch that was not 0, at which it fades out.
    pitch: f32,
    /// The frames around the playhead, which is `fraction` of the way from the second to the third.
    window: [Frame; 4],
    fraction: f64,
    /// How many of the window's frames are from beyond the end.
    past_end: usize,
}

impl Player {
    /// One that joins a sound part of the way through must glide in. Any other keeps its attack.
    pub fn new(source: Source, rate: u32, levels: Levels, glides_in: bool) -> (Self, Remote) {
        let remote = Remote(Arc::default());
        remote.set(levels);
        let mut player = Self {
            source,
            rate: rate.into(),
            controls: remote.0.clone(),
            gain: if glides_in || levels.pitch == 0.0 { Frame::ZERO } else { levels.gain },
            pitch: levels.pitch,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            past_end: 0,
        };
        (1..player.window.len()).for_each(|_| player.shift());
        (player, remote)
    }

    #[inline]
    fn shift(&mut self) {
        let frame = self.source.next();
        self.past_end += usize::from(frame.is_none());
        let [_, second, third, fourth] = self.window;
        self.window = [second, third, fourth, frame.unwrap_or(Frame::ZERO)];
    }
}

impl kira::sound::Sound for Player {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let load = |bits: &AtomicU32| f32::from_bits(bits.load(Relaxed));
        let Controls { left, right, pitch, is_stopped, .. } = &*self.controls;
        let (pitch, is_stopped) = (load(pitch), is_stopped.load(Relaxed));
        let is_held = is_stopped || pitch == 0.0;
        let target = if is_held { Frame::ZERO } else { Frame::new(load(left), load(right)) };
        if pitch > 0.0 {
            self.pitch = pitch;
        }
        let gap = target - self.gain;
        if gap.left.abs().max(gap.right.abs()) < GLIDE_END {
            self.gain = target;
            if is_held {
                self.controls.has_ended.fetch_or(is_stopped, Relaxed);
                return out.fill(Frame::ZERO);
            }
        }

        let glide = (dt / GLIDE_SECONDS).min(1.0) as f32;
        let step = self.rate * f64::from(self.pitch) * dt;
        for out in out {
            self.gain += (target - self.gain) * glide;
            let [first, second, third, fourth] = self.window;
            let frame = interpolate_frame(first, second, third, fourth, self.fraction as f32);
            *out = Frame::new(frame.left * self.gain.left, frame.right * self.gain.right);
            self.fraction += step;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.shift();
            }
        }
        self.controls.has_ended.fetch_or(self.past_end >= self.window.len(), Relaxed);
    }

    fn finished(&self) -> bool {
        self.controls.has_ended.load(Relaxed)
    }
}

impl kira::sound::SoundData for Player {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
