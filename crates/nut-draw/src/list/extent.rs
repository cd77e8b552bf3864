use nut_math::glam::{Vec4, Vec4Swizzles};
use nut_math::{Rect, Vec2};

use crate::quad::Quad;

/// A rectangle as its least corner and its negated greatest one, so that growing it is one SIMD
/// minimum. A NaN fails the comparison and is left out, so it cannot hide its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Extent(Vec4);

impl Extent {
    pub const NOTHING: Self = Self(Vec4::INFINITY);

    pub fn of_points(points: &[Vec2]) -> Self {
        let (pairs, rest) = points.as_chunks();
        let pairs = pairs.iter().map(|&[a, b]| Vec4::from((a, b)));
        rest.iter().copied().fold(Self::of_pairs(pairs), Self::including)
    }

    pub fn of_quads(quads: &[Quad]) -> Self {
        Self::of_pairs(quads.iter().flat_map(|quad| {
            let [a, b, c] = quad.corners;
            [Vec4::from((a, b)), Vec4::from((c, b + c - a))]
        }))
    }

    #[inline]
    pub fn including(self, point: Vec2) -> Self {
        Self(lesser(Vec4::from((point, -point)), self.0))
    }

    #[inline]
    pub fn including_corners(self, [a, b, c]: [Vec2; 3]) -> Self {
        let (top, bottom) = (Vec4::from((a, b)), Vec4::from((c, b + c - a)));
        let (min, max) = (top.min(bottom), top.max(bottom));
        let (min, max) = (min.min(min.zwxy()), max.max(max.zwxy()));
        Self(lesser(Vec4::from((min.xy(), -max.xy())), self.0))
    }

    /// What holds the sum of any point of this and any point of the other.
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub fn rect(self) -> Rect {
        Rect { min: self.0.xy(), max: -self.0.zw() }
    }

    fn of_pairs(pairs: impl Iterator<Item = Vec4>) -> Self {
        let grow = |(min, max), pair: Vec4| (lesser(pair, min), lesser(-pair, max));
        let (min, negated_max) = pairs.fold((Vec4::INFINITY, Vec4::INFINITY), grow);
        let [min, negated_max] = [min, negated_max].map(|it| it.xy().min(it.zw()));
        Self(Vec4::from((min, negated_max)))
    }
}

/// `Vec4::min` would keep a NaN on some processors. On x86 this form is one instruction too.
#[inline]
fn lesser(new: Vec4, old: Vec4) -> Vec4 {
    let [new, old] = [new.to_array(), old.to_array()];
    Vec4::from_array(std::array::from_fn(
        |lane| if new[lane] < old[lane] { new[lane] } else { old[lane] },
    ))
}
