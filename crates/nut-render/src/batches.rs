mod batch;
mod group;
mod layout;
mod mirrors;
mod palette;
mod runs;
mod stale;
mod survivors;
mod upload;

use std::ops::{Index, IndexMut};

pub(crate) use self::batch::{Batch, QUAD_BYTES};
pub(crate) use self::group::{Group, Members};
pub(crate) use self::palette::Palette;
pub(crate) use self::runs::Run;

/// Nothing tells the renderer that a list is gone, so it is forgotten after this many frames.
const FRAMES_KEPT: u64 = 8;

/// The batch of every list that was drawn lately.
#[derive(Default)]
pub(crate) struct Batches {
    entries: Vec<Entry>,
    frame: u64,
}

struct Entry {
    list: u64,
    last_frame: u64,
    batch: Batch,
}

impl Batches {
    /// Returns whether any memory was freed.
    pub fn begin_frame(&mut self) -> bool {
        self.frame += 1;
        let before = self.entries.len();
        self.entries.retain(|entry| self.frame - entry.last_frame <= FRAMES_KEPT);
        self.entries.len() < before
    }

    /// Finds a batch for the list with this serial number, and gives its index for this frame.
    /// A list has one for each time that it is drawn in a frame, since each sees another part.
    pub fn claim(&mut self, list: u64) -> usize {
        let is_free = |entry: &Entry| entry.list == list && entry.last_frame != self.frame;
        let index = self.entries.iter().position(is_free).unwrap_or_else(|| {
            self.entries.push(Entry { list, last_frame: 0, batch: Batch::default() });
            self.entries.len() - 1
        });
        self.entries[index].last_frame = self.frame;
        index
    }

    /// How many of the quads that this frame has drawn were only holes.
    pub fn holes(&self) -> usize {
        let drawn = self.entries.iter().filter(|entry| entry.last_frame == self.frame);
        drawn.map(|entry| entry.batch.holes()).sum()
    }

    /// The size of all instance buffers.
    pub fn bytes(&self) -> u64 {
        self.entries.iter().map(|entry| entry.batch.bytes()).sum()
    }
}

impl Index<usize> for Batches {
    type Output = Batch;

    fn index(&self, index: usize) -> &Batch {
        &self.entries[index].batch
    }
}

impl IndexMut<usize> for Batches {
    fn index_mut(&mut self, index: usize) -> &mut Batch {
        &mut self.entries[index].batch
    }
}
