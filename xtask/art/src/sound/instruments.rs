//! Each takes a pitch and the length of a note, which those that are struck ignore.

use super::wave::{Wave, decay, glide};
use crate::math::{ease, wave};

pub type Instrument = fn(f32, f32) -> Wave;

/// Overtones above this would be shrill, and would not survive resampling cleanly.
const HIGHEST: f32 = 5000.;

/// Overtones that each ring by themselves: their ratio to the pitch, strength and half-life.
pub fn ringing(seconds: f32, pitch: f32, overtones: impl IntoIterator<Item = [f32; 3]>) -> Wave {
    let audible = overtones.into_iter().filter(|[ratio, ..]| ratio * pitch < HIGHEST);
    audible.fold(Wave::default(), |sum, [ratio, strength, half_life]| {
        sum.with(0., strength, Wave::tone(seconds, &[1.], |_| ratio * pitch).struck(half_life))
    })
}

/// A string that is plucked near its end. It is stiff, so its overtones are a little sharp.
pub fn koto(pitch: f32, _: f32) -> Wave {
    let overtone = |n: f32| [n * (1. + 0.0002 * n * n), wave(n * 0.085).abs() / n, 0.36 / n.sqrt()];
    ringing(1.8, pitch, (1..=9u8).map(|n| overtone(n.into())))
}

/// A bamboo flute, which slides up into each note and trembles on the long ones.
pub fn flute(pitch: f32, seconds: f32) -> Wave {
    let vibrato = |time: f32| 0.006 * ease(0.25, 0.8, time) * wave(5. * time);
    let bent = |time: f32| pitch * (1. - 0.03 * decay(time, 0.02) + vibrato(time));
    let breath = Wave::noise(seconds + 0.05, 5., |_| 2. * pitch).shaped(glide(1., 0.3, 0.08));
    Wave::tone(seconds + 0.05, &[1., 0.22, 0.12, 0.03], bent)
        .with(0., 0.16, breath)
        .shaped(glide(1., 0.7, 0.8))
        .faded((seconds / 5.).min(0.09), (seconds / 2.).min(0.35))
}

/// Two soft reeds, a little out of tune with each other.
pub fn reeds(pitch: f32, seconds: f32) -> Wave {
    let reed = |detune: f32| Wave::tone(seconds + 0.6, &[1., 0.35, 0.12], |_| pitch * detune);
    reed(0.998).with(0., 0.5, reed(1.002)).faded(0.6, 0.8)
}

pub fn bass(pitch: f32, seconds: f32) -> Wave {
    Wave::tone(seconds, &[1., 0.5, 0.25, 0.1], |_| pitch).struck(0.35)
}

pub fn bell(pitch: f32, _: f32) -> Wave {
    ringing(1.2, pitch, [[1., 1., 0.2], [2., 0.25, 0.12], [2.76, 0.2, 0.07], [5.4, 0.08, 0.03]])
}

/// A large drum, whose skin slackens after the blow.
pub fn taiko(pitch: f32, _: f32) -> Wave {
    let skin = Wave::tone(0.5, &[1., 0.3], glide(2. * pitch, pitch, 0.015)).struck(0.07);
    skin.with(0., 0.4, Wave::noise(0.1, 1., |_| 5. * pitch).struck(0.012))
}

/// A wooden block.
pub fn wood(pitch: f32, _: f32) -> Wave {
    ringing(0.1, pitch, [[1., 1., 0.012], [2.3, 0.4, 0.006], [3.9, 0.15, 0.003]])
}
