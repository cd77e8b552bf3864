//! Dust, sparks and sounds. They stand among the members, on the clock of whoever made them.

use std::f32::consts::FRAC_PI_2;

use nut_engine::prelude::*;

use super::METRE;
use super::cast::Cast;
use super::crowd_art::crowd::{PUFF, SPARK};
use crate::palette::{AMBER, CREAM, GOLD, MIST};

const STEP: Sound = Sound::named("sounds/step.wav");
const THUD: Sound = Sound::named("sounds/land.wav");
const BLOWS: [Sound; 2] = [Sound::named("sounds/block.wav"), Sound::named("sounds/hit_light.wav")];

const DUST: ParticleStyle = ParticleStyle::sprite(PUFF)
    .with_life(0.4..0.8)
    .with_speed(10.0..40.0)
    .with_direction(-FRAC_PI_2, 2.6)
    .with_size(0.25..0.5)
    .with_tints(GOLD, MIST)
    .size_over_life([0.4, 1.0])
    .color_over_life([Color::WHITE.with_alpha(0.5), Color::WHITE.with_alpha(0.0)])
    .in_local_space();

const SPARKS: ParticleStyle = ParticleStyle::sprite(SPARK)
    .with_life(0.25..0.5)
    .with_speed(110.0..300.0)
    .with_size(0.25..0.55)
    .with_gravity(vec2(0.0, 300.0))
    .with_tints(AMBER, CREAM)
    .size_over_life([1.0, 0.8, 0.0])
    .speed_over_life([1.0, 0.2])
    .facing_motion()
    .in_local_space();

pub(super) fn footstep(cx: &mut Update) {
    if is_among(cx, 100.0) {
        burst(cx, DUST.burst(3), 0.0);
    }
    if is_among(cx, 5.0) {
        sound(cx, STEP, 0.5);
    }
}

/// Where the spear lands, `ahead` of the soldier.
pub(super) fn blow(cx: &mut Update, ahead: f32) {
    burst(cx, SPARKS.burst(14).at((0.0, -1.1 * METRE)), ahead * 0.9);
    if is_among(cx, 300.0) {
        let which = cx.stage.rng.range(0..BLOWS.len());
        sound(cx, BLOWS[which], 0.35);
    }
}

pub(super) fn thud(cx: &mut Update) {
    burst(cx, DUST.within_circle(0.5 * METRE).burst(8), 0.0);
    if is_among(cx, 300.0) {
        sound(cx, THUD, 0.4);
    }
}

/// Picks so many of the members at random, so that a larger army is no dustier or louder.
fn is_among(cx: &mut Update, members: f32) -> bool {
    let share = members / cx.stage.member_count() as f32;
    cx.stage.rng.chance(share)
}

fn burst(cx: &mut Update, particles: impl IntoNode, ahead: f32) {
    let (crowd, zone) = (Cast::of(cx.stage).crowd, cx.zone());
    let feet = cx.position() + vec2(ahead, 0.25 * METRE);
    let spawn = cx.stage.spawn().with_node(Group).under(crowd).in_zone(zone);
    let node = spawn.with(Lifetime::new(0.8)).at(feet).node_id();
    cx.stage.graph.add_to(node, particles);
}

fn sound(cx: &mut Update, sound: Sound, volume: f32) {
    let pitch = cx.stage.rng.range(0.85..1.15);
    cx.stage
        .play(sound.at(cx.position()).with_volume(volume).with_pitch(pitch).following(cx.zone()));
}
