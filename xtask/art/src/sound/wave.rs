//! Samples, and what can be done to them.

use std::f32::consts::PI;

use crate::math::{Dice, ease, wave};

pub const RATE: u32 = 22_050;

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

fn time_of(sample: usize) -> f32 {
    sample as f32 / RATE as f32
}

/// Falls from 1 to a half in `half_life`.
pub fn decay(time: f32, half_life: f32) -> f32 {
    libm::exp2f(-time / half_life)
}

/// A pitch that leaves `from` and settles on `to`.
pub fn glide(from: f32, to: f32, half_life: f32) -> impl Fn(f32) -> f32 + Copy {
    move |time| to + (from - to) * decay(time, half_life)
}

impl Wave {
    /// Harmonics of these strengths, over a pitch that may change.
    pub fn tone(seconds: f32, harmonics: &[f32], pitch: impl Fn(f32) -> f32) -> Self {
        let mut turns = 0.;
        let sample = |at| {
            let harmonics = harmonics.iter().zip(1u8..);
            let sample = harmonics.map(|(strength, n)| strength * wave(turns * f32::from(n))).sum();
            turns = (turns + pitch(time_of(at)) / RATE as f32).fract();
            sample
        };
        Self((0..samples_in(seconds)).map(sample).collect())
    }

    /// Noise around a pitch that may change. With a `focus` of 1 it hisses, and with 20 it whistles.
    pub fn noise(seconds: f32, focus: f32, pitch: impl Fn(f32) -> f32) -> Self {
        let mut dice = Dice::new(pitch(0.).to_bits() ^ seconds.to_bits());
        // Two state-variable filters with trapezoidal integrators, which stay stable as they sweep.
        let mut filters = [(0., 0.); 2];
        let sample = |at| {
            let g = libm::tanf(PI * pitch(time_of(at)) / RATE as f32);
            filters.iter_mut().fold(dice.spread(1.), |input, (first, second)| {
                let band = (*first + g * (input - *second)) / (1. + g * (g + 1. / focus));
                (*first, *second) = (2. * band - *first, *second + 2. * g * band);
                band
            })
        };
        Self((0..samples_in(seconds)).map(sample).collect()).with_peak(1.)
    }

    /// Multiplied by a function of time.
    pub fn shaped(mut self, level: impl Fn(f32) -> f32) -> Self {
        self.0.iter_mut().enumerate().for_each(|(at, sample)| *sample *= level(time_of(at)));
        self
    }

    /// Rises from silence at its start, and falls to silence at its end.
    pub fn faded(self, rise: f32, fall: f32) -> Self {
        let end = time_of(self.0.len() - 1);
        self.shaped(|time| ease(0., rise, time) * ease(end, end - fall, time))
    }

    /// Starts at once and dies away.
    pub fn struck(self, half_life: f32) -> Self {
        let fall = time_of(self.0.len()) / 4.;
        self.shaped(|time| decay(time, half_life)).faded(0.002, fall)
    }

    /// With another one mixed in from a time on.
    pub fn with(mut self, start: f32, gain: f32, other: Self) -> Self {
        let start = samples_in(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.);
        self.0[start..].iter_mut().zip(other.0).for_each(|(own, other)| *own += gain * other);
        self
    }

    /// With its peaks squashed, which makes a blow thicker.
    pub fn driven(self, drive: f32) -> Self {
        Self(self.0.iter().map(|sample| libm::tanhf(sample * drive)).collect())
    }

    /// With the echoes of a hall, which die away in `seconds`.
    pub fn in_hall(self, seconds: f32, gain: f32) -> Self {
        let mut echoes = vec![0.; self.0.len() + samples_in(seconds)];
        // Delays with no common factor, so that the echoes never pile up.
        for delay in [673, 811, 947, 1091, 1223, 1367] {
            let kept = decay(time_of(delay), seconds / 10.);
            let (mut line, mut dulled) = (vec![0.; delay], 0.);
            for (at, echo) in echoes.iter_mut().enumerate() {
                *echo += line[at % delay] / 6.;
                dulled += 0.6 * (line[at % delay] - dulled);
                line[at % delay] = self.0.get(at).unwrap_or(&0.) + kept * dulled;
            }
        }
        // All-pass filters smear each echo.
        for delay in [251, 113, 37] {
            let mut line = vec![0.; delay];
            for (at, echo) in echoes.iter_mut().enumerate() {
                let input = *echo + 0.6 * line[at % delay];
                *echo = std::mem::replace(&mut line[at % delay], input) - 0.6 * input;
            }
        }
        self.with(0., gain, Self(echoes).faded(0.001, seconds / 2.))
    }

    /// Exactly this long, with all that rings on past its end heard over its start.
    pub fn looped(self, seconds: f32) -> Self {
        let laps = self.0.chunks(samples_in(seconds));
        laps.fold(Self::default(), |sum, lap| sum.with(0., 1., Self(lap.to_vec())))
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0., |peak, sample| peak.max(sample.abs()))
    }

    pub fn with_peak(self, peak: f32) -> Self {
        let gain = peak / self.peak();
        self.shaped(|_| gain)
    }
}
