use nut_math::{Transform, Vec2};

use super::Graph;
use crate::NodeId;
use crate::node::Changes;

/// A node could not be given another parent. The graph is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// This node has been removed.
    #[error("node {0:?} has been removed")]
    Removed(NodeId),
    /// The world and the screen have no parent.
    #[error("the world and the screen are roots, and cannot be given a parent")]
    Root,
    /// The new parent is the node itself, or one of its descendants.
    #[error("putting node {node:?} under {parent:?} would make it its own ancestor")]
    Cycle {
        /// The node that was to move.
        node: NodeId,
        /// The parent that it was to get.
        parent: NodeId,
    },
    /// This parent, or an ancestor of it, has a scale of zero, so no child can keep its pose.
    #[error("node {0:?} is scaled to nothing, so no pose can be kept under it")]
    Flattened(NodeId),
}

/// Parents, children, and what is inherited.
impl Graph {
    /// A node's parent. The two roots have none.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.state.ids.at(self.state.tree.parent(self.slot(id)?)?)
    }

    /// A node itself, then its parent, and so on up to its root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let slots = self.slot(id).into_iter().flat_map(|slot| self.state.tree.lineage(slot));
        slots.filter_map(|slot| self.state.ids.at(slot))
    }

    /// A node's children, in the order in which they were added.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let slots = self.slot(id).into_iter().flat_map(|slot| self.state.tree.children(slot));
        slots.filter_map(|slot| self.state.ids.at(slot))
    }

    /// A node itself and all below it, parents before their children.
    pub fn subtree(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let next = move |&slot: &usize| self.state.tree.next_below(slot, id.index());
        std::iter::successors(self.slot(id), next).filter_map(|slot| self.state.ids.at(slot))
    }

    /// Makes a node the last child of another. It keeps its own position, rotation and scale, so
    /// it jumps to wherever they lead under the new parent.
    ///
    /// # Errors
    /// If either node was removed, or the node is a root or would lie below itself.
    pub fn reparent(&mut self, id: NodeId, parent: NodeId) -> Result<(), GraphError> {
        self.check_reparent(id, parent)?;
        self.state.tree.detach(id.index());
        self.attach(id.index(), parent.index());
        self[id].changed(Changes::INHERITED).motion.jump();
        Ok(())
    }

    /// Makes a node the last child of another, and changes its pose so that it stays exactly where
    /// it is in the world, as a sword does that is dropped.
    ///
    /// # Errors
    /// As for [`reparent`](Self::reparent), and if the parent is scaled to nothing.
    pub fn reparent_in_place(&mut self, id: NodeId, parent: NodeId) -> Result<(), GraphError> {
        self.check_reparent(id, parent)?;
        let into_parent = self.to_root(parent.index()).inverse();
        let local = into_parent.ok_or(GraphError::Flattened(parent))? * self.to_root(id.index());
        self.reparent(id, parent)?;
        let node = self[id].changed(Changes::POSITION);
        node.pose = node.pose.matching(local, node.is_mirrored());
        Ok(())
    }

    /// From a node's coordinates to the world's, or to the view's if it is under the screen.
    /// It is always up to date.
    pub fn world_transform(&self, id: NodeId) -> Option<Transform> {
        self.slot(id).map(|slot| self.to_root(slot))
    }

    /// Where a node is in the world, or in the view if it is under the screen.
    pub fn world_position(&self, id: NodeId) -> Option<Vec2> {
        let slot = self.slot(id)?;
        let ancestors = self.state.tree.lineage(slot).skip(1).map(|slot| &self.state.nodes[slot]);
        Some(ancestors.fold(self[id].position(), |point, node| node.transform().point(point)))
    }

    /// -1 if a node is seen in mirror image, through its own flag and scale or its ancestors', and
    /// otherwise 1. Multiply a character's forward speeds and offsets by it.
    pub fn facing(&self, id: NodeId) -> Option<f32> {
        let mirrors = self.state.tree.lineage(self.slot(id)?).filter(|&slot| {
            let node = &self.state.nodes[slot];
            node.is_mirrored() != (node.scale().element_product() < 0.0)
        });
        Some(if mirrors.count() % 2 == 1 { -1.0 } else { 1.0 })
    }

    /// Whether a node is there, and it and all its ancestors are visible.
    pub fn is_shown(&self, id: NodeId) -> bool {
        let is_visible = |slot: usize| self.state.nodes[slot].is_visible();
        self.slot(id).is_some_and(|slot| self.state.tree.lineage(slot).all(is_visible))
    }

    /// Whether it or an ancestor was added, teleported or given another parent on this tick.
    pub(crate) fn has_jumped(&self, id: NodeId) -> bool {
        let mut motions = self.state.tree.lineage(id.index()).map(|it| self.state.nodes[it].motion);
        motions.any(|motion| motion.has_jumped_on(self.tick))
    }

    fn to_root(&self, slot: usize) -> Transform {
        let outwards = self.state.tree.lineage(slot).map(|slot| self.state.nodes[slot].transform());
        outwards.reduce(|inner, outer| outer * inner).unwrap_or_default()
    }

    fn check_reparent(&self, node: NodeId, parent: NodeId) -> Result<(), GraphError> {
        let slot = self.slot(node).ok_or(GraphError::Removed(node))?;
        let parent_slot = self.slot(parent).ok_or(GraphError::Removed(parent))?;
        self.state.tree.parent(slot).ok_or(GraphError::Root)?;
        if self.state.tree.lineage(parent_slot).any(|ancestor| ancestor == slot) {
            return Err(GraphError::Cycle { node, parent });
        }
        Ok(())
    }
}
