use nut_math::Lerp;
use serde::{Deserialize, Serialize};

const MAX_KEYS: usize = 8;

/// A value over a life from 0 to 1: straight lines between evenly spaced keys.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Curve<T> {
    keys: [T; MAX_KEYS],
    /// The index of the last key in use.
    last: u8,
}

impl<T: Lerp + Copy> Curve<T> {
    pub const fn new<const N: usize>(given: [T; N]) -> Self {
        const { assert!(N >= 1 && N <= MAX_KEYS, "a curve has 1 to 8 keys") };
        let mut keys = [given[N - 1]; MAX_KEYS];
        keys.split_at_mut(N).0.copy_from_slice(&given);
        Self { keys, last: N as u8 - 1 }
    }

    #[inline]
    pub fn at(&self, share: f32) -> T {
        let (key, beyond) = self.locate(share);
        self.keys[key].lerp(self.keys[key + 1], beyond)
    }

    /// The key before a share of life, and how far that lies towards the next.
    #[inline]
    fn locate(&self, share: f32) -> (usize, f32) {
        let place = share.clamp(0.0, 1.0) * f32::from(self.last);
        let key = (place as usize).min(MAX_KEYS - 2);
        (key, place - key as f32)
    }
}

impl Curve<f32> {
    /// The mean from birth to a share of life, which turns a speed into a distance.
    #[inline]
    pub fn mean_until(&self, share: f32) -> f32 {
        let (key, beyond) = self.locate(share);
        let whole: f32 = self.keys[..=key].array_windows().map(|[a, b]| a + b).sum();
        let twice_the_area = whole + (self.keys[key] + self.at(share)) * beyond;
        let width = key as f32 + beyond;
        if width > 0.0 { 0.5 * twice_the_area / width } else { self.keys[0] }
    }
}
