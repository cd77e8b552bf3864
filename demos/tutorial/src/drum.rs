//! Drums slide and bounce until they cross the edge of the ring.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{GOLD, art, ring};

const KNOCK: Sound = Sound::named("sounds/block.wav");
const SCORE: Sound = Sound::named("sounds/coin.wav");
const SPARKS: ParticleStyle = ParticleStyle::dots(10.0)
    .with_speed(80.0..320.0)
    .with_tints(GOLD, Color::hex(0xff4530))
    .size_over_life([1.0, 0.8, 0.0]);

/// How far a blast is felt, and the speed that it gives at its middle.
const REACH: f32 = 240.0;
const BLAST_SPEED: f32 = 700.0;
const SHOCKWAVE_RADIUS: f32 = 130.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Drum;

pub fn spawn(stage: &mut Stage, position: Vec2) {
    let body = Body::new(Collider::circle(28.0))
        .with_material(PhysicsMaterial::BOUNCY_BALL)
        .with_damping(2.0, 1.0);
    let picture = Sprite::new(art::pinball::DRUM).scaled(0.5);
    stage.spawn().with_node(picture).with_body(body).with(Drum).at(position);
}

impl Component for Drum {
    fn update(&mut self, cx: &mut Update) {
        let here = cx.position();
        if cx.next_collision::<Drum>().is_some() {
            cx.stage.play(KNOCK.at(here).with_volume(0.4));
        }
        if !ring::contains(here) {
            cx.stage.graph.add(SPARKS.burst(24).at(here));
            cx.stage.play(SCORE.at(here));
            cx.despawn();
        }
    }
}

/// Sends the drums away from a point: the nearer they are, the faster.
pub fn blast(stage: &mut Stage, from: Vec2) {
    stage.for_each::<Drum>(|stage, drum| {
        let Some(body) = stage.body(drum) else { return };
        let away = body.position() - from;
        let speed = BLAST_SPEED * (1.0 - away.length() / REACH).max(0.0);
        body.apply_impulse(away.normalize_or_zero() * speed * body.mass());
    });

    let wave = Sprite::new(art::fx::SHOCKWAVE);
    let wave = stage.spawn().with_node(wave).with(Lifetime::new(0.4)).at(from).node_id();
    let full_size = Vec2::splat(REACH / SHOCKWAVE_RADIUS);
    stage.tween_scale(wave, Tween::new(Vec2::ZERO, full_size, 0.3).ease(Ease::QuadOut));
    stage.tween_opacity(wave, Tween::new(1.0, 0.0, 0.4).ease(Ease::QuadIn));
}
