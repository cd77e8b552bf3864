use std::sync::{Mutex, PoisonError};

use nut_math::{StableHasher, Vec2};
use serde::de::{Error as _, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Phase, Scratch, State, World};
use crate::body::change;
use crate::grid::Grid;
use crate::part::Part;
use crate::{Behavior, PhysicsError};

/// Raise this with any change to what is serialised.
const VERSION: u32 = 1;

impl World {
    /// A hash of all that is saved, the same on every platform. Two worlds with the same hash
    /// carry on alike.
    pub fn hash(&self) -> u64 {
        self.with_settled(|state| state.with_encoded(&self.scratch.encoded, |_, hash| hash))
    }

    /// Gives the bodies of a deserialised world their behaviours back, by name. A clone needs none
    /// of this.
    ///
    /// # Errors
    /// If a body's behaviour is not among those given.
    pub fn link(&mut self, behaviors: &[&'static dyn Behavior]) -> Result<(), PhysicsError> {
        let extras =
            self.state.bodies.slots.iter_mut().flatten().filter_map(|it| it.extra.as_mut());
        for link in extras.filter_map(|extra| extra.behavior.as_mut()) {
            let given = behaviors.iter().copied().find(|given| given.name() == *link.name);
            let unknown = || PhysicsError::UnknownBehavior(link.name.to_string());
            link.code = Some(given.or(link.code).ok_or_else(unknown)?);
        }
        Ok(())
    }

    /// Rebuilds what is not saved.
    fn from_state(mut state: State) -> Self {
        let mut grid = Grid::default();
        for (slot, body) in state.bodies.iter() {
            let mut index = state.first_parts[slot as usize];
            for fresh in Part::all_of(body, slot) {
                let Some(&Part { roomy, next, .. }) = state.parts.get(index) else { break };
                state.parts[index] = Part { roomy, next, ..fresh };
                index = next;
            }
        }
        state.parts.iter().for_each(|(index, part)| grid.insert(index, part.roomy));
        state.note_eventful();
        Self { state, grid, scratch: Scratch::default() }
    }

    /// Runs `read` on a state that has caught up with the last change to a body.
    pub(super) fn with_settled<R>(&self, read: impl FnOnce(&State) -> R) -> R {
        let untouched = |slot: u32| {
            let body = &self.state.bodies[slot];
            body.unchanged == change::ALL && body.force() == Vec2::ZERO && body.torque() == 0.0
        };
        if self.state.lent.is_none_or(untouched) {
            return read(&self.state);
        }
        let mut copy = self.clone();
        copy.settle();
        read(&copy.state)
    }
}

impl State {
    /// Runs `read` on postcard's bytes, which do not depend on the platform, and on their hash.
    fn with_encoded<R>(&self, memory: &Mutex<Vec<u8>>, read: impl FnOnce(&[u8], u64) -> R) -> R {
        let mut bytes = memory.lock().unwrap_or_else(PoisonError::into_inner);
        bytes.clear();
        *bytes = postcard::to_extend(self, std::mem::take(&mut *bytes))
            .expect("encoding has no way to fail");
        read(&bytes, StableHasher::of(&bytes))
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy.scratch.threads = self.scratch.threads.like();
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.grid.clone_from(&source.grid);
        self.scratch.phase = Phase::Collide;
        if let Some(slot) = source.state.lent {
            self.state.bodies[slot].unchanged = source.state.bodies[slot].unchanged;
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "World")]
struct Saved<S> {
    /// First, so that it is checked before anything that it describes is read.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    state: S,
    /// The state is full of indices, so damage must be caught before they are followed.
    hash: u64,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format_args!(
            "the physics world was saved in version {other}, and this program reads {VERSION}"
        ))),
    }
}

/// A binary format gets the very bytes that were hashed, which spares a second pass over the state.
impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_settled(|state| {
            state.with_encoded(&self.scratch.encoded, |bytes, hash| {
                if serializer.is_human_readable() {
                    Saved { version: VERSION, state, hash }.serialize(serializer)
                } else {
                    Saved { version: VERSION, state: Bytes(bytes), hash }.serialize(serializer)
                }
            })
        })
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = if deserializer.is_human_readable() {
            let Saved { state, hash, .. } = Saved::<State>::deserialize(deserializer)?;
            state.with_encoded(&Mutex::default(), |_, actual| actual == hash).then_some(state)
        } else {
            let Saved { state: Bytes(bytes), hash, .. } =
                Saved::<Bytes<Vec<u8>>>::deserialize(deserializer)?;
            let state = (StableHasher::of(&bytes) == hash).then(|| postcard::from_bytes(&bytes));
            state.transpose().map_err(D::Error::custom)?
        };
        let damaged = || D::Error::custom("the saved physics world is damaged: its hash is wrong");
        state.map(Self::from_state).ok_or_else(damaged)
    }
}

/// Bytes that are copied in one piece, where serde would take them one at a time.
struct Bytes<B>(B);

impl Serialize for Bytes<&[u8]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

impl<'de> Deserialize<'de> for Bytes<Vec<u8>> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_byte_buf(Self(Vec::new()))
    }
}

impl Visitor<'_> for Bytes<Vec<u8>> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the bytes of a physics world")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(bytes.to_vec()))
    }
}
