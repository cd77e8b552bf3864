//! Sharing out a step's largest loops. Only work whose order cannot matter is shared, so the
//! result is the same on any number of threads.

#[cfg(all(feature = "threads", not(target_family = "wasm")))]
mod crew;
#[cfg(all(feature = "threads", not(target_family = "wasm")))]
mod sharing;
mod split;

#[cfg(all(feature = "threads", not(target_family = "wasm")))]
pub(crate) use crew::Crew;
pub(crate) use split::Split;

pub(crate) const MAX_THREADS: usize = 8;
/// The loops are short and wait on memory, so more threads mostly wait on each other.
const DEFAULT_LIMIT: usize = 4;

/// With fewer pairs or contacts, threads cost more than they save.
const MIN_SHARED: usize = 3000;

/// How many threads a world may use, and those that it has started.
#[derive(Default)]
pub(crate) struct Threads {
    /// `None` until it is set or first needed.
    limit: Option<usize>,
    crew: Option<Crew>,
}

impl Threads {
    pub fn set_limit(&mut self, limit: usize) {
        if self.limit.replace(limit) != Some(limit) {
            self.crew = None;
        }
    }

    /// The same limit, with no threads started.
    pub fn like(&self) -> Self {
        Self { limit: self.limit, crew: None }
    }

    #[cfg(test)]
    pub fn have_started(&self) -> bool {
        self.crew.is_some()
    }

    /// The crew, if that many pairs or contacts are worth sharing.
    pub fn crew_for(&mut self, count: usize) -> Option<&Crew> {
        if count < MIN_SHARED { None } else { self.crew() }
    }

    /// Starts the helpers if it has not yet. Gives `None` if the caller is to work alone.
    pub fn crew(&mut self) -> Option<&Crew> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let limit = *self.limit.get_or_insert_with(|| cores().min(DEFAULT_LIMIT));
        if limit > 1 && self.crew.is_none() {
            self.crew = Crew::start(limit - 1);
            if self.crew.is_none() {
                self.limit = Some(1);
            }
        }
        self.crew.as_ref()
    }
}

/// Does `work` on all of `items`. A crew cuts them into tasks at each multiple of `size`.
#[inline]
pub(crate) fn share<S: Split>(crew: Option<&Crew>, items: S, size: usize, work: impl Fn(S) + Sync) {
    match crew {
        Some(crew) => crew.share(items, size, work),
        None => work(items),
    }
}

/// A build without threads never has one.
#[cfg(not(all(feature = "threads", not(target_family = "wasm"))))]
pub(crate) enum Crew {}

#[cfg(not(all(feature = "threads", not(target_family = "wasm"))))]
impl Crew {
    fn start(_helpers: usize) -> Option<Self> {
        None
    }

    fn share<S>(&self, _items: S, _size: usize, _work: impl Fn(S)) {
        match *self {}
    }
}
