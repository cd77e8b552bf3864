use std::any::{Any, type_name};
use std::collections::VecDeque;

use nut_math::{Saved, StableHasher};

/// How many ticks an effect is remembered for, which is the longest rollback that repeats none.
const MEMORY_TICKS: u64 = 600;

/// Effects on their way out of the simulation. They are not saved: a restore must not forget
/// what has been heard.
#[derive(Default)]
pub(crate) struct Effects {
    /// By stamp.
    sent: VecDeque<Sent>,
    /// Those that have not been taken, in a queue for each type, so that none needs a box.
    waiting: Vec<Box<dyn AnyQueue>>,
    /// The last effect's, kept for their memory.
    bytes: Vec<u8>,
}

/// By stamp.
type Queue<T> = VecDeque<(u64, T)>;

trait AnyQueue: Any + Send + Sync {
    fn forget_old(&mut self, stamp: u64);
}

impl<T: Any + Send + Sync> AnyQueue for Queue<T> {
    fn forget_old(&mut self, stamp: u64) {
        while self.pop_front_if(|(sent, _)| *sent + MEMORY_TICKS < stamp).is_some() {}
    }
}

struct Sent {
    stamp: u64,
    hash: u64,
    /// Whether it lies ahead of the stage, which was restored, and has not been emitted again.
    is_awaited: bool,
}

impl Effects {
    pub fn emit<T: Saved>(&mut self, stamp: u64, effect: T) {
        let mut hasher = StableHasher::new();
        hasher.write_bytes(type_name::<T>().as_bytes());
        self.bytes.clear();
        self.bytes =
            postcard::to_extend(&effect, std::mem::take(&mut self.bytes)).unwrap_or_default();
        hasher.write_bytes(&self.bytes);
        let hash = hasher.finish();

        let end = self.sent.partition_point(|sent| sent.stamp <= stamp);
        let mut of_this_tick = self.sent.range_mut(..end).rev().take_while(|it| it.stamp == stamp);
        match of_this_tick.find(|sent| sent.is_awaited && sent.hash == hash) {
            Some(same) => same.is_awaited = false,
            None => {
                self.sent.insert(end, Sent { stamp, hash, is_awaited: false });
                match self.queue::<T>() {
                    Some(queue) => {
                        queue.insert(queue.partition_point(|it| it.0 <= stamp), (stamp, effect));
                    }
                    None => self.waiting.push(Box::new(Queue::from([(stamp, effect)]))),
                }
            }
        }
    }

    pub fn take<T: Any>(&mut self) -> Option<(u64, T)> {
        self.queue()?.pop_front()
    }

    /// Expects the effects from this stamp on to be emitted again.
    pub fn roll_back_to(&mut self, stamp: u64) {
        for sent in self.sent.iter_mut().rev().take_while(|sent| sent.stamp >= stamp) {
            sent.is_awaited = true;
        }
    }

    pub fn forget_old(&mut self, stamp: u64) {
        while self.sent.pop_front_if(|sent| sent.stamp + MEMORY_TICKS < stamp).is_some() {}
        self.waiting.iter_mut().for_each(|queue| queue.forget_old(stamp));
    }

    fn queue<T: Any>(&mut self) -> Option<&mut Queue<T>> {
        self.waiting.iter_mut().find_map(|queue| (&mut **queue as &mut dyn Any).downcast_mut())
    }
}
