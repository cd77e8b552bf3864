use nut_input::Input;
use nut_scene::NodeId;
use nut_timescale::ZoneId;
use serde::{Deserialize, Serialize};

use crate::optional::{BodyId, MemberId};
use crate::{Component, Stage, Update};

/// The component that ties an entity to its node, its body, its member of a crowd and its clock.
///
/// [`Stage::spawn`] adds it. Ask for it in a query to reach them from there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ties {
    pub(crate) node: Option<NodeId>,
    pub(crate) body: Option<BodyId>,
    pub(crate) member: Option<MemberId>,
    pub(crate) zone: ZoneId,
    pub(crate) is_exempt: bool,
}

impl Ties {
    /// The entity's node.
    #[inline]
    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    /// The entity's body.
    #[cfg(feature = "physics")]
    #[inline]
    pub fn body(&self) -> Option<BodyId> {
        self.body
    }

    /// The entity's time zone.
    #[inline]
    pub fn zone(&self) -> ZoneId {
        self.zone
    }

    /// Whether the entity carries on while the rest of the stage is rewound.
    #[inline]
    pub fn is_exempt(&self) -> bool {
        self.is_exempt
    }
}

impl Component for Ties {
    fn name() -> &'static str {
        "nut_stage::Ties"
    }

    fn update_all(_: &mut Stage, _: &Input) {}

    /// Cleans up after `entities.despawn`, which knows nothing of nodes and bodies.
    fn removed(&mut self, cx: &mut Update) {
        cx.stage.release(*self);
        if self.is_exempt {
            cx.stage.note_exempt_gone(cx.entity);
        }
    }
}
