use std::ops::Range;

/// A run of items that can be cut in two, for two threads to work on.
pub(crate) trait Split: Default + Send {
    fn len(&self) -> usize;
    #[cfg_attr(not(all(feature = "threads", not(target_family = "wasm"))), allow(dead_code))]
    fn split(self, at: usize) -> (Self, Self);
}

impl<T: Send> Split for &mut [T] {
    fn len(&self) -> usize {
        <[T]>::len(self)
    }

    fn split(self, at: usize) -> (Self, Self) {
        self.split_at_mut(at)
    }
}

impl Split for Range<usize> {
    fn len(&self) -> usize {
        self.end - self.start
    }

    fn split(self, at: usize) -> (Self, Self) {
        (self.start..self.start + at, self.start + at..self.end)
    }
}

/// Two runs of one length, side by side.
impl<A: Split, B: Split> Split for (A, B) {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn split(self, at: usize) -> (Self, Self) {
        let (a, b) = (self.0.split(at), self.1.split(at));
        ((a.0, b.0), (a.1, b.1))
    }
}
