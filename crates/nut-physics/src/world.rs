mod blast;
mod bodies;
mod broad;
mod bulldozing;
mod continuous;
mod detours;
mod edits;
mod events;
mod joints;
mod mover;
mod narrow;
mod one_way;
mod query;
mod remember;
mod report;
mod rewind;
mod riding;
mod save;
mod seams;
mod sheets;
mod sleep;
mod slide;
mod solve;
mod swing;

use std::sync::Mutex;

use nut_math::glam::Vec4;
use nut_math::{Ids, Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::events::{Event, EventLinks};
use crate::error::{check, check_vector};
use crate::grid::Grid;
use crate::joint::Attached;
use crate::pairs::Pairs;
use crate::part::Part;
use crate::solver::{Meeting, Solver};
use crate::store::{Bits, Pool, clone_by_field};
use crate::threads::{MAX_THREADS, Threads};
use crate::tuning::MAX_LENGTH;
use crate::{Body, Contact, Joint, PhysicsError};

/// Bodies and joints, and all that is needed to carry on simulating them.
///
/// To save a world, clone it or serialise it between two steps. To restore it, use
/// [`clone_from`](Clone::clone_from), which reuses memory. A restored world replays bit for bit.
pub struct World {
    pub(crate) state: State,
    /// Follows from the state, but is quicker to copy than to rebuild.
    grid: Grid,
    pub(crate) scratch: Scratch,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct State {
    gravity: Vec2,
    sub_steps: u32,
    sleeping: bool,
    steps: u64,
    ids: Ids<Body>,
    bodies: Pool<Body>,
    /// The body last given out to be changed. The world catches up with it at the next chance.
    #[serde(skip)]
    lent: Option<u32>,
    awake: Bits,
    /// The bodies that have a behaviour.
    scripted: Bits,
    /// The bodies that moved up to the end of the last step, and those that have moved since.
    moved: Bits,
    moving: Bits,
    /// The first part of each body slot.
    first_parts: Vec<u32>,
    pub(crate) parts: Pool<Part>,
    pub(crate) pairs: Pairs,
    joint_ids: Ids<Joint>,
    joints: Pool<Attached>,
    /// Each (body, joint) that belongs together, sorted.
    joined: Vec<(u32, u32)>,
    /// The begin and end events of the last step, and the bodies that they name.
    events: Vec<Event>,
    eventful: Bits,
    #[serde(skip)]
    event_links: EventLinks,
    /// Those for the next report.
    unreported: Vec<Event>,
}

clone_by_field!(State {
    gravity,
    sub_steps,
    sleeping,
    steps,
    ids,
    bodies,
    lent,
    awake,
    scripted,
    moved,
    moving,
    first_parts,
    parts,
    pairs,
    joint_ids,
    joints,
    joined,
    events,
    eventful,
    event_links,
    unreported,
});

/// The step in progress, and memory that is kept only to be used again.
#[derive(Default)]
pub(crate) struct Scratch {
    phase: Phase,
    dt: f32,
    meetings: Vec<Meeting>,
    /// Some meetings may belong to pairs that are gone.
    stale_meetings: bool,
    /// The meetings of a dynamic part with a part that is not, as (that dynamic part, meeting).
    grounded: Vec<(u32, u32)>,
    /// Pairs that became active and have not been looked at in this step.
    pending: Vec<u32>,
    vetoed: Vec<u32>,
    /// Which meetings the threads have seen to.
    remembered: Vec<bool>,
    pub(crate) solver: Solver,
    pub(crate) threads: Threads,
    sheets: Vec<Mutex<sheets::Sheet>>,
    driven: Vec<(u32, Vec4)>,
    fast: Vec<u32>,
    speed_limits: Vec<bulldozing::SpeedLimit>,
    detours: Vec<detours::Detour>,
    characters: Vec<u32>,
    obstacles: Vec<slide::Obstacle>,
    shoves: Vec<slide::Bump>,
    found: Vec<u32>,
    waking: Vec<u32>,
    islands: sleep::Islands,
    hooked: Vec<Contact>,
    /// The state as it was last encoded. Saving borrows the world only to read it.
    encoded: Mutex<Vec<u8>>,
}

/// The phase that comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Collide,
    Solve,
    Report,
}

/// How much there is in a world, for an overlay or a benchmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorldStats {
    /// All bodies.
    pub bodies: usize,
    /// Those that are awake.
    pub awake: usize,
    /// Pairs of shapes that are close enough to be watched.
    pub pairs: usize,
    /// Those that touch.
    pub contacts: usize,
    /// All joints.
    pub joints: usize,
}

