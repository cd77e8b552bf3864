//! The player: a fighter, whose one skill is in `assets/oni.toml`.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{INK, art};

#[derive(Clone, Serialize, Deserialize)]
struct Player;

impl Component for Player {
    fn update(&mut self, cx: &mut Update) {
        let input = cx.input;
        cx.fighter().walk(input.arrows());
        if input.pressed("roar") {
            cx.fighter().press("roar");
        }
    }
}

pub fn spawn(cx: &mut Context) -> Result<Entity> {
    let art = FighterArt::from(art::lord::ALL).with_scale(0.35);
    let moves = cx.stage.moveset(&cx.assets.skills("oni.toml")?, art)?;
    let body = Body::character(Collider::circle(30.0), Character::TOP_DOWN);
    let fighter = cx.stage.spawn_fighter(Fighter::new(&moves));
    let (oni, node) = fighter.with_body(body).with(Player).ids();

    let shadow = Shape::circle(36.0, INK.with_alpha(0.5)).stretched((1.0, 0.5));
    cx.stage.graph.add_to(node, shadow.with_z(-1));
    cx.stage.graph[node].set_z(1);
    Ok(oni)
}

pub fn show_wave(stage: &mut Stage, from: Vec2) {
    let wave = Sprite::new(art::fx::SHOCKWAVE).sized((480.0, 480.0));
    let wave = stage.spawn().with_node(wave).with(Lifetime::new(0.4)).at(from).node_id();
    let full_size = stage.graph[wave].scale();
    stage.tween_scale(wave, Tween::new(Vec2::ZERO, full_size, 0.3).ease(Ease::QuadOut));
    stage.tween_opacity(wave, Tween::new(1.0, 0.0, 0.4).ease(Ease::QuadIn));
}
