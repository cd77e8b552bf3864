use std::any::TypeId;
use std::collections::VecDeque;

use nut_components::Entity;
use nut_input::Input;
use nut_math::Vec2;
use nut_physics::{Body, Contact};
use nut_scene::{Animation, ClipEvent, Node, NodeId};
use nut_timescale::ZoneId;
use nut_vat::{Member, MemberRef};

use crate::{Component, Stage};

/// What a [`Component`] works with: its entity, that entity's clock, and the whole stage.
pub struct Update<'a> {
    /// The entity that the component is on.
    pub entity: Entity,
    /// The seconds that pass on the entity's own clock in this tick.
    pub dt: f32,
    /// Everything else. Only the component that is updating is out of reach, being `self`.
    pub stage: &'a mut Stage,
    /// The player's input.
    pub input: &'a Input,
    /// The default update puts its type here, which spares the rest of that type the call.
    pub(crate) has_no_update: Option<TypeId>,
    /// Copied on first use, since a handler may remove the bodies that they are about.
    contacts: Option<VecDeque<Contact>>,
    clip_events_read: usize,
}

impl<'a> Update<'a> {
    #[inline]
    pub(crate) fn new(stage: &'a mut Stage, input: &'a Input, entity: Entity, dt: f32) -> Self {
        Self { entity, dt, stage, input, has_no_update: None, contacts: None, clip_events_read: 0 }
    }

    /// Another component of this entity.
    #[inline]
    pub fn get<T: Component>(&self) -> Option<&T> {
        self.stage.entities.get(self.entity)
    }

    /// Another component of this entity, to change.
    #[inline]
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        self.stage.entities.get_mut(self.entity)
    }

    /// Gives this entity a component, in place of any of that type.
    pub fn add(&mut self, component: impl Component) {
        self.stage.entities.add(self.entity, component);
    }

    /// Takes a component from this entity. Returns whether it had one.
    pub fn remove<T: Component>(&mut self) -> bool {
        self.stage.entities.remove::<T>(self.entity)
    }

    /// Removes this entity, with its node and its body.
    pub fn despawn(&mut self) {
        self.stage.despawn(self.entity);
    }

    /// This entity's time zone.
    pub fn zone(&self) -> ZoneId {
        self.stage.zone(self.entity)
    }

    /// Where this entity is in the world, or the origin if it has no node, body or member.
    pub fn position(&self) -> Vec2 {
        self.stage.position(self.entity).unwrap_or_default()
    }

    /// The velocity of this entity's body, or zero if it has none.
    pub fn velocity(&self) -> Vec2 {
        self.own_body().map(Body::velocity).unwrap_or_default()
    }

    /// Whether this entity's body is a character that stands on something.
    pub fn is_grounded(&self) -> bool {
        self.own_body().and_then(Body::ground).is_some()
    }

    /// The id of this entity's node.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::node_id`] does not.
    #[track_caller]
    pub fn node_id(&self) -> NodeId {
        self.stage.node_id(self.entity).expect("the entity has no node, or has been despawned")
    }

    /// This entity's node.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::node`] does not.
    #[track_caller]
    pub fn node(&mut self) -> &mut Node {
        let node = self.node_id();
        &mut self.stage.graph[node]
    }

    /// The animation that this entity's node shows.
    ///
    /// # Panics
    /// If it has no such node, or has been despawned.
    #[track_caller]
    pub fn animation(&mut self) -> &mut Animation {
        let node = self.node_id();
        self.stage.graph.animation(node)
    }

    /// This entity's member of a crowd.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::member`] does not.
    #[inline]
    #[track_caller]
    pub fn member(&mut self) -> Member<'_> {
        self.stage.member(self.entity).expect("the entity is in no crowd, or has been despawned")
    }

    /// Like [`member`](Self::member), to read, as the guard of a state machine must.
    #[inline]
    #[track_caller]
    pub fn member_ref(&self) -> MemberRef<'_> {
        let member = self.stage.member_ref(self.entity);
        member.expect("the entity is in no crowd, or has been despawned")
    }

    /// This entity's body.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::body`] does not.
    #[track_caller]
    pub fn body(&mut self) -> &mut Body {
        self.stage.body(self.entity).expect("the entity has no body, or has been despawned")
    }

    /// The next of the contacts that this entity's body began, kept or ended in the last step.
    /// Each component sees them all. [`Stage::owner_of_body`] names the other entity.
    pub fn next_contact(&mut self) -> Option<Contact> {
        let body = self.stage.body_id(self.entity)?;
        let contacts = self.contacts.get_or_insert_with(|| {
            let mut contacts = std::mem::take(&mut self.stage.scratch.contacts);
            contacts.clear();
            contacts.extend(self.stage.physics.events_of(body));
            contacts
        });
        contacts.pop_front()
    }

    /// The next entity with a `T` that began to touch this one in the last step, and the contact.
    /// It reads on through the same contacts as [`next_contact`](Self::next_contact).
    pub fn next_hit<T: Component>(&mut self) -> Option<(Entity, Contact)> {
        std::iter::from_fn(|| self.next_touch::<T>()).find(|(_, contact)| contact.began())
    }

    /// Like [`next_hit`](Self::next_hit), and also for those that have been touching it for longer.
    pub fn next_touch<T: Component>(&mut self) -> Option<(Entity, Contact)> {
        loop {
            let contact = self.next_contact()?;
            let other = self.stage.owner_of_body(contact.other).filter(|_| !contact.ended());
            if let Some(other) = other.filter(|&other| self.stage.entities.has::<T>(other)) {
                return Some((other, contact));
            }
        }
    }

    /// The next of the events that were raised on this tick by this entity's member of a crowd, and
    /// by the animations at or below its node. Each component sees them all.
    pub fn next_clip_event(&mut self) -> Option<ClipEvent> {
        let event = self.stage.clip_events(self.entity).nth(self.clip_events_read)?.clone();
        self.clip_events_read += 1;
        self.stage.entities.contains(self.entity).then_some(event)
    }

    fn own_body(&self) -> Option<&Body> {
        self.stage.physics.get(self.stage.body_id(self.entity)?)
    }
}

impl Drop for Update<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Some(contacts) = self.contacts.take() {
            self.stage.scratch.contacts = contacts;
        }
    }
}
