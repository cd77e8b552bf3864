//! The ways to name a clip.

use crate::{ClipName, Model, ModelError};

/// A clip by its name, its index or a generated constant. Functions take `impl Into<ClipRef>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClipRef<'a> {
    /// The clip with this name.
    Name(&'a str),
    /// The clip at this index.
    Index(usize),
}

impl<'a> From<&'a str> for ClipRef<'a> {
    fn from(name: &'a str) -> Self {
        Self::Name(name)
    }
}

impl<'a> From<&'a String> for ClipRef<'a> {
    fn from(name: &'a String) -> Self {
        Self::Name(name)
    }
}

impl From<usize> for ClipRef<'_> {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// By name, so that a constant also finds its clip in another model with the same clips.
impl From<ClipName> for ClipRef<'_> {
    fn from(clip: ClipName) -> Self {
        Self::Name(clip.name())
    }
}

impl Model {
    /// The index of a clip in [`clips`](Self::clips).
    ///
    /// # Errors
    /// If there is no such clip. The error lists those that there are.
    pub fn clip_index<'a>(&self, clip: impl Into<ClipRef<'a>>) -> Result<usize, ModelError> {
        let clips = self.clips();
        let found = match clip.into() {
            ClipRef::Index(index) if index < clips.len() => Ok(index),
            ClipRef::Index(index) => Err(index.to_string()),
            ClipRef::Name(name) => {
                clips.iter().position(|clip| clip.name() == name).ok_or_else(|| format!("{name:?}"))
            }
        };
        found.map_err(|wanted| ModelError::UnknownClip {
            wanted,
            clips: clips.iter().map(|clip| clip.name().to_owned()).collect(),
        })
    }
}
