//! Tests of whole games, through the facade.

mod allocation;
mod controls;
mod gpu;
mod headless;
mod overlay;
mod reload;
mod replays;
mod saves;
mod scenes;
mod skills;
mod sound;
mod support;
mod timing;
