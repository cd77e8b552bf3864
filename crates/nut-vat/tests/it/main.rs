//! Tests of `nut-vat` through its public API.

mod blends;
mod drawing;
mod notifies;
mod notify_files;
mod playback;
mod registry;
mod rig;
