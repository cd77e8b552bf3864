use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::Rect;

/// A seeded random number generator (SplitMix64), with the same sequence on every platform.
///
/// It is for games and tests. Do not use it for secrets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// Equal seeds give equal sequences.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        scramble(self.state)
    }

    /// A value from `range.start` up to, but not including, `range.end`.
    /// An empty range gives its start.
    #[inline]
    pub fn range<T: Uniform>(&mut self, range: Range<T>) -> T {
        T::from_bits(self.bits(), range)
    }

    /// `true` with this probability, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.range(0.0..1.0) < probability
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0..TAU))
    }

    /// A point inside the rectangle.
    pub fn point_in(&mut self, Rect { min, max }: Rect) -> Vec2 {
        vec2(self.range(min.x..max.x), self.range(min.y..max.y))
    }

    /// One of the items, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..last + 1));
        }
    }
}

/// A one-to-one mix in which every input bit reaches every output bit.
#[inline]
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A number that [`Rng::range`] can draw.
pub trait Uniform: Spread {}

impl<T: Spread> Uniform for T {}

/// It is not exported, so no other crate can implement [`Uniform`].
pub trait Spread: Sized {
    /// Spreads 64 random bits evenly over the range.
    fn from_bits(bits: u64, range: Range<Self>) -> Self;
}

impl Spread for f32 {
    #[inline]
    fn from_bits(bits: u64, Range { start, end }: Range<Self>) -> Self {
        let fraction = (bits >> 40) as f32 / (1 << 24) as f32;
        let value = start + (end - start) * fraction;
        // Rounding can land on the end, which is outside the range.
        if start < end && value < end { value } else { start }
    }
}

macro_rules! uniform_integers {
    ($($integer:ty),*) => {$(
        impl Spread for $integer {
            #[inline]
            fn from_bits(bits: u64, Range { start, end }: Range<Self>) -> Self {
                let count = (end as i128 - start as i128).max(0) as u128;
                (start as i128 + ((u128::from(bits) * count) >> 64) as i128) as Self
            }
        }
    )*};
}

uniform_integers!(u8, u16, u32, u64, usize, i32, i64);
