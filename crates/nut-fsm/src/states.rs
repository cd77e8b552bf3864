use crate::{State, Stateful, Table};

/// The states of a [`Chart`](crate::Chart), while it is being described.
pub struct States<O: Stateful> {
    pub(crate) list: Vec<State<O>>,
    pub(crate) any: Table<O>,
}

impl<O: Stateful> States<O> {
    pub(crate) fn described(describe: impl FnOnce(&mut Self)) -> Self {
        let mut states = Self { list: Vec::new(), any: Table::new() };
        describe(&mut states);
        states
    }

    /// Describes a state, or goes on describing it. One that is never added simply has no code.
    pub fn add(&mut self, id: O::State) -> &mut State<O> {
        let index = self.list.iter().position(|state| state.id == id).unwrap_or_else(|| {
            self.list.push(State::new(id));
            self.list.len() - 1
        });
        &mut self.list[index]
    }

    /// Rules for every state that is not [`sealed`](State::sealed). A state has the first word on
    /// an event, so that it can answer a hit in its own way. Conditions here come before a state's
    /// own, so that nothing puts off a death.
    pub fn any(&mut self) -> &mut Table<O> {
        &mut self.any
    }

    pub(crate) fn current(&self, owner: &O) -> Option<&State<O>> {
        self.get(owner.machine().state())
    }

    pub(crate) fn get(&self, id: O::State) -> Option<&State<O>> {
        self.list.iter().find(|state| state.id == id)
    }

    /// The tables that hold in a state: its own, then the shared one.
    pub(crate) fn tables<'a>(
        &'a self,
        state: Option<&'a State<O>>,
    ) -> impl DoubleEndedIterator<Item = &'a Table<O>> {
        let shared = state.is_none_or(|state| !state.is_sealed).then_some(&self.any);
        state.map(|state| &state.table).into_iter().chain(shared)
    }
}

impl<O: Stateful> std::fmt::Debug for States<O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("States")
            .field("list", &self.list)
            .field("any", &self.any)
            .finish_non_exhaustive()
    }
}
