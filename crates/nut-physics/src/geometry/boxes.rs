//! Boxes are the commonest shape, and their symmetry saves most of a polygon's work.

use nut_math::{Vec2, vec2};

use super::manifold::{Manifold, rounds};
use crate::Pose;
use crate::tuning::SLIVER;

/// Which way an axis-aligned face looks, given the gap on each axis. Ties go to floors.
#[inline(always)]
fn widest(gaps: Vec2, offset: Vec2) -> (Vec2, f32) {
    if gaps.x > gaps.y {
        (vec2(1f32.copysign(offset.x), 0.0), gaps.x)
    } else {
        (vec2(0.0, if offset.y > 0.0 { 1.0 } else { -1.0 }), gaps.y)
    }
}

/// Two boxes that are not turned.
#[inline(always)]
pub(super) fn aligned(
    a: Vec2,
    a_half: Vec2,
    b: Vec2,
    b_half: Vec2,
    margin: f32,
) -> Option<Manifold> {
    let gaps = (b - a).abs() - a_half - b_half;
    let (normal, separation) = widest(gaps, b - a);
    if separation > margin {
        return None;
    }
    let (low, high) = ((a - a_half).max(b - b_half), (a + a_half).min(b + b_half));
    let along = normal.perp();
    let reach = along * (0.5 * along.abs().dot(high - low));
    let middle = low.midpoint(high);
    let count = if gaps.min_element() > -SLIVER { 0 } else { 2 };
    let points = [middle - reach, middle + reach];
    Some(Manifold { normal, separation, count, points, gaps: [separation; 2] })
}

/// Two boxes, each around its pose's position.
#[inline(always)]
pub(super) fn turned(poses: [Pose; 2], halves: [Vec2; 2], margin: f32) -> Option<Manifold> {
    let offset = poses[1].position - poses[0].position;
    let Vec2 { x: cos, y: sin } = poses[0].unturn(poses[1].axis).abs();
    let ([a, b], [a_half, b_half]) = (poses, halves);
    let shadow = |it: Vec2| vec2(cos * it.x + sin * it.y, sin * it.x + cos * it.y);
    let (in_a, in_b) = (a.unturn(offset), b.unturn(-offset));
    let of_a = widest(in_a.abs() - a_half - shadow(b_half), in_a);
    let of_b = widest(in_b.abs() - b_half - shadow(a_half), in_b);
    // The bias keeps the choice from flickering between two faces that are all but parallel.
    if of_b.1 > of_a.1 + SLIVER {
        on_face([b, a], [b_half, a_half], of_b, margin).map(Manifold::reversed)
    } else {
        on_face(poses, halves, of_a, margin)
    }
}

/// The contact on the face of the first box that has the normal `local`.
#[inline(always)]
fn on_face(
    [own, other]: [Pose; 2],
    [half, other_half]: [Vec2; 2],
    (local, separation): (Vec2, f32),
    margin: f32,
) -> Option<Manifold> {
    if separation > margin {
        return None;
    }
    let normal = own.turn(local);
    let back = other.unturn(-normal);
    let edge = side(other, other_half, widest(back.abs(), back).0);
    Some(Manifold::between_edges(side(own, half, local), normal, edge, [0.0; 2], separation))
}

/// The ends of the side that has this local normal, in clockwise order.
#[inline(always)]
fn side(pose: Pose, half: Vec2, normal: Vec2) -> [Vec2; 2] {
    let (middle, reach) = (pose.to_world(normal * half), pose.turn(normal.perp() * half));
    [middle - reach, middle + reach]
}

/// A box that is not turned, and a circle.
#[inline(always)]
pub(super) fn against_circle(
    center: Vec2,
    half: Vec2,
    circle: Vec2,
    radius: f32,
    margin: f32,
) -> Option<Manifold> {
    let offset = circle - center;
    let gaps = offset.abs() - half;
    let (normal, distance) = widest(gaps, offset);
    let gap = distance - radius;
    if gap > margin {
        None
    } else if gaps.min_element() > 1e-5 {
        rounds(center + half.copysign(offset), 0.0, circle, radius, margin)
    } else {
        Some(Manifold::single(normal, gap, circle - normal * (radius + 0.5 * gap)))
    }
}
