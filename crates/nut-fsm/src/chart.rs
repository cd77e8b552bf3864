mod diagram;

use std::mem::replace;
use std::sync::OnceLock;

use crate::machine::Activity;
use crate::{Cause, Stateful, States, units};

/// The transitions that follow from one another at most, before the rest is put off.
const MAX_CHAIN: usize = 16;

/// The code of a state machine: hooks, tables and sequences. It never changes and is not saved,
/// so whatever a hook must remember belongs in the owner.
///
/// A transition runs the old state's exit hook, the new one's enter hook, and its sequence up to
/// the first wait. One to the current state does all that too. It never happens in the middle of
/// a hook, but when the hook returns. After 16 in a row the next stays
/// [`pending`](crate::Machine::pending) until the next call, so an endless chain cannot hang a game.
pub struct Chart<O: Stateful> {
    describe: fn(&mut States<O>),
    states: OnceLock<States<O>>,
}

impl<O: Stateful> Chart<O> {
    /// A chart for a `static`. It is described when it is first used.
    pub const fn new(describe: fn(&mut States<O>)) -> Self {
        Self { describe, states: OnceLock::new() }
    }

    /// A chart that is described now, for one that is made from data.
    pub fn build(describe: impl FnOnce(&mut States<O>)) -> Self {
        Self { describe: |_| {}, states: States::described(describe).into() }
    }

    /// Lets `dt` local seconds pass: tries the conditions, then runs the update hook of the state
    /// that it is in by then, then that state's sequence.
    ///
    /// If no time passes (zero, negative or NaN) it does none of these, but still enters a first
    /// or pending state and fires [posted](crate::Machine::post) events, which come before all
    /// else. From one of the machine's own hooks it does nothing.
    pub fn update(&self, owner: &mut O, cx: &mut O::Context<'_>, dt: f32) {
        if owner.machine().activity != Activity::Idle {
            return;
        }
        self.settle(owner, cx, 0);
        // What these events' hooks post waits for the next update, so that this one ends.
        for _ in 0..owner.machine().posted.len() {
            if let Some(event) = owner.machine_mut().posted.pop_front() {
                self.fire(owner, cx, event);
            }
        }
        let time = units::from_seconds(dt);
        if time == 0 || !owner.machine().is_settled() {
            return;
        }
        let states = self.states();
        let mut state = states.current(owner);
        let to = states.tables(state).rev().find_map(|table| table.target(owner, cx, None));
        if to.is_some() {
            owner.machine_mut().ask(to, Cause::Condition);
            self.settle(owner, cx, 0);
            state = states.current(owner);
        }
        let machine = owner.machine_mut();
        machine.time = machine.time.saturating_add(time);
        let Some(state) = state.filter(|_| machine.is_settled()) else { return };

        machine.activity = Activity::Hook;
        let to = state.update.as_ref().and_then(|hook| hook(owner, cx));
        owner.machine_mut().ask(to, Cause::Update);
        let is_staying = owner.machine().is_settled();
        let spare = if is_staying { state.sequence.advance(owner, cx, time) } else { 0 };
        owner.machine_mut().activity = Activity::Idle;
        self.settle(owner, cx, spare);
    }

    /// Offers an event to the state's rules, its input hook, and then to those of
    /// [`States::any`]. Returns whether one of them took it and changed the state.
    ///
    /// It needs no time, so it works on a frozen owner. Fired from one of the machine's own hooks,
    /// the transition waits for the hook to return; fired from an input hook, only rules see it.
    pub fn fire(&self, owner: &mut O, cx: &mut O::Context<'_>, event: O::Event) -> bool {
        self.settle(owner, cx, 0);
        let activity = replace(&mut owner.machine_mut().activity, Activity::InputHook);
        let to = self.states().tables(self.states().current(owner)).find_map(|table| {
            let hook = table.input.as_ref().filter(|_| activity != Activity::InputHook);
            table.target(owner, cx, Some(&event)).or_else(|| hook?(owner, cx, &event))
        });
        owner.machine_mut().activity = activity;
        owner.machine_mut().ask(to, Cause::Event(event));
        self.settle(owner, cx, 0);
        to.is_some()
    }

    /// Whether a rule of the current state or of [`States::any`] would take an event. It runs
    /// guards but no hook, so it cannot tell what an input hook would do. If a state is
    /// [pending](crate::Machine::pending), it asks that one, as [`fire`](Self::fire) would.
    pub fn can_fire(&self, owner: &O, cx: &O::Context<'_>, event: O::Event) -> bool {
        let machine = owner.machine();
        let pending = machine.pending().filter(|_| machine.activity == Activity::Idle);
        let mut tables =
            self.states().tables(self.states().get(pending.unwrap_or(machine.state())));
        tables.any(|table| table.target(owner, cx, Some(&event)).is_some())
    }

    /// Goes to a state at once, whatever the tables say, and even from a sealed state. From one
    /// of the machine's own hooks, it goes when the hook returns.
    pub fn go(&self, owner: &mut O, cx: &mut O::Context<'_>, to: O::State) {
        self.settle(owner, cx, 0);
        owner.machine_mut().go(to);
        self.settle(owner, cx, 0);
    }

    fn states(&self) -> &States<O> {
        self.states.get_or_init(|| States::described(self.describe))
    }

    /// Enters the first state and makes the transitions that were asked for. `spare` is the time
    /// that a sequence left over.
    fn settle(&self, owner: &mut O, cx: &mut O::Context<'_>, mut spare: u64) {
        if owner.machine().activity != Activity::Idle {
            return;
        }
        for _ in 0..MAX_CHAIN {
            let machine = owner.machine_mut();
            if machine.is_settled() {
                break;
            }
            machine.activity = Activity::Hook;
            if !machine.is_started {
                spare = 0;
            } else if let Some((to, cause)) = machine.pending.take() {
                let exit = self.states().current(owner).and_then(|state| state.exit.as_ref());
                exit.and_then(|hook| hook(owner, cx));
                owner.machine_mut().switch(to, cause, spare);
            }
            spare = self.enter(owner, cx, spare);
            owner.machine_mut().activity = Activity::Idle;
        }
    }

    fn enter(&self, owner: &mut O, cx: &mut O::Context<'_>, spare: u64) -> u64 {
        owner.machine_mut().is_started = true;
        let Some(state) = self.states().current(owner) else { return spare };
        // A transition that is already waiting has the last word over the one that this returns.
        let waiting = owner.machine_mut().pending.take();
        let to = state.enter.as_ref().and_then(|hook| hook(owner, cx));
        let machine = owner.machine_mut();
        machine.ask(to, Cause::Enter);
        machine.pending = waiting.or(machine.pending.take());
        if machine.is_settled() { state.sequence.advance(owner, cx, spare) } else { spare }
    }
}

impl<O: Stateful> std::fmt::Debug for Chart<O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Chart").field("states", &self.states.get()).finish_non_exhaustive()
    }
}
