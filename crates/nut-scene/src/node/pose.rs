use std::f32::consts::{PI, TAU};

use nut_math::{Transform, Vec2, exact, vec2};
use serde::{Deserialize, Serialize};

/// A node's place within its parent, kept as the user wrote it. Reading a mirror image back out
/// of a matrix cannot tell a flipped x from a half-turn and a flipped y.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pose {
    pub position: Vec2,
    pub rotation: f32,
    pub scale: Vec2,
    pub shear: f32,
}

impl Pose {
    pub const REST: Self =
        Self { position: Vec2::ZERO, rotation: 0.0, scale: Vec2::ONE, shear: 0.0 };

    /// Scales, shears, rotates, mirrors and translates, in that order.
    #[inline]
    pub fn transform(&self, is_mirrored: bool) -> Transform {
        let (sin, cos) =
            if self.rotation == 0.0 { (0.0, 1.0) } else { exact::sin_cos(self.rotation) };
        let along = vec2(cos, sin);
        Transform {
            x_axis: along * self.scale.x * mirror(is_mirrored),
            y_axis: (along.perp() + along * self.shear) * self.scale.y * mirror(is_mirrored),
            translation: self.position,
        }
    }

    /// The pose that has this transform, with the sign of this one's y scale.
    pub fn matching(&self, transform: Transform, is_mirrored: bool) -> Self {
        let x_axis = transform.x_axis * mirror(is_mirrored);
        let y_axis = transform.y_axis * mirror(is_mirrored);
        let width = x_axis.length().copysign(x_axis.perp_dot(y_axis) * self.scale.y);
        let along = Some(x_axis / width)
            .filter(|along| along.is_finite())
            .or_else(|| (-y_axis.perp() * self.scale.y).try_normalize())
            .unwrap_or_else(|| Vec2::from_angle(self.rotation));
        let height = along.perp_dot(y_axis);
        Self {
            position: transform.translation,
            rotation: exact::atan2(along.y, along.x),
            scale: vec2(width, height),
            shear: if height == 0.0 { self.shear } else { along.dot(y_axis) / height },
        }
    }

    /// The pose that lies `lag` of the way back to an earlier one.
    #[inline]
    pub fn lagging(&self, earlier: &Self, lag: f32) -> Self {
        // Passing through zero would squash a character that turns round.
        let has_flipped = (self.scale * earlier.scale).min_element() < 0.0;
        if has_flipped {
            return Self { position: self.position_lagging(earlier.position, lag), ..*self };
        }
        Self {
            position: self.position_lagging(earlier.position, lag),
            rotation: self.rotation + shortest_turn(self.rotation, earlier.rotation) * lag,
            scale: self.scale + (earlier.scale - self.scale) * lag,
            shear: self.shear + (earlier.shear - self.shear) * lag,
        }
    }

    #[inline]
    pub fn has_axes_of(&self, other: &Self) -> bool {
        (self.rotation, self.scale, self.shear) == (other.rotation, other.scale, other.shear)
    }

    #[inline]
    pub fn position_lagging(&self, earlier: Vec2, lag: f32) -> Vec2 {
        self.position + (earlier - self.position) * lag
    }
}

/// The angle from -π to π that leads from one direction to another.
#[inline]
pub(crate) fn shortest_turn(from: f32, to: f32) -> f32 {
    let turn = to - from;
    if turn.abs() <= PI { turn } else { (turn + PI).rem_euclid(TAU) - PI }
}

#[inline]
fn mirror(is_mirrored: bool) -> Vec2 {
    vec2(if is_mirrored { -1.0 } else { 1.0 }, 1.0)
}
