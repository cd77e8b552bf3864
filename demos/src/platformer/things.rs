//! The level's furniture. Each function makes an entity of an object in the map.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::art::{COIN, COLD_LANTERN, LIFT};
use super::effects::{EMBERS, SPARKS};
use super::hero::{HEARTS, Hero, Mishap};
use super::{ART_SCALE, layer};
use crate::art::props::STONE_LANTERN;
use crate::hud;
use crate::palette::INK;
use crate::sound;

/// Moves a body to and fro along a line of the map.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Patrol(Tween<Vec2>);

impl Patrol {
    pub fn along(line: &MapObject) -> Self {
        let end = line.points().pop().unwrap_or(line.position);
        let seconds = line.properties.float("seconds").unwrap_or(2.0);
        Self(Tween::new(line.position, end, seconds).ease(Ease::SineInOut).yoyo().forever())
    }
}

impl Component for Patrol {
    /// A body that moves by its velocity carries its riders smoothly.
    fn update(&mut self, cx: &mut Update) {
        if cx.dt > 0.0 {
            let velocity = (self.0.advance(cx.dt) - cx.body().position()) / cx.dt;
            cx.body().set_velocity(velocity);
        }
    }
}

pub(super) fn lift(spawn: Spawn, line: &MapObject) {
    spawn
        .with_node(Sprite::new(LIFT).scaled(ART_SCALE))
        .with_body(Body::kinematic(Collider::aabb(192.0, 16.0).at((0.0, 8.0))).one_way())
        .with(Patrol::along(line));
}

/// Does something when the hero touches it.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Trigger {
    Coin,
    Checkpoint,
    River,
    Goal,
}

fn sensor(shape: Collider) -> Body {
    Body::fixed(shape).sensor().with_layers(layer::TRIGGER, layer::HERO)
}

fn area(object: &MapObject) -> Body {
    let size = object.bounds().size().max(Vec2::ONE);
    sensor(Collider::aabb(size.x, size.y).at(size / 2.0))
}

pub(super) fn coin(spawn: Spawn) {
    let coin = Animation::new(COIN).scaled(ART_SCALE);
    spawn.with_node(coin).with_body(sensor(Collider::circle(20.0))).with(Trigger::Coin);
}

pub(super) fn checkpoint(spawn: Spawn) {
    // It is tall, so that he cannot jump over it.
    let column = sensor(Collider::aabb(40.0, 400.0).at((0.0, -200.0)));
    let lantern = Sprite::new(COLD_LANTERN).scaled(ART_SCALE);
    spawn.with_node(lantern).with_body(column).with(Trigger::Checkpoint);
}

pub(super) fn river(spawn: Spawn, object: &MapObject) {
    spawn.with_body(area(object)).with(Trigger::River);
}

pub(super) fn goal(spawn: Spawn, object: &MapObject) {
    spawn.with_body(area(object)).with(Trigger::Goal);
}

impl Component for Trigger {
    fn update(&mut self, cx: &mut Update) {
        let here = cx.position();
        let Some((entity, _)) = cx.next_collision::<Hero>() else { return };
        let hero = cx.stage.entities.get_mut::<Hero>(entity).expect("that was asked for");
        match self {
            Self::Coin => {
                hero.coins += 1;
                cx.stage.graph.add(SPARKS.burst(8).at(here));
                cx.stage.play(sound::COIN);
                cx.despawn();
            }
            Self::Checkpoint => {
                (hero.checkpoint, hero.hearts) = (here, HEARTS);
                *cx.stage.graph.sprite(cx.node_id()) = Sprite::new(STONE_LANTERN);
                let flame = here - vec2(0.0, 64.0);
                cx.stage.graph.add(SPARKS.burst(30).at(flame));
                cx.stage.graph.add(EMBERS.stream(6.0).at(flame));
                cx.stage.play(sound::CHECKPOINT);
                cx.remove::<Self>();
            }
            Self::River => hero.machine_mut().post(Mishap::Drowning),
            Self::Goal => hero.has_arrived = true,
        }
    }
}

/// Names the button of an action, on whichever device the player holds.
#[derive(Clone, Serialize, Deserialize)]
struct Hint(String);

pub(super) fn hint(spawn: Spawn, object: &MapObject) {
    let label = hud::label("", 22.0).with_outline(2.0, INK).centered();
    spawn.with_node(label).with(Hint(object.name.clone()));
}

impl Component for Hint {
    fn update(&mut self, cx: &mut Update) {
        let (action, scheme) = (&self.0, cx.input.last_device().scheme());
        if let Some(button) = cx.input.bindings().buttons(action, scheme).first() {
            cx.stage.graph.label(cx.node_id()).set_text(format_args!("{action}: {button}"));
        }
    }
}
