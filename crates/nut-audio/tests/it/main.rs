//! Tests of `nut-audio` through its public API. They mix into a buffer and measure the samples.

mod buses;
mod device;
mod formats;
mod limits;
mod music;
mod support;
mod voices;
mod worlds;
