//! Menus, worked as a player would and judged by the nodes that they show.

mod bindings;
mod controls;
mod focus;
mod layout;
mod mouse;
mod nodes;
mod rig;
mod scrolling;
