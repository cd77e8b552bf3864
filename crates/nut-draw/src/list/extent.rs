use nut_math::glam::{Vec4, Vec4Swizzles};
use nut_math::{Rect, Vec2};

use crate::quad::Quad;

/// A rectangle as its least corner and its negated greatest one, so that growing it is one SIMD
/// minimum. A NaN fails the comparison and is left out, so it cannot hide its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Extent(Vec4);

impl Extent {
    pub const NOTHING: Self = Self(Vec4::INFINITY);
    pub const FAR: f32 = 1e20;

    /// It leaves out those that are [far](Self::FAR).
    pub fn of_points(points: &[Vec2]) -> Self {
        let near = |pair: &[Vec2; 2]| {
            let pair = Vec4::from_array(bytemuck::cast(*pair));
            Vec4::select(pair.cmplt(Vec4::splat(Self::FAR)), pair, Vec4::NAN)
        };
        let (fours, rest) = points.as_chunks::<4>();
        let fours = fours.iter().map(|&[a, b, c, d]| [near(&[a, b]), near(&[c, d])]);
        let rest = rest.iter().filter(|point| point.x < Self::FAR);
        rest.copied().fold(Self::of_fours(fours), Self::including)
    }

    pub fn of_quads(quads: &[Quad]) -> Self {
        Self::of_fours(quads.iter().map(|quad| {
            let [a, b, c] = quad.corners;
            [Vec4::from((a, b)), Vec4::from((c, b + c - a))]
        }))
    }

    #[inline]
    pub fn including(self, point: Vec2) -> Self {
        Self(lesser(Vec4::from((point, -point)), self.0))
    }

    /// Grows as far on both sides of the origin, which takes far fewer steps than a tight fit.
    #[inline]
    pub fn including_corners(self, [a, b, c]: [Vec2; 3]) -> Self {
        let farthest = Vec4::from((a, b)).abs().max(Vec4::from((c, b + c - a)).abs());
        Self(lesser(-farthest.max(farthest.zwxy()), self.0))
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

    /// Of points that come four at a time, so that no minimum waits for the one before.
    #[inline]
    fn of_fours(fours: impl Iterator<Item = [Vec4; 2]>) -> Self {
        let grow = |[a, b, c, d]: [Vec4; 4], [first, second]: [Vec4; 2]| {
            [lesser(first, a), lesser(second, b), lesser(-first, c), lesser(-second, d)]
        };
        let [a, b, c, d] = fours.fold([Vec4::INFINITY; 4], grow);
        let [min, negated_max] = [a.min(b), c.min(d)].map(|it| it.xy().min(it.zw()));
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
