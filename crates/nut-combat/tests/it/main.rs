//! Tests of `nut-combat` through its public API.

mod bots;
mod cancels;
mod hits;
mod log;
mod outcomes;
mod pipeline;
mod rig;
mod staggers;
mod tables;
mod timing;
