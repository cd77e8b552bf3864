//! Helper threads that join in a loop of the thread that steps the world.
//!
//! A step has about a hundred loops, most of them very short. Handing each to rayon would allocate,
//! and would wake threads that had just gone to sleep. So each thread of a rayon pool gets one
//! job for life, which is to watch a board. Nobody waits for a helper that has not turned up, and
//! every wait ends in sleep, so a busy machine is never spun on for long.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};
use std::thread::{self, Thread};

/// How often a thread looks again at once. That takes about ten microseconds in all.
const SPINS: u32 = 512;
/// How often a helper then lets others run before it sleeps. It spans the lone parts of a step.
const YIELDS: u32 = 1024;

/// Takes the number of the thread that runs it, where the caller's is 0.
type Job<'a> = &'a (dyn Fn(usize) + Sync);

pub(crate) struct Crew {
    board: Arc<Board>,
    helpers: Vec<Thread>,
}

#[derive(Default)]
#[repr(align(128))]
struct Board {
    /// A helper holds this for reading for as long as it runs the job.
    job: RwLock<Option<Job<'static>>>,
    /// Counts the jobs.
    posted: AtomicUsize,
    is_closed: AtomicBool,
    has_panicked: AtomicBool,
    #[cfg(test)]
    tasks_helped: AtomicUsize,
}

/// Takes the job down when dropped, which waits for the helpers that are still in it.
struct Posted<'a>(&'a Board);

impl Crew {
    pub(super) fn start(helpers: usize) -> Option<Self> {
        let pool = rayon_core::ThreadPoolBuilder::new()
            .num_threads(helpers)
            .thread_name(|index| format!("nut-physics {index}"))
            .build()
            .inspect_err(|error| log::warn!("physics stays on one thread: {error}"))
            .ok()?;
        let crew = Self { board: Arc::default(), helpers: pool.broadcast(|_| thread::current()) };
        let board = Arc::clone(&crew.board);
        // The pool's threads outlive its handle until these jobs end.
        pool.spawn_broadcast(move |helper| board.watch(helper.index() + 1));
        Some(crew)
    }

    /// How many threads it has, counting the caller's.
    pub(super) fn size(&self) -> usize {
        1 + self.helpers.len()
    }

    #[cfg(test)]
    pub(super) fn count_task(&self, seat: usize) {
        self.board.tasks_helped.fetch_add(usize::from(seat > 0), Ordering::Relaxed);
    }

    #[cfg(test)]
    pub fn tasks_helped(&self) -> usize {
        self.board.tasks_helped.load(Ordering::Relaxed)
    }

    /// Runs `job` here, and on each helper that turns up meanwhile.
    pub(super) fn run(&self, job: Job) {
        self.board.has_panicked.store(false, Ordering::Relaxed);
        let posted = Posted(&self.board);
        // SAFETY: only the lifetime changes. A helper uses the job only while it holds the board's
        // lock, and `posted` removes the job under that lock before this call returns or unwinds.
        #[allow(unsafe_code)]
        self.board.put(Some(unsafe { std::mem::transmute::<Job, Job<'static>>(job) }));
        self.ring();
        job(0);
        drop(posted);
        assert!(!self.board.has_panicked.load(Ordering::Relaxed), "a physics thread panicked");
    }

    fn ring(&self) {
        self.board.posted.fetch_add(1, Ordering::Release);
        self.helpers.iter().for_each(Thread::unpark);
    }
}

impl Board {
    fn put(&self, job: Option<Job<'static>>) {
        for _ in 0..SPINS {
            if let Ok(mut slot) = self.job.try_write() {
                return *slot = job;
            }
            std::hint::spin_loop();
        }
        *self.job.write().unwrap_or_else(PoisonError::into_inner) = job;
    }

    fn watch(&self, seat: usize) {
        let (mut seen, mut idle) = (0, 0);
        while !self.is_closed.load(Ordering::Acquire) {
            let posted = self.posted.load(Ordering::Acquire);
            if posted != seen {
                (seen, idle) = (posted, 0);
                self.help(seat);
            } else if idle < SPINS {
                idle += 1;
                std::hint::spin_loop();
            } else if idle < SPINS + YIELDS {
                idle += 1;
                thread::yield_now();
            } else {
                thread::park();
            }
        }
    }

    fn help(&self, seat: usize) {
        // A board that is being written to has a job that is over, or one that will ring again.
        if let Ok(slot) = self.job.try_read()
            && let Some(job) = *slot
            && catch_unwind(AssertUnwindSafe(|| job(seat))).is_err()
        {
            self.has_panicked.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Posted<'_> {
    fn drop(&mut self) {
        self.0.put(None);
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.board.is_closed.store(true, Ordering::Release);
        self.ring();
    }
}
