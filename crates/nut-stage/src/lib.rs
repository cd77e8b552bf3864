//! One game world: a scene graph, entities, physics and clocks, stepped, saved and rewound together.
//!
//! An entity ties a node, a body and a clock to its [`Component`]s, and the [`Stage`] keeps them in
//! step. A tick is a pure function of the stage and the input, so it can be replayed exactly.
//!
//! ```
//! use nut_input::Input;
//! use nut_math::vec2;
//! use nut_scene::Group;
//! use nut_stage::{Component, Stage, Update};
//!
//! #[derive(Clone, serde::Serialize, serde::Deserialize)]
//! struct Drift;
//!
//! impl Component for Drift {
//!     fn update(&mut self, cx: &mut Update) {
//!         let step = vec2(60.0, 0.0) * cx.dt;
//!         cx.node().translate(step);
//!     }
//! }
//!
//! let mut stage = Stage::new(60);
//! let cloud = stage.spawn().with_node(Group).with(Drift).id();
//! let start = stage.snapshot();
//!
//! stage.step(&Input::new())?;
//! assert_eq!(stage.position(cloud), Some(vec2(1.0, 0.0)));
//! stage.restore(&start);
//! assert_eq!(stage.position(cloud), Some(vec2(0.0, 0.0)));
//! # Ok::<(), nut_components::CycleError>(())
//! ```
//!
//! The features `physics`, `vat` and `combat`, all on by default, add bodies, members of crowds and
//! fighters.

#[cfg(feature = "combat")]
mod combat;
mod component;
mod effects;
mod lifetime;
mod maps;
mod optional;
mod sound;
mod spawn;
mod stage;
mod ties;
mod tweens;
mod update;

#[cfg(feature = "combat")]
pub use combat::FighterArt;
pub use component::{Component, Order};
pub use lifetime::Lifetime;
#[cfg(feature = "physics")]
pub use maps::TileColliders;
pub use spawn::Spawn;
pub use stage::{Snapshot, Stage};
pub use ties::Ties;
pub use update::Update;
