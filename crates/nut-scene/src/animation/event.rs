use std::sync::Arc;

use nut_timescale::Crossing;
use serde::{Deserialize, Serialize};

use super::Clip;
use crate::{Catalog, LinkError, NodeId};

/// An animation or a member of a crowd reached a named moment, or began, stayed in or ended a named
/// range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClipEvent {
    /// The node that plays the animation. For a member it is its entity's node, or else its crowd.
    pub node: NodeId,
    /// Whether it is a moment, or the beginning, a tick or the end of a range.
    pub crossing: Crossing,
    name: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Name {
    /// By its index among the clip's events.
    InClip(Clip, usize),
    Notify(Arc<str>),
}

impl ClipEvent {
    pub(super) fn of_clip(node: NodeId, crossing: Crossing, clip: Clip, index: usize) -> Self {
        Self { node, crossing, name: Name::InClip(clip, index) }
    }

    /// What a member of a crowd raised.
    #[doc(hidden)]
    pub fn of_member(node: NodeId, crossing: Crossing, notify: Arc<str>) -> Self {
        Self { node, crossing, name: Name::Notify(notify) }
    }

    /// The event's name in `nut.toml`, in the clip or among a model's notifies.
    pub fn name(&self) -> &str {
        match &self.name {
            Name::InClip(clip, index) => clip.frames.event(*index).map_or("", |event| event.name),
            Name::Notify(name) => name,
        }
    }

    pub(crate) fn link(&mut self, catalog: &Catalog) -> Result<(), LinkError> {
        let Name::InClip(clip, _) = &mut self.name else { return Ok(()) };
        clip.link(catalog)
    }

    pub(crate) fn teach(&self, catalog: &mut Catalog) {
        if let Name::InClip(clip, _) = &self.name {
            clip.teach(catalog);
        }
    }
}
