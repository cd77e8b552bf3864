use nut_math::Color;
use nut_stage::{Component, Stage};
use nut_vat::Visual;
use serde::{Deserialize, Serialize};

use super::{field, knight, runner, seen, soldier, time};
use crate::rig::{assert_near, get, run, scrub};

fn hashes(stage: &mut Stage, ticks: u32) -> Vec<u64> {
    let hash_after_tick = |_| {
        run(stage, 1);
        stage.hash()
    };
    (0..ticks).map(hash_after_tick).collect()
}

#[test]
fn members_are_hashed_and_a_restored_stage_plays_on_alike() {
    let (mut stage, crowd) = field();
    let soldier = soldier(&mut stage, crowd);
    run(&mut stage, 18);
    let (snapshot, hash) = (stage.snapshot(), stage.hash());
    seen(&mut stage, 0.5);
    assert_eq!(stage.hash(), hash);
    let first = hashes(&mut stage, 100);
    stage.restore(&snapshot);
    assert_eq!(hashes(&mut stage, 100), first);
    stage.restore(&snapshot);
    stage.member(soldier).unwrap().set_tint(Color::RED);
    assert_ne!(stage.hash(), hash);
}

#[test]
fn a_rewind_takes_members_back_into_a_blend_and_brings_back_the_despawned() {
    let (mut stage, crowd) = field();
    stage.keep_history(5.0);
    let soldier = soldier(&mut stage, crowd);
    run(&mut stage, 18);
    let frames = stage.member(soldier).unwrap().frames();
    assert!(frames.weight < 1.0);
    run(&mut stage, 40);
    let later = stage.member(soldier).unwrap().frames();
    stage.despawn(soldier);
    let newcomer = runner(&mut stage, crowd);
    run(&mut stage, 2);

    scrub(&mut stage, 2.0, 21);
    assert_eq!(stage.member(soldier).unwrap().frames(), frames);
    assert!(stage.member(newcomer).is_none() && stage.member_count() == 1);
    run(&mut stage, 40);
    assert_eq!(stage.member(soldier).unwrap().frames(), later);
}

#[test]
fn exempt_members_carry_on_through_a_rewind() {
    let (mut stage, crowd) = field();
    stage.keep_history(5.0);
    let [plain, hero, fallen] = [(); 3].map(|()| runner(&mut stage, crowd));
    stage.set_exempt(hero, true);
    stage.set_exempt(fallen, true);
    run(&mut stage, 24);
    stage.despawn(fallen);
    let late = stage.spawn().with_member(crowd, &knight()).exempt().id();
    run(&mut stage, 6);
    scrub(&mut stage, 1.0, 18);
    for (entity, expected) in [(plain, 0.2), (hero, 0.8), (late, 0.4)] {
        assert_near(time(&mut stage, entity), expected);
    }
    assert_eq!((stage.member_count(), seen(&mut stage, 0.5)[0].len()), (3, 3));
}

#[derive(Clone, Serialize, Deserialize)]
struct Barracks(Visual);

impl Component for Barracks {}

#[test]
fn a_visual_type_in_a_component_still_spawns_after_a_rewind() {
    let ((mut stage, crowd), knight) = (field(), knight().with_height(40.0));
    stage.reload_model(&knight);
    stage.keep_history(5.0);
    let barracks = stage.spawn().with(Barracks(knight)).id();
    run(&mut stage, 5);
    scrub(&mut stage, 1.0, 2);
    let Barracks(visual) = get(&stage, barracks);
    let recruit = stage.spawn().with_member(crowd, visual.playing("run")).id();
    assert!(stage.member(recruit).unwrap().is_playing("run"));
    assert_near(seen(&mut stage, 1.0)[0][0].scale, 40.0);
}
