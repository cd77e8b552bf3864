use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::art::hero::{IDLE, JUMP, RUN};
use crate::sounds;

const RUN_SPEED: f32 = 420.0;
const JUMP_SPEED: f32 = 1000.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hero {
    pub coins: u32,
    pub is_caught: bool,
}

pub fn spawn(stage: &mut Stage, feet: Vec2) -> Entity {
    let shape = Collider::aabb(44.0, 130.0).at((0.0, -65.0));
    stage
        .spawn()
        .with_node(Animation::new(IDLE).scaled(0.5).with_z(1))
        .with_body(Body::character(shape, Character::PLATFORMER))
        .with(Hero::default())
        .at(feet)
        .id()
}

impl Component for Hero {
    fn update(&mut self, cx: &mut Update) {
        let run = cx.input.value("run");
        cx.body().set_velocity_x(run * RUN_SPEED);
        if run != 0.0 {
            cx.node().set_mirrored(run < 0.0);
        }

        if cx.is_grounded() && cx.input.pressed("jump") {
            cx.body().set_velocity_y(-JUMP_SPEED);
            cx.animation().play_once(JUMP);
            cx.stage.play(sounds::JUMP);
        } else if cx.is_grounded() {
            cx.animation().play(if run == 0.0 { IDLE } else { RUN });
        }
    }
}
