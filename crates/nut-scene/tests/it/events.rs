//! The events that animations raise.

use nut_scene::{Animation, Clip, ClipEvent, Graph, NodeId};
use nut_timescale::{Crossing, PlayMode};

use crate::art::{FRAMES, SWING};
use crate::rig::{DT, Rig};

fn spell(event: &ClipEvent) -> String {
    match event.crossing {
        Crossing::Begin => format!("({}", event.name()),
        Crossing::End => format!("{})", event.name()),
        Crossing::Tick => "~".to_owned(),
        _ => event.name().to_owned(),
    }
}

/// The events of some ticks, in one line.
fn listen(rig: &mut Rig, ticks: usize, dt: f32) -> String {
    let drain = |graph: &mut Graph| Vec::from_iter(std::iter::from_fn(|| graph.next_clip_event()));
    let events = (0..ticks).flat_map(|_| rig.tick_of(dt, |graph, _| drain(graph)));
    let events = events.filter(|event| event.crossing != Crossing::Tick);
    events.map(|event| spell(&event)).collect::<Vec<_>>().join(" ")
}

fn playing(animation: Animation) -> (Rig, NodeId) {
    let mut rig = Rig::new();
    let node = rig.graph.add(animation);
    (rig, node)
}

fn abc() -> Clip {
    Clip::new(FRAMES, 10.0).with_event("a", 0).with_event("b", 1).with_event("c", 2)
}

#[test]
fn each_frame_raises_its_event_once_at_any_step() {
    let cases = [
        (abc(), "a b c a b c a b"),
        (abc().with_mode(PlayMode::Once), "a b c"),
        (abc().reversed(), "c b a c b a c b"),
        (abc().with_mode(PlayMode::PingPong), "a b c b a b c b"),
        (SWING.into(), "step (hit hit) step (hit"),
        (Clip::from(SWING).reversed(), "(hit hit) step (hit"),
        (Clip::from(SWING).with_mode(PlayMode::Once), "step (hit hit)"),
    ];
    for (clip, expected) in cases {
        for steps in [1, 2, 5, 45, 300] {
            let (mut rig, _) = playing(Animation::new(&clip));
            assert_eq!(listen(&mut rig, steps, 0.75 / steps as f32), expected, "{steps} steps");
        }
    }
}

#[test]
fn a_range_ticks_once_on_each_tick_that_moves_within_it() {
    let (mut rig, _) = playing(Animation::new(Clip::new(FRAMES, 10.0).with_range("hit", 1..=1)));
    let mut heard = Vec::new();
    for dt in [0.05, 0.05, 0.0, 0.05, 0.05] {
        heard.push(rig.tick_of(dt, |graph, _| String::from_iter(graph.clip_events().map(spell))));
    }
    assert_eq!(heard, ["", "(hit~", "", "~", "hit)"]);
}

#[test]
fn a_clip_tells_the_seconds_of_its_events_in_the_order_of_play() {
    let clip = Clip::new(FRAMES, 4.0).with_event("step", 0).with_range("hit", 1..=2);
    assert!(clip.events().eq([("step", 0.0..0.25), ("hit", 0.25..0.75)]));
    assert!(clip.reversed().events().eq([("step", 0.5..0.75), ("hit", 0.0..0.5)]));
}

#[test]
fn pausing_on_an_event_and_seeking_over_one_raise_nothing() {
    let (mut rig, node) = playing(Animation::new(abc()).with_speed(0.0));
    assert_eq!(listen(&mut rig, 5, DT), "");
    rig.graph.animation(node).speed = 1.0;
    assert_eq!(listen(&mut rig, 6, DT), "a b");
    assert_eq!(listen(&mut rig, 5, 0.0), "");
    assert_eq!(listen(&mut rig, 1, DT), "");
    rig.graph.animation(node).seek(0.25);
    assert_eq!(listen(&mut rig, 2, DT), "");
}

#[test]
fn a_handler_may_change_clip_and_the_range_that_it_cuts_short_still_ends() {
    let (mut rig, node) = playing(Animation::new(SWING));
    let mut heard = Vec::new();
    for _ in 0..13 {
        rig.tick(|graph, _| {
            while let Some(event) = graph.next_clip_event() {
                assert_eq!(event.node, node);
                if event.crossing == Crossing::Begin {
                    graph.animation(event.node).play(abc());
                }
                heard.push(spell(&event));
            }
        });
    }
    assert_eq!(heard.join(" "), "step (hit ~ hit) a b");
}

#[test]
fn events_of_a_removed_node_and_events_that_nobody_took_are_dropped() {
    let (mut rig, node) = playing(Animation::new(abc()));
    assert_eq!(listen(rig.idle(1), 1, DT), "");
    rig.tick_of(1.0, |graph, _| {
        assert!(graph.next_clip_event().is_some());
        graph.remove(node);
        graph.add(Animation::new(abc()));
        assert_eq!(graph.next_clip_event(), None);
    });
}

#[test]
fn events_come_in_the_order_that_nodes_were_added_whatever_their_slots() {
    let mut rig = Rig::new();
    let spares = [0; 5].map(|_| rig.graph.add(Animation::new(abc())));
    spares.into_iter().for_each(|spare| assert!(rig.graph.remove(spare)));
    let nodes = [0; 5].map(|_| rig.graph.add(Animation::new(abc())));
    rig.tick(|graph, _| {
        assert!(std::iter::from_fn(|| graph.next_clip_event()).map(|it| it.node).eq(nodes));
    });
}

#[test]
#[should_panic(expected = "event \"late\" is on frame 3 of a clip with 3")]
fn an_event_past_the_last_frame_is_named() {
    let _ = abc().with_range("late", 1..=3);
}
