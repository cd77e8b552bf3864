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
