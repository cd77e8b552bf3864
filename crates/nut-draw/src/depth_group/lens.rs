use nut_math::glam::{Mat4, Vec3, Vec4, Vec4Swizzles};
use nut_math::{Rect, Transform, Vec2, vec2};

use super::CrowdView;
use super::view::{NEAR, Projection};

/// Without perspective, depth reaches this many times as far as the ground that is in view.
const DEPTH_RANGE: f32 = 64.0;
/// Seen from straight above, an upright sprite would have no height. It leans back this much.
const MIN_UPRIGHT: f32 = 0.05;
/// From the side, the ground is edge on, so shadows are drawn this flat instead.
const SIDE_SHADOW: f32 = 0.25;

/// A [`CrowdView`] as one camera sees it in one frame.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    projection: Projection,
    /// Gives the node's x and y and the depth from 0 to 1, all times w, and w.
    matrix: Mat4,
    /// Gives the distance inside each of the four sides of the view.
    sides: Mat4,
    pixel_scale: f32,
}

/// How sprites that stand at one point are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Stand {
    /// The depth of their feet.
    pub depth: f32,
    pub(super) transform: Transform,
    /// Their depth at y = 0, and how much each unit of y adds.
    pub(super) depths: Vec2,
}

impl Lens {
    /// `visible` is in the node's coordinates, of which one unit covers `pixel_scale` pixels.
    pub fn new(view: CrowdView, visible: Rect, pixel_scale: f32) -> Self {
        let projection = view.projection();
        let [x, y, distance, w] = [0, 1, 2, 3].map(|row| projection.matrix.row(row));
        let depth = if let CrowdView::Perspective { .. } = view {
            w - Vec4::W * NEAR
        } else {
            let middle = distance.dot(projection.place(visible.center(), 0.0).extend(1.0));
            let range = visible.size().max_element() * projection.ground.y * DEPTH_RANGE;
            (distance - w * middle) / range + w * 0.5
        };
        let Rect { min, max } = visible;
        let sides = [x - w * min.x, w * max.x - x, y - w * min.y, w * max.y - y];
        let [left, right, top, bottom] = sides.map(|side| side / side.xyz().length());
        Self {
            projection,
            matrix: Mat4::from_cols(x, y, depth, w).transpose(),
            sides: Mat4::from_cols(left, right, top, bottom).transpose(),
            pixel_scale,
        }
    }

    /// The 3D point at a height above a point of the ground.
    #[inline]
    pub fn place(&self, ground: Vec2, height: f32) -> Vec3 {
        self.projection.place(ground, height)
    }

    /// How many pixels one unit covers at the centre of a sphere, or `None` if none of it is in view.
    #[inline]
    pub fn sees(&self, centre: Vec3, radius: f32) -> Option<f32> {
        let centre = centre.extend(1.0);
        let is_seen = (self.sides * centre).cmpge(Vec4::splat(-radius)).all();
        is_seen.then(|| self.pixel_scale / self.matrix.row(3).dot(centre).max(NEAR))
    }

    /// How to draw what stands upright on a point of the ground, unless that is behind the camera.
    pub fn stand(&self, feet: Vec2) -> Option<Stand> {
        let point = self.matrix * self.place(feet, 0.0).extend(1.0);
        let (at, scale) = (point.xyz() / point.w, 1.0 / point.w);
        // How the place and the depth change on the way up. Depth is linear across a plane.
        let up = self.matrix.y_axis.xyz() - at * self.matrix.y_axis.w;
        let slope = up.z / up.y.min(-MIN_UPRIGHT);
        let translation = at.truncate() - feet * scale;
        (point.w > NEAR).then(|| Stand {
            depth: at.z,
            transform: Transform { translation, ..Transform::from_scale(Vec2::splat(scale)) },
            depths: vec2(at.z - slope * at.y, slope),
        })
    }

    /// Gives the node's x and y and the depth from 0 to 1, all times w, and w.
    pub fn matrix(&self) -> Mat4 {
        self.matrix
    }

    /// Where the eye is, or with a w of 0 the direction to it.
    pub fn eye(&self) -> Vec4 {
        self.projection.eye
    }

    /// The plane that gives a point's distance past the focus, or past the node's origin.
    pub fn distance_plane(&self) -> Vec4 {
        self.projection.matrix.row(2)
    }

    /// What a shadow's second axis is. Its first is x.
    pub fn shadow_axis(&self) -> Vec3 {
        if self.projection.ground.x == 0.0 { Vec3::Z } else { Vec3::NEG_Y * SIDE_SHADOW }
    }
}

impl Default for Lens {
    fn default() -> Self {
        Self::new(CrowdView::Side, Rect::new(0.0, 0.0, 1.0, 1.0), 1.0)
    }
}
