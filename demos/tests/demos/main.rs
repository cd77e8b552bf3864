//! Tests that play the demos.

mod command;
mod crowd;
mod gpu;
mod pinball;
mod platformer;
mod readme;
mod recordings;
mod shooter;
mod sprites;
#[cfg(target_os = "linux")]
mod window;
