use std::fmt::Debug;

use crate::Machine;

/// Something that has a [`Machine`]. Hooks are given all of it, and the context.
///
/// [`stateful!`](crate::stateful!) implements it in one line.
pub trait Stateful: Sized + 'static {
    /// Its states, usually an enum without fields.
    type State: Copy + PartialEq + Debug + Send + Sync;
    /// What can be fired at it, or `()`.
    type Event: Clone + PartialEq + Debug + Send + Sync;
    /// What hooks reach besides their owner: the world, or `()`. It may borrow.
    type Context<'a>;

    /// The machine.
    fn machine(&self) -> &Machine<Self::State, Self::Event>;

    /// The same machine, to change.
    fn machine_mut(&mut self) -> &mut Machine<Self::State, Self::Event>;
}

/// Implements [`Stateful`] for a struct, given the field that holds its machine and the type of its
/// context. A context that borrows calls its lifetime `'a`, and one that is left out is `()`.
///
/// ```
/// # use nut_fsm::{Machine, stateful};
/// # #[derive(Clone, Copy, Debug, PartialEq)]
/// # enum Mood { Shamble }
/// # #[derive(Clone, Copy, Debug, PartialEq)]
/// # struct Shot;
/// struct Yard<'a> { hero_health: &'a mut i32 }
///
/// struct Zombie { mood: Machine<Mood, Shot>, health: i32 }
/// stateful!(Zombie { mood: Machine<Mood, Shot> }, Yard<'a>);
///
/// struct Scarecrow(Machine<Mood>);
/// stateful!(Scarecrow { 0: Machine<Mood> });
/// ```
#[macro_export]
macro_rules! stateful {
    ($owner:ty { $field:tt: Machine<$state:ty> } $($rest:tt)*) => {
        $crate::stateful!($owner { $field: Machine<$state, ()> } $($rest)*);
    };
    ($owner:ty { $field:tt: Machine<$state:ty, $event:ty> } $(,)?) => {
        $crate::stateful!($owner { $field: Machine<$state, $event> }, ());
    };
    ($owner:ty { $field:tt: Machine<$state:ty, $event:ty> }, $context:ty $(,)?) => {
        impl $crate::Stateful for $owner {
            type State = $state;
            type Event = $event;
            type Context<'a> = $context;

            fn machine(&self) -> &$crate::Machine<$state, $event> {
                &self.$field
            }

            fn machine_mut(&mut self) -> &mut $crate::Machine<$state, $event> {
                &mut self.$field
            }
        }
    };
}

/// What a hook returns: nothing, or an `Option` of the state to go to.
pub trait Next<S> {
    /// The state to go to, or `None` to stay.
    fn state(self) -> Option<S>;
}

impl<S> Next<S> for () {
    fn state(self) -> Option<S> {
        None
    }
}

impl<S> Next<S> for Option<S> {
    fn state(self) -> Option<S> {
        self
    }
}

type Context<'a, O> = <O as Stateful>::Context<'a>;
type Target<O> = Option<<O as Stateful>::State>;

pub(crate) type Hook<O> = Box<dyn Fn(&mut O, &mut Context<'_, O>) -> Target<O> + Send + Sync>;
pub(crate) type InputHook<O> =
    Box<dyn Fn(&mut O, &mut Context<'_, O>, &<O as Stateful>::Event) -> Target<O> + Send + Sync>;
pub(crate) type Query<O, T> = Box<dyn Fn(&O, &Context<'_, O>) -> T + Send + Sync>;

pub(crate) fn boxed<O: Stateful, R: Next<O::State>>(
    hook: impl Fn(&mut O, &mut O::Context<'_>) -> R + Send + Sync + 'static,
) -> Hook<O> {
    Box::new(move |owner, cx| hook(owner, cx).state())
}
