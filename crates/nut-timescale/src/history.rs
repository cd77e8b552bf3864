mod aligner;
mod delta;
mod log;
mod saving;

use std::fmt;

use self::aligner::Aligner;
use self::log::Log;

/// Keeps positions within 31 bits, and sums of sizes within 32.
const MAX_STATE: usize = 256 << 20;
/// In the log each delta stands between two copies of its size, to be found from either end.
const FRAME: usize = size_of::<u32>();

/// The recent states of a world, one for each tick, to rewind through.
///
/// It keeps the newest state whole, and of each older one only what differs from the next, also
/// where insertions and removals have moved the bytes. Past either cap the oldest are dropped.
/// Which ones depends only on the states and the caps, so a replay rewinds exactly as far.
///
/// ```
/// let mut history = nut_timescale::History::new(1 << 20, 600);
/// for state in ["at the door", "on the ledge", "in the lava"] {
///     history.push(state.as_bytes())?;
/// }
/// assert_eq!(history.step_back(1), Some("on the ledge".as_bytes()));
/// assert_eq!(history.depth(), 1);
/// # Ok::<(), nut_timescale::StateTooLargeError>(())
/// ```
pub struct History {
    max_bytes: usize,
    max_ticks: u32,
    /// The length of state that the buffers are sized for, and that is counted against the cap.
    room: usize,
    has_state: bool,
    newest: Vec<u8>,
    log: Log,
    depth: u32,
    older: Vec<u8>,
    delta: Vec<u8>,
    aligner: Aligner,
}

/// A state did not fit in a [`History`], which is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a state of {len} bytes does not fit in a history of {max_bytes} bytes: a history needs over \
     five times the size of a state, and a state may have 256 MiB at most"
)]
pub struct StateTooLargeError {
    len: usize,
    max_bytes: usize,
}

impl History {
    /// An empty history that reaches back `max_ticks` at most, and never holds more than
    /// `max_bytes` of memory. Its working space, up to five times the largest state, counts too.
    pub fn new(max_bytes: usize, max_ticks: u32) -> Self {
        Self {
            max_bytes,
            max_ticks,
            room: 0,
            has_state: false,
            newest: Vec::new(),
            log: Log::new(max_bytes),
            depth: 0,
            older: Vec::new(),
            delta: Vec::new(),
            aligner: Aligner::default(),
        }
    }

    /// Adds the state of one more tick.
    ///
    /// # Errors
    /// If the state is over 256 MiB, or leaves no room to work in. The history is then unchanged.
    pub fn push(&mut self, state: &[u8]) -> Result<(), StateTooLargeError> {
        let (len, max_bytes) = (state.len(), self.max_bytes);
        let room = if len > self.room { len + len / 16 } else { self.room };
        let capacity = (len <= MAX_STATE).then(|| self.log_capacity(room)).flatten();
        let capacity = capacity.ok_or(StateTooLargeError { len, max_bytes })?;
        if room > self.room {
            self.room = room;
            // Freed before they grow, or the old and the new would pass the cap for a moment.
            (self.older, self.delta, self.aligner) = Default::default();
            self.drop_oldest_beyond(capacity, self.max_ticks);
            self.log.free_spare_pages();
        }
        self.fit_buffers();

        if self.has_state && self.max_ticks > 0 {
            delta::encode(&self.newest, state, &mut self.aligner, &mut self.delta);
            let left = capacity.checked_sub(self.delta.len() + 2 * FRAME);
            self.drop_oldest_beyond(left.unwrap_or(0), self.max_ticks - 1);
            if left.is_some() {
                let size = (self.delta.len() as u32).to_le_bytes();
                [&size, &self.delta[..], &size].into_iter().for_each(|part| self.log.append(part));
                self.depth += 1;
            }
        }
        state.clone_into(&mut self.newest);
        self.has_state = true;
        Ok(())
    }

    /// Discards the newest states, but never the oldest, and returns the one that is now the
    /// newest. Gives `None` only if the history is empty.
    pub fn step_back(&mut self, ticks: u32) -> Option<&[u8]> {
        for _ in 0..ticks.min(self.depth) {
            self.fit_buffers();
            self.undo().expect("deltas are checked when they are loaded");
            self.depth -= 1;
        }
        self.newest()
    }

    /// The state that was pushed last, or stepped back to.
    pub fn newest(&self) -> Option<&[u8]> {
        self.has_state.then_some(&self.newest)
    }

    /// A copy of the state so many ticks before the newest, if it is still kept. It discards
    /// nothing, and takes as long as stepping back that far.
    pub fn read(&self, ticks_back: u32) -> Option<Vec<u8>> {
        (self.has_state && ticks_back <= self.depth).then(|| {
            let mut reader = self.clone();
            reader.step_back(ticks_back);
            reader.newest
        })
    }

    /// A copy of the oldest state.
    pub fn oldest(&self) -> Option<Vec<u8>> {
        self.read(self.depth)
    }

    /// How many ticks it can step back.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The bytes of memory that it holds, with those that it shares with clones. Equal histories
    /// may differ in this, so a simulation must not read it.
    pub fn memory(&self) -> usize {
        let buffers = self.newest.capacity() + self.older.capacity() + self.delta.capacity();
        buffers + self.aligner.memory() + self.log.memory()
    }

    /// Forgets every state and frees the memory.
    pub fn clear(&mut self) {
        *self = Self::new(self.max_bytes, self.max_ticks);
    }

    /// The bytes that the cap leaves for deltas beside buffers for states of this length.
    fn log_capacity(&self, room: usize) -> Option<usize> {
        let buffers = 2 * room + delta::max_len(room) + Aligner::slots(room) * size_of::<u32>();
        Some(self.log.capacity_within(self.max_bytes.checked_sub(buffers)?))
    }

    fn fit_buffers(&mut self) {
        set_capacity(&mut self.newest, self.room);
        set_capacity(&mut self.older, self.room);
        set_capacity(&mut self.delta, delta::max_len(self.room));
        self.aligner.fit(self.room);
    }

    fn drop_oldest_beyond(&mut self, bytes: usize, ticks: u32) {
        while self.log.len() > bytes || self.depth > ticks {
            self.log.drop_front(self.size_at(0) + 2 * FRAME);
            self.depth -= 1;
        }
    }

    /// Takes the last delta off the log and applies it.
    fn undo(&mut self) -> Option<()> {
        let end = self.log.len() - FRAME;
        let start = end - self.size_at(end);
        self.delta.clear();
        self.log.pieces(start..end).for_each(|piece| self.delta.extend_from_slice(piece));
        delta::decode(&self.delta, &self.newest, self.room, &mut self.older)?;
        std::mem::swap(&mut self.newest, &mut self.older);
        self.log.truncate(start - FRAME);
        Some(())
    }

    fn size_at(&self, at: usize) -> usize {
        let bytes = self.log.pieces(at..at + FRAME).flatten().enumerate();
        bytes.map(|(index, &byte)| usize::from(byte) << (8 * index)).sum()
    }
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("History")
            .field("depth", &self.depth)
            .field("memory", &self.memory())
            .finish_non_exhaustive()
    }
}

/// A `Vec` that grew by itself would double, past what is counted for it.
fn set_capacity<T>(buffer: &mut Vec<T>, capacity: usize) {
    buffer.reserve_exact(capacity.saturating_sub(buffer.len()));
}
