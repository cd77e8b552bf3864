//! Tests of `nut-draw` through its public API.

mod depth_groups;
mod images;
mod list;
mod shapes;
mod text;
mod viewport;
