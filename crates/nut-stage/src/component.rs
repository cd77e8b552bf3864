use std::any::{TypeId, type_name};
use std::ops::ControlFlow;

use nut_components::{Entity, Host, Hosts, World};
use nut_input::Input;
use nut_math::Saved;

use crate::{Stage, Update};

/// Says which components update before and after another; see [`Component::order`].
pub type Order = nut_components::Order<Stage>;

/// A plain struct that an entity can have. Every method is optional.
///
/// It must derive `Clone`, `Serialize` and `Deserialize`, which is all that snapshots, hashes and
/// rewind need. Keep out of it what differs between runs, such as a `HashMap` or an `Instant`.
#[expect(unused_variables, reason = "the names document the defaults' parameters")]
pub trait Component: Saved {
    /// What the type is saved as, and what breaks ties in the update order. The default is the
    /// type's path, which changes when the type is moved or renamed.
    fn name() -> &'static str {
        type_name::<Self>()
    }

    /// Names the types that this one updates after or before, such as `order.after::<Walk>()`.
    /// One that no entity has is no matter. A cycle ends the game with an error that spells it out.
    fn order(order: &mut Order) {}

    /// Runs on every tick: with a `dt` of 0 in a hit-stop, and not at all while the entity's clock
    /// is paused or the entity is being rewound.
    fn update(&mut self, cx: &mut Update) {
        cx.has_no_update = Some(TypeId::of::<Self>());
    }

    /// Updates every component of this type. Write this in place of [`update`](Self::update) for
    /// a type that thousands of entities have, and loop with `stage.entities.due::<Self>()`.
    fn update_all(stage: &mut Stage, input: &Input) {
        World::update_each(stage, |stage, entity, component: &mut Self| {
            let Some(dt) = stage.dt_if_running(entity) else { return ControlFlow::Continue(()) };
            let mut cx = Update::new(stage, input, entity, dt);
            component.update(&mut cx);
            if cx.has_no_update == Some(TypeId::of::<Self>()) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    }

    /// Runs once after the component is added, before its first update and within the same tick.
    fn added(&mut self, cx: &mut Update) {}

    /// Runs once after the component is removed or replaced, within the same tick. If the entity
    /// was despawned, it is gone already, and so are its node and its body.
    fn removed(&mut self, cx: &mut Update) {}
}

impl Host for Stage {
    type Input = Input;

    #[inline]
    fn world(&mut self) -> &mut World<Self> {
        &mut self.entities
    }
}

impl<T: Component> Hosts<T> for Stage {
    fn name() -> &'static str {
        T::name()
    }

    fn order(order: &mut Order) {
        T::order(order);
    }

    fn update(&mut self, input: &Input) {
        T::update_all(self, input);
    }

    fn describe(component: &T) -> String {
        serde_json::to_string(component).unwrap_or_default()
    }

    fn added(&mut self, entity: Entity, component: &mut T, input: &Input) {
        let dt = self.clocks.dt(self.zone(entity));
        component.added(&mut Update::new(self, input, entity, dt));
    }

    fn removed(&mut self, entity: Entity, component: &mut T, input: &Input) {
        let dt = self.clocks.dt(self.zone(entity));
        component.removed(&mut Update::new(self, input, entity, dt));
    }
}
