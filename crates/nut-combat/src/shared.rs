use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Name;

/// A part of a moveset, which is saved as its name alone. Until it is linked again it is blank.
pub(crate) struct Shared<T>(Arc<Entry<T>>);

struct Entry<T> {
    moveset: Name,
    name: Name,
    value: T,
}

impl<T> Shared<T> {
    pub fn new(moveset: &Name, name: &Name, value: T) -> Self {
        Self(Arc::new(Entry { moveset: moveset.clone(), name: name.clone(), value }))
    }

    pub fn name(&self) -> &Name {
        &self.0.name
    }

    pub fn moveset(&self) -> &Name {
        &self.0.moveset
    }

    pub fn find<'a>(all: &'a [Self], name: &str) -> Option<&'a Self> {
        let alike = || all.iter().find(|it| it.name().is_like(name));
        all.iter().find(|it| it.name() == name).or_else(alike)
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Clone for Shared<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T> fmt::Debug for Shared<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl<T> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.moveset(), self.name()).serialize(serializer)
    }
}

impl<'de, T: Default> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (moveset, name) = Deserialize::deserialize(deserializer)?;
        Ok(Self(Arc::new(Entry { moveset, name, value: T::default() })))
    }
}
