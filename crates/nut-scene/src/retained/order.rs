//! The drawing order, in two forms that must agree: a comparison, which places a few nodes in an
//! existing list, and a walk, which fills a list afresh.

use super::siblings::{Sibling, Siblings};
use crate::Node;
use crate::graph::State;

const SIGN: u32 = 1 << 31;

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
pub(super) fn rank(node: &Node, is_y_sorted: bool) -> u64 {
    u64::from(z_key(node)) << 32 | u64::from(y_key(node, is_y_sorted))
}

#[inline]
pub(super) fn z_key(node: &Node) -> u32 {
    node.z().cast_unsigned() ^ SIGN
}

#[inline]
pub(super) fn y_key(node: &Node, is_y_sorted: bool) -> u32 {
    // Adding zero turns -0 into 0.
    let y = if is_y_sorted { (node.position().y + 0.0).to_bits() } else { 0 };
    if y & SIGN == 0 { y | SIGN } else { !y }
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
                Step::Open(slot) => self.open(state, slot as usize, &mut draw),
            }
        }
    }

    fn open(&mut self, state: &State, slot: usize, draw: impl FnMut(usize)) {
        let sorted = self.siblings.sorted(state, slot);
        let (behind, in_front) =
            sorted.split_at(sorted.partition_point(|it| state.nodes[it.slot()].z() < 0));
        if !sorted.iter().any(|it| it.has_children()) {
            let [behind, in_front] = [behind, in_front].map(|part| part.iter().map(|it| it.slot()));
            return behind.chain([slot]).chain(in_front).for_each(draw);
        }
        let step = |it: &Sibling| {
            let slot = it.slot() as u32;
            if it.has_children() { Step::Open(slot) } else { Step::Draw(slot) }
        };
        self.steps.extend(in_front.iter().rev().map(step));
        self.steps.push(Step::Draw(slot as u32));
        self.steps.extend(behind.iter().rev().map(step));
    }
}
