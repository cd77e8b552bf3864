use std::any::{TypeId, type_name};

use nut_math::Saved;

use crate::{Entity, Order, World};

/// The struct that a [`World`] is a field of, which updates and hooks get the whole of.
///
/// [`Simulation`](crate::Simulation) is one. To write another, see [`Hosts`].
pub trait Host: Sized + 'static {
    /// What is lent to each update and flush, such as the tick's length or the player's input.
    type Input: ?Sized;

    /// The world. It must be the same one each time.
    fn world(&mut self) -> &mut World<Self>;
}

/// Makes `T` a component in the world of this [`Host`].
///
/// An engine implements this once, for every type that has a component trait of its own:
///
/// ```
/// use std::ops::ControlFlow;
///
/// use nut_components::{Host, Hosts, World};
/// use nut_math::Saved;
///
/// #[derive(Default)]
/// struct Stage {
///     world: World<Stage>,
///     said: String,
/// }
///
/// impl Host for Stage {
///     type Input = str;
///
///     fn world(&mut self) -> &mut World<Self> {
///         &mut self.world
///     }
/// }
///
/// trait Actor: Saved {
///     fn act(&mut self, stage: &mut Stage, cue: &str);
/// }
///
/// impl<T: Actor> Hosts<T> for Stage {
///     fn update(&mut self, cue: &str) {
///         World::update_each(self, |stage, _, actor: &mut T| {
///             actor.act(stage, cue);
///             ControlFlow::Continue(())
///         });
///     }
/// }
///
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Echo;
///
/// impl Actor for Echo {
///     fn act(&mut self, stage: &mut Stage, cue: &str) {
///         stage.said += cue;
///     }
/// }
///
/// let mut stage = Stage::default();
/// let cave = stage.world.spawn();
/// stage.world.add(cave, Echo);
/// World::update(&mut stage, "hello")?;
/// assert_eq!(stage.said, "hello");
/// # Ok::<(), nut_components::CycleError>(())
/// ```
#[expect(unused_variables, reason = "the names document the defaults' parameters")]
pub trait Hosts<T: Saved>: Host {
    /// What `T` is saved as, and what breaks ties in the update order. No two types may share one.
    fn name() -> &'static str {
        type_name::<T>()
    }

    /// Names the types that `T` updates after or before. It must always name the same ones.
    fn order(order: &mut Order<Self>) {}

    /// Updates every `T`, through [`World::update_each`] or [`World::due`]. It is called once in
    /// each [`World::update`], if there is a `T`.
    fn update(&mut self, input: &Self::Input) {}

    /// Runs once for each `T` that was added.
    fn added(&mut self, entity: Entity, component: &mut T, input: &Self::Input) {}

    /// Runs once for each `T` that was removed or replaced. The entity may be gone.
    fn removed(&mut self, entity: Entity, component: &mut T, input: &Self::Input) {}

    /// A component as text, for [`World::describe`].
    fn describe(component: &T) -> String {
        String::new()
    }
}

/// The code of one component type, with the type forgotten.
pub(crate) struct Kind<H: Host> {
    pub id: TypeId,
    pub name: &'static str,
    pub order: fn(&mut Order<H>),
    pub update: fn(&mut H, &H::Input),
    pub run_added: fn(&mut H, Entity, &H::Input),
    pub run_removed: fn(&mut H, &H::Input),
    pub describe: fn(&World<H>, Entity) -> Option<String>,
}

impl<H: Host> Kind<H> {
    pub fn of<T: Saved>() -> Self
    where
        H: Hosts<T>,
    {
        Self {
            id: TypeId::of::<T>(),
            name: H::name(),
            order: H::order,
            update: H::update,
            run_added: World::run_added::<T>,
            run_removed: World::run_removed::<T>,
            describe: |world, entity| world.get(entity).map(H::describe),
        }
    }
}

impl<H: Host> Clone for Kind<H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H: Host> Copy for Kind<H> {}
