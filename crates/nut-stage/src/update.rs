#[cfg(feature = "physics")]
mod body;
#[cfg(feature = "vat")]
mod member;

use std::any::TypeId;
use std::collections::VecDeque;

use nut_components::Entity;
use nut_input::Input;
use nut_math::Vec2;
use nut_scene::{Animation, ClipEvent, Node, NodeId};
use nut_timescale::ZoneId;

use crate::optional::Contact;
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

    /// The next of the events that were raised on this tick by this entity's member of a crowd, and
    /// by the animations at or below its node. Each component sees them all.
    pub fn next_clip_event(&mut self) -> Option<ClipEvent> {
        let event = self.stage.clip_events(self.entity).nth(self.clip_events_read)?.clone();
        self.clip_events_read += 1;
        self.stage.entities.contains(self.entity).then_some(event)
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

impl std::fmt::Debug for Update<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Update")
            .field("entity", &self.entity)
            .field("dt", &self.dt)
            .finish_non_exhaustive()
    }
}
