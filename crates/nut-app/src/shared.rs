use std::any::{Any, TypeId};
use std::collections::HashMap;

/// Data that outlives scenes, such as settings and the high score: one value of each type.
///
/// It is not part of any stage, so it is not saved or rewound with one.
#[derive(Default)]
pub struct Shared {
    values: HashMap<TypeId, Box<dyn Any>>,
}

impl Shared {
    /// Stores a value, and returns the one of its type that was there.
    pub fn insert<T: Any>(&mut self, value: T) -> Option<T> {
        let old = self.remove();
        self.values.insert(TypeId::of::<T>(), Box::new(value));
        old
    }

    /// The value of a type.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.values.get(&TypeId::of::<T>())?.downcast_ref()
    }

    /// The value of a type, to change.
    pub fn get_mut<T: Any>(&mut self) -> Option<&mut T> {
        self.values.get_mut(&TypeId::of::<T>())?.downcast_mut()
    }

    /// The value of a type, which is made first if there is none.
    pub fn or_default<T: Any + Default>(&mut self) -> &mut T {
        let value = self.values.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        value.downcast_mut().expect("values are stored under their own type")
    }

    /// Takes the value of a type out.
    pub fn remove<T: Any>(&mut self) -> Option<T> {
        self.values.remove(&TypeId::of::<T>())?.downcast().ok().map(|value| *value)
    }
}

impl std::fmt::Debug for Shared {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Shared").field("len", &self.values.len()).finish_non_exhaustive()
    }
}
