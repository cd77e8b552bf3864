//! Each thread is dealt the same share of every loop, so that its data stays in its own cache. One
//! that runs out takes from the far end of another's.

use std::mem::take;
use std::sync::{Mutex, PoisonError};

use super::{Crew, MAX_THREADS, Split};

/// Aligned so that no two share a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Hand<S>(Mutex<S>);

impl<S: Split> Hand<S> {
    fn draw(&self, size: usize, is_own: bool) -> Option<S> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let last = held.len().checked_sub(1)?;
        let at = if is_own { size.min(last + 1) } else { last / size * size };
        let (front, back) = take(&mut *held).split(at);
        let (task, rest) = if is_own { (front, back) } else { (back, front) };
        *held = rest;
        Some(task)
    }
}

impl Crew {
    pub(super) fn share<S: Split>(&self, mut items: S, size: usize, work: impl Fn(S) + Sync) {
        let mut hands: [Hand<S>; MAX_THREADS] = Default::default();
        let hands = &mut hands[..self.size()];
        let each = items.len().div_ceil(hands.len()).next_multiple_of(size);
        for hand in hands.iter_mut() {
            let at = each.min(items.len());
            let (dealt, rest) = items.split(at);
            (*hand, items) = (Hand(Mutex::new(dealt)), rest);
        }
        let hands = &*hands;
        self.run(&move |seat| {
            for owner in (seat..hands.len()).chain(0..seat) {
                while let Some(task) = hands[owner].draw(size, owner == seat) {
                    #[cfg(test)]
                    self.count_task(seat);
                    work(task);
                }
            }
        });
    }
}
