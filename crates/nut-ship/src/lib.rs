//! Turns a game into something to hand out.
//!
//! A game's workspace has a package called `ship`, which is this program and nothing else:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     nut_ship::main()
//! }
//! ```
//!
//! With `ship = "run --quiet --package ship --"` under `[alias]` in `.cargo/config.toml`,
//! `cargo ship` then lists its commands. The game is the package at the workspace's root, and its
//! `description` is its title.

mod assets;
mod cli;
mod desktop;
mod game;
mod web;

pub use cli::main;
#[doc(hidden)]
pub use web::{Site, serve_files};

/// The message that the user reads.
type Error = Box<dyn std::error::Error + Send + Sync>;
type Result<T = ()> = std::result::Result<T, Error>;
