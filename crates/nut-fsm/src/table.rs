use std::any::type_name_of_val;

use crate::stateful::{InputHook, Query};
use crate::{Next, Stateful};

/// The ways out that all states share; see [`States::any`](crate::States::any).
///
/// Rules are tried in the order they were added, and the first that applies is taken.
pub struct Table<O: Stateful> {
    pub(crate) rules: Vec<Rule<O>>,
    pub(crate) input: Option<InputHook<O>>,
}

pub(crate) struct Rule<O: Stateful> {
    /// A rule without an event is a condition, which is tried on every update.
    pub event: Option<O::Event>,
    /// With the path of its function, for the diagram.
    pub guard: Option<(Query<O, bool>, &'static str)>,
    pub to: O::State,
}

impl<O: Stateful> Table<O> {
    pub(crate) fn new() -> Self {
        Self { rules: Vec::new(), input: None }
    }

    /// Goes to a state when this event is fired. If it is there already, it enters it again.
    pub fn on(&mut self, event: O::Event, to: O::State) -> &mut Self {
        self.rules.push(Rule { event: Some(event), guard: None, to });
        self
    }

    /// Like [`on`](Self::on), but only while the guard holds.
    pub fn on_if(
        &mut self,
        event: O::Event,
        guard: impl Fn(&O, &O::Context<'_>) -> bool + Send + Sync + 'static,
        to: O::State,
    ) -> &mut Self {
        self.guarded(Some(event), guard, to)
    }

    /// Goes to a state if the condition holds at the start of an update. If it is there already
    /// it stays, and this table's later conditions are not tried.
    pub fn when(
        &mut self,
        condition: impl Fn(&O, &O::Context<'_>) -> bool + Send + Sync + 'static,
        to: O::State,
    ) -> &mut Self {
        self.guarded(None, condition, to)
    }

    /// Runs for each event that nothing else took. It takes the event by returning a state.
    pub fn input<R: Next<O::State>>(
        &mut self,
        hook: impl Fn(&mut O, &mut O::Context<'_>, &O::Event) -> R + Send + Sync + 'static,
    ) -> &mut Self {
        self.input = Some(Box::new(move |owner, cx, event| hook(owner, cx, event).state()));
        self
    }

    fn guarded(
        &mut self,
        event: Option<O::Event>,
        guard: impl Fn(&O, &O::Context<'_>) -> bool + Send + Sync + 'static,
        to: O::State,
    ) -> &mut Self {
        let name = type_name_of_val(&guard);
        self.rules.push(Rule { event, guard: Some((Box::new(guard), name)), to });
        self
    }

    /// Where an event leads, or without one, where a condition does.
    pub(crate) fn target(
        &self,
        owner: &O,
        cx: &O::Context<'_>,
        event: Option<&O::Event>,
    ) -> Option<O::State> {
        let applies = |rule: &&Rule<O>| {
            rule.event.as_ref() == event
                && rule.guard.as_ref().is_none_or(|(guard, _)| guard(owner, cx))
        };
        // A condition that holds the machine where it is still shuts out the later ones, or two
        // that hold together would take turns on every tick.
        let to = self.rules.iter().find(applies)?.to;
        (event.is_some() || to != owner.machine().state()).then_some(to)
    }
}

impl<O: Stateful> std::fmt::Debug for Table<O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table").field("rules", &self.rules.len()).finish_non_exhaustive()
    }
}
