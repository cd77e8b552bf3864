use std::ops::Range;

/// The quads in a block.
const BLOCK: usize = 256;

/// Which parts of a column the GPU has yet to get, in blocks.
#[derive(Default)]
pub(super) struct Stale {
    blocks: Vec<bool>,
}

impl Stale {
    #[inline]
    pub fn mark(&mut self, quads: Range<usize>) {
        if quads.is_empty() {
            return;
        }
        let (first, last) = (quads.start / BLOCK, (quads.end - 1) / BLOCK);
        if self.blocks.len() <= last {
            self.blocks.resize(last + 1, false);
        }
        self.blocks[last] = true;
        if first < last {
            self.blocks[first..last].fill(true);
        }
    }

    /// The stale stretches of a column of `len` quads. Those that are at most `gap` quads apart
    /// come as one.
    pub fn stretches(&self, len: usize, gap: usize) -> impl Iterator<Item = Range<usize>> {
        let starts = (0..len).step_by(BLOCK).zip(&self.blocks);
        let mut starts =
            starts.filter_map(|(start, is_stale)| is_stale.then_some(start)).peekable();
        std::iter::from_fn(move || {
            let start = starts.next()?;
            let mut end = start + BLOCK;
            while let Some(next) = starts.next_if(|&next| next <= end + gap) {
                end = next + BLOCK;
            }
            Some(start..end.min(len))
        })
    }

    /// Marks all that another has marked.
    pub fn include(&mut self, other: &Self) {
        self.blocks.resize(self.blocks.len().max(other.blocks.len()), false);
        self.blocks.iter_mut().zip(&other.blocks).for_each(|(own, other)| *own |= other);
    }

    /// How many quads the stale blocks have room for.
    pub fn quads(&self) -> usize {
        self.blocks.iter().filter(|&&is_stale| is_stale).count() * BLOCK
    }

    pub fn clear(&mut self) {
        self.blocks.clear();
    }
}
