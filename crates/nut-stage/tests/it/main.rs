//! Tests of `nut-stage` through its public API.

mod art;
mod bodies;
mod chaos;
mod combat;
mod crowds;
mod drawing;
mod entities;
mod festival;
mod maps;
mod rewind;
mod rig;
mod saving;
mod shakes;
mod sound;
mod time;
