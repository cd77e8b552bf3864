//! Fighters whose entities have bodies.

use nut_combat::{Fighter, FiredCue, Footing, Viewpoint};
use nut_components::Entity;
use nut_math::vec2;
use nut_physics::QueryFilter;

use crate::Stage;

impl Stage {
    pub(super) fn has_body(&self, entity: Entity) -> bool {
        self.body_id(entity).is_some()
    }

    /// What carries a fighter. One on platforms learns how its body flies.
    pub(super) fn footing(
        &self,
        entity: Entity,
        fighter: &mut Fighter,
        view: Viewpoint,
    ) -> Footing {
        match self.body_id(entity).map(|body| &self.physics[body]) {
            None => Footing::Free,
            Some(body) if view == Viewpoint::Side => {
                fighter.fly(-body.velocity().y, body.ground().is_some());
                Footing::Platforms { gravity: self.physics.gravity().y * body.gravity_scale() }
            }
            Some(_) => Footing::Body,
        }
    }

    pub(super) fn blast(&mut self, cue: &FiredCue, speed: f32, radius: f32) {
        let own = self.body_id(cue.fighter);
        let others = own.into_iter().fold(QueryFilter::SOLID, QueryFilter::except);
        self.physics.blast(cue.point, speed, radius, others);
    }

    pub(super) fn drive_body(&mut self, entity: Entity, fighter: &Fighter, view: Viewpoint) {
        if let Some((body, (along, up))) = self.body(entity).zip(fighter.velocity()) {
            body.set_velocity(if view == Viewpoint::Side { vec2(along.x, -up) } else { along });
        }
    }
}
