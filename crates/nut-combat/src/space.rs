use std::ops::Range;

use nut_math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::Volume;

/// How a game looks at its fights. In each, a point is drawn at its place on the floor, raised by
/// its height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Viewpoint {
    /// Fighters walk and face left or right. The y of their place is the level of their ground.
    Side,
    /// Fighters walk all over the floor, and face left or right.
    #[default]
    Belt,
    /// Fighters walk and face in any direction.
    TopDown,
}

impl Viewpoint {
    /// The facing that looks along a vector, if there is one.
    pub(crate) fn facing(self, towards: Vec2) -> Option<Vec2> {
        match self {
            Self::TopDown => towards.try_normalize(),
            _ => (towards.x.abs() > 1e-3).then(|| vec2(towards.x.signum(), 0.0)),
        }
    }

    /// The part of a vector that lies along the floor.
    #[inline]
    pub(crate) fn on_floor(self, vector: Vec2) -> Vec2 {
        if self == Self::Side { vec2(vector.x, 0.0) } else { vector }
    }

    /// The height of the ground at a place.
    #[inline]
    pub(crate) fn ground(self, place: Vec2) -> f32 {
        if self == Self::Side { -place.y } else { 0.0 }
    }
}

/// A hitbox or a hurtbox where it is in the world on this tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LiveBox {
    /// The place on the floor below its middle.
    pub center: Vec2,
    /// The direction along the floor that it points in.
    pub facing: Vec2,
    /// Half its size in that direction, and half its width.
    pub half_size: Vec2,
    /// The height of its underside.
    pub bottom: f32,
    /// The height of its top.
    pub top: f32,
}

impl LiveBox {
    /// Its upright face, as it is drawn in the world.
    pub fn rect(&self) -> Rect {
        let (Vec2 { x, y }, reach) = (self.center, self.reach_along(Vec2::X));
        Rect::from_corners(vec2(x - reach, y - self.top), vec2(x + reach, y - self.bottom))
    }

    #[inline]
    pub(crate) fn new(volume: &Volume, feet: Vec2, height: f32, facing: Vec2, scale: f32) -> Self {
        Self {
            center: feet + facing * ((volume.near + volume.far) * 0.5 * scale),
            facing,
            half_size: vec2(volume.far - volume.near, volume.width) * (0.5 * scale),
            bottom: height + volume.bottom * scale,
            top: height + volume.top * scale,
        }
    }

    /// Half its size along the world's axes.
    pub(crate) fn reach(&self) -> Vec2 {
        vec2(self.reach_along(Vec2::X), self.reach_along(Vec2::Y))
    }

    /// The heights above the other's floor that the two share, if they overlap.
    pub(crate) fn overlap(&self, other: &Self, view: Viewpoint) -> Option<Range<f32>> {
        let step = view.ground(self.center) - view.ground(other.center);
        let heights = (self.bottom + step).max(other.bottom)..(self.top + step).min(other.top);
        let between = view.on_floor(other.center - self.center);
        let meets =
            |axis: Vec2| between.dot(axis).abs() < self.reach_along(axis) + other.reach_along(axis);
        let axes = [self.facing, self.facing.perp(), other.facing, other.facing.perp()];
        (!heights.is_empty() && axes.into_iter().all(meets)).then_some(heights)
    }

    fn reach_along(&self, axis: Vec2) -> f32 {
        vec2(self.facing.dot(axis), self.facing.perp_dot(axis)).abs().dot(self.half_size)
    }
}
