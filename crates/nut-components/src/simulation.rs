use std::any::{TypeId, type_name};
use std::fmt;
use std::ops::ControlFlow;

use nut_math::Saved;
use serde::{Deserialize, Serialize};

use crate::{CycleError, Entity, Host, Hosts, Order, World};

/// A world beside whatever else its components need: all it takes to use this crate alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation<C: 'static = ()> {
    /// The entities.
    pub world: World<Self>,
    /// Your own state.
    pub context: C,
}

impl<C> Simulation<C> {
    /// An empty world beside `context`.
    pub fn new(context: C) -> Self {
        Self { world: World::new(), context }
    }

    /// Runs a [`World::update`] of `dt` seconds, and counts a [`World::tick`].
    ///
    /// # Errors
    /// If types are ordered in a cycle.
    pub fn update(&mut self, dt: f32) -> Result<(), CycleError> {
        World::update(self, &dt)?;
        self.world.tick();
        Ok(())
    }

    /// Runs the hooks that wait, with a `dt` of 0.
    pub fn flush(&mut self) {
        World::flush(self, &0.0);
    }
}

/// A plain struct that entities of a [`Simulation<C>`] can have. Every method is optional.
#[expect(unused_variables, reason = "the names document the defaults' parameters")]
pub trait Component<C: 'static = ()>: Saved {
    /// What the type is saved as, and what breaks ties in the update order. The default is the
    /// type's path, which changes when the type is moved or renamed, and may with the compiler.
    /// Name a type yourself if it goes into files that players keep.
    fn name() -> &'static str {
        type_name::<Self>()
    }

    /// Names the types that this one updates after or before. It must always name the same ones.
    fn order(order: &mut Order<Simulation<C>>) {}

    /// Runs once in each update.
    fn update(&mut self, cx: &mut Update<C>) {
        cx.has_no_update = Some(TypeId::of::<Self>());
    }

    /// Updates every component of this type. Write this in place of [`update`](Self::update) for
    /// a type that thousands of entities have, and loop with [`World::due`].
    fn update_all(simulation: &mut Simulation<C>, dt: f32) {
        World::update_each(simulation, |simulation, entity, component: &mut Self| {
            let mut cx = Update::new(simulation, entity, dt);
            component.update(&mut cx);
            if cx.has_no_update == Some(TypeId::of::<Self>()) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    }

    /// Runs once after the component is added, before its first update.
    fn added(&mut self, cx: &mut Update<C>) {}

    /// Runs once after the component is removed or replaced. Its entity may be gone.
    fn removed(&mut self, cx: &mut Update<C>) {}
}

/// What a [`Component`]'s update or hook works with.
pub struct Update<'a, C: 'static = ()> {
    /// The entity that the component is on.
    pub entity: Entity,
    /// The length of this update in seconds.
    pub dt: f32,
    /// All entities.
    pub world: &'a mut World<Simulation<C>>,
    /// Your own state.
    pub context: &'a mut C,
    /// The default update puts its type here, which spares the rest of that type the call.
    has_no_update: Option<TypeId>,
}

impl<'a, C> Update<'a, C> {
    fn new(simulation: &'a mut Simulation<C>, entity: Entity, dt: f32) -> Self {
        let Simulation { world, context } = simulation;
        Self { entity, dt, world, context, has_no_update: None }
    }

    /// Another component of the same entity.
    #[inline]
    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.world.get(self.entity)
    }

    /// Another component of the same entity, for changing.
    #[inline]
    pub fn get_mut<T: 'static>(&mut self) -> Option<&mut T> {
        self.world.get_mut(self.entity)
    }
}

impl<C> fmt::Debug for Update<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { entity, dt, .. } = self;
        f.debug_struct("Update").field("entity", entity).field("dt", dt).finish_non_exhaustive()
    }
}

impl<C> Host for Simulation<C> {
    type Input = f32;

    #[inline]
    fn world(&mut self) -> &mut World<Self> {
        &mut self.world
    }
}

impl<C, T: Component<C>> Hosts<T> for Simulation<C> {
    fn name() -> &'static str {
        T::name()
    }

    fn order(order: &mut Order<Self>) {
        T::order(order);
    }

    fn update(&mut self, dt: &f32) {
        T::update_all(self, *dt);
    }

    fn added(&mut self, entity: Entity, component: &mut T, dt: &f32) {
        component.added(&mut Update::new(self, entity, *dt));
    }

    fn removed(&mut self, entity: Entity, component: &mut T, dt: &f32) {
        component.removed(&mut Update::new(self, entity, *dt));
    }
}
