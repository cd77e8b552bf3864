use nut_components::Entity;
use nut_math::Vec2;
use nut_physics::{Body, BodyId};

use crate::{Stage, Ties};

/// The bodies of entities.
impl Stage {
    /// The id of an entity's body.
    #[inline]
    pub fn body_id(&self, entity: Entity) -> Option<BodyId> {
        self.ties(entity)?.body.filter(|&body| self.physics.contains(body))
    }

    /// An entity's body.
    #[inline]
    pub fn body(&mut self, entity: Entity) -> Option<&mut Body> {
        self.physics.get_mut(self.ties(entity)?.body?)
    }

    /// Gives an entity a body in place of any that it has, and overwrites the body's owner. One
    /// that is at the origin starts where the entity is. Gives `None` if the entity is gone.
    ///
    /// # Errors
    /// If the body has refused a value. The entity then keeps the body that it had.
    pub fn set_body(
        &mut self,
        entity: Entity,
        mut body: Body,
    ) -> Result<Option<BodyId>, nut_physics::PhysicsError> {
        let Some(&ties) = self.ties(entity) else { return Ok(None) };
        if let Some(position) = self.position(entity).filter(|_| body.position() == Vec2::ZERO) {
            body.set_position(position);
        }
        body.set_owner(entity.to_bits());
        body.set_time_scale(self.body_speed(ties.zone));
        let id = self.physics.add(body)?;
        self.remove_body(entity);
        self.entities.get_mut::<Ties>(entity).into_iter().for_each(|ties| ties.body = Some(id));
        ties.node.inspect(|&node| super::follow(&mut self.graph, node, &self.physics[id]));
        Ok(Some(id))
    }

    /// Takes an entity's body away, and leaves the rest of it.
    pub fn remove_body(&mut self, entity: Entity) -> Option<Body> {
        self.physics.remove(self.entities.get_mut::<Ties>(entity)?.body.take()?)
    }

    /// The entity that a body is tied to.
    pub fn owner_of_body(&self, body: BodyId) -> Option<Entity> {
        let entity = Entity::from_bits(self.physics.get(body)?.owner())?;
        (self.ties(entity)?.body == Some(body)).then_some(entity)
    }

    #[inline]
    pub(crate) fn body_position(&self, body: BodyId) -> Option<Vec2> {
        self.physics.get(body).map(Body::position)
    }

    pub(crate) fn teleport_body(&mut self, entity: Entity, position: Vec2) {
        if let Some(body) = self.body(entity) {
            body.set_position(position);
        }
    }

    /// Remembers what the history only names.
    pub(crate) fn learn_behaviors(&mut self) {
        let behaviors = &mut self.rewinder.behaviors;
        for behavior in self.physics.bodies().filter_map(|(_, body)| body.behavior()) {
            if behaviors.iter().all(|known| known.name() != behavior.name()) {
                behaviors.push(behavior);
            }
        }
    }
}
