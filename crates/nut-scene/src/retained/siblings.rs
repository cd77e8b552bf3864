//! Sorts a node's children. Thousands that are sorted by y on every frame need a radix sort.

use crate::graph::tree::Tree;

/// Fewer are sorted more quickly by comparison.
const MANY: usize = 512;
const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

#[derive(Clone, Copy, Default)]
pub(super) struct Sibling {
    pub rank: u64,
    pub slot: u32,
    pub has_children: bool,
}

/// The memory for sorting.
#[derive(Default)]
pub(super) struct Siblings {
    all: Vec<Sibling>,
    spare: Vec<Sibling>,
}

impl Siblings {
    /// Takes children in the order of their arrival, and gives them by rank and then by arrival.
    pub fn sorted(&mut self, children: impl Iterator<Item = Sibling>, tree: &Tree) -> &[Sibling] {
        self.all.clear();
        self.all.extend(children);
        if self.all.len() < MANY {
            self.all.sort_unstable_by_key(|it| (it.rank, tree.arrival(it.slot as usize)));
            return &self.all;
        }
        let first = self.all[0].rank;
        let mut unsorted_bits = self.all.iter().fold(0, |bits, it| bits | (it.rank ^ first));
        while unsorted_bits != 0 {
            let shift = unsorted_bits.trailing_zeros();
            self.sort_by_digit(shift);
            unsorted_bits &= !((DIGITS as u64 - 1) << shift);
        }
        &self.all
    }

    /// Keeps the order of those whose digit is the same.
    fn sort_by_digit(&mut self, shift: u32) {
        let digit = |sibling: &Sibling| (sibling.rank >> shift) as usize % DIGITS;
        let mut places = [0_u32; DIGITS];
        self.all.iter().for_each(|sibling| places[digit(sibling)] += 1);
        let mut start = 0;
        for place in &mut places {
            start += std::mem::replace(place, start);
        }
        self.spare.resize(self.all.len(), Sibling::default());
        for sibling in &self.all {
            let place = &mut places[digit(sibling)];
            self.spare[*place as usize] = *sibling;
            *place += 1;
        }
        std::mem::swap(&mut self.all, &mut self.spare);
    }
}
