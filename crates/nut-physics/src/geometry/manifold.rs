use nut_math::Vec2;

use super::{Convex, Placed, boxes, hulls};
use crate::Pose;
use crate::tuning::{SLIVER, TOUCHING};

/// How two convex shapes meet, or would meet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manifold {
    /// From the first shape to the second.
    pub normal: Vec2,
    /// The gap between the whole shapes along the normal. Negative if they overlap.
    pub separation: f32,
    /// 0 for two faces that would pass each other, corner by corner.
    pub count: usize,
    /// Midway between the surfaces, measured from the first shape's position.
    pub points: [Vec2; 2],
    pub gaps: [f32; 2],
}

impl Manifold {
    #[inline]
    pub fn single(normal: Vec2, separation: f32, point: Vec2) -> Self {
        Self { normal, separation, count: 1, points: [point; 2], gaps: [separation; 2] }
    }

    /// One point that stands for the contact: the deeper one, or the middle of a flat pair.
    #[inline]
    pub fn point(&self) -> Vec2 {
        let lean = self.gaps[1] - self.gaps[0];
        if lean.abs() < TOUCHING {
            self.points[0].midpoint(self.points[1])
        } else if lean < 0.0 {
            self.points[1]
        } else {
            self.points[0]
        }
    }

    /// The contact between a face and the edge opposite it, which is cut to the face's width.
    /// The face's outward normal is `normal`, and `radii` round the face and the edge.
    #[inline(always)]
    pub(super) fn between_edges(
        face: [Vec2; 2],
        normal: Vec2,
        edge: [Vec2; 2],
        radii: [f32; 2],
        separation: f32,
    ) -> Self {
        let along = normal.perp();
        let width = along.dot(face[1] - face[0]);
        // Seen from outside, an opposite edge runs against the face.
        let (high, low) = (along.dot(edge[0] - face[0]), along.dot(edge[1] - face[0]));
        let passes = high < SLIVER || low > width - SLIVER;
        let slope = (edge[0] - edge[1]) / (high - low).max(1e-6);
        // The standard `clamp` can panic, and so is not inlined.
        let length = (high - low).max(0.0);
        let cut = |by: f32| {
            if by < 0.0 {
                0.0
            } else if by > length {
                length
            } else {
                by
            }
        };
        let ends = [edge[1] + slope * cut(-low), edge[0] - slope * cut(high - width)];
        let gap = |end: Vec2| normal.dot(end - face[0]) - radii[0] - radii[1];
        let gaps = [gap(ends[0]), gap(ends[1])];
        let point = |i: usize| ends[i] - normal * (radii[1] + 0.5 * gaps[i]);
        let points = [point(0), point(1)];
        Self { normal, separation, count: if passes { 0 } else { 2 }, points, gaps }
    }

    /// With the roles of the shapes swapped. The points keep their order along the tangent.
    #[inline]
    pub(super) fn reversed(self) -> Self {
        let ([p, q], [g, h]) = (self.points, self.gaps);
        Self { normal: -self.normal, points: [q, p], gaps: [h, g], ..self }
    }

    #[inline]
    pub(super) fn transformed(self, pose: Pose) -> Self {
        let points = [pose.to_world(self.points[0]), pose.to_world(self.points[1])];
        Self { normal: pose.turn(self.normal), points, ..self }
    }
}

/// How two shapes meet, unless the gap between them is wider than `margin`.
#[inline(always)]
pub(crate) fn collide(a: Placed, b: Placed, margin: f32) -> Option<Manifold> {
    // Measuring from the first shape keeps full precision far from the world's origin.
    let b_pose = b.pose.shifted(-a.pose.position);
    let a_pose = Pose { position: Vec2::ZERO, ..a.pose };
    match (a.convex, b.convex) {
        (&Convex::Circle { center, radius }, &Convex::Circle { center: other, radius: reach }) => {
            rounds(a_pose.turn(center), radius, b_pose.to_world(other), reach, margin)
        }
        (_, &Convex::Circle { center, radius }) => {
            against_circle(a.convex, a_pose, b_pose.to_world(center), radius, margin)
        }
        (&Convex::Circle { center, radius }, _) => {
            against_circle(b.convex, b_pose, a_pose.turn(center), radius, margin)
                .map(Manifold::reversed)
        }
        (&Convex::Box { center, half }, &Convex::Box { center: other, half: other_half }) => {
            let (center, other) = (a_pose.turn(center), b_pose.to_world(other));
            if a_pose.axis == Vec2::X && b_pose.axis == Vec2::X {
                return boxes::aligned(center, half, other, other_half, margin);
            }
            let poses = [Pose { position: center, ..a_pose }, Pose { position: other, ..b_pose }];
            boxes::turned(poses, [half, other_half], margin)
        }
        _ => hulls::between(a.convex, b.convex, a_pose.relative(b_pose), margin)
            .map(|manifold| manifold.transformed(a_pose)),
    }
}

#[inline(always)]
fn against_circle(
    convex: &Convex,
    pose: Pose,
    center: Vec2,
    radius: f32,
    margin: f32,
) -> Option<Manifold> {
    let local = pose.to_local(center);
    let manifold = match *convex {
        Convex::Box { center, half } => boxes::against_circle(center, half, local, radius, margin),
        _ => hulls::against_circle(convex, local, radius, margin),
    };
    manifold.map(|manifold| manifold.transformed(pose))
}

/// Two discs. Where their centres coincide, the second is taken to be above the first.
#[inline(always)]
pub(super) fn rounds(
    a: Vec2,
    a_radius: f32,
    b: Vec2,
    b_radius: f32,
    margin: f32,
) -> Option<Manifold> {
    let (offset, radii) = (b - a, a_radius + b_radius);
    if offset.length_squared() > (radii + margin) * (radii + margin) {
        return None;
    }
    let distance = offset.length();
    let normal = if distance > 1e-6 { offset / distance } else { Vec2::NEG_Y };
    let gap = distance - radii;
    Some(Manifold::single(normal, gap, a + normal * (a_radius + 0.5 * gap)))
}
