//! Node kinds of the user's own, contents and plain draw calls.

use std::cell::Cell;

use nut_draw::{Canvas, Label, Sprite};
use nut_math::{Color, Rect, vec2};
use nut_scene::{Group, IntoNode, NodeKind};
use serde::{Deserialize, Serialize};

use crate::rig::{Rig, assert_near};

thread_local!(static DRAWS: Cell<usize> = const { Cell::new(0) });

/// A row of squares, which gains one on each tick while it has some to come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pips {
    pub count: u8,
    pub to_come: u8,
}

impl Pips {
    pub fn new(count: u8) -> Self {
        Self { count, to_come: 0 }
    }
}

impl NodeKind for Pips {
    fn draw(&self, canvas: &mut Canvas) {
        DRAWS.set(DRAWS.get() + 1);
        for pip in 0..self.count {
            canvas.rect(Rect::new(f32::from(pip) * 4.0, 0.0, 2.0, 2.0), Color::WHITE);
        }
    }

    fn update(&mut self, _: f32) -> bool {
        let Some(to_come) = self.to_come.checked_sub(1) else { return false };
        *self = Self { count: self.count.saturating_add(1), to_come };
        true
    }
}

#[test]
fn a_kind_is_drawn_again_when_it_changes_and_not_when_it_moves_or_is_tinted() {
    let mut rig = Rig::new();
    let pips = rig.graph.add(Pips::new(2));
    rig.frame(1.0);
    let drawn = DRAWS.get();

    rig.tick(|graph, _| _ = graph[pips].translate((10.0, 0.0)).rotate(0.0).set_tint(Color::RED));
    assert_eq!(rig.frame(1.0).places(), [vec2(11.0, 1.0), vec2(15.0, 1.0)]);
    assert_eq!(DRAWS.get(), drawn);

    rig.graph.content_mut::<Pips>(pips).unwrap().count = 3;
    assert_eq!(rig.frame(1.0).frame(1.0).places().len(), 3);
    assert_eq!(DRAWS.get(), drawn + 1);
}

#[test]
fn a_kind_updates_once_a_tick_even_when_hidden_or_in_a_reused_slot() {
    let mut rig = Rig::new();
    let growing = Pips { count: 0, to_come: 5 };
    let old = rig.graph.add(growing.clone());
    rig.graph.remove(old);
    let new = rig.graph.add(growing.hidden());
    assert!(rig.idle(3).frame(1.0).places().is_empty());
    rig.graph[new].set_visible(true);
    assert_eq!(rig.frame(1.0).places().len(), 3);
    assert_eq!(rig.idle(9).frame(1.0).places().len(), 5);
}

#[test]
fn content_is_given_only_as_its_own_type() {
    let mut rig = Rig::new();
    let [dot, pips] = [rig.dot.into_node(), Pips::new(1).into_node()].map(|it| rig.graph.add(it));
    assert_eq!(rig.graph.content::<Sprite>(dot), Some(&rig.dot));
    assert_eq!(rig.graph.content::<Pips>(pips), Some(&Pips::new(1)));
    assert!(rig.graph.content::<Pips>(dot).is_none());
    assert!(rig.graph.content_mut::<Label>(pips).is_none());
}

#[test]
#[should_panic(expected = "does not show a Label")]
fn asking_a_group_for_its_label_names_the_mistake() {
    let mut graph = Rig::new().graph;
    graph.label(graph.world());
}

#[test]
fn plain_draw_calls_last_through_every_frame_of_their_tick_and_no_longer() {
    let mut rig = Rig::new();
    let node = rig.graph.add(Group.at((10.0, 0.0)).scaled(2.0));
    rig.tick(|graph, _| _ = graph.draw(node).circle((3.0, 0.0), 1.0, Color::RED));
    for blend in [0.0, 0.5, 1.0] {
        assert_near(rig.frame(blend).places()[0], (16.0, 0.0));
    }
    assert!(rig.idle(1).frame(0.0).places().is_empty());
}

#[test]
fn plain_draw_calls_go_with_their_node_and_not_to_the_next_in_its_slot() {
    for is_reused in [false, true] {
        let mut rig = Rig::new();
        let node = rig.graph.add(Group);
        rig.frame(1.0).tick(|graph, _| {
            graph.draw(node).circle((0.0, 0.0), 1.0, Color::RED);
            graph.remove(node);
            is_reused.then(|| graph.add(Group))
        });
        assert!(rig.frame(1.0).places().is_empty());
        assert!(rig.idle(1).frame(1.0).places().is_empty());
    }
}

#[test]
fn a_sprite_or_an_animation_can_be_given_a_size() {
    let mut graph = nut_scene::Graph::new();
    let nodes = [
        Sprite::new(crate::art::FRAMES[0]).sized((16.0, 4.0)),
        nut_scene::Animation::new(crate::art::SWING).sized((16.0, 4.0)),
    ];
    let scales = nodes.map(|node| graph.add(node)).map(|id| graph[id].scale());
    assert_eq!(scales, [vec2(2.0, 0.5); 2]);
}
