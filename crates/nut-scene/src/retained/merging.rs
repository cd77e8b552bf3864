//! Keeps the list of changed nodes in the order of their slots, while nodes come and go. In any
//! other order, a frame would fetch each of them from far away.

/// More newcomers than this share of the list set an order of their own, which the game may keep.
const MOST_NEW: usize = 4;

/// Moves the slots after the first `old` ones to their places among those. `spare` ends empty.
pub(super) fn merge_new(slots: &mut [u32], old: usize, spare: &mut Vec<u32>) {
    let Some(new) = slots.get(old..).filter(|new| new.len() <= old / MOST_NEW) else { return };
    spare.extend_from_slice(new);
    spare.sort_unstable();
    let mut end = old;
    while let Some(slot) = spare.pop() {
        let at = slots[..end].partition_point(|&other| other < slot);
        slots.copy_within(at..end, at + spare.len() + 1);
        (slots[at + spare.len()], end) = (slot, at);
    }
}
