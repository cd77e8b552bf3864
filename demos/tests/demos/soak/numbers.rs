//! Looks for NaN and infinity, which spread to a position or a pose sooner or later.

use nut_engine::prelude::*;

pub fn assert_finite(stage: &Stage, tick: u32) {
    if let Some(fault) = first_fault(stage) {
        panic!("on tick {tick}, {fault} is not finite");
    }
}

fn first_fault(stage: &Stage) -> Option<String> {
    let (graph, camera) = (&stage.graph, &stage.camera);
    if !(camera.position.is_finite() && (camera.zoom + camera.rotation).is_finite()) {
        return Some(format!("{camera:?}"));
    }
    let mut waiting = vec![graph.world(), graph.screen()];
    while let Some(id) = waiting.pop() {
        let node = &graph[id];
        let Color { r, g, b, a } = node.tint();
        if !(node.position() + node.scale() + node.rotation() + r + g + b + a).is_finite() {
            return Some(format!("{node:?}"));
        }
        waiting.extend(graph.children(id));
    }
    for (id, body) in stage.physics.bodies() {
        if !(body.position() + body.velocity() + body.rotation()).is_finite() {
            return Some(format!("the body {id:?}"));
        }
    }
    stage.entities.iter::<Ties>().find_map(|(entity, _)| {
        let health = stage.entities.get::<Fighter>(entity).map_or(0.0, |it| it.health);
        let member = stage.member_ref(entity).map_or(0.0, |it| it.heading() + it.time());
        let sum = stage.position(entity).unwrap_or_default() + health + member;
        (!sum.is_finite()).then(|| format!("the entity {entity:?}"))
    })
}

#[test]
fn a_nan_deep_in_the_graph_is_found() {
    let mut stage = Stage::new(60);
    let parent = stage.graph.add(Group);
    let child = stage.graph.add_to(parent, Group);
    assert_eq!(first_fault(&stage), None);
    stage.graph[child].set_rotation(f32::NAN);
    assert!(first_fault(&stage).is_some());
}
