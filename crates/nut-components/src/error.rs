/// Component types wait for each other, so none of them can update first.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("components are ordered in a cycle: {} before {}", .names.join(" before "), .names[0])]
pub struct CycleError {
    pub(crate) names: Vec<&'static str>,
}

impl CycleError {
    /// The types in the cycle. Each must update before the next, and the last before the first.
    pub fn names(&self) -> &[&'static str] {
        &self.names
    }
}

/// A deserialised world holds something that cannot be turned back into values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// No type of this name is known.
    #[error("the saved world holds a {0:?}; register that type before linking")]
    UnknownType(String),
    /// The stored values do not fit the type of this name.
    #[error("the saved {0:?} is damaged, or does not fit the type as it is now")]
    ChangedType(String),
}

/// A component or resource cannot be stored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// Serialising a value of this type failed.
    #[error("cannot save {0:?}: its Serialize failed, or wrote a sequence of unknown length")]
    Unwritable(&'static str),
    /// What this type wrote cannot be read back.
    #[error("cannot load {0:?}: its Deserialize needs field names, or differs from its Serialize")]
    Unreadable(&'static str),
    /// An update or a hook is running.
    #[error("cannot save a world from inside a component's update or hook")]
    Busy,
}
