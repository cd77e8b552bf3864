//! Begin and end events are kept in a list. Stay events far outnumber them and few games read them
//! all, so they are made from the pairs on demand.

use serde::{Deserialize, Serialize};

use super::{State, World};
use crate::pairs::{Pair, Role, Touch};
use crate::store::{NONE, clone_by_field};
use crate::{BodyId, Contact, ContactPhase};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Event {
    pub contact: Contact,
    audience: Audience,
}

/// Who is told of an event. That is everybody, but for a contact that a rewind has cut through.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Audience {
    pub body: bool,
    pub other: bool,
    /// Those who read all the events of the world.
    pub world: bool,
}

/// Chains each body's events together, so that reading them does not search everybody's.
#[derive(Default)]
pub(super) struct EventLinks {
    /// By body slot, and stale unless that is eventful. A link is twice an event's index, plus the side.
    first: Vec<u32>,
    next: Vec<u32>,
}

clone_by_field!(EventLinks { first, next });

impl std::ops::Not for Audience {
    type Output = Self;

    fn not(self) -> Self {
        Self { body: !self.body, other: !self.other, world: !self.world }
    }
}

impl Event {
    pub fn for_all(contact: Contact) -> Self {
        Self { contact, audience: Audience { body: true, other: true, world: true } }
    }

    /// Narrows its audience, and gives `None` if nobody is left.
    pub fn only_for(self, some: Audience) -> Option<Self> {
        let Audience { body, other, world } = self.audience;
        let (body, other, world) = (body && some.body, other && some.other, world && some.world);
        (body || other || world)
            .then_some(Self { audience: Audience { body, other, world }, ..self })
    }

    fn is_for(&self, body: BodyId) -> bool {
        (self.contact.body == body && self.audience.body)
            || (self.contact.other == body && self.audience.other)
    }
}

impl World {
    /// The contacts of the last step, each once: first those that began or ended, in the order
    /// that they did, and then those that stayed.
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        let stays = self.state.pairs.pool.iter().filter_map(|(_, pair)| self.state.stay(pair));
        self.state.listed().chain(stays)
    }

    /// Only the contacts that began or ended, which costs nothing for those that stayed.
    pub fn contact_changes(&self) -> impl Iterator<Item = Contact> {
        self.state.listed().filter(|contact| contact.phase != ContactPhase::Stay)
    }

    /// The [`contacts`](Self::contacts) of one body, each with that body first.
    ///
    /// ```
    /// # use nut_physics::{Body, Collider, World};
    /// # let mut world = World::new();
    /// # let ball = world.add(Body::new(Collider::circle(8.0)))?;
    /// # let mut score = 0;
    /// world.step(1.0 / 60.0);
    /// for hit in world.contacts_of(ball).filter(|contact| contact.began()) {
    ///     score += hit.other_owner;
    /// }
    /// # Ok::<(), nut_physics::PhysicsError>(())
    /// ```
    pub fn contacts_of(&self, body: BodyId) -> impl Iterator<Item = Contact> {
        let state = &self.state;
        let pairs = state.slot_of(body).into_iter().flat_map(|slot| state.pairs.of(slot));
        let stays = pairs.filter_map(|(_, pair)| state.stay(pair));
        let listed = state.listed_for(body.index()).filter(move |event| event.is_for(body));
        let listed = listed.map(|event| event.contact);
        listed.chain(stays).filter_map(move |contact| contact.seen_from(body))
    }
}

impl State {
    /// Notes that a pair touches, which begins a contact unless it did before.
    #[inline(always)]
    pub(super) fn keep_touch(&mut self, index: u32, touch: Touch) {
        let slot = &mut self.pairs.pool[index].touch;
        let before = slot.map(|before| before.since);
        *slot = Some(Touch { since: before.unwrap_or(self.steps), ..touch });
        if before.is_none() {
            self.begin_touch(index);
        }
    }

    fn begin_touch(&mut self, index: u32) {
        let pair = &self.pairs.pool[index];
        let begin = pair.touch.map(|touch| self.contact(pair, touch, ContactPhase::Begin));
        self.unreported.extend(begin.map(Event::for_all));
    }

    #[inline]
    pub(super) fn end_touch(&mut self, index: u32) {
        if let Some(end) = self.ending(&self.pairs.pool[index]) {
            self.pairs.pool[index].touch = None;
            self.unreported.push(Event::for_all(end));
        }
    }

    /// The event that would end a pair's contact, if it has one.
    #[inline]
    pub(super) fn ending(&self, pair: &Pair) -> Option<Contact> {
        let touch = Touch { depth: 0.0, impulse: 0.0, ..pair.touch? };
        Some(self.contact(pair, touch, ContactPhase::End))
    }

    pub(super) fn publish_events(&mut self) {
        std::mem::swap(&mut self.events, &mut self.unreported);
        self.unreported.clear();
        self.note_eventful();
    }

    pub(super) fn note_eventful(&mut self) {
        self.eventful.clear();
        let EventLinks { first, next } = &mut self.event_links;
        first.resize(self.ids.slots(), NONE);
        next.resize(2 * self.events.len(), NONE);
        for (index, Event { contact, .. }) in self.events.iter().enumerate().rev() {
            for (link, slot) in (2 * index..).zip([contact.body.index(), contact.other.index()]) {
                let later = std::mem::replace(&mut first[slot], link as u32);
                next[link] = if self.eventful.insert(slot as u32) { NONE } else { later };
            }
        }
    }

    /// The events that name a body slot, in order.
    #[inline]
    fn listed_for(&self, slot: usize) -> impl Iterator<Item = &Event> {
        let EventLinks { first, next } = &self.event_links;
        let first = self.eventful.contains(slot as u32).then(|| first[slot]);
        let after = |&link: &u32| Some(next[link as usize]).filter(|&link| link != NONE);
        std::iter::successors(first, after).map(|link| &self.events[link as usize / 2])
    }

    fn listed(&self) -> impl Iterator<Item = Contact> {
        self.events.iter().filter(|event| event.audience.world).map(|event| event.contact)
    }

    pub(super) fn stay(&self, pair: &Pair) -> Option<Contact> {
        let touch = pair.touch.filter(|touch| touch.since != self.steps)?;
        Some(self.contact(pair, touch, ContactPhase::Stay))
    }

    pub(super) fn contact(&self, pair: &Pair, touch: Touch, phase: ContactPhase) -> Contact {
        let [body, other] = pair.bodies.map(|slot| self.id_of(slot));
        let [owner, other_owner] = pair.bodies.map(|slot| self.bodies[slot].owner());
        let [collider, other_collider] = pair.parts.map(|part| self.parts[part].traits.shape);
        let Touch { normal, point, depth, impulse, .. } = touch;
        let is_sensor = pair.role == Role::Sensed;
        Contact {
            phase,
            body,
            other,
            owner,
            other_owner,
            collider,
            other_collider,
            normal,
            point,
            depth,
            impulse,
            is_sensor,
        }
    }
}
