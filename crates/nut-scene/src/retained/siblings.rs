//! Sorts a node's children. Thousands that are sorted by y on every frame need a radix sort.

use nut_draw::internal::prefetch;

use super::order::{rank, y_key, z_key};
use crate::graph::{AHEAD, State};

/// Fewer are sorted more quickly by comparison.
const MANY: usize = 512;
const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

#[derive(Clone, Copy, Default)]
pub(super) struct Sibling {
    /// What is being sorted by.
    key: u32,
    /// Twice the slot, plus one if it has children.
    node: u32,
}

impl Sibling {
    pub fn slot(self) -> usize {
        self.node as usize / 2
    }

    pub fn has_children(self) -> bool {
        self.node % 2 == 1
    }
}

/// The memory for sorting.
#[derive(Default)]
pub(super) struct Siblings {
    all: Vec<Sibling>,
    spare: Vec<Sibling>,
}

impl Siblings {
    /// A node's visible children, back to front.
    pub fn sorted(&mut self, State { nodes, tree, .. }: &State, parent: usize) -> &[Sibling] {
        let (is_y_sorted, mut least_z, mut most_z) =
            (nodes[parent].is_y_sorted(), i32::MAX, i32::MIN);
        self.all.clear();
        for slot in tree.children(parent) {
            // Siblings mostly have neighbouring slots.
            prefetch(nodes, slot + AHEAD);
            tree.prefetch(slot + AHEAD);
            let child = &nodes[slot];
            if child.is_visible() {
                let node = slot as u32 * 2 + u32::from(tree.first_child(slot).is_some());
                self.all.push(Sibling { key: y_key(child, is_y_sorted), node });
                (least_z, most_z) = (least_z.min(child.z()), most_z.max(child.z()));
            }
        }
        if self.all.len() < MANY {
            let order = |slot: usize| (rank(&nodes[slot], is_y_sorted), tree.arrival(slot));
            self.all.sort_unstable_by_key(|it| order(it.slot()));
            return &self.all;
        }
        self.sort_by_keys();
        if least_z != most_z {
            self.all.iter_mut().for_each(|it| it.key = z_key(&nodes[it.slot()]));
            self.sort_by_keys();
        }
        &self.all
    }

    /// Keeps the order of those whose key is the same.
    fn sort_by_keys(&mut self) {
        let first = self.all[0].key;
        let mut unsorted_bits = self.all.iter().fold(0, |bits, it| bits | (it.key ^ first));
        while unsorted_bits != 0 {
            let shift = unsorted_bits.trailing_zeros();
            self.sort_by_digit(shift);
            unsorted_bits &= !((DIGITS as u32 - 1) << shift);
        }
    }

    fn sort_by_digit(&mut self, shift: u32) {
        self.spare.resize(self.all.len(), Sibling::default());
        let (all, sorted) = (&self.all[..], &mut self.spare[..]);
        let digit = |sibling: &Sibling| (sibling.key >> shift) as usize % DIGITS;
        let mut places = [0_u32; DIGITS];
        all.iter().for_each(|sibling| places[digit(sibling)] += 1);
        let mut start = 0;
        for place in &mut places {
            start += std::mem::replace(place, start);
        }
        // Written at random, it would be fetched a line at a time.
        (0..sorted.len()).step_by(64 / size_of::<Sibling>()).for_each(|it| prefetch(sorted, it));
        for sibling in all {
            let place = &mut places[digit(sibling)];
            sorted[*place as usize] = *sibling;
            *place += 1;
        }
        std::mem::swap(&mut self.all, &mut self.spare);
    }
}
