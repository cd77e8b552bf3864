//! The quick way for the commonest change: a node with no children has moved, and nothing else.
//!
//! With many such nodes a frame is bound by memory, so this reads one small column in place of the
//! tree, the drawn transforms and the templates, and writes only the origin in the draw list.

use nut_math::{Transform, Vec2, prefetch};

use super::{Retained, Sources, drawn_offset};
use crate::graph::AHEAD;
use crate::node::Changes;

pub(super) const NO_LEAF: u32 = u32::MAX;
/// Leaves are worked out this many at a time, and then handed to their list.
const BLOCK: usize = 64;

/// What a block of leaves comes to.
pub(super) struct Moved {
    origins: [Vec2; BLOCK],
    in_motion: [u32; BLOCK],
    displaced: [u32; BLOCK],
}

/// How much of each of those is filled.
struct Counts {
    count: usize,
    in_motion: usize,
    displaced: usize,
}

/// What leaves have in common.
struct Parent {
    slot: u32,
    transform: Transform,
    /// The changes that alter a child's place in the order.
    displacing: Changes,
}

impl Retained {
    /// Moves the leaves of one parent that `changed` starts with, and returns how many they were.
    #[inline]
    pub(super) fn move_leaves(&mut self, sources: &mut Sources<'_>, changed: &[u32]) -> usize {
        let first = changed[0] as usize;
        if !sources.state.nodes[first].changes.is_only_a_move() {
            return 0;
        }
        let Some(parent) = self.steady_parent(sources, first) else { return 0 };
        let (drawn, is_y_sorted) = (&self.drawn[parent], sources.state.nodes[parent].is_y_sorted());
        let (root, displacing) = (usize::from(drawn.root), Changes::POSITION.only_if(is_y_sorted));
        let parent = Parent { slot: parent as u32, transform: drawn.transform(), displacing };
        let mut done = 0;
        loop {
            let (left, moved) = (&changed[done..], &mut self.moved);
            let Counts { count, in_motion, displaced } =
                moved.work_out(sources, left, &self.leaf_of, &parent, self.look.snap_to_pixels);
            self.lists[root].rope.move_items(&left[..count], &moved.origins);
            self.in_motion.extend_from_slice(&moved.in_motion[..in_motion]);
            self.displaced.extend_from_slice(&moved.displaced[..displaced]);
            done += count;
            if count < BLOCK {
                return done;
            }
        }
    }

    /// A leaf's parent, if no walk from above visits its children in this frame.
    fn steady_parent(&self, sources: &Sources<'_>, leaf: usize) -> Option<usize> {
        let parent = Some(self.leaf_of[leaf]).filter(|&slot| slot != NO_LEAF)? as usize;
        let nodes = &sources.state.nodes;
        let will_walk = |above: usize| nodes[above].changes.has_any(Changes::REACHING_CHILDREN);
        (!sources.state.tree.lineage(parent).any(will_walk)).then_some(parent)
    }
}

impl Moved {
    /// Takes at most a block of a parent's leaves from the start of `changed`.
    // Alone in a function and with no calls, the loop keeps what it needs in registers.
    #[inline(never)]
    fn work_out(
        &mut self,
        sources: &mut Sources<'_>,
        changed: &[u32],
        leaf_of: &[u32],
        &Parent { slot: parent, transform, displacing }: &Parent,
        snap_to_pixels: bool,
    ) -> Counts {
        let (nodes, tick, lag) = (&mut sources.state.nodes[..], sources.tick, sources.lag);
        let leaf_of = &leaf_of[..nodes.len()];
        let (mut count, mut in_motion, mut displaced) = (0, 0, 0);
        for (origin, &slot) in self.origins.iter_mut().zip(changed) {
            if let Some(&later) = changed.get(count + AHEAD) {
                prefetch(nodes, later as usize);
                prefetch(leaf_of, later as usize);
            }
            let node = &mut nodes[slot as usize];
            if leaf_of[slot as usize] != parent || !node.changes.is_only_a_move() {
                break;
            }
            let is_in_motion = node.motion.is_under_way_on(tick);
            if node.changes.has_any(displacing) {
                self.displaced[displaced % BLOCK] = slot;
                displaced += 1;
            }
            node.changes = (Changes::LISTED | Changes::IN_MOTION).only_if(is_in_motion);
            let mut position = node.pose.position;
            if is_in_motion {
                position = node.pose.position_lagging(node.motion.from, lag);
                self.in_motion[in_motion % BLOCK] = slot;
                in_motion += 1;
            }
            *origin = transform.translation + drawn_offset(&transform, position, snap_to_pixels);
            count += 1;
        }
        Counts { count, in_motion, displaced }
    }
}

impl Default for Moved {
    fn default() -> Self {
        Self { origins: [Vec2::ZERO; BLOCK], in_motion: [0; BLOCK], displaced: [0; BLOCK] }
    }
}
