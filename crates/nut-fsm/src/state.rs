use crate::stateful::{Hook, boxed};
use crate::{Next, Sequence, Stateful, Table};

/// The code of one state; see [`States::add`](crate::States::add).
///
/// It has at most one hook of each kind and one sequence: a second replaces the first. Its rules
/// are tried in the order they were added.
pub struct State<O: Stateful> {
    pub(crate) id: O::State,
    pub(crate) enter: Option<Hook<O>>,
    pub(crate) update: Option<Hook<O>>,
    pub(crate) exit: Option<Hook<O>>,
    pub(crate) sequence: Sequence<O>,
    pub(crate) table: Table<O>,
    pub(crate) is_sealed: bool,
    pub(crate) may_go: Vec<O::State>,
}

impl<O: Stateful> State<O> {
    pub(crate) fn new(id: O::State) -> Self {
        let (sequence, table, may_go) = (Sequence::new(), Table::new(), Vec::new());
        Self {
            id,
            enter: None,
            update: None,
            exit: None,
            sequence,
            table,
            is_sealed: false,
            may_go,
        }
    }

    /// Runs when the state is entered, also as a machine's first.
    pub fn enter<R: Next<O::State>>(
        &mut self,
        hook: impl Fn(&mut O, &mut O::Context<'_>) -> R + Send + Sync + 'static,
    ) -> &mut Self {
        self.enter = Some(boxed(hook));
        self
    }

    /// Runs on each update in which time passes.
    pub fn update<R: Next<O::State>>(
        &mut self,
        hook: impl Fn(&mut O, &mut O::Context<'_>) -> R + Send + Sync + 'static,
    ) -> &mut Self {
        self.update = Some(boxed(hook));
        self
    }

    /// Runs when the state is left, for whatever reason.
    pub fn exit(
        &mut self,
        hook: impl Fn(&mut O, &mut O::Context<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        self.exit = Some(boxed(hook));
        self
    }

    /// Runs for each event that this state's rules did not take, such as one that carries data.
    /// It takes the event by returning a state.
    pub fn input<R: Next<O::State>>(
        &mut self,
        hook: impl Fn(&mut O, &mut O::Context<'_>, &O::Event) -> R + Send + Sync + 'static,
    ) -> &mut Self {
        self.table.input(hook);
        self
    }

    /// Steps that start right after the enter hook, and are cancelled when the state is left.
    pub fn sequence(&mut self, steps: impl FnOnce(Sequence<O>) -> Sequence<O>) -> &mut Self {
        self.sequence = steps(Sequence::new());
        self
    }

    /// Goes to a state when this event is fired.
    pub fn on(&mut self, event: O::Event, to: O::State) -> &mut Self {
        self.table.on(event, to);
        self
    }

    /// Like [`on`](Self::on), but only while the guard holds.
    pub fn on_if(
        &mut self,
        event: O::Event,
        guard: impl Fn(&O, &O::Context<'_>) -> bool + Send + Sync + 'static,
        to: O::State,
    ) -> &mut Self {
        self.table.on_if(event, guard, to);
        self
    }

    /// Goes to another state if the condition holds at the start of an update.
    pub fn when(
        &mut self,
        condition: impl Fn(&O, &O::Context<'_>) -> bool + Send + Sync + 'static,
        to: O::State,
    ) -> &mut Self {
        self.table.when(condition, to);
        self
    }

    /// Leaves this state out of [`States::any`](crate::States::any), so that the dead stay dead.
    pub fn sealed(&mut self) -> &mut Self {
        self.is_sealed = true;
        self
    }

    /// Names states that this one's hooks go to. It serves only the diagram, which cannot see
    /// into code.
    pub fn may_go(&mut self, states: impl IntoIterator<Item = O::State>) -> &mut Self {
        self.may_go.extend(states);
        self
    }
}

impl<O: Stateful> std::fmt::Debug for State<O> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("State")
            .field("id", &self.id)
            .field("is_sealed", &self.is_sealed)
            .field("table", &self.table)
            .field("sequence", &self.sequence)
            .finish_non_exhaustive()
    }
}
