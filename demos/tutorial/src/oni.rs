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
    let oni = cx.stage.spawn_fighter(Fighter::new(&moves)).with_body(body).with(Player).id();

    if let Some(node) = cx.stage.node_id(oni) {
        let shadow = Shape::circle(36.0, INK.with_alpha(0.5)).stretched((1.0, 0.5));
        cx.stage.graph.add_to(node, shadow.with_z(-1));
        cx.stage.graph[node].set_z(1);
    }
    Ok(oni)
}
