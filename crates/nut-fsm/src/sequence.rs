use serde::{Deserialize, Serialize};

use crate::stateful::{Hook, Query, boxed};
use crate::{Cause, Next, Stateful, units};

const MAX_NESTING: usize = 4;
/// The steps that one update takes at most. The rest wait for the next, so no loop hangs the game.
const MAX_STEPS: usize = 10_000;

/// Steps that a state takes one after another, like a coroutine; see
/// [`State::sequence`](crate::State::sequence).
///
/// Its machine holds only the place in it, so it is saved and restored mid-way. After the last
/// step the machine stays in the state.
#[must_use]
pub struct Sequence<O: Stateful> {
    steps: Vec<Step<O>>,
    /// How many repeats are open while it is built.
    nesting: usize,
}

enum Step<O: Stateful> {
    Run(Hook<O>),
    Wait(Query<O, f32>),
    WaitUntil(Query<O, bool>),
    Go(O::State),
    Repeat { start: usize, times: u32, counter: usize },
    Forever { start: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cursor {
    step: usize,
    /// Time that has passed and that no wait has used up yet.
    waited: u64,
    laps: [u32; MAX_NESTING],
}

impl<O: Stateful> Sequence<O> {
    pub(crate) fn new() -> Self {
        Self { steps: Vec::new(), nesting: 0 }
    }

    /// Does something, and takes no time. If it returns a state, the machine goes there.
    pub fn run<R: Next<O::State>>(
        self,
        hook: impl Fn(&mut O, &mut O::Context<'_>) -> R + Send + Sync + 'static,
    ) -> Self {
        self.with(Step::Run(boxed(hook)))
    }

    /// Waits so many local seconds. What is left of the tick counts towards the next wait, also
    /// in the next state. NaN and negative times are no wait.
    pub fn wait(self, seconds: f32) -> Self {
        self.wait_for(move |_, _| seconds)
    }

    /// Waits for a number of local seconds that the owner knows. It is asked on every update, so
    /// draw a random time in an earlier step and keep it in the owner.
    pub fn wait_for(
        self,
        seconds: impl Fn(&O, &O::Context<'_>) -> f32 + Send + Sync + 'static,
    ) -> Self {
        self.with(Step::Wait(Box::new(seconds)))
    }

    /// Waits until a condition holds, which takes no time if it does already.
    pub fn wait_until(
        self,
        condition: impl Fn(&O, &O::Context<'_>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.with(Step::WaitUntil(Box::new(condition)))
    }

    /// Goes to a state.
    pub fn go(self, to: O::State) -> Self {
        self.with(Step::Go(to))
    }

    /// Takes some steps so many times.
    ///
    /// # Panics
    /// If more than four repeats lie within each other.
    #[track_caller]
    pub fn repeat(mut self, times: u32, steps: impl FnOnce(Self) -> Self) -> Self {
        let (start, counter) = (self.steps.len(), self.nesting);
        assert!(counter < MAX_NESTING, "at most {MAX_NESTING} repeats may lie within each other");
        if times == 0 {
            return self;
        }
        self.nesting += 1;
        Self { nesting: counter, ..steps(self) }.with(Step::Repeat { start, times, counter })
    }

    /// Takes some steps again and again until the state is left. After a lap that took no time,
    /// the next waits for the next update.
    pub fn forever(self, steps: impl FnOnce(Self) -> Self) -> Self {
        let start = self.steps.len();
        steps(self).with(Step::Forever { start })
    }

    fn with(mut self, step: Step<O>) -> Self {
        self.steps.push(step);
        self
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = O::State> {
        self.steps.iter().filter_map(|step| if let Step::Go(to) = step { Some(*to) } else { None })
    }

    /// Lets time pass, and takes steps until one has to wait. If one leaves the state instead, it
    /// returns the time that was left over.
    pub(crate) fn advance(&self, owner: &mut O, cx: &mut O::Context<'_>, time: u64) -> u64 {
        let mut cursor = owner.machine().cursor;
        // Nobody knows when in the tick a condition came true, so none of the tick is left over.
        let is_watching = matches!(self.steps.get(cursor.step), Some(Step::WaitUntil(_)));
        if !is_watching {
            cursor.waited = cursor.waited.saturating_add(time);
        }
        // The earliest step that was reached since time last passed.
        let mut earliest = cursor.step;
        for _ in 0..MAX_STEPS {
            let Some(step) = self.steps.get(cursor.step) else {
                cursor.waited = 0;
                break;
            };
            let mut next = cursor.step + 1;
            match *step {
                Step::Run(ref hook) => {
                    let to = hook(owner, cx);
                    owner.machine_mut().ask(to, Cause::Sequence);
                }
                Step::Go(to) => owner.machine_mut().ask(Some(to), Cause::Sequence),
                Step::Wait(ref seconds) => {
                    let length = units::from_seconds(seconds(owner, cx));
                    let Some(left) = cursor.waited.checked_sub(length) else { break };
                    // A wait whose length has shrunk leaves no more than this update's time over.
                    cursor.waited = left.min(time);
                    earliest = if length > 0 { next } else { earliest };
                }
                Step::WaitUntil(ref condition) if condition(owner, cx) => {}
                Step::WaitUntil(_) => {
                    cursor.waited = 0;
                    break;
                }
                Step::Repeat { start, times, counter } => {
                    let laps = cursor.laps[counter].saturating_add(1);
                    (cursor.laps[counter], next) =
                        if laps < times { (laps, start) } else { (0, next) };
                }
                Step::Forever { start } if earliest > start => next = start,
                Step::Forever { start } => {
                    (cursor.step, cursor.waited) = (start, 0);
                    break;
                }
            }
            if !owner.machine().is_settled() {
                return cursor.waited;
            }
            (cursor.step, earliest) = (next, earliest.min(next));
        }
        owner.machine_mut().cursor = cursor;
        0
    }
}

impl<O: Stateful> std::fmt::Debug for Sequence<O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sequence").field("steps", &self.steps.len()).finish_non_exhaustive()
    }
}
