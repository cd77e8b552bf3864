//! Puts nodes in the draw lists, and takes them out.

use nut_draw::internal::Rope;

use super::{Retained, order};
use crate::graph::State;
use crate::graph::tree::{SCREEN, WORLD};

/// Putting one node in a list costs about as much as refilling this many.
const EDIT_COST: usize = 32;
/// So many edits are never worth uploading every list again.
const FEW_EDITS: usize = 16;

impl Retained {
    /// The rope of the list that a node was last drawn in.
    #[inline]
    pub(super) fn rope_of(&mut self, slot: usize) -> &mut Rope {
        &mut self.lists[usize::from(self.drawn[slot].root)].rope
    }

    /// Gives the newcomers and the displaced nodes their places.
    pub(super) fn restore_order(&mut self, state: &State) {
        let items: usize = self.lists.iter().map(|list| list.rope.items()).sum();
        let affordable = items / EDIT_COST + FEW_EDITS;
        while !self.displaced.is_empty() && self.edits() <= affordable {
            self.take_out_last_displaced(state);
        }
        if self.edits() <= affordable {
            self.put_in_newcomers(state);
        } else {
            self.refill(state);
        }
        self.newcomers.clear();
        self.displaced.clear();
    }

    fn edits(&self) -> usize {
        self.newcomers.len() + self.displaced.len()
    }

    fn take_out_last_displaced(&mut self, state: &State) {
        let Some(top) = self.displaced.pop().map(|slot| slot as usize) else { return };
        for slot in std::iter::successors(Some(top), |&slot| state.tree.next_below(slot, top)) {
            // Only the list knows where a leaf has gone.
            if let Some(origin) = self.rope_of(slot).origin(slot as u32) {
                self.drawn[slot].origin = origin;
            }
            if self.rope_of(slot).remove(slot as u32) {
                self.newcomers.push(slot as u32);
            }
        }
    }

    fn put_in_newcomers(&mut self, state: &State) {
        // Then most of them go at the end, which shifts nothing.
        self.newcomers.sort_unstable_by_key(|&slot| state.tree.arrival(slot as usize));
        for &key in &self.newcomers {
            let slot = key as usize;
            let drawn = &self.drawn[slot];
            let is_behind = |other: u32| order::is_behind(state, other as usize, slot);
            let rope = &mut self.lists[usize::from(drawn.root)].rope;
            rope.insert(key, drawn.dress(&self.templates[slot]), is_behind);
            rope.move_item(key, drawn.origin);
        }
    }

    fn refill(&mut self, state: &State) {
        self.lists.iter_mut().for_each(|list| list.rope.set_aside());
        for root in [WORLD, SCREEN] {
            self.in_order.clear();
            self.walk.run(state, root, |slot| self.in_order.push(slot as u32));
            let mut done = 0;
            loop {
                // Most nodes are in their root's list already, and need no other column read.
                done += self.lists[root].rope.push_again(&self.in_order[done..]);
                let Some(&key) = self.in_order.get(done) else { break };
                self.push_other(key);
                done += 1;
            }
        }
    }

    /// Adds a node that is new, or on a render target, if it has any quads for a list.
    fn push_other(&mut self, key: u32) {
        let (drawn, template) = (&self.drawn[key as usize], &self.templates[key as usize]);
        let rope = &mut self.lists[usize::from(drawn.root)].rope;
        let belongs = !template.quads().is_empty() && !drawn.stands_in_group(key as usize);
        if belongs && rope.push_again(&[key]) == 0 {
            rope.push(key, drawn.dress(template));
            rope.move_item(key, drawn.origin);
        }
    }
}
