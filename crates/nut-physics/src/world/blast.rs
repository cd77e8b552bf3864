use nut_math::Vec2;

use super::World;
use crate::tuning::{MAX_LENGTH, MIN_SIZE};
use crate::{BodyKind, Collider, QueryFilter};

impl World {
    /// Sends the dynamic bodies near a point away from it, whatever their mass. One whose centre of
    /// mass is next to the point gains all of `speed`, and one at `radius` none. One right on the
    /// point has no way to go. Walls give no shelter, and a negative speed pulls.
    pub fn blast(&mut self, center: Vec2, speed: f32, radius: f32, filter: QueryFilter) {
        let (area, mut last) = (Collider::circle(radius.clamp(MIN_SIZE, MAX_LENGTH)), None);
        for hit in self.overlapping(&area, center, filter) {
            // The shapes of one body come in a row.
            if last.replace(hit.body) == Some(hit.body)
                || self[hit.body].kind() != BodyKind::Dynamic
            {
                continue;
            }
            let body = &mut self[hit.body];
            let away = body.center_of_mass() - center;
            if away.length() < radius {
                let share = 1.0 - away.length() / radius;
                body.apply_impulse(away.normalize_or_zero() * speed * share * body.mass());
            }
        }
    }
}
