//! Entities that are assembled at run time from plain structs, which update in dependency order
//! and can be saved, restored and rewound exactly.
//!
//! ```
//! use nut_components::{Component, Order, Simulation, Update};
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Clone, Serialize, Deserialize)]
//! struct Speed(f32);
//! impl Component for Speed {}
//!
//! #[derive(Clone, Serialize, Deserialize)]
//! struct Gravity(f32);
//! impl Component for Gravity {
//!     fn order(order: &mut Order<Simulation>) {
//!         order.before::<Speed>();
//!     }
//!
//!     fn update(&mut self, cx: &mut Update) {
//!         let gain = self.0 * cx.dt;
//!         if let Some(speed) = cx.get_mut::<Speed>() {
//!             speed.0 += gain;
//!         }
//!     }
//! }
//!
//! let mut game = Simulation::new(());
//! let apple = game.world.spawn();
//! game.world.add(apple, Speed(0.0));
//! game.world.add(apple, Gravity(10.0));
//! game.update(0.5)?;
//! game.world.remove::<Gravity>(apple);
//! game.update(0.5)?;
//! assert_eq!(game.world.get::<Speed>(apple).unwrap().0, 5.0);
//! # Ok::<(), nut_components::CycleError>(())
//! ```
//!
//! A [`World`] holds the entities. Used alone, it lives in a [`Simulation`] beside a context of
//! your own, and its components implement [`Component`]. An engine can put it in a struct of its
//! own instead, with its own component trait: see [`Hosts`].
//!
//! # When changes take effect
//!
//! An update or a hook may do anything to the world that other code may, short of copying,
//! saving, restoring or updating it.
//!
//! | Call | At once | Later |
//! |---|---|---|
//! | [`spawn`](World::spawn) | The id is alive. | |
//! | [`add`](World::add) | The component can be read. One that it replaces is removed. | `added` runs at the next flush. If an update is under way, the component first updates in the next. |
//! | [`remove`](World::remove) | The component is hidden and never updates again. | `removed` runs at the next flush. |
//! | [`despawn`](World::despawn) | The id is stale. Its components are removed, in order of their names. | The same. |
//!
//! An update flushes before the first component and after the last. A [flush](World::flush) runs
//! hooks until none wait: always the oldest `removed`, or if there is none the oldest `added`.
//! Every component gets each hook once, and `added` before its first update. If it is removed
//! before its `added` has run, it gets the two in a row.
//!
//! While a component is `self` in its update or hook, it is on loan: [`get`](World::get) and
//! queries pass over it. All others, of its own type too, are in reach.
//!
//! # Order
//!
//! Types take turns as their [`Order`]s ask, and by name where that leaves a choice. Within a type,
//! and in every query, entities come by rising [`index`](Entity::index).
//!
//! # Speed
//!
//! Each type is stored densely and always in entity order, so a world is as quick after an hour
//! of spawning and despawning as when it was new. A type without an update costs nothing per
//! entity. One with thousands of entities can update them [all at once](Component::update_all),
//! which is quickest where neighbouring entities all have the types that it asks for.
//!
//! # Saving
//!
//! A clone of a world is an exact snapshot, and `clone_from` takes or restores one in the memory
//! that is already there. A world also works with serde. Equal states give equal bytes, so those
//! can be hashed. Code is not stored, only the names of types, so a deserialised world has to be
//! [linked](World::link). For a rewind that some entities sit out, see [`World::carry_over`].
//!
//! Values are stored with postcard, which does not record field names. So serde's `flatten`,
//! `untagged` and `skip_serializing_if` do not work, and a `HashMap` gives different bytes in each
//! run where a `BTreeMap` does not. [`World::check_saving`] names a type that cannot be stored.

mod column;
mod entity;
mod error;
mod host;
mod order;
mod query;
mod simulation;
mod tables;
mod world;

pub use entity::Entity;
pub use error::{CycleError, LinkError, StoreError};
pub use host::{Host, Hosts};
pub use order::Order;
pub use query::Query;
pub use simulation::{Component, Simulation, Update};
pub use world::World;
