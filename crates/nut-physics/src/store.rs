//! The two containers that the world is made of.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The end of a linked list.
pub(crate) const NONE: u32 = u32::MAX;

/// Implements `Clone` field by field, since a derived `clone_from` would not reuse memory.
macro_rules! clone_by_field {
    ($name:ident $(<$t:ident>)? { $($field:ident),* $(,)? }) => {
        impl$(<$t: Clone>)? Clone for $name$(<$t>)? {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),* }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}
pub(crate) use clone_by_field;

/// Values that keep their index for life. Indexing an empty slot is a bug, and panics.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pool<T> {
    pub slots: Vec<Option<T>>,
    free: Vec<u32>,
}

clone_by_field!(Pool<T> { slots, free });

impl<T> Pool<T> {
    pub fn insert(&mut self, value: T) -> u32 {
        let index = self.free.pop().unwrap_or(self.slots.len() as u32);
        self.put(index, value);
        index
    }

    pub fn remove(&mut self, index: u32) -> T {
        self.free.push(index);
        self.take(index)
    }

    /// With [`take`](Self::take), for a pool whose indices are chosen elsewhere.
    pub fn put(&mut self, index: u32, value: T) {
        if index as usize >= self.slots.len() {
            if self.slots.len() == self.slots.capacity() {
                // Pools are most of a world's memory, and doubling would leave up to half unused.
                self.slots.reserve_exact(self.slots.len() / 4 + 4);
            }
            self.slots.resize_with(index as usize + 1, || None);
        }
        self.slots[index as usize] = Some(value);
    }

    pub fn take(&mut self, index: u32) -> T {
        self.slots[index as usize].take().expect("the slot is in use")
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.slots.get(index as usize)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        (0..).zip(&self.slots).filter_map(|(index, slot)| Some((index, slot.as_ref()?)))
    }
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new() }
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        self.slots[index as usize].as_ref().expect("the slot is in use")
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.slots[index as usize].as_mut().expect("the slot is in use")
    }
}

/// A set of indices. It is walked in rising order, which is both repeatable and kind to the cache.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Bits {
    words: Vec<u64>,
}

clone_by_field!(Bits { words });

impl Bits {
    /// Returns whether the index is new.
    #[inline]
    pub fn insert(&mut self, index: u32) -> bool {
        let word = index as usize / 64;
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        let before = self.words[word];
        self.words[word] |= 1 << (index % 64);
        before != self.words[word]
    }

    #[inline]
    pub fn remove(&mut self, index: u32) {
        if let Some(word) = self.words.get_mut(index as usize / 64) {
            *word &= !(1 << (index % 64));
        }
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        self.words.get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The first member that is `from` or higher. Walking this way lets the set change meanwhile.
    #[inline]
    pub fn next(&self, from: u32) -> Option<u32> {
        let mut word = from as usize / 64;
        let mut bits = self.words.get(word)? & (u64::MAX << (from % 64));
        while bits == 0 {
            word += 1;
            bits = *self.words.get(word)?;
        }
        Some(word as u32 * 64 + bits.trailing_zeros())
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        std::iter::successors(self.next(0), |&index| self.next(index + 1))
    }
}
