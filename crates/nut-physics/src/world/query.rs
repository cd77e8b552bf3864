use nut_math::{Rect, Vec2};
use smallvec::SmallVec;

use super::World;
use super::narrow::swept;
use crate::body::change;
use crate::geometry::{Convex, Placed, sweep};
use crate::part::Part;
use crate::tuning::{NEAR, SLIVER};
use crate::{Collider, Intersection, Pose, QueryFilter, QueryHit};

/// Queries see every change made so far, stepped or not. One that is given NaN, infinity or a
/// refused shape finds nothing. Lists hold each shape once, in a repeatable order, and do not
/// borrow the world.
impl World {
    /// The first shape on the line from `from` to `to`. Shapes around `from` do not count.
    pub fn cast_ray(&self, from: Vec2, to: Vec2, filter: QueryFilter) -> Option<QueryHit> {
        let travel = to - from;
        self.first_along(Rect { min: from, max: from }, from, travel, filter, |part| {
            let (fraction, normal) = part.placed().cast_ray(from, travel)?;
            Some(QueryHit { fraction, ..self.hit(part, from + travel * fraction, normal) })
        })
    }

    /// The first shape that `shape` runs into as it moves by `travel`, without turning. One that
    /// it touches from the start counts only if it moves further in.
    pub fn cast_collider(
        &self,
        shape: &Collider,
        from: impl Into<Pose>,
        travel: Vec2,
        filter: QueryFilter,
    ) -> Option<QueryHit> {
        let pose = Some(from.into()).filter(|pose| pose.is_valid() && shape.check().is_ok())?;
        self.first_along(shape.bounds(pose), pose.position, travel, filter, |part| {
            let hits = shape.pieces().filter_map(|convex| {
                let moving = Placed { convex: &convex, pose };
                // What it only grazes, such as the next tile of the floor, is not in its way.
                sweep(part.placed(), moving, travel * 1.0001, -2.0 * SLIVER)
            });
            let (fraction, manifold) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
            let overshoot = manifold.separation / manifold.normal.dot(travel);
            let hit = self.hit(part, part.pose.position + manifold.point(), manifold.normal);
            Some(QueryHit { fraction: (fraction * 1.0001 - overshoot).clamp(0.0, 1.0), ..hit })
        })
    }

    /// The shapes that hold a point.
    pub fn at_point(
        &self,
        point: Vec2,
        filter: QueryFilter,
    ) -> impl Iterator<Item = QueryHit> + use<> {
        let dot = Convex::Circle { center: Vec2::ZERO, radius: 0.0 };
        self.overlaps([dot], point.into(), filter)
    }

    /// The shapes that overlap a rectangle.
    pub fn in_area(
        &self,
        area: Rect,
        filter: QueryFilter,
    ) -> impl Iterator<Item = QueryHit> + use<> {
        let region = Convex::Box { center: Vec2::ZERO, half: 0.5 * area.size() };
        let sound = area.size().is_finite() && area.size().min_element() >= 0.0;
        self.overlaps(sound.then_some(region), area.center().into(), filter)
    }

    /// The shapes that overlap `shape` placed at `pose`.
    pub fn overlapping<P: Into<Pose>>(
        &self,
        shape: &Collider,
        pose: P,
        filter: QueryFilter,
    ) -> impl Iterator<Item = QueryHit> + use<P> {
        let sound = shape.check().is_ok();
        self.overlaps(shape.pieces().take_while(|_| sound), pose.into(), filter)
    }

    fn overlaps(
        &self,
        pieces: impl IntoIterator<Item = Convex>,
        pose: Pose,
        filter: QueryFilter,
    ) -> smallvec::IntoIter<[QueryHit; 16]> {
        let mut hits = SmallVec::<[QueryHit; 16]>::new();
        for convex in pieces.into_iter().take_while(|_| pose.is_valid()) {
            let placed = Placed { convex: &convex, pose };
            self.visit(placed.bounds(), filter, |part| {
                if let Some(Intersection { normal, depth, point }) =
                    Intersection::of(part.placed(), placed)
                {
                    hits.push(QueryHit { depth, ..self.hit(part, point, normal) });
                }
            });
        }
        hits.sort_unstable_by(|a, b| {
            let by_depth = b.depth.total_cmp(&a.depth).then_with(|| a.key().cmp(&b.key()));
            (a.body, a.collider).cmp(&(b.body, b.collider)).then(by_depth)
        });
        hits.dedup_by_key(|hit| (hit.body, hit.collider));
        hits.into_iter()
    }

    /// Searches a long path piece by piece, so that a near hit ends the search.
    fn first_along(
        &self,
        bounds: Rect,
        from: Vec2,
        travel: Vec2,
        filter: QueryFilter,
        test: impl Fn(&Part) -> Option<QueryHit>,
    ) -> Option<QueryHit> {
        if !from.is_finite() || !travel.length().is_finite() {
            return None;
        }
        let stretch = bounds.size().max_element().max(64.0);
        let pieces = (travel.length() / stretch).clamp(1.0, 256.0) as u32;
        let (step, mut first) = (travel / pieces as f32, None::<QueryHit>);
        for piece in 0..pieces {
            let area = swept(bounds.translated(step * piece as f32), step).grown(NEAR);
            self.visit(area, filter, |part| {
                first = first.into_iter().chain(test(part)).min_by(|a, b| {
                    a.fraction.total_cmp(&b.fraction).then_with(|| a.key().cmp(&b.key()))
                });
            });
            if first.is_some_and(|hit| hit.fraction * pieces as f32 <= (piece + 1) as f32) {
                break;
            }
        }
        first
    }

    /// Visits at least every part in an area that passes a filter, in no fixed order.
    fn visit(&self, area: Rect, filter: QueryFilter, mut visit: impl FnMut(&Part)) {
        let state = &self.state;
        let except = filter.except.and_then(|body| state.slot_of(body));
        let mut offer = |part: &Part| {
            let wanted = part.traits.layers & filter.mask != 0 && Some(part.body) != except;
            if wanted && (filter.sensors || !part.traits.sensor) {
                visit(part);
            }
        };
        let reshaped =
            |&slot: &u32| !state.bodies[slot].unchanged & (change::POSE | change::MAKEUP) != 0;
        let outdated = state.lent.filter(reshaped);
        self.grid.query(area, |index, _| {
            if Some(state.parts[index].body) != outdated {
                offer(&state.parts[index]);
            }
        });
        if let Some(slot) = outdated {
            Part::all_of(&state.bodies[slot], slot).for_each(|part| offer(&part));
        }
    }

    fn hit(&self, part: &Part, point: Vec2, normal: Vec2) -> QueryHit {
        let (body, owner) = (self.state.id_of(part.body), self.state.bodies[part.body].owner());
        QueryHit {
            body,
            owner,
            collider: part.traits.shape,
            point,
            normal,
            fraction: 0.0,
            depth: 0.0,
        }
    }
}
