use nut_components::Entity;
use nut_math::Vec2;
use nut_physics::{Body, Contact};

use crate::{Component, Update};

/// The entity's body.
impl Update<'_> {
    /// This entity's body.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::body`](crate::Stage::body) does not.
    #[track_caller]
    pub fn body(&mut self) -> &mut Body {
        self.stage.body(self.entity).expect("the entity has no body, or has been despawned")
    }

    /// The velocity of this entity's body, or zero if it has none.
    pub fn velocity(&self) -> Vec2 {
        self.own_body().map(Body::velocity).unwrap_or_default()
    }

    /// Whether this entity's body is a character that stands on something.
    pub fn is_grounded(&self) -> bool {
        self.own_body().and_then(Body::ground).is_some()
    }

    /// The next of the contacts that this entity's body began, kept or ended in the last step.
    /// Each component sees them all.
    /// [`Stage::owner_of_body`](crate::Stage::owner_of_body) names the other entity.
    pub fn next_contact(&mut self) -> Option<Contact> {
        let body = self.stage.body_id(self.entity)?;
        let contacts = self.contacts.get_or_insert_with(|| {
            let mut contacts = std::mem::take(&mut self.stage.scratch.contacts);
            contacts.clear();
            contacts.extend(self.stage.physics.contacts_of(body));
            contacts
        });
        contacts.pop_front()
    }

    /// The next entity with a `T` that began to touch this one in the last step, and the contact.
    /// It reads on through the same contacts as [`next_contact`](Self::next_contact).
    pub fn next_collision<T: Component>(&mut self) -> Option<(Entity, Contact)> {
        std::iter::from_fn(|| self.next_touch::<T>()).find(|(_, contact)| contact.began())
    }

    /// Like [`next_collision`](Self::next_collision), and also for those that have been touching it for longer.
    pub fn next_touch<T: Component>(&mut self) -> Option<(Entity, Contact)> {
        loop {
            let contact = self.next_contact()?;
            let other = self.stage.owner_of_body(contact.other).filter(|_| !contact.ended());
            if let Some(other) = other.filter(|&other| self.stage.entities.has::<T>(other)) {
                return Some((other, contact));
            }
        }
    }

    fn own_body(&self) -> Option<&Body> {
        self.stage.physics.get(self.stage.body_id(self.entity)?)
    }
}
