use std::ops::{Index, IndexMut};

use nut_math::prefetch;

use super::{State, World};
use crate::body::change;
use crate::store::NONE;
use crate::{Body, BodyId, BodyKind, PhysicsError};

impl World {
    /// Adds a body. Queries find it at once.
    ///
    /// # Errors
    /// If the body [refused](Body::refused) a value while it was being built.
    pub fn add(&mut self, mut body: Body) -> Result<BodyId, PhysicsError> {
        if let Some(error) = body.refused() {
            return Err(error.clone());
        }
        self.settle();
        let state = &mut self.state;
        let id = state.ids.allocate();
        body.unchanged = 0;
        state.bodies.put(id.index() as u32, body);
        state.fit_columns();
        self.catch_up(id.index() as u32);
        Ok(id)
    }

    /// Takes a body out, with its joints. Its contacts end in the next step's events.
    pub fn remove(&mut self, id: BodyId) -> Option<Body> {
        let slot = self.state.slot_of(id)?;
        self.settle();
        self.remove_joints_of(slot);
        self.remove_pairs_of(slot, |_, _| true);
        let state = &mut self.state;
        let first = std::mem::replace(&mut state.first_parts[slot as usize], NONE);
        self.remove_parts_from(first);
        let state = &mut self.state;
        for set in [&mut state.awake, &mut state.scripted, &mut state.moved, &mut state.moving] {
            set.remove(slot);
        }
        state.ids.free(id);
        let mut body = state.bodies.take(slot);
        if let Some(extra) = &mut body.extra {
            extra.refused = None;
        }
        Some(body)
    }

    /// Whether the body is in the world.
    pub fn contains(&self, id: BodyId) -> bool {
        self.state.ids.contains(id)
    }

    /// A body, unless it was removed.
    #[inline]
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.state.bodies.get(self.state.slot_of(id)?)
    }

    /// A body to change, unless it was removed. Queries see the change at once.
    #[inline]
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        Some(self.lend(self.state.slot_of(id)?))
    }

    /// Every body, in a repeatable order.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.state.bodies.iter().map(|(slot, body)| (self.state.id_of(slot), body))
    }

    /// The bodies that moved in the last step, or were added or put somewhere else before it.
    /// Only these need their pictures moved.
    pub fn moved(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.state.moved.iter().map(|slot| (self.state.id_of(slot), &self.state.bodies[slot]))
    }

    /// Whether the body is being simulated. A static or removed one is not.
    pub fn is_awake(&self, id: BodyId) -> bool {
        self.state.slot_of(id).is_some_and(|slot| {
            let body = &self.state.bodies[slot];
            let woken = self.state.lent == Some(slot) && body.unchanged != change::ALL;
            body.kind() != BodyKind::Static && (woken || self.state.awake.contains(slot))
        })
    }
}

impl State {
    pub(super) fn fit_columns(&mut self) {
        self.first_parts.resize(self.ids.slots(), NONE);
        self.pairs.make_room(self.ids.slots());
    }

    /// Fetches a body and its first part for a loop that will come to them.
    #[inline(always)]
    pub(super) fn prefetch_body(&self, slot: usize) {
        if let Some(&part) = self.first_parts.get(slot) {
            prefetch(&self.bodies.slots, slot);
            prefetch(&self.parts.slots, part as usize);
        }
    }

    #[inline]
    pub(super) fn slot_of(&self, id: BodyId) -> Option<u32> {
        self.ids.contains(id).then_some(id.index() as u32)
    }

    #[inline]
    pub(super) fn id_of(&self, slot: u32) -> BodyId {
        self.ids.at(slot as usize).expect("the slot holds a body")
    }
}

/// # Panics
/// If the body was removed. [`World::get`] does not.
impl Index<BodyId> for World {
    type Output = Body;

    #[inline]
    #[track_caller]
    fn index(&self, id: BodyId) -> &Body {
        self.get(id).expect("the id names a body that was removed")
    }
}

impl IndexMut<BodyId> for World {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        self.get_mut(id).expect("the id names a body that was removed")
    }
}
