//! Tests that play the demos.

mod brawler;
mod command;
mod crowd;
mod gallery;
mod gpu;
mod pinball;
mod platformer;
mod preview;
mod readme;
mod recordings;
mod shooter;
mod soak;
mod sprites;
#[cfg(target_os = "linux")]
mod window;
