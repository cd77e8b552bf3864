//! Drawing between two ticks.

use std::f32::consts::PI;

use nut_math::vec2;
use nut_scene::{Group, IntoNode, NodeId};

use crate::rig::{BLENDS, CENTER, Rig, assert_near};

/// A parent at rest on the origin, with a dot 10 to its right.
fn family() -> (Rig, NodeId) {
    let mut rig = Rig::new();
    let parent = rig.graph.add(Group);
    rig.graph.add_to(parent, rig.dot.at((10.0, 0.0)));
    rig.idle(1).frame(1.0);
    (rig, parent)
}

#[track_caller]
fn assert_always_drawn_at(rig: &mut Rig, from_center: (f32, f32)) {
    for blend in BLENDS {
        assert_near(rig.frame(blend).pixels()[0] - CENTER, from_center);
    }
}

#[test]
fn a_move_is_drawn_on_its_way_for_one_tick_and_then_stands() {
    let (mut rig, parent) = family();
    rig.tick(|graph, _| _ = graph[parent].translate((4.0, 0.0)).translate((4.0, 0.0)));
    for blend in BLENDS {
        assert_near(rig.frame(blend).places()[0], (10.0 + 8.0 * blend, 0.0));
    }
    assert_always_drawn_at(rig.frame(0.3).idle(1), (18.0, 0.0));
}

#[test]
fn a_turn_takes_the_short_way_and_children_follow_the_arc() {
    let (mut rig, parent) = family();
    rig.tick(|graph, _| _ = graph[parent].set_rotation(PI - 0.5));
    rig.tick(|graph, _| _ = graph[parent].set_rotation(0.5 - PI));
    assert_near(rig.frame(0.5).places()[0], (-10.0, 0.0));
}

#[test]
fn turning_round_is_never_drawn_squashed() {
    let (mut rig, parent) = family();
    rig.tick(|graph, _| _ = graph[parent].set_scale((-1.0, 1.0)));
    assert_always_drawn_at(&mut rig, (-10.0, 0.0));
    rig.tick(|graph, _| _ = graph[parent].set_mirrored(true));
    assert_always_drawn_at(&mut rig, (10.0, 0.0));
}

#[test]
fn a_spawned_node_is_not_drawn_on_its_way_from_anywhere() {
    let (mut rig, parent) = family();
    let dot = rig.dot;
    rig.tick(|graph, _| {
        graph[parent].translate((5.0, 5.0));
        graph.remove(parent);
        let spawned = graph.add(Group);
        graph.add_to(spawned, dot);
        graph[spawned].set_position((70.0, 0.0));
    });
    assert_always_drawn_at(&mut rig, (70.0, 0.0));
}

#[test]
fn a_teleport_streaks_neither_children_nor_the_camera_that_follows_one() {
    let (mut rig, parent) = family();
    let teleport = |rig: &mut Rig, x| {
        rig.tick(|graph, _| {
            graph[parent].translate((1.0, 0.0)).teleport((x, 0.0)).translate((1.0, 0.0));
        });
    };
    teleport(&mut rig, 59.0);
    assert_always_drawn_at(&mut rig, (70.0, 0.0));

    rig.graph.add(rig.dot.with_z(-1));
    rig.camera.follow(rig.graph.children(parent).next());
    teleport(rig.idle(2), 489.0);
    assert_always_drawn_at(&mut rig, (-500.0, 0.0));
}

#[test]
fn a_camera_glides_unless_it_is_teleported() {
    let (mut rig, _) = family();
    rig.tick(|_, camera| camera.position.x = 8.0);
    assert_near(rig.frame(0.25).pixels()[0] - CENTER, (8.0, 0.0));
    rig.tick(|_, camera| camera.teleport((110.0, 0.0)));
    assert_always_drawn_at(&mut rig, (-100.0, 0.0));
}

#[test]
fn a_rewind_draws_nodes_and_camera_only_where_they_were() {
    let (mut rig, parent) = family();
    let advance = |rig: &mut Rig| {
        rig.tick(|graph, camera| {
            graph[parent].translate((20.0, 0.0));
            camera.position += vec2(0.0, 30.0);
        });
    };
    advance(&mut rig);
    let (past_graph, past_camera) = (rig.graph.clone(), rig.camera.clone());
    advance(rig.frame(0.5));
    rig.frame(0.5).tick(|graph, camera| {
        graph.clone_from(&past_graph);
        camera.clone_from(&past_camera);
    });
    assert_always_drawn_at(&mut rig, (30.0, -30.0));
}

#[test]
fn a_graph_that_has_come_to_rest_stands_still() {
    let (mut rig, parent) = family();
    rig.tick(|graph, camera| camera.position.y = graph[parent].translate((8.0, 0.0)).position().x);
    rig.frame(0.5);
    rig.graph.come_to_rest(&mut rig.camera);
    assert_always_drawn_at(&mut rig, (18.0, -8.0));
}

#[test]
fn drawing_changes_nothing_that_is_saved() {
    let (mut rig, parent) = family();
    rig.tick(|graph, _| _ = graph[parent].translate((8.0, 0.0)).rotate(1.0));
    let before = postcard::to_stdvec(&rig.graph).unwrap();
    assert_eq!(postcard::to_stdvec(&rig.frame(0.5).graph).unwrap(), before);
}
