use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::Id;

/// Gives out [`Id`]s and knows which are alive, for a store that keeps its data in columns.
///
/// The same calls in the same order give the same ids, also after a clone or a round trip through
/// serde.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", try_from = "Stored")]
pub struct Ids<T: ?Sized> {
    /// Odd while the slot is in use, so one comparison tells whether an id is alive.
    generations: Vec<u32>,
    free: Vec<u32>,
    /// Freed slots that may not be reused yet, each with the tick on which it may, oldest first.
    resting: VecDeque<(u32, u64)>,
    reuse_delay: u32,
    tick: u64,
    alive: u32,
    #[serde(skip)]
    names: PhantomData<fn() -> Box<T>>,
}

impl<T: ?Sized> Ids<T> {
    /// No ids yet.
    pub const fn new() -> Self {
        Self {
            generations: Vec::new(),
            free: Vec::new(),
            resting: VecDeque::new(),
            reuse_delay: 0,
            tick: 0,
            alive: 0,
            names: PhantomData,
        }
    }

    /// A new id. Its index is a freed one, or else one past the highest so far.
    ///
    /// # Panics
    /// If all 2³² slots are in use.
    pub fn allocate(&mut self) -> Id<T> {
        let index = self.free.pop().unwrap_or_else(|| {
            self.generations.push(0);
            u32::try_from(self.generations.len() - 1).expect("more than 2^32 ids")
        });
        let generation = NonZeroU32::MIN | self.generations[index as usize];
        self.generations[index as usize] = generation.get();
        self.alive += 1;
        Id::new(index, generation)
    }

    /// Ends an id's life. Returns whether it was alive.
    pub fn free(&mut self, id: Id<T>) -> bool {
        if !self.contains(id) {
            return false;
        }
        let generation = id.generation().wrapping_add(1);
        self.generations[id.index()] = generation;
        // A slot that has run out of generations retires, or old ids would come back to life.
        match (generation, self.reuse_delay) {
            (0, _) => {}
            (_, 0) => self.free.push(id.index() as u32),
            (_, delay) => self.resting.push_back((id.index() as u32, self.tick + u64::from(delay))),
        }
        self.alive -= 1;
        true
    }

    /// Whether the id is alive.
    #[inline]
    pub fn contains(&self, id: Id<T>) -> bool {
        self.generations.get(id.index()) == Some(&id.generation())
    }

    /// The live id in a slot.
    #[inline]
    pub fn at(&self, index: usize) -> Option<Id<T>> {
        let generation = NonZeroU32::new(*self.generations.get(index)?)?;
        (generation.get() % 2 == 1).then(|| Id::new(index as u32, generation))
    }

    /// The live ids, by rising index.
    pub fn iter(&self) -> impl Iterator<Item = Id<T>> + '_ {
        (0..self.generations.len()).filter_map(|index| self.at(index))
    }

    /// How many ids are alive.
    pub fn len(&self) -> usize {
        self.alive as usize
    }

    /// Whether no id is alive.
    pub fn is_empty(&self) -> bool {
        self.alive == 0
    }

    /// How long a column must be: one more than the highest index ever given out.
    pub fn slots(&self) -> usize {
        self.generations.len()
    }
}

/// For a world that is rewound while some of its objects carry on.
///
/// Such an object must find its slot empty in the past that it is put into. So no slot is reused
/// for as long as a rewind can reach back to its last tenant.
impl<T: ?Sized> Ids<T> {
    /// Keeps each slot that is freed from now on empty for this many calls of
    /// [`tick`](Self::tick). It is 0 at first.
    pub fn set_reuse_delay(&mut self, ticks: u32) {
        self.reuse_delay = ticks;
    }

    /// Counts one tick of the reuse delay.
    pub fn tick(&mut self) {
        if self.reuse_delay == 0 && self.resting.is_empty() {
            return;
        }
        self.tick += 1;
        while let Some((slot, _)) = self.resting.pop_front_if(|(_, until)| *until <= self.tick) {
            self.free.push(slot);
        }
    }

    /// Makes this restored past fit to follow `present`: it never gives out an id that `present`
    /// did, and the live ids of `present` that `is_exempt` accepts are alive in it too.
    /// [`slots`](Self::slots) may grow.
    ///
    /// An id whose slot has another live tenant here is left out, which a reuse delay as long as
    /// the rewind prevents.
    pub fn carry_over(&mut self, present: &Self, mut is_exempt: impl FnMut(Id<T>) -> bool) {
        let known = self.generations.len();
        self.generations.resize(known.max(present.slots()), 0);
        // Last in line, so that the same calls take the same slots as they did the first time.
        self.free.splice(..0, (known..self.generations.len()).rev().map(|slot| slot as u32));
        for (slot, &latest) in present.generations.iter().enumerate() {
            let generation = &mut self.generations[slot];
            if *generation % 2 == 1 {
                continue;
            }
            if present.at(slot).is_some_and(&mut is_exempt) {
                *generation = latest;
                self.alive += 1;
            } else {
                *generation = latest.saturating_add(1).max(*generation) & !1;
            }
        }
        let is_empty = |slot: u32| self.generations[slot as usize].is_multiple_of(2);
        self.free.retain(|&slot| is_empty(slot));
        self.resting.retain(|&(slot, _)| is_empty(slot));
    }
}

/// [`Ids`] as they were read, before they have been checked.
#[derive(Deserialize)]
struct Stored {
    generations: Vec<u32>,
    free: Vec<u32>,
    resting: VecDeque<(u32, u64)>,
    reuse_delay: u32,
    tick: u64,
    alive: u32,
}

impl<T: ?Sized> TryFrom<Stored> for Ids<T> {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { generations, free, resting, reuse_delay, tick, alive } = stored;
        let mut is_taken: Vec<_> = generations.iter().map(|it| it % 2 == 1).collect();
        let is_counted = is_taken.iter().filter(|&&taken| taken).count() == alive as usize;
        let mut empty_slots = free.iter().chain(resting.iter().map(|(slot, _)| slot));
        let take = |&slot: &u32| {
            is_taken.get_mut(slot as usize).is_some_and(|it| !std::mem::replace(it, true))
        };
        if !is_counted || !empty_slots.all(take) || tick > u64::MAX / 2 {
            return Err("the saved ids are damaged");
        }
        Ok(Self { generations, free, resting, reuse_delay, tick, alive, names: PhantomData })
    }
}

impl<T: ?Sized> Default for Ids<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: ?Sized> Clone for Ids<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.generations.clone_from(&source.generations);
        self.free.clone_from(&source.free);
        self.resting.clone_from(&source.resting);
        (self.reuse_delay, self.tick, self.alive) = (source.reuse_delay, source.tick, source.alive);
    }
}

impl<T: ?Sized> fmt::Debug for Ids<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
