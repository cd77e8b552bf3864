//! A 2D game engine for action games.
//!
//! This crate is a facade. A game imports its [`prelude`], and each module is a crate of the engine
//! that can also be used by itself.
//!
//! ```no_run
//! use nut_engine::prelude::*;
//!
//! fn main() -> Result<()> {
//!     App::new("Hello").run(|cx| {
//!         let hero = cx.stage.graph.add(Sprite::new(cx.assets.image("hero.png")?));
//!         Ok(move |cx: &mut Context| {
//!             cx.stage.graph[hero].translate(cx.input.arrows() * 200.0 * cx.dt);
//!         })
//!     })
//! }
//! ```
//!
//! A test plays the same game with no window:
//!
//! ```
//! # use nut_engine::prelude::*;
//! let mut game = App::new("Hello").headless(|cx| {
//!     let hero = cx.stage.graph.add(Shape::circle(16.0, Color::RED));
//!     Ok(move |cx: &mut Context| {
//!         cx.stage.graph[hero].translate(cx.input.arrows() * 200.0 * cx.dt);
//!     })
//! })?;
//! let graph = &game.press(Key::Right).run(60)?.stage().graph;
//! let hero = graph.children(graph.world()).next().unwrap();
//! assert_eq!(graph[hero].position().round(), vec2(200.0, 0.0));
//! # Ok::<(), Error>(())
//! ```
//!
//! # Features
//!
//! All of these are on by default, and none needs another.
//!
//! | Feature | Without it |
//! |---|---|
//! | `audio` | The same game compiles, and is silent |
//! | `gamepad` | The same game compiles, and no pad ever connects |
//! | `physics` | There are no bodies, and maps do not collide |
//! | `vat` | There are no baked models, and crowds have no members |
//! | `combat` | There are no fighters or skill tables |
//! | `tiled` | Tiled's files do not load, but a game can still make tile maps |
//! | `threads` | The simulation uses one core, with the same results |

pub mod prelude;

pub use nut_app as app;
pub use nut_assets as assets;
pub use nut_atlas as atlas;
pub use nut_atlas::include_atlas;
pub use nut_audio as audio;
#[cfg(feature = "combat")]
pub use nut_combat as combat;
pub use nut_components as components;
pub use nut_draw as draw;
pub use nut_fsm as fsm;
pub use nut_input as input;
pub use nut_math as math;
#[cfg(feature = "vat")]
pub use nut_model as model;
#[cfg(feature = "physics")]
pub use nut_physics as physics;
pub use nut_render as render;
pub use nut_save as save;
pub use nut_scene as scene;
pub use nut_sound as sound;
pub use nut_stage as stage;
pub use nut_timescale as time;
pub use nut_ui as ui;
#[cfg(feature = "vat")]
pub use nut_vat as vat;
