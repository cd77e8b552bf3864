//! Tests of `nut-assets` through its public API.

mod archives;
mod atlases;
mod bitmap_fonts;
mod data;
mod finding;
mod formats;
mod maps;
mod models;
mod places;
mod refusals;
mod reloading;
mod sounds;
mod support;
