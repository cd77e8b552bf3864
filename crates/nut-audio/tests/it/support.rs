use std::collections::HashMap;
use std::f64::consts::TAU;
use std::fs;
use std::path::Path;

use nut_audio::{Audio, Mix, SoundData};
use nut_math::exact;
use nut_sound::Sound;

pub const DT: f32 = 1.0 / 60.0;
pub const RATE: usize = Mix::RATE as usize;

/// A second of 300 Hz, and one of 600 Hz, both of this amplitude.
pub const LOW: Sound = Sound::named("low");
pub const HIGH: Sound = Sound::named("high");
pub const LEVEL: f32 = 0.1;

/// A mixer that is listened to, and its sounds.
pub struct Desk {
    pub audio: Audio,
    pub sounds: HashMap<Sound, SoundData>,
}

impl Desk {
    pub fn new() -> Self {
        let mut desk = Self::with(Audio::silent());
        desk.audio.start_mix();
        desk
    }

    pub fn with(audio: Audio) -> Self {
        let tone = |hertz| SoundData::from_samples(&sine(hertz, LEVEL, RATE), Mix::RATE);
        Self { audio, sounds: [(LOW, tone(300.0)), (HIGH, tone(600.0))].into() }
    }

    pub fn add(&mut self, name: &str, data: SoundData) -> Sound {
        self.sounds.insert(Sound::named(name), data);
        Sound::named(name)
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.audio.update(DT, |sound| self.sounds.get(&sound).cloned()));
    }

    pub fn mix(&mut self, ticks: u32) -> Mix {
        self.run(ticks);
        self.audio.take_mix()
    }

    /// A tenth of a second, after any change has glided in.
    pub fn settled(&mut self) -> Mix {
        self.mix(3);
        self.mix(6)
    }
}

fn angle(hertz: f32, sample: usize) -> f32 {
    ((f64::from(hertz) * sample as f64 / RATE as f64).fract() * TAU) as f32
}

pub fn sine(hertz: f32, amplitude: f32, samples: usize) -> Vec<f32> {
    (0..samples).map(|at| amplitude * exact::sin(angle(hertz, at))).collect()
}

/// The amplitude of one frequency.
pub fn level(samples: &[f32], hertz: f32) -> f32 {
    let (mut sines, mut cosines) = (0.0, 0.0);
    for (at, sample) in samples.iter().enumerate() {
        let (sin, cos) = exact::sin_cos(angle(hertz, at));
        (sines, cosines) = (sines + sample * sin, cosines + sample * cos);
    }
    2.0 * (sines * sines + cosines * cosines).sqrt() / samples.len() as f32
}

/// The largest jump between neighbouring samples, which is how a click shows.
pub fn largest_step(samples: &[f32]) -> f32 {
    largest_difference(samples, &samples[1..])
}

pub fn largest_difference(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).fold(0.0, |most, (a, b)| most.max((a - b).abs()))
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}

/// Asserts how many times over the two tones are heard on the left.
#[track_caller]
pub fn assert_tones(mix: &Mix, low: f32, high: f32) {
    assert_near(level(&mix.left, 300.0) / LEVEL, low, 0.01);
    assert_near(level(&mix.left, 600.0) / LEVEL, high, 0.01);
}

pub fn file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(name)).unwrap()
}

/// A WAV file of whole numbers, or for 32 bits of floats, with the same samples in each channel.
pub fn wav(samples: &[f32], rate: u32, channels: u32, bits: u32) -> Vec<u8> {
    let encode = |sample: f32| match bits {
        8 => vec![(sample * 128.0 + 128.0).round() as u8],
        32 => sample.to_le_bytes().to_vec(),
        _ => {
            ((sample * (1_u32 << 31) as f32) as i32).to_le_bytes()[4 - bits as usize / 8..].to_vec()
        }
    };
    let data: Vec<_> =
        samples.iter().flat_map(|&it| encode(it).repeat(channels as usize)).collect();
    let (kind, stride) = (if bits == 32 { 3 } else { 1 }, channels * bits / 8);
    let words = |words: &[u32]| words.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>();
    let format = words(&[16, kind | channels << 16, rate, rate * stride, stride | bits << 16]);
    let (whole, body) = (words(&[data.len() as u32 + 36]), words(&[data.len() as u32]));
    [b"RIFF", &whole[..], b"WAVEfmt ", &format, b"data", &body, &data].concat()
}
