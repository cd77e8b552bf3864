use nut_components::Entity;
use nut_scene::{Graph, NodeId};
use nut_timescale::ZoneId;

use crate::Ties;

/// The entity of each node that has one, by the node's slot. It follows from the entities'
/// [`Ties`]. An entry whose node was removed does no harm, since it no longer matches any id.
#[derive(Default)]
pub(crate) struct Owners {
    slots: Vec<Option<Owner>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Owner {
    node: NodeId,
    pub entity: Entity,
    zone: ZoneId,
}

impl Owners {
    pub fn of<'a>(all_ties: impl Iterator<Item = (Entity, &'a Ties)>) -> Self {
        let mut owners = Self::default();
        all_ties.for_each(|(entity, ties)| owners.insert(entity, ties));
        owners
    }

    pub fn insert(&mut self, entity: Entity, ties: &Ties) {
        let Some(node) = ties.node else { return };
        if self.slots.len() <= node.index() {
            self.slots.resize(node.index() + 1, None);
        }
        // An entity whose node was removed must not displace the slot's next tenant.
        let slot = &mut self.slots[node.index()];
        if slot.is_none_or(|other| other.node < node) {
            *slot = Some(Owner { node, entity, zone: ties.zone });
        }
    }

    /// Whether no entity has had a node.
    #[cfg(feature = "vat")]
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The entity whose own node this is.
    pub fn at(&self, node: NodeId) -> Option<Owner> {
        self.slots.get(node.index())?.filter(|owner| owner.node == node)
    }

    /// The entity of a node or of its nearest ancestor that has one.
    pub fn nearest(&self, graph: &Graph, node: NodeId) -> Option<Owner> {
        graph.lineage(node).find_map(|node| self.at(node))
    }

    /// The clock that a node runs on.
    pub fn zone_of(&self, graph: &Graph, node: NodeId) -> ZoneId {
        match self.nearest(graph, node) {
            Some(owner) => owner.zone,
            None if is_on_screen(graph, node) => ZoneId::UNSCALED,
            None => ZoneId::GLOBAL,
        }
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.slots.clone_from(&source.slots);
    }
}

pub(super) fn is_on_screen(graph: &Graph, node: NodeId) -> bool {
    graph.lineage(node).last() == Some(graph.screen())
}
