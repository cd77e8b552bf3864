//! Keeps the list of changed nodes in the order of their slots, while nodes come and go. In any
//! other order, a frame would fetch each of them from far away.

/// With fewer, the newcomers set an order of their own, which the game may keep.
const OLD_PER_NEW: usize = 4;

/// Moves the slots after the first `old` ones to their places among those. `spare` ends empty.
pub(super) fn merge_new(slots: &mut [u32], old: usize, spare: &mut Vec<u32>) {
    let Some(new) = slots.get(old..).filter(|new| new.len() <= old / OLD_PER_NEW) else { return };
    spare.extend_from_slice(new);
    spare.sort_unstable();
    let mut end = old;
    while let Some(slot) = spare.pop() {
        // A binary search would wait for memory at each of its steps.
        let at = slots[..end].iter().rposition(|&other| other < slot).map_or(0, |last| last + 1);
        slots.copy_within(at..end, at + spare.len() + 1);
        (slots[at + spare.len()], end) = (slot, at);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_few_newcomers_are_sorted_in_and_many_stay_as_they_came() {
        let merged = |mut slots: [u32; 10], old| {
            super::merge_new(&mut slots, old, &mut Vec::new());
            slots
        };
        let slots = [1, 2, 3, 4, 6, 7, 8, 9, 5, 0];
        assert_eq!(merged(slots, 8), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!(merged(slots, 7), slots);
    }
}
