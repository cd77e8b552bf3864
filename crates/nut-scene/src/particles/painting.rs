use nut_draw::internal::{Painter, Quad};
use nut_math::{Transform, Vec2};

use super::Particles;
use super::births::Birth;
use super::flight::Particle;
use crate::content::Sight;

/// How many frames of a clip are looked up only once for all particles.
const KNOWN_FRAMES: usize = 16;

/// What the quads of particles or of a trail depend on, besides the simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// How many seconds the frame lies before the last tick.
    pub lag: f32,
    /// Undoes the node's transform, for what stays behind in the world.
    pub from_world: Transform,
}

impl Moment {
    /// Gives `None` for a node that is scaled to nothing.
    pub fn of(sight: &Sight, last_dt: f32) -> Option<Self> {
        Some(Self { lag: sight.lag * last_dt, from_world: sight.to_world.inverse()? })
    }
}

impl Particles {
    pub(super) fn paint_at(&self, moment: Moment, painter: &mut Painter<'_>) {
        let frame_at = self.picture.frames();
        let mut known: [Option<(usize, Option<Quad>)>; KNOWN_FRAMES] = [None; _];
        for (birth, particle) in self.alive(moment.lag) {
            let frame = frame_at(particle.share);
            let slot = &mut known[frame % KNOWN_FRAMES];
            let (_, quad) = match *slot {
                Some(found) if found.0 == frame => found,
                _ => *slot.insert((frame, self.picture.quad(frame, painter))),
            };
            let Some(mut quad) = quad else { continue };
            quad.corners = quad.corners_under(&self.transform_of(&birth, &particle));
            let [a, b, _] = quad.corners;
            if painter.snap_to_pixels && a.y == b.y {
                quad.corners = quad.corners.map(|corner| corner + ((a + 0.5).floor() - a));
            }
            quad.corners = quad.corners_under(&moment.from_world);
            quad.color = particle.color.to_bytes();
            if quad.color[3] > 0 && quad.corners.iter().all(|corner| corner.is_finite()) {
                painter.quads.push(quad);
            }
        }
    }

    #[inline]
    fn transform_of(&self, Birth { place, age, .. }: &Birth, particle: &Particle) -> Transform {
        let scale = Painter::magnification(place);
        let fall = self.flight.gravity * (scale * age);
        let translation = place.point(particle.position) + fall * (0.5 * age);
        let turn =
            if particle.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(particle.rotation) };
        let along = turn * particle.size;
        let (x_axis, y_axis) = if self.flight.faces_motion {
            // One that has stopped still faces away from where it was born.
            let heading = (place.vector(particle.velocity) + fall).try_normalize();
            let heading =
                heading.unwrap_or_else(|| place.vector(particle.position).normalize_or(Vec2::X));
            let along = heading.rotate(along) * scale;
            (along, along.perp())
        } else {
            (place.vector(along), place.vector(along.perp()))
        };
        Transform { x_axis, y_axis, translation }
    }
}
