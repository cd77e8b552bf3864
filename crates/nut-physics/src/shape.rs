mod pieces;

use std::sync::Arc;

use nut_math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::error::{PhysicsError, check_vector};
use crate::geometry::{Convex, Placed, Polygon};
use crate::tuning::{MAX_LENGTH, MIN_SIZE};
use crate::{PhysicsMaterial, Pose};

/// An outline that collides, in pixels from its body's position. Cloning one is cheap.
///
/// A shape with a size that is negative, zero or not finite touches nothing, and
/// [`World::add`](crate::World::add) refuses it with the reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collider {
    geometry: Geometry,
    pub(crate) axis_aligned: bool,
    pub(crate) sensor: bool,
    pub(crate) material: Option<PhysicsMaterial>,
    pub(crate) layers: Option<[u32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Geometry {
    Convex(Convex),
    /// A loop ends with its first point.
    Chain(Arc<[Vec2]>),
}

impl Collider {
    fn new(geometry: Geometry) -> Self {
        Self { geometry, axis_aligned: false, sensor: false, material: None, layers: None }
    }

    /// A circle around the body's position.
    pub fn circle(radius: f32) -> Self {
        Self::new(Geometry::Convex(Convex::Circle { center: Vec2::ZERO, radius }))
    }

    /// A box around the body's position, which turns with the body.
    pub fn rect(width: f32, height: f32) -> Self {
        let half = 0.5 * vec2(width, height);
        Self::new(Geometry::Convex(Convex::Box { center: Vec2::ZERO, half }))
    }

    /// An axis-aligned box around the body's position. Its body never turns, and costs less.
    pub fn aabb(width: f32, height: f32) -> Self {
        Self { axis_aligned: true, ..Self::rect(width, height) }
    }

    /// Everything within `radius` of the line from `a` to `b`.
    pub fn capsule(a: Vec2, b: Vec2, radius: f32) -> Self {
        if a.distance(b) < MIN_SIZE {
            return Self::circle(radius).at(a);
        }
        Self::new(Geometry::Convex(Convex::Capsule { ends: [a, b], radius }))
    }

    /// A convex polygon of up to 16 corners, listed in either direction.
    ///
    /// # Errors
    /// If it is concave, has no area or too many corners, or a point is not finite.
    pub fn polygon(corners: &[Vec2]) -> Result<Self, PhysicsError> {
        Ok(Self::new(Geometry::Convex(Convex::Polygon(Arc::new(Polygon::new(corners)?)))))
    }

    /// A line through the points, for terrain. It may bend any way, is solid from both sides and
    /// has no mass. To close it into a loop, end with the first point.
    ///
    /// # Errors
    /// If there are not two different points, or a point is not finite.
    pub fn chain(points: &[Vec2]) -> Result<Self, PhysicsError> {
        let mut points = points.to_vec();
        points.dedup_by(|next, last| next.distance(*last) < MIN_SIZE);
        let chain = Self::new(Geometry::Chain(points.into()));
        chain.check().map(|()| chain)
    }

    /// Moved by `offset` within its body.
    #[must_use]
    pub fn at(self, offset: impl Into<Vec2>) -> Self {
        let offset = offset.into();
        self.mapped(|point| point + offset)
    }

    /// Detects what overlaps it, and stops nothing.
    #[must_use]
    pub fn sensor(self) -> Self {
        Self { sensor: true, ..self }
    }

    /// With a material of its own, in place of its body's.
    #[must_use]
    pub fn with_material(self, material: PhysicsMaterial) -> Self {
        Self { material: Some(material), ..self }
    }

    /// With layers and a mask of its own, in place of [its body's](crate::Body::set_layers).
    #[must_use]
    pub fn with_layers(self, layers: u32, mask: u32) -> Self {
        Self { layers: Some([layers, mask]), ..self }
    }

    /// The smallest upright rectangle around the shape when it is placed at `pose`.
    pub fn bounds(&self, pose: impl Into<Pose>) -> Rect {
        let pose = pose.into();
        let bounds = self.pieces().map(|convex| Placed { convex: &convex, pose }.bounds());
        bounds.fold(Rect::NOTHING, |all, piece| all.union(piece))
    }

    pub(crate) fn check(&self) -> Result<(), PhysicsError> {
        self.material.map(PhysicsMaterial::check).transpose()?;
        let points = |points: &[Vec2]| {
            points.iter().try_for_each(|&p| check_vector("shape's point", p, MAX_LENGTH).map(drop))
        };
        let size = |what, size| crate::error::check(what, size, MIN_SIZE..=MAX_LENGTH).map(drop);
        match &self.geometry {
            Geometry::Chain(chain) if chain.len() < 2 => Err(PhysicsError::TooFewPoints),
            Geometry::Chain(chain) => points(chain),
            Geometry::Convex(convex) => {
                match *convex {
                    Convex::Circle { radius, .. } | Convex::Capsule { radius, .. } => {
                        size("radius", radius)?;
                    }
                    Convex::Box { half, .. } => {
                        size("width", 2.0 * half.x)?;
                        size("height", 2.0 * half.y)?;
                    }
                    Convex::Polygon(_) | Convex::Segment { .. } => {}
                }
                convex.with_hull(|hull| points(hull.points))
            }
        }
    }
}
