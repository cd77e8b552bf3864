use nut_engine::prelude::*;

use super::ART_SCALE;
use crate::art::fx::{DUST, SLASH as SWORD_TRAIL};
use crate::art::gear;
use crate::art::hero::{IDLE, JUMP, RUN, SLASH};
use crate::backdrop::GROUND;

const RUN_SPEED: f32 = 360.0;
const JUMP_SPEED: f32 = 760.0;
const GRAVITY: f32 = 2200.0;
/// How far he may go from the middle of the meadow.
const RANGE: f32 = 1800.0;

pub(super) struct Hero {
    pub node: NodeId,
    lantern: NodeId,
    /// Holds the puffs of dust and the sword trails that are playing.
    effects: NodeId,
    velocity: Vec2,
}

impl Hero {
    pub fn new(graph: &mut Graph, x: f32) -> Self {
        let node = graph.add(Animation::new(IDLE).at((x, GROUND)).scaled(ART_SCALE).with_z(2));
        let hand = graph.add_to(node, Attachment::new("hand").aimed_at("blade").with_z(-1));
        let back = graph.add_to(node, Attachment::new("back"));
        let head = graph.add_to(node, Attachment::new("head"));
        graph.add_to(hand, Sprite::new(gear::SWORD));
        graph.add_to(head, Sprite::new(gear::HAT));
        let lantern = graph.add_to(back, Sprite::new(gear::LANTERN));
        Self { node, lantern, effects: graph.add(Group.with_z(2)), velocity: Vec2::ZERO }
    }

    pub fn update(&mut self, cx: &mut Context) {
        let graph = &mut cx.stage.graph;
        let is_grounded = graph[self.node].position().y >= GROUND;
        let animation = graph.animation(self.node);
        let is_slashing = animation.is_playing(SLASH);
        let steering = (cx.input.arrows().x + cx.input.wasd().x).clamp(-1.0, 1.0);

        self.velocity.x = if is_slashing && is_grounded { 0.0 } else { steering * RUN_SPEED };
        self.velocity.y = if is_grounded { 0.0 } else { self.velocity.y + GRAVITY * cx.dt };
        if cx.input.pressed(Key::X) && !is_slashing {
            animation.play_once(SLASH);
        } else if is_grounded && cx.input.any_pressed([Key::Space, Key::Up, Key::W]) {
            self.velocity.y = -JUMP_SPEED;
            animation.play_once(JUMP);
        } else if is_grounded && !is_slashing {
            animation.play(if steering == 0.0 { IDLE } else { RUN });
        }

        let node = &mut graph[self.node];
        let position = node.position() + self.velocity * cx.dt;
        node.set_position((position.x.clamp(-RANGE, RANGE), position.y.min(GROUND)));
        if steering != 0.0 && !is_slashing {
            node.set_mirrored(steering < 0.0);
        }

        let lantern = &mut graph[self.lantern];
        let trailing = self.velocity.x.abs() / RUN_SPEED * 0.7;
        lantern.rotate((trailing - lantern.rotation()) * 0.12);
        self.play_effects(graph);
    }

    fn play_effects(&self, graph: &mut Graph) {
        while let Some(event) = graph.next_clip_event() {
            let (sheet, offset) = match event.name() {
                "step" => (DUST, Vec2::ZERO),
                "hit" => (SWORD_TRAIL, vec2(70.0, -200.0)),
                _ => continue,
            };
            // Born under the hero, it takes his place and facing; then it is left behind.
            let effect = graph.add_to(self.node, Animation::once(sheet).at(offset));
            graph.reparent_in_place(effect, self.effects).expect("both nodes are there");
        }
        graph.retain_children(self.effects, |graph, effect| {
            graph.content::<Animation>(effect).is_some_and(|it| !it.is_finished())
        });
    }
}
