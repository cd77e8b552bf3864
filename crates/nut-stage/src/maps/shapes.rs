//! Turns the shapes of tiles into as few colliders as will do.

use nut_math::{Rect, Transform, Vec2, vec2};
use nut_physics::{Body, Collider};
use nut_scene::{Solidity, TileShape};

/// Edges that are closer than this are one edge. Pixels.
const SAME: f32 = 0.01;
/// A thinner rectangle is too thin for a collider, and becomes a line. Pixels.
const THINNEST: f32 = 0.1;

/// The shapes of one body.
#[derive(Default)]
pub(super) struct Shapes {
    rects: Vec<Rect>,
    others: Vec<Collider>,
}

impl Shapes {
    pub fn add(&mut self, shape: &TileShape, place: Transform) {
        let placed = |points: &[Vec2]| points.iter().map(|&it| place.point(it)).collect::<Vec<_>>();
        match shape {
            &TileShape::Rect(Rect { min, max }) => {
                let rect = Rect::from_corners(place.point(min), place.point(max));
                let is_upright = place.x_axis * place.y_axis == Vec2::ZERO
                    && place.x_axis.abs().min_element() == 0.0;
                if is_upright && rect.size().min_element() >= THINNEST {
                    self.rects.push(rect);
                } else {
                    self.add_polygon(placed(&[min, vec2(max.x, min.y), max, vec2(min.x, max.y)]));
                }
            }
            TileShape::Polygon(points) => self.add_polygon(placed(points)),
            TileShape::Line(points) => self.others.extend(Collider::chain(&placed(points))),
            _ => {}
        }
    }

    /// Joins rectangles into rows, and those into blocks. A one-way row keeps its own top.
    pub fn into_colliders(mut self, solidity: Solidity) -> Vec<Collider> {
        join(&mut self.rects, 0);
        if solidity != Solidity::OneWay {
            join(&mut self.rects, 1);
        }
        let rects =
            self.rects.iter().map(|it| Collider::aabb(it.width(), it.height()).at(it.center()));
        rects.chain(self.others).collect()
    }

    /// One with no length is left out.
    fn add_polygon(&mut self, mut points: Vec<Vec2>) {
        let outline = Collider::polygon(&points).or_else(|_| {
            points.extend(points.first().copied());
            Collider::chain(&points)
        });
        self.others.extend(outline);
    }
}

/// A static body, unless there are no colliders.
pub(super) fn body_of(colliders: Vec<Collider>, solidity: Solidity) -> Option<Body> {
    let mut body = Body::fixed(colliders.first()?.clone());
    body.set_colliders(colliders);
    body.set_one_way(solidity == Solidity::OneWay);
    Some(body)
}

/// Joins the rectangles that touch along an axis and are equally broad across it.
fn join(rects: &mut Vec<Rect>, along: usize) {
    let across = 1 - along;
    let key = |rect: &Rect| [rect.min[across], rect.max[across], rect.min[along]];
    rects.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    rects.dedup_by(|next, kept| {
        let joins = key(next)[..2] == key(kept)[..2] && next.min[along] <= kept.max[along] + SAME;
        if joins {
            *kept = kept.union(*next);
        }
        joins
    });
}
