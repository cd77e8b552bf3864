//! Tests that draw off-screen. A missing adapter fails them.

mod brawler;
mod crowd;
mod gallery;
mod materials;
mod packed;
mod platformer;
mod preview;
mod screenshots;
mod tilemap;
