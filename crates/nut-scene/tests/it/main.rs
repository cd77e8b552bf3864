//! Tests of `nut-scene` through its public API.

mod animation;
mod art;
mod attachment;
mod camera;
mod cost;
mod depth_groups;
mod events;
mod following;
mod hierarchy;
mod kinds;
mod looks;
mod materials;
mod motion;
mod order;
mod parallax;
mod particles;
mod patch;
mod retained;
mod rewind;
mod rig;
mod saving;
mod stack;
mod tiles;
mod trail;
