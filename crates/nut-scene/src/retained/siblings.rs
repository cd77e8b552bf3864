//! Sorts a node's children. Thousands that are sorted by y on every frame need a radix sort.

use nut_math::prefetch;

use super::order::{rank, y_key, z_key};
use crate::graph::{AHEAD, State};

/// Fewer are sorted more quickly by comparison.
const MANY: usize = 512;
const DIGIT_BITS: usize = 11;
const PLACES: usize = 32_usize.div_ceil(DIGIT_BITS);
const DIGITS: usize = 1 << DIGIT_BITS;

#[derive(Clone, Copy, Default)]
pub(super) struct Sibling {
    /// What is being sorted by.
    key: u32,
    /// Twice the slot, plus one if it has children.
    node: u32,
}

impl Sibling {
    #[inline]
    fn digit(self, place: usize) -> usize {
        (self.key as usize >> (place * DIGIT_BITS)) % DIGITS
    }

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
        let mut counts = [[0; DIGITS]; PLACES];
        for sibling in &self.all {
            (0..PLACES).for_each(|place| counts[place][sibling.digit(place)] += 1);
        }
        for (place, counts) in counts.iter_mut().enumerate() {
            if counts[self.all[0].digit(place)] as usize != self.all.len() {
                self.sort_by_digit(place, counts);
            }
        }
    }

    /// `next` comes as the count of each digit.
    fn sort_by_digit(&mut self, place: usize, next: &mut [u32; DIGITS]) {
        let mut start = 0;
        for count in &mut *next {
            start += std::mem::replace(count, start);
        }
        // Filling it brings it into the cache. Written at random, it would come a line at a time.
        self.spare.clear();
        self.spare.resize(self.all.len(), Sibling::default());
        let sorted = &mut self.spare[..];
        for sibling in &self.all {
            let next = &mut next[sibling.digit(place)];
            sorted[*next as usize] = *sibling;
            *next += 1;
        }
        std::mem::swap(&mut self.all, &mut self.spare);
    }
}
