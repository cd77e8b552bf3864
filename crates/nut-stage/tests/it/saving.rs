//! Snapshots, hashes, effects, and what a tick allocates.

use nut_input::Input;
use nut_math::{Color, Vec2, vec2};
use nut_scene::{Animation, Group};
use nut_stage::{Component, Stage};
use nut_timescale::Tween;
use serde::{Deserialize, Serialize, Serializer};

use crate::art::FLAP;
use crate::rig::{Age, Touched, ball, drifter, floor, get, run, scrub, tick, with_history};

#[test]
fn going_back_over_spawns_and_despawns_brings_back_ids_order_and_components() {
    for is_rewind in [false, true] {
        let mut stage = with_history();
        let spawn = |stage: &mut Stage| {
            stage.spawn().with_node(Group).with_body(ball().sensor()).with(Age::default()).id()
        };
        let all = [(); 3].map(|()| spawn(&mut stage));
        let look = |stage: &Stage| {
            let entities = stage.entities.iter::<Age>();
            let entities = entities.map(|(it, age)| (it, age.clone(), stage.body_id(it)));
            (Vec::from_iter(entities), Vec::from_iter(stage.graph.subtree(stage.graph.world())))
        };
        run(&mut stage, 3);
        let (snapshot, before) = (stage.snapshot(), look(&stage));
        stage.despawn(all[0]);
        stage.entities.remove::<Age>(all[1]);
        let undone = tick(&mut stage, spawn);
        if is_rewind {
            scrub(&mut stage, 1.0, 1)
        } else {
            stage.restore(&snapshot)
        }
        assert_eq!(look(&stage), before);
        assert!(!stage.entities.contains(undone));
        assert_eq!(spawn(&mut stage) == undone, !is_rewind);
    }
}

#[test]
fn the_hash_sees_every_part_of_the_stage_and_a_restore_undoes_it() {
    let mut stage = Stage::new(60);
    let entity = stage.spawn().with_node(Group).with_body(ball()).with(Age::default()).id();
    let node = stage.node_id(entity).unwrap();
    let (snapshot, hash) = (stage.snapshot().clone(), stage.hash());
    let changes: [&dyn Fn(&mut Stage); 10] = [
        &|stage| _ = stage.rng.bits(),
        &|stage| stage.background = Color::RED,
        &|stage| stage.camera.zoom = 2.0,
        &|stage| stage.clocks.hit_stop(0.1),
        &|stage| _ = stage.graph[node].set_z(1),
        &|stage| stage.body(entity).unwrap().set_velocity(Vec2::X),
        &|stage| stage.entities.get_mut::<Age>(entity).unwrap().updates = 1,
        &|stage| _ = stage.entities.insert_resource(7_u8),
        &|stage| stage.tween_rotation(node, Tween::new(0.0, 1.0, 1.0)),
        &|stage| stage.set_exempt(entity, true),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        change(&mut stage);
        assert_ne!(stage.hash(), hash, "change {index}");
        stage.restore(&snapshot);
        assert_eq!(stage.hash(), hash, "change {index}");
    }
}

#[test]
fn a_snapshot_from_a_scenes_update_can_be_restored_in_a_later_one() {
    let mut stage = with_history();
    stage.spawn().with_node(Animation::new(FLAP)).with_body(drifter());
    let snapshot = tick(&mut stage, |stage| stage.snapshot());
    let hash = stage.hash();
    run(&mut stage, 9);
    tick(&mut stage, |stage| stage.restore(&snapshot));
    assert_eq!((stage.hash(), stage.history_seconds()), (hash, 0.0));
}

#[derive(Clone, Deserialize)]
struct Socket;

impl Component for Socket {}

impl Serialize for Socket {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(serde::ser::Error::custom("no"))
    }
}

#[test]
#[should_panic(expected = "saving::Socket")]
fn a_component_that_cannot_be_saved_is_named() {
    let mut stage = Stage::new(60);
    stage.spawn().with(Socket);
    stage.hash();
}

#[test]
fn a_component_that_cannot_be_saved_or_loaded_ends_the_history_and_the_game_goes_on() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Sparse(#[serde(skip_serializing_if = "Option::is_none")] Option<u8>, u8);
    impl Component for Sparse {}

    for can_be_saved in [false, true] {
        let mut stage = with_history();
        let spawn = stage.spawn().with(Age::default());
        let entity =
            if can_be_saved { spawn.with(Sparse(None, 9)) } else { spawn.with(Socket) }.id();
        run(&mut stage, 5);
        scrub(&mut stage, 1.0, 3);
        assert_eq!((stage.ticks(), stage.history_seconds()), (8, 0.0));
        assert!(get::<Age>(&stage, entity).updates >= 7);
    }
}

/// Runs a tick that emits these sounds, and gives those that come out.
fn play(stage: &mut Stage, sounds: &[u8]) -> Vec<(u64, u8)> {
    tick(stage, |stage| sounds.iter().for_each(|&sound| stage.emit(sound)));
    std::iter::from_fn(|| stage.next_effect()).collect()
}

#[test]
fn replayed_ticks_repeat_no_effect_and_lose_no_new_one() {
    let mut stage = Stage::new(60);
    let snapshot = stage.snapshot();
    assert_eq!(play(&mut stage, &[1, 1, 2]), [(1, 1), (1, 1), (1, 2)]);
    assert_eq!(play(&mut stage, &[3]), [(2, 3)]);
    for new in [&[(1, 1), (1, 3)][..], &[]] {
        stage.restore(&snapshot);
        assert_eq!(play(&mut stage, &[1, 2, 1, 1, 3]), new);
        assert_eq!(play(&mut stage, &[3]), []);
    }
    assert_eq!(play(&mut stage, &[3]), [(3, 3)]);
}

#[test]
fn what_happens_again_after_a_rewind_is_heard_again() {
    let mut stage = with_history();
    run(&mut stage, 1);
    assert_eq!(play(&mut stage, &[1]), [(2, 1)]);
    scrub(&mut stage, 1.0, 1);
    assert_eq!((play(&mut stage, &[1]), stage.ticks()), (vec![(4, 1)], 2));
}

#[test]
fn effects_are_taken_by_type_and_dropped_after_600_ticks() {
    let mut stage = Stage::new(60);
    (0..2).for_each(|_| stage.emit('a'));
    assert_eq!(play(&mut stage, &[1]), [(1, 1)]);
    run(&mut stage, 599);
    assert_eq!(stage.next_effect(), Some((0, 'a')));
    run(&mut stage, 1);
    assert_eq!(stage.next_effect::<char>(), None);
}

#[test]
fn a_steady_tick_allocates_nothing_with_or_without_a_history() {
    for seconds in [0.0, 1.0] {
        let (mut stage, input) = (Stage::new(60), Input::new());
        stage.keep_history(seconds);
        stage.physics.add(floor()).unwrap();
        let layer = stage.graph.add(Group);
        stage.tween_opacity(layer, Tween::new(0.0, 1.0, 1.0).forever());
        for index in 0..20 {
            let entity = stage.spawn().with_node(Animation::new(FLAP)).with_body(drifter());
            let entity = entity.with(Age::default()).with(Touched::default());
            entity.under(layer).at(vec2(index as f32 * 30.0, -8.0));
        }
        run(&mut stage, 600);
        let ticks = || (0..120).for_each(|_| stage.step(&input).unwrap());
        assert_eq!(allocation_counter::measure(ticks).count_total, 0, "{seconds} s of history");
    }
}
