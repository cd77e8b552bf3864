//! A large world does not fit in the cache, and its loops know what they will need next. The
//! `physics` benchmark's `swarm` shows the gain.

/// How many items ahead a loop fetches.
pub(crate) const AHEAD: usize = 12;

/// Starts an item on its way into the cache, if it exists and the processor is one that this knows.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (items, index);
    #[cfg(target_arch = "x86_64")]
    if let Some(item) = items.get(index) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        let start = std::ptr::from_ref(item).cast::<i8>();
        for line in 0..=size_of::<T>().div_ceil(64) {
            let address = start.wrapping_add((64 * line).min(size_of::<T>() - 1));
            // SAFETY: every x86-64 has the instruction, which reads nothing and cannot fault.
            #[allow(unsafe_code)]
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        }
    }
}
