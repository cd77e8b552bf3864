//! What is only for the eye.

use std::f32::consts::{FRAC_PI_2, PI};

use nut_engine::prelude::*;

use super::art::{PUFF, SPARK};
use crate::palette::{CREAM, GOLD, JADE, MIST};

const CLEAR: Color = Color::WHITE.with_alpha(0.0);

pub(super) const DUST: ParticleStyle = ParticleStyle::sprite(PUFF)
    .with_life(0.25..0.5)
    .with_speed(40.0..150.0)
    .with_direction(-FRAC_PI_2, PI)
    .with_size(0.4..0.9)
    .with_tints(CREAM, MIST)
    .size_over_life([0.5, 1.0])
    .speed_over_life([1.0, 0.1])
    .color_over_life([Color::WHITE.with_alpha(0.7), CLEAR]);

pub(super) const SPARKS: ParticleStyle = ParticleStyle::sprite(SPARK)
    .with_life(0.25..0.55)
    .with_speed(120.0..360.0)
    .with_size(0.4..1.0)
    .with_tints(GOLD, Color::WHITE)
    .size_over_life([1.0, 0.8, 0.0])
    .speed_over_life([1.0, 0.2, 0.0]);

pub(super) const SMOKE: ParticleStyle = ParticleStyle::sprite(PUFF)
    .with_life(0.4..0.8)
    .with_speed(60.0..260.0)
    .with_tints(JADE, CREAM)
    .within_circle(22.0)
    .size_over_life([1.2, 0.9, 0.0])
    .speed_over_life([1.0, 0.2, 0.1]);

pub(super) const SPRAY: ParticleStyle = ParticleStyle::dots(7.0)
    .with_life(0.5..0.8)
    .with_speed(250.0..650.0)
    .with_direction(-FRAC_PI_2, 0.9)
    .with_gravity(vec2(0.0, 1500.0))
    .with_tints(CREAM, MIST)
    .size_over_life([1.0, 0.3]);

pub(super) const EMBERS: ParticleStyle = ParticleStyle::sprite(SPARK)
    .with_life(0.8..1.6)
    .with_speed(30.0..70.0)
    .with_direction(-FRAC_PI_2, 2.2)
    .with_tints(CREAM, Color::WHITE)
    .size_over_life([0.2, 0.6, 0.0]);
