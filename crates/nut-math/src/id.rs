use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

/// A small `Copy` name for a `T`: a slot, and which of that slot's tenants is meant.
///
/// An id outlives its object harmlessly. It never names the next object in the same slot. It does
/// not know its store, though: another graph or world takes it for one of its own.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Id<T: ?Sized> {
    index: u32,
    generation: NonZeroU32,
    #[serde(skip)]
    names: PhantomData<fn() -> Box<T>>,
}

impl<T: ?Sized> Id<T> {
    /// The first id that a new [`Ids`](crate::Ids) gives out.
    #[doc(hidden)]
    pub const FIRST: Self = Self::new(0, NonZeroU32::MIN);

    #[inline]
    pub(crate) const fn new(index: u32, generation: NonZeroU32) -> Self {
        Self { index, generation, names: PhantomData }
    }

    /// The slot, for looking the object up in columns. Slots are dense and are reused.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    #[inline]
    pub(crate) const fn generation(self) -> u32 {
        self.generation.get()
    }

    /// The id as a number, which is never 0.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        (self.generation.get() as u64) << 32 | self.index as u64
    }

    /// Undoes [`to_bits`](Self::to_bits). Gives `None` for a number that no id turns into.
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Self> {
        match NonZeroU32::new((bits >> 32) as u32) {
            Some(generation) if generation.get() % 2 == 1 => {
                Some(Self::new(bits as u32, generation))
            }
            _ => None,
        }
    }
}

// Deriving these would demand them of `T` too.

impl<T: ?Sized> Clone for Id<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Id<T> {}

impl<T: ?Sized> PartialEq for Id<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.to_bits() == other.to_bits()
    }
}

impl<T: ?Sized> Eq for Id<T> {}

impl<T: ?Sized> PartialOrd for Id<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: ?Sized> Ord for Id<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.index, self.generation).cmp(&(other.index, other.generation))
    }
}

impl<T: ?Sized> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.to_bits());
    }
}

impl<T: ?Sized> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}v{}", self.index, self.generation.get().div_ceil(2))
    }
}
