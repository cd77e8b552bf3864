//! The gun, its bullets, and the blast that clears some room.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::art::fx::BULLET;
use super::health::hurt;
use super::{ART_SCALE, Level, Walk, effects, hero, layer};

const MUZZLE: f32 = 50.0;
const BULLET_SPEED: f32 = 900.0;
const BLAST_RADIUS: f32 = 190.0;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Gun {
    reload: Timer,
}

impl Gun {
    pub fn new() -> Self {
        Self { reload: Timer::finished(0.06) }
    }
}

impl Component for Gun {
    fn order(order: &mut Order) {
        order.after::<Walk>();
    }

    fn update(&mut self, cx: &mut Update) {
        self.reload.advance(cx.dt);
        let is_firing = cx.input.down(MouseButton::Left) || cx.input.pressed(MouseButton::Left);
        if !is_firing || !self.reload.is_finished() {
            return;
        }
        self.reload.restart();
        let (aim, from, air) = (hero::aim(cx), cx.position(), Level::of(cx.stage).air);
        let way = Vec2::from_angle(cx.stage.rng.range(-0.09..0.09)).rotate(aim);
        // The shape reaches back to the hero, to hit what is nearer than the muzzle.
        let body = Body::new(Collider::capsule(vec2(-35.0, 0.0), Vec2::ZERO, 4.0))
            .sensor()
            .with_layers(layer::BULLET, layer::ZOMBIE | layer::STONE)
            .with_rotation(way.to_angle())
            .with_velocity(way * BULLET_SPEED);
        cx.stage
            .spawn()
            .with_node(Sprite::new(BULLET).scaled(ART_SCALE))
            .under(air)
            .with_body(body)
            .with(Bullet { victims_left: 2 })
            .with(Lifetime::new(0.9))
            .at(from + aim * MUZZLE);
        effects::muzzle_flash(cx.stage, from + aim * MUZZLE, aim, cx.zone());
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Bullet {
    victims_left: u32,
}

impl Component for Bullet {
    fn update(&mut self, cx: &mut Update) {
        let knock = cx.body().velocity() * 0.42;
        while let Some(contact) = cx.next_contact() {
            match cx.stage.owner_of_body(contact.other) {
                _ if !contact.began() => continue,
                Some(zombie) => self.victims_left -= u32::from(hurt(cx.stage, zombie, 1, knock)),
                None => self.victims_left = 0,
            }
            if self.victims_left == 0 {
                return cx.despawn();
            }
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Blast {
    pub reload: Timer,
}

impl Blast {
    pub fn new() -> Self {
        Self { reload: Timer::finished(4.0) }
    }
}

impl Component for Blast {
    fn update(&mut self, cx: &mut Update) {
        self.reload.advance(cx.dt);
        if !cx.input.pressed(MouseButton::Right) || !self.reload.is_finished() {
            return;
        }
        self.reload.restart();
        let (centre, stage) = (cx.position(), &mut *cx.stage);
        let zombies = QueryFilter::SOLID.on_layers(layer::ZOMBIE);
        for hit in stage.physics.overlapping(&Collider::circle(BLAST_RADIUS), centre, zombies) {
            let away = (stage.physics[hit.body].position() - centre).normalize_or_zero();
            if let Some(zombie) = stage.owner_of_body(hit.body) {
                hurt(stage, zombie, 5, away * 620.0);
            }
        }
        stage.clocks.hit_stop(0.1);
        effects::shockwave(stage, centre, BLAST_RADIUS);
        stage.shake(Shake::noise(16.0, 0.45));
    }
}
