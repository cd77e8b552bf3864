use std::f32::consts::FRAC_PI_2;

use nut_math::exact::sin_cos;
use nut_math::glam::{Mat4, Vec3, Vec4, Vec4Swizzles, vec3};
use nut_math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Flatter than this, the ground's depth would swamp the models'.
const MIN_TILT: f32 = 0.05;
/// Where a perspective view begins, as a share of the distance to its focus.
pub(super) const NEAR: f32 = 0.01;

/// How a crowd's 3D models are seen in the 2D coordinates of its node.
///
/// A member stands at a 2D point on the ground, at some height above it. From the side and at a
/// tilt, its feet are drawn exactly at that point, and a larger y is nearer to the viewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CrowdView {
    /// Level with the models, as in a platformer or a brawler.
    #[default]
    Side,
    /// From above, with no foreshortening by distance.
    Tilted {
        /// Radians above the horizon, from 0.05 to a quarter turn, which looks straight down.
        tilt: f32,
    },
    /// Through a camera, so that what is farther is smaller.
    Perspective {
        /// The point on the ground that it looks at, which keeps its place and its scale.
        focus: Vec2,
        /// Radians above the horizon, up to a quarter turn.
        tilt: f32,
        /// How far it has gone round the focus to the right, in radians.
        turn: f32,
        /// From the camera to the focus. The shorter, the stronger the perspective.
        distance: f32,
    },
}

/// A view as numbers. The 3D space has glTF's axes and the node's units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Projection {
    /// The 3D y and z that each unit of the ground's y adds.
    pub ground: Vec2,
    /// Gives the node's x and y times w, the distance past the focus, and w.
    pub matrix: Mat4,
    /// Where the eye is, or with a w of 0 the direction to it.
    pub eye: Vec4,
}

impl CrowdView {
    /// Where a point at a height above the ground is drawn, or `None` if it is behind the camera.
    pub fn project(&self, ground: impl Into<Vec2>, height: f32) -> Option<Vec2> {
        let projection = self.projection();
        let point = projection.matrix * projection.place(ground.into(), height).extend(1.0);
        (point.w > NEAR).then(|| point.xy() / point.w)
    }

    /// The point on the ground that is drawn at a point of the node, such as the cursor, or `None`
    /// if that is above the horizon.
    pub fn ground_at(&self, point: impl Into<Vec2>) -> Option<Vec2> {
        let (point, matrix) = (point.into(), self.projection().matrix);
        let Self::Perspective { .. } = self else { return Some(point) };
        // Solves xy = point * w for the ground's x and z.
        let [x, z, rest] =
            [matrix.x_axis, matrix.z_axis, matrix.w_axis].map(|it| it.xy() - point * it.w);
        let ground = vec2(z.perp_dot(rest), rest.perp_dot(x)) / x.perp_dot(z);
        self.project(ground, 0.0).filter(|_| ground.is_finite()).map(|_| ground)
    }

    pub(super) fn projection(&self) -> Projection {
        let (focus, tilt, turn, distance) = match *self {
            Self::Side => (Vec2::ZERO, 0.0, 0.0, None),
            Self::Tilted { tilt } => (Vec2::ZERO, tilt.clamp(MIN_TILT, FRAC_PI_2), 0.0, None),
            Self::Perspective { focus, tilt, turn, distance } => {
                (focus, tilt.clamp(0.0, FRAC_PI_2), turn, Some(distance.max(1e-3)))
            }
        };
        let ((rise, run), (sin, cos)) = (sin_cos(tilt), sin_cos(turn));
        let (right, back) = (vec3(cos, 0.0, -sin), vec3(sin * run, rise, cos * run));
        let centre = vec3(focus.x, 0.0, focus.y);
        let along = |axis: Vec3| axis.extend(-axis.dot(centre));
        let w = Vec4::W + distance.map_or(Vec4::ZERO, |distance| along(-back) / distance);
        let (x, y) = (along(right) + w * focus.x, along(right.cross(back)) + w * focus.y);
        Projection {
            ground: match self {
                Self::Side => vec2(-1.0, 1.0),
                Self::Tilted { .. } => vec2(0.0, 1.0 / rise),
                Self::Perspective { .. } => Vec2::Y,
            },
            matrix: Mat4::from_cols(x, y, along(-back), w).transpose(),
            eye: distance.map_or(back.extend(0.0), |it| (centre + back * it).extend(1.0)),
        }
    }
}

impl Projection {
    #[inline]
    pub fn place(&self, ground: Vec2, height: f32) -> Vec3 {
        vec3(ground.x, ground.y * self.ground.x + height, ground.y * self.ground.y)
    }
}
