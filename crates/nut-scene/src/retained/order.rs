//! The drawing order, in two forms that must agree: a comparison, which places a few nodes in an
//! existing list, and a walk, which fills a list afresh.

use super::siblings::{Sibling, Siblings};
use crate::Node;
use crate::graph::State;

const SIGN: u32 = 1 << 31;
/// The lowest rank of a node that is drawn in front of its parent.
const IN_FRONT: u64 = (SIGN as u64) << 32;

/// Whether one node is drawn before another under the same root.
pub(super) fn is_behind(state: &State, node: usize, other: usize) -> bool {
    let tree = &state.tree;
    let (mut a, mut b) = (node, other);
    if tree.parent(a) != tree.parent(b) {
        // Climb to the same depth. If that meets the other, the z of the last step decides.
        let (depth_a, depth_b) = (tree.lineage(a).count(), tree.lineage(b).count());
        for _ in depth_b..depth_a {
            match tree.parent(a) {
                Some(parent) if parent != b => a = parent,
                _ => return state.nodes[a].z() < 0,
            }
        }
        for _ in depth_a..depth_b {
            match tree.parent(b) {
                Some(parent) if parent != a => b = parent,
                _ => return state.nodes[b].z() >= 0,
            }
        }
        while let Some((above_a, above_b)) = tree.parent(a).zip(tree.parent(b))
            && above_a != above_b
        {
            (a, b) = (above_a, above_b);
        }
    }
    let is_y_sorted = tree.parent(a).is_some_and(|parent| state.nodes[parent].is_y_sorted());
    let key = |slot: usize| (rank(&state.nodes[slot], is_y_sorted), tree.arrival(slot));
    key(a) < key(b)
}

/// A node's z and then its y, as one number that sorts the same way.
#[inline]
fn rank(node: &Node, is_y_sorted: bool) -> u64 {
    // Adding zero turns -0 into 0.
    let y = if is_y_sorted { (node.position().y + 0.0).to_bits() } else { 0 };
    let y = if y & SIGN == 0 { y | SIGN } else { !y };
    u64::from(node.z().cast_unsigned() ^ SIGN) << 32 | u64::from(y)
}

/// Visits the visible nodes of a tree back to front. It keeps its memory between walks.
#[derive(Default)]
pub(super) struct Walk {
    /// What is left to do, the next step last.
    steps: Vec<Step>,
    siblings: Siblings,
}

enum Step {
    Open(u32),
    Draw(u32),
}

impl Walk {
    pub fn run(&mut self, state: &State, root: usize, mut draw: impl FnMut(usize)) {
        self.steps.extend(state.nodes[root].is_visible().then_some(Step::Open(root as u32)));
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Draw(slot) => draw(slot as usize),
                Step::Open(slot) => self.open(state, slot as usize),
            }
        }
    }

    fn open(&mut self, State { nodes, tree, .. }: &State, slot: usize) {
        // All that is needed of a child is read now, while they come in the order of their memory.
        let is_y_sorted = nodes[slot].is_y_sorted();
        let visible = tree.children(slot).filter(|&child| nodes[child].is_visible());
        let children = visible.map(|child| Sibling {
            rank: rank(&nodes[child], is_y_sorted),
            slot: child as u32,
            has_children: tree.first_child(child).is_some(),
        });
        let sorted = self.siblings.sorted(children, tree);

        let step =
            |it: &Sibling| if it.has_children { Step::Open(it.slot) } else { Step::Draw(it.slot) };
        let (behind, in_front) = sorted.split_at(sorted.partition_point(|it| it.rank < IN_FRONT));
        self.steps.extend(in_front.iter().rev().map(step));
        self.steps.push(Step::Draw(slot as u32));
        self.steps.extend(behind.iter().rev().map(step));
    }
}
