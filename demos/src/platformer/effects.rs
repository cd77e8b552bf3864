//! What is only for the eye and the ear.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use nut_engine::prelude::*;

use super::art::{PUFF, SPARK};
use crate::art::fx::LEAF;
use crate::palette::{CREAM, GOLD, JADE, MIST};

pub(super) mod sound {
    use nut_engine::prelude::Sound;

    pub const TITLE: Sound = Sound::named("sounds/title.flac");
    pub const LEVEL: Sound = Sound::named("sounds/level.flac");
    pub const STEP: Sound = Sound::named("sounds/step.wav");
    pub const JUMP: Sound = Sound::named("sounds/jump.wav");
    pub const LAND: Sound = Sound::named("sounds/land.wav");
    pub const SLIDE: Sound = Sound::named("sounds/slide.wav");
    pub const SHOOT: Sound = Sound::named("sounds/shoot.wav");
    pub const SLASH: Sound = Sound::named("sounds/slash.wav");
    pub const HIT: Sound = Sound::named("sounds/hit_light.wav");
    pub const HURT: Sound = Sound::named("sounds/hurt.wav");
    pub const DEFEAT: Sound = Sound::named("sounds/defeat.wav");
    pub const SPLASH: Sound = Sound::named("sounds/splash.wav");
    pub const COIN: Sound = Sound::named("sounds/coin.wav");
    pub const CHECKPOINT: Sound = Sound::named("sounds/checkpoint.wav");
    pub const WIN: Sound = Sound::named("sounds/win.wav");
    pub const MENU_MOVE: Sound = Sound::named("sounds/menu_move.wav");
    pub const MENU_CONFIRM: Sound = Sound::named("sounds/menu_confirm.wav");
    pub const MENU_BACK: Sound = Sound::named("sounds/menu_back.wav");
}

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

const LEAVES: ParticleStyle = ParticleStyle::sprite(LEAF)
    .with_life(3.0..5.0)
    .with_speed(50.0..110.0)
    .with_direction(2.6, 0.6)
    .with_size(0.3..0.55)
    .with_rotation(0.0..TAU)
    .with_spin(-3.0..3.0)
    .within_rect(vec2(2400.0, 900.0))
    .color_over_life([CLEAR, Color::WHITE, Color::WHITE, Color::WHITE, CLEAR]);

/// Leaves that drift through the view, wherever it goes.
pub(super) fn add_leaves(graph: &mut Graph) {
    let view = graph.add(Parallax::new(0.0).z(3));
    graph.add_to(view, LEAVES.stream(12.0));
}
