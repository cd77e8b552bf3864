//! Tests that draw off-screen. A missing adapter fails them.

mod crowd;
mod materials;
mod packed;
mod platformer;
mod screenshots;
mod tilemap;
