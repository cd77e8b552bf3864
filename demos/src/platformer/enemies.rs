//! What haunts the road, and the hero's weapons against it.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::art::{ONI, STAR, WISP};
use super::effects::{SMOKE, SPARKS};
use super::hero::{Hero, Mishap};
use super::things::Patrol;
use super::{ART_SCALE, layer};
use crate::palette::CREAM;
use crate::sound;

const STAR_SPEED: f32 = 1100.0;

/// Hurts the hero at a touch.
#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    /// A star takes one, and the sword two.
    pub health: u32,
    flash: Timer,
}

pub(super) fn oni(spawn: Spawn, path: &MapObject) {
    enemy(spawn, path, ONI, Collider::aabb(44.0, 84.0).at((0.0, -42.0)), 2);
}

pub(super) fn wisp(spawn: Spawn, path: &MapObject) {
    enemy(spawn, path, WISP, Collider::circle(22.0), 1);
}

fn enemy(spawn: Spawn, path: &MapObject, sheet: Sheet, shape: Collider, health: u32) {
    spawn
        .with_node(Animation::new(sheet).scaled(ART_SCALE))
        .with_body(
            Body::kinematic(shape).sensor().with_layers(layer::ENEMY, layer::HERO | layer::STAR),
        )
        .with(Patrol::along(path))
        .with(Enemy { health, flash: Timer::finished(0.15) });
}

impl Component for Enemy {
    fn update(&mut self, cx: &mut Update) {
        self.flash.advance(cx.dt);
        let is_going_left = cx.velocity().x <= 0.0;
        let flash = Color::WHITE.with_alpha(1.0 - self.flash.progress());
        cx.node().set_mirrored(is_going_left).set_flash(flash);

        if self.health == 0 {
            if self.flash.is_finished() {
                let middle = cx.body().bounds().center();
                cx.stage.graph.add(SMOKE.burst(26).at(middle));
                cx.stage.play(sound::DEFEAT.at(middle));
                cx.despawn();
            }
            return;
        }
        if let Some((hero, _)) = cx.next_touch::<Hero>()
            && let Some(hero) = cx.stage.entities.get_mut::<Hero>(hero)
        {
            hero.machine_mut().post(Mishap::Blow);
        }
    }
}

/// Wounds every enemy in an area, and returns whether there was one.
pub(super) fn strike(stage: &mut Stage, area: Rect, damage: u32) -> bool {
    let mut has_hit = false;
    for hit in stage.physics.in_area(area, QueryFilter::ALL.on_layers(layer::ENEMY)) {
        if let Some(enemy) = stage.owner_of_body(hit.body) {
            wound(stage, enemy, damage);
            has_hit = true;
        }
    }
    has_hit
}

fn wound(stage: &mut Stage, entity: Entity, damage: u32) {
    let Some(middle) = stage.body(entity).map(|body| body.bounds().center()) else { return };
    let Some(enemy) = stage.entities.get_mut::<Enemy>(entity) else { return };
    enemy.health = enemy.health.saturating_sub(damage);
    enemy.flash.restart();
    stage.graph.add(SPARKS.burst(10).at(middle));
    stage.play(sound::HIT.at(middle));
}

#[derive(Clone, Serialize, Deserialize)]
struct Star;

pub(super) fn throw_star(stage: &mut Stage, from: Vec2, facing: f32) {
    let body = Body::new(Collider::circle(12.0))
        .sensor()
        .with_layers(layer::STAR, layer::ENEMY | layer::GROUND)
        .with_gravity_scale(0.0)
        .with_velocity((facing * STAR_SPEED, 0.0))
        .with_angular_velocity(facing * 30.0);
    let star = stage.spawn().with_node(Sprite::new(STAR).scaled(ART_SCALE)).with_body(body);
    let node =
        star.with(Star).with(Lifetime::new(0.55)).at(from + vec2(facing * 30.0, 0.0)).node_id();
    let streak = Trail::new(0.12, 12.0).width_over_life([1.0, 0.0]);
    stage.graph.add_to(node, streak.tinted(CREAM.with_alpha(0.7)).with_z(-1));
    stage.play(sound::SHOOT);
}

impl Component for Star {
    fn update(&mut self, cx: &mut Update) {
        let Some(contact) = cx.next_contact() else { return };
        if let Some(other) = cx.stage.owner_of_body(contact.other) {
            wound(cx.stage, other, 1);
        }
        cx.stage.graph.add(SPARKS.burst(4).at(cx.position()));
        cx.despawn();
    }
}
