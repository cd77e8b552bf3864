//! What does not change costs nothing.

use nut_draw::Label;
use nut_math::{Color, Rng, vec2};
use nut_scene::{Animation, Attachment, Graph, Group, IntoNode, NodeId, Parallax};

use crate::art::SWING;
use crate::kinds::Pips;
use crate::rig::{Rig, somewhere};

/// Enough dots for many chunks, sorted by y.
fn field() -> (Rig, Vec<NodeId>) {
    let mut rig = Rig::new();
    let crowd = rig.graph.add(Group.y_sorted());
    let dots = (0..5000).map(|y| rig.graph.add_to(crowd, rig.dot.at((0.0, y as f32)))).collect();
    rig.idle(1).frame(1.0);
    (rig, dots)
}

#[test]
fn an_edit_restamps_only_the_chunks_that_it_touches() {
    type Edit = fn(&mut Graph, NodeId);
    let edits: [Edit; 7] = [
        |graph, id| _ = graph[id].translate((5.0, 0.0)),
        |graph, id| _ = graph[id].translate((0.0, 2000.0)),
        |graph, id| _ = graph[id].set_tint(Color::RED),
        |graph, id| _ = graph[id].set_z(-1),
        |graph, id| _ = graph[id].set_visible(false),
        |graph, id| _ = graph.add_to(id, Pips::new(3)),
        |graph, id| _ = graph.remove(id),
    ];
    for (number, edit) in edits.into_iter().enumerate() {
        let (mut rig, dots) = field();
        let before = rig.stamps();
        rig.tick(|graph, _| edit(graph, dots[1234]));
        let fresh = rig.frame(0.5).stamps().into_iter().filter(|it| !before.contains(it)).count();
        assert!(before.len() >= 10 && (1..=3).contains(&fresh), "edit {number}: {fresh} chunks");
    }
}

#[test]
fn a_moving_camera_idle_edits_and_a_node_that_has_stopped_restamp_nothing() {
    let (mut rig, dots) = field();
    rig.tick(|graph, _| _ = graph[dots[9]].translate((1.0, 0.0)).rotate(1.0));
    let before = rig.frame(0.5).idle(1).frame(0.5).stamps();
    rig.tick(|graph, camera| {
        graph[dots[9]].set_z(0).set_visible(true).set_mirrored(false);
        (camera.position, camera.zoom, camera.rotation) = (vec2(40.0, 9.0), 2.0, 1.0);
    });
    assert_eq!(rig.frame(0.5).stamps(), before);
}

#[test]
fn moves_that_reorder_nothing_leave_the_quads_alone() {
    let mut rig = Rig::new();
    let hero = rig.graph.add(rig.dot);
    let nodes = [rig.graph.add(Label::new("Hi")), rig.graph.add_to(hero, rig.dot), hero];
    let quads_stamp = |rig: &mut Rig| rig.frame(0.5).graph.layers()[0].list.rope.quads_stamp();
    let before = quads_stamp(&mut rig);
    for node in nodes {
        let places = rig.places();
        rig.tick(|graph, _| _ = graph[node].translate((8.0, 0.0)));
        assert!(quads_stamp(&mut rig) == before && rig.places() != places);
    }
}

#[test]
fn a_camera_that_only_turns_does_not_have_text_made_again() {
    let mut rig = Rig::new();
    rig.graph.add(Label::new("Signpost"));
    let before = rig.frame(1.0).stamps();
    for _ in 0..50 {
        rig.tick(|_, camera| camera.rotation += 0.1);
        assert_eq!(rig.frame(0.5).stamps(), before);
    }
}

#[test]
fn a_steady_tick_and_frame_allocate_nothing() {
    let (mut rig, dots) = field();
    let hero = rig.graph.add(Animation::new(SWING));
    rig.graph.add_to(hero, Attachment::new("hand"));
    rig.graph.add(Parallax::new(0.5));
    let pips = rig.graph.add(Pips::new(3));
    let score = rig.graph.add_to_screen(Label::new(""));
    let (dot, mut bullet) = (rig.dot, rig.graph.add(rig.dot));
    rig.camera.follow(hero);

    let mut play = || {
        let mut rng = Rng::new(1);
        for tick in 0..120_u8 {
            rig.tick(|graph, _| {
                for &dot in dots.iter().step_by(if tick % 40 == 0 { 1 } else { 100 }) {
                    graph[dot].translate((somewhere(&mut rng).x, 0.0));
                }
                graph[hero].translate((1.0, 0.0)).set_z(i32::from(tick % 3) - 1);
                graph.animation(hero).play(SWING);
                while graph.next_clip_event().is_some() {}
                graph.content_mut::<Pips>(pips).unwrap().count = tick % 4;
                graph.label(score).set_text(tick);
                graph.draw(hero).circle((0.0, 0.0), 4.0, Color::RED);
                graph.remove(bullet);
                bullet = graph.add(dot);
            });
            rig.frame(0.3).frame(0.8);
        }
    };
    // Chunks swap places as they split, so it takes a while for each to have room enough.
    (0..20).for_each(|_| play());
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
