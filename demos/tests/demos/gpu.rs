//! Tests that draw off-screen. A missing adapter fails them.

mod packed;
mod platformer;
mod screenshots;
mod tilemap;
