//! A frame of many sprites mostly waits for memory, as `cargo xtask bench sprites` shows, and the
//! processor cannot foresee the slots in a list by itself.

/// Asks for an element's first and last byte to be brought into the cache. It changes nothing but
/// speed, and the index may be out of range.
#[inline(always)]
pub fn prefetch<T>(slice: &[T], index: usize) {
    let start = slice.as_ptr().wrapping_add(index).cast::<i8>();
    fetch_line(start);
    if size_of::<T>() > 16 {
        fetch_line(start.wrapping_add(size_of::<T>() - 1));
    }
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
