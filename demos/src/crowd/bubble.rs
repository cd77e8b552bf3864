//! Slow motion under the cursor, and ice at a click. Both only change the soldiers' own clocks.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::cast::Cast;
use super::{METRE, Soldier};
use crate::palette::{AMBER, CREAM, GOLD};

const FREEZE: Sound = Sound::named("sounds/checkpoint.wav");

/// Slows the soldiers that are seen through it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bubble {
    highlight: MaterialId,
    ice: MaterialId,
}

pub(super) fn spawn(stage: &mut Stage) {
    let highlight =
        stage.graph.add_material("highlight", Material::highlight(AMBER.with_alpha(0.6)));
    let ice = stage.graph.add_material("ice", Material::frozen());
    let film = Shape::circle(Bubble::RADIUS, GOLD.with_alpha(0.07));
    let (screen, bubble) = (stage.graph.screen(), Bubble { highlight, ice });
    let node = stage.spawn().with_node(film).under(screen).with(bubble).node_id();
    stage.graph.add_to(node, Shape::circle(Bubble::RADIUS, Paint::stroke(2.0, GOLD)));
    stage.graph[node].set_visible(false);
    let glint = Paint::stroke(4.0, CREAM.with_alpha(0.7));
    stage.graph.add_to(node, Shape::arc(Bubble::RADIUS - 10.0, 5.0..5.7, glint));
}

impl Bubble {
    /// In units of the view.
    pub const RADIUS: f32 = 110.0;
    /// The time scale inside.
    pub const SLOW: f32 = 0.15;
}

impl Component for Bubble {
    fn update(&mut self, cx: &mut Update) {
        // The mouse is at the origin until it has moved.
        let (mouse, freezes) = (cx.input.mouse_position(), cx.input.pressed(MouseButton::Left));
        cx.node().teleport(mouse);
        cx.node().set_visible(mouse != Vec2::ZERO);
        if freezes {
            cx.stage.play(FREEZE);
        }
        let (crowd, camera) = (Cast::of(cx.stage).crowd, &cx.stage.camera);
        let (centre, radius) = (camera.to_world(mouse), Self::RADIUS / camera.zoom);
        cx.stage.for_each::<Soldier>(|stage, soldier| {
            let (feet, zone) = (stage.position(soldier).unwrap_or_default(), stage.zone(soldier));
            let chest = stage.graph.ground_to_world(crowd, feet, METRE);
            let is_inside = chest.is_some_and(|chest| chest.distance(centre) < radius);
            stage.clocks.set_scale(zone, if is_inside { Self::SLOW } else { 1.0 }).ok();
            if is_inside && freezes {
                stage.clocks.local_hit_stop([(zone, 4.0)]);
            }
            let is_frozen = stage.clocks.speed(zone) == 0.0;
            let overlay = is_frozen.then_some(self.ice).or(is_inside.then_some(self.highlight));
            if let Some(mut member) = stage.member(soldier) {
                member.set_overlay(overlay);
            }
        });
    }
}
