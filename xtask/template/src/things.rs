//! What the hero wants to touch, and what he does not.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::hero::Hero;
use crate::scenery::GROUND;
use crate::{VIEW, art, sounds};

const SPARKS: ParticleStyle = ParticleStyle::sprite(art::SPARK)
    .with_life(0.3..0.6)
    .with_speed(120.0..360.0)
    .with_tints(Color::hex(0xffcf8f), Color::WHITE)
    .size_over_life([1.0, 0.8, 0.0]);

#[derive(Clone, Serialize, Deserialize)]
struct Coin;

pub fn spawn_coin(stage: &mut Stage, position: Vec2) {
    stage
        .spawn()
        .with_node(Animation::new(art::COIN).scaled(0.75))
        .with_body(Body::fixed(Collider::circle(28.0)).sensor())
        .with(Coin)
        .at(position);
}

impl Component for Coin {
    fn update(&mut self, cx: &mut Update) {
        let Some((hero, _)) = cx.next_collision::<Hero>() else { return };
        if let Some(hero) = cx.stage.entities.get_mut::<Hero>(hero) {
            hero.coins += 1;
        }
        let here = cx.position();
        cx.stage.graph.add(SPARKS.burst(16).at(here));
        cx.stage.play(sounds::COIN);
        cx.despawn();

        // The next one is on the other side, and low enough to jump for.
        let rng = &mut cx.stage.rng;
        let x = rng.range(150.0..560.0) * -here.x.signum();
        let y = GROUND - rng.range(60.0..300.0);
        spawn_coin(cx.stage, vec2(x, y));
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Wisp;

/// It crosses the view from one side, low enough to jump over.
pub fn spawn_wisp(stage: &mut Stage, speed: f32) {
    let heading = if stage.rng.chance(0.5) { 1.0 } else { -1.0 };
    let way = VIEW.x + 200.0;
    let body = Body::kinematic(Collider::circle(22.0)).sensor();
    let node = stage
        .spawn()
        .with_node(Animation::new(art::WISP).scaled(0.6).with_z(1))
        .with_body(body.with_velocity((heading * speed, 0.0)))
        .with(Wisp)
        .with(Lifetime::new(way / speed))
        .at((-heading * way / 2.0, GROUND - 50.0))
        .node_id();
    stage.graph[node].set_mirrored(heading < 0.0);
}

impl Component for Wisp {
    fn update(&mut self, cx: &mut Update) {
        let Some((hero, _)) = cx.next_collision::<Hero>() else { return };
        if let Some(hero) = cx.stage.entities.get_mut::<Hero>(hero) {
            hero.is_caught = true;
        }
        cx.stage.play(sounds::HURT);
    }
}
