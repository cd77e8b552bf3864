//! The window and the game loop, and the same loop without a window.
//!
//! An [`App`] runs a stack of [`Scene`]s on a fixed tick, and hands each a [`Context`].
//! [`App::run`] opens a window; [`App::headless`] gives the same game to a test.
//!
//! ```
//! use nut_app::{App, Context};
//! use nut_input::Key;
//!
//! let mut game = App::new("Quit with Escape").headless(|_| {
//!     Ok(|cx: &mut Context| {
//!         if cx.input.pressed(Key::Escape) {
//!             cx.scenes.quit();
//!         }
//!     })
//! })?;
//! game.tap(Key::Escape).run(1)?;
//! assert!(!game.is_running());
//! # Ok::<(), nut_app::Error>(())
//! ```

mod app;
mod context;
mod desktop;
mod error;
mod game;
mod headless;
mod logger;
mod platform;
mod scene;
mod scenes;
mod shared;
mod window;

pub use app::App;
pub use context::Context;
pub use error::{Error, NoDisplayError, Result};
pub use headless::Headless;
pub use scene::Scene;
pub use scenes::{SceneChange, Scenes};
pub use shared::Shared;
pub use window::{CursorGrab, Window};