impl World {
    /// An empty world, with a gravity of 980 pixels per second² downwards.
    pub fn new() -> Self {
        let gravity = vec2(0.0, 980.0);
        let state = State { gravity, sub_steps: 4, sleeping: true, ..State::default() };
        Self { state, grid: Grid::default(), scratch: Scratch::default() }
    }

    /// Moves everything on by `dt` seconds: [`collide`](Self::collide), [`solve`](Self::solve)
    /// and [`report`](Self::report). Keep `dt` the same from step to step, at 1/30 or less.
    ///
    /// With a `dt` of 0 nothing moves, but contacts still begin and end. One that is negative,
    /// above 1 or NaN is logged and taken as 0.
    ///
    /// # Panics
    /// If a step that was begun phase by phase has not been finished.
    pub fn step(&mut self, dt: f32) {
        self.collide(dt);
        self.solve();
        self.report();
    }

    /// The acceleration of everything that falls, in pixels per second².
    pub fn gravity(&self) -> Vec2 {
        self.state.gravity
    }

    /// Sets gravity, and wakes every body if it changed.
    ///
    /// # Errors
    /// If it is not finite.
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result<(), PhysicsError> {
        if check_vector("gravity", gravity, MAX_LENGTH)? != self.state.gravity {
            self.state.gravity = gravity;
            self.wake_all();
        }
        Ok(())
    }

    /// Sets how many sub-steps make a step. It is 4 at first; more makes long chains of joints and
    /// heavy things on light ones firmer.
    ///
    /// # Errors
    /// Unless it is from 1 to 64.
    pub fn set_sub_steps(&mut self, count: u32) -> Result<(), PhysicsError> {
        check("number of sub-steps", count as f32, 1.0..=64.0)?;
        self.state.sub_steps = count;
        Ok(())
    }

    /// Sets whether resting bodies fall asleep, and so cost nothing. At first they do.
    pub fn set_can_sleep(&mut self, allowed: bool) {
        if std::mem::replace(&mut self.state.sleeping, allowed) && !allowed {
            self.wake_all();
        }
    }

    /// Sets the most threads that a step uses, counting the one that calls it. At first that is
    /// one for each core, up to 4. Others join in only where there are thousands of contacts, and
    /// never without the `threads` feature or on WebAssembly.
    ///
    /// The result is the same on any number, so this is neither saved nor restored.
    ///
    /// # Errors
    /// Unless it is from 1 to 8.
    pub fn set_threads(&mut self, count: u32) -> Result<(), PhysicsError> {
        check("number of threads", count as f32, 1.0..=MAX_THREADS as f32)?;
        self.scratch.threads.set_limit(count as usize);
        Ok(())
    }

    /// Counts what is in the world.
    pub fn stats(&self) -> WorldStats {
        let pairs = || self.state.pairs.pool.iter();
        WorldStats {
            bodies: self.state.ids.len(),
            awake: self.state.awake.len(),
            pairs: pairs().count(),
            contacts: pairs().filter(|(_, pair)| pair.touch.is_some()).count(),
            joints: self.state.joint_ids.len(),
        }
    }

    #[track_caller]
    fn expect_phase(&self, phase: Phase) {
        let due = self.scratch.phase;
        assert!(due == phase, "a step is collide, solve, report: {due:?} is due, not {phase:?}");
    }

    #[track_caller]
    fn begin_phase(&mut self, phase: Phase, next: Phase) {
        self.expect_phase(phase);
        self.settle();
        self.scratch.phase = next;
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("World").field(&self.stats()).finish()
    }
}
