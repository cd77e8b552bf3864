use super::Input;
use crate::bindings::Action;
use crate::{Bindings, Button, SavedBindings, Scheme};

/// Bindings. Queries go by a change from the next tick on.
impl Input {
    /// Starts with these actions.
    #[must_use]
    pub fn with_bindings(self, bindings: Bindings) -> Self {
        Self { in_force: bindings.clone(), bindings, ..self }
    }

    /// The actions and their buttons.
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// The actions and their buttons, for the player to change.
    pub fn bindings_mut(&mut self) -> &mut Bindings {
        &mut self.bindings
    }

    /// Replaces all actions.
    pub fn set_bindings(&mut self, bindings: Bindings) {
        self.bindings = bindings;
        self.pinned.iter().for_each(|pinned| self.bindings.load(pinned));
    }

    /// Applies what a player saved. Actions that were added since have their defaults, and those
    /// that are gone are passed over. During a replay, the recorded bindings are loaded instead.
    pub fn load_bindings(&mut self, saved: &SavedBindings) {
        self.bindings.load(self.pinned.as_ref().unwrap_or(saved));
    }

    /// The first button pressed on this tick that can be bound in a scheme: the answer to "press a
    /// key for Jump". Once it is bound, that press is no edge for its new action.
    pub fn captured(&self, scheme: Scheme) -> Option<Button> {
        self.tick.pressed.iter().map(|switch| switch.button).find(|&it| scheme.accepts(it))
    }

    /// For a replay: applies the bindings of `now`, and has `next` stand in for whatever the game
    /// sets or loads from here on.
    #[doc(hidden)]
    pub fn replay_bindings(&mut self, now: Option<&SavedBindings>, next: Option<&SavedBindings>) {
        now.into_iter().for_each(|now| self.bindings.load(now));
        if self.pinned.as_ref() != next {
            self.pinned = next.cloned();
        }
    }

    pub(super) fn enforce_bindings(&mut self) {
        if self.in_force != self.bindings {
            for held in &mut self.held {
                let button = held.switch.button;
                held.silent |= !self.in_force.uses(button).eq(self.bindings.uses(button));
            }
            self.in_force.clone_from(&self.bindings);
        }
    }

    /// `None` for an action that was added on this tick.
    #[track_caller]
    pub(super) fn action(&self, name: &str) -> Option<&Action> {
        let action = self.in_force.action(name);
        if action.is_none() {
            self.bindings.index(name);
        }
        action
    }
}
