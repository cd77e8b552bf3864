//! A large world mostly waits for memory, and the processor cannot foresee the slots in a list by
//! itself. The benchmarks `sprites` and `physics` show the gain.

use bytemuck::Pod;

const CACHE_LINE: usize = 64;

/// Asks for an element to be brought into the cache. It changes nothing but speed, and the index
/// may be out of range.
#[inline(always)]
pub fn prefetch<T>(slice: &[T], index: usize) {
    let start = slice.as_ptr().wrapping_add(index).cast::<i8>();
    for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
        fetch_line(start.wrapping_add(line * CACHE_LINE));
    }
    // A small one shares its lines with neighbours, and an aligned one has no tail.
    if size_of::<T>() > 16 && align_of::<T>() < CACHE_LINE {
        fetch_line(start.wrapping_add(size_of::<T>() - 1));
    }
}

/// Like [`prefetch`] for a short slice.
#[inline(always)]
pub fn prefetch_all<T>(slice: &[T]) {
    let start = slice.as_ptr().cast::<i8>();
    (0..size_of_val(slice)).step_by(CACHE_LINE).for_each(|it| fetch_line(start.wrapping_add(it)));
}

/// Reads through a slice that is about to be used out of order. Of that many prefetches at once,
/// the processor would drop most.
#[inline]
pub fn fetch_all<T: Pod>(slice: &[T]) {
    let lines = bytemuck::cast_slice::<T, u8>(slice).iter().step_by(CACHE_LINE);
    std::hint::black_box(lines.fold(0, |bits, byte| bits | byte));
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
#[inline(always)]
fn fetch_line(address: *const i8) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor faults at any address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address) }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn fetch_line(_: *const i8) {}
