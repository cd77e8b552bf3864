//! Scripted play of the `crowd` demo.

use std::path::{Path, PathBuf};

use nut_demos::crowd::{self, Battle, Bubble, Soldier, Tally};
use nut_engine::prelude::*;

use crate::command::{demos, run};

/// In the tilted view, where each is drawn at the place where he stands.
pub fn battle(model: Option<&Path>, count: u32) -> Headless {
    let mut game = crowd::app().headless(|cx| Battle::new(cx, model, count)).unwrap();
    game.tap(Key::Digit2);
    game
}

fn soldiers(game: &Headless) -> impl Iterator<Item = (Entity, &Soldier, Vec2)> {
    let stage = game.stage();
    stage.entities.iter::<Soldier>().map(|(id, it)| (id, it, stage.position(id).unwrap()))
}

fn tally(game: &mut Headless) -> Tally {
    *Tally::of(game.stage_mut())
}

fn own_model() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("models/soldier.glb")
}

#[test]
fn the_armies_meet_and_the_fallen_are_replaced() {
    let mut game = battle(None, 200);
    let gap = |game: &Headless| {
        let front = |way| {
            let army = soldiers(game).filter(|it| it.1.way == way);
            army.map(|it| it.2.x * way).fold(f32::MIN, f32::max)
        };
        -front(1.0) - front(-1.0)
    };
    assert!(gap(&game) > 200.0);
    assert!((0.0..70.0).contains(&gap(game.run(120).unwrap())));

    game.run(400).unwrap();
    assert!(soldiers(&game).any(|it| it.1.has_fallen()));
    assert_eq!(game.stage().member_count(), soldiers(&game).count());
    let standing = soldiers(&game).filter(|it| !it.1.has_fallen()).count();
    assert!((196..=200).contains(&standing), "{standing}");
}

#[test]
fn notifies_count_the_steps_and_the_blows_and_are_heard() {
    let mut game = battle(None, 100);
    // In half a second, a runner takes one or two steps.
    let Tally { footsteps, hits } = tally(game.start_mix().run(30).unwrap());
    assert!((100..=200).contains(&footsteps) && hits == 0, "{footsteps}, {hits}");
    assert!(game.take_mix().peak() > 0.01);
    assert!(tally(game.run(270).unwrap()).hits >= 5);
}

#[test]
fn the_bubble_slows_and_highlights_only_those_inside_it() {
    let (mut game, mouse) = (battle(None, 200), vec2(250.0, 480.0));
    game.move_mouse(mouse).run(2).unwrap();
    let before: Vec<_> = soldiers(&game).map(|it| (it.0, it.2)).collect();
    game.run(1).unwrap();

    let (stage, mut steps) = (game.stage_mut(), [Vec::new(), Vec::new()]);
    for (soldier, start) in before {
        // The chest is about 29 units above the feet.
        let beyond = stage.camera.to_view(start - vec2(0.0, 29.0)).distance(mouse) - Bubble::RADIUS;
        let step = stage.position(soldier).unwrap().distance(start);
        if beyond.abs() > 10.0 {
            assert_eq!(stage.member(soldier).unwrap().overlay().is_some(), beyond < 0.0);
            steps[usize::from(beyond > 0.0)].push(step);
        }
    }
    let [inside, outside] = steps;
    let full = outside.iter().copied().fold(0.0, f32::max);
    assert!(inside.len() > 5 && full > 1.0);
    assert!(inside.iter().all(|step| (step / full - Bubble::SLOW).abs() < 0.01), "{inside:?}");
    assert!(outside.iter().all(|step| step / full > 0.99), "{outside:?}");
}

#[test]
fn a_click_freezes_them_until_they_thaw() {
    let mut game = battle(None, 200);
    game.move_mouse((250.0, 480.0)).tap(MouseButton::Left).run(2).unwrap();
    let stage = game.stage();
    let is_frozen = |it: &(Entity, &Soldier, Vec2)| stage.clocks.speed(stage.zone(it.0)) == 0.0;
    let (soldier, _, place) = soldiers(&game).find(is_frozen).unwrap();
    let look = |game: &mut Headless| {
        let member = game.stage_mut().member(soldier).unwrap();
        (member.position(), member.time(), member.overlay().is_some())
    };
    let frozen = look(&mut game);
    assert_eq!(frozen, (place, frozen.1, true));
    assert_eq!(look(game.move_mouse((5.0, 5.0)).run(100).unwrap()), frozen);
    let thawed = look(game.run(150).unwrap());
    assert!(thawed.1 != frozen.1 && !thawed.2);
}

#[test]
fn there_are_as_many_members_as_were_asked_for() {
    for count in [2, 3, 77, 5000] {
        assert_eq!(battle(None, count).run(2).unwrap().stage().member_count(), count as usize);
    }
}

#[test]
fn any_model_walks_and_fights() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let data = root.join(std::env::var("NUT_TEST_DATA").unwrap_or("../shared".into()));
    let guests = ["Fox/Fox.glb", "CesiumMan/cesium_man.gltf", "SimpleSkin/SimpleSkin.gltf"];
    for model in guests.map(|it| data.join("assets/gltf").join(it)).into_iter().chain([own_model()])
    {
        if !model.exists() {
            println!("skipped: {} is absent", model.display());
            continue;
        }
        let Tally { footsteps, hits } = tally(battle(Some(&model), 20).run(240).unwrap());
        assert!(footsteps > 0 && hits > 0, "{}", model.display());
    }
}

#[test]
fn a_bad_model_or_count_fails_with_a_reason() {
    let folder = tempfile::tempdir().unwrap();
    let cut = folder.path().join("cut.glb");
    std::fs::write(&cut, &std::fs::read(own_model()).unwrap()[..5000]).unwrap();
    for (arguments, reason) in [
        (["crowd", "--model", cut.to_str().unwrap()], "cut.glb"),
        (["crowd", "--model", "nowhere.gltf"], "nowhere.gltf"),
        (["crowd", "--count", "1"], "--count"),
        (["pinball", "--count", "10"], "only the demo `crowd`"),
    ] {
        let complaint = run(demos().args(arguments).arg("--headless")).unwrap_err();
        assert!(complaint.contains(reason), "{complaint}");
    }
}
