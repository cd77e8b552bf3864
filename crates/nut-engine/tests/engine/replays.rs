//! Recordings of whole games.

use std::path::Path;
use std::time::Duration;

use nut_engine::input::Recording;
use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::support::{app, frame_at, idle};

#[derive(Clone, Serialize, Deserialize)]
struct Steered;

impl Component for Steered {
    fn update(&mut self, cx: &mut Update) {
        let push = cx.input.arrows() * 900.0 * cx.dt;
        let velocity = cx.body().velocity();
        cx.body().set_velocity(velocity + push);
    }
}

/// A game that depends on all that a recording holds: keys, the pointer, the view and the focus.
fn playground(cx: &mut Context) -> Result<impl Scene + use<>> {
    let floor = Body::fixed(Collider::aabb(4000.0, 40.0)).at(vec2(0.0, cx.window.view_size().y));
    cx.stage.physics.add(floor)?;
    cx.stage.keep_history(1.0);
    Ok(|cx: &mut Context| {
        if cx.input.pressed(MouseButton::Left) {
            let at = cx.stage.camera.to_world(cx.input.mouse_position());
            let ball = Body::new(Collider::circle(cx.stage.rng.range(4.0..12.0)));
            cx.stage
                .spawn()
                .with_node(Group)
                .with_body(ball)
                .with(Steered)
                .with(Lifetime::new(2.0))
                .at(at);
        }
        if cx.input.pressed(Key::Space) || !cx.window.is_focused() {
            cx.stage.clocks.hit_stop(0.05);
        }
        if cx.input.down(Key::R) {
            cx.stage.rewind(1.5);
        }
        if cx.input.pressed(Key::Escape) {
            cx.scenes.push(pause).with_fade_through(Color::BLACK, 0.1);
        }
    })
}

fn pause(_: &mut Context) -> Result<impl Scene + use<>> {
    Ok(|cx: &mut Context| {
        if cx.input.any_pressed([Key::Escape, Key::Space]) {
            cx.scenes.pop();
        }
    })
}

/// Plays at an uneven frame rate, and returns the final hash.
fn record_random_play(seed: u64, file: &Path) -> u64 {
    let mut rng = Rng::new(seed);
    let mut game = app().with_recording(file).headless(playground).unwrap();
    for _ in 0..300 {
        let key = *rng.pick(&[Key::Left, Key::Right, Key::Up, Key::Space, Key::R]).unwrap();
        match rng.range(0..40) {
            0 => game.tap(Key::Escape),
            1 => game.resize(rng.range(50..900), rng.range(50..900), rng.range(1.0..2.0)),
            2..8 => game.press(key),
            8..24 => game.release(key),
            _ => game.move_mouse(rng.direction() * 40.0).tap(MouseButton::Left),
        };
        game.frame(Duration::from_millis(rng.range(1..40))).unwrap();
    }
    game.run(1).unwrap().quit().unwrap();
    game.hash()
}

fn replay_at(frames_per_second: u32, app: App) -> Headless {
    let mut game = app.headless(playground).unwrap();
    while game.is_replaying() {
        game.frame(frame_at(frames_per_second)).unwrap();
    }
    game
}

#[test]
fn a_recording_gives_one_hash_at_any_frame_rate_in_any_window() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    let mut hashes = Vec::new();
    for seed in 0..12 {
        let hash = record_random_play(seed, &file);
        for rate in [30, 60, 144] {
            let game = replay_at(rate, app().with_size(rate * 7, 300).with_replay(&file));
            assert_eq!(game.hash(), hash, "seed {seed} at {rate} frames a second");
        }
        assert!(!hashes.contains(&hash), "different play must give different hashes");
        hashes.push(hash);
    }
}

#[test]
fn a_replay_that_is_recorded_again_gives_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
    record_random_play(20, &first);
    replay_at(60, app().with_replay(&first).with_recording(&second)).quit().unwrap();
    assert_eq!(std::fs::read(first).unwrap(), std::fs::read(second).unwrap());
}

#[test]
fn the_player_is_ignored_until_the_replay_ends_and_its_focus_is_the_recorded_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    let mut recording = Recording::new(60);
    recording.push(InputEvent::KeyDown(Key::A));
    recording.end_tick(vec2(10.0, 20.0), false);
    recording.save(&file).unwrap();

    let watch = |cx: &mut Context| {
        let held: Vec<_> = cx.input.held_keys().collect();
        let seen = (held, cx.window.view_size(), cx.window.is_focused());
        cx.shared.or_default::<Vec<_>>().push(seen);
    };
    let mut game = app().with_replay(&file).headless(|_| Ok(watch)).unwrap();
    game.press(Key::B).run(1).unwrap().press(Key::C).run(1).unwrap();
    let expected = vec![
        (vec![Key::A], vec2(10.0, 20.0), false),
        (vec![Key::A, Key::C], vec2(64.0, 48.0), true),
    ];
    assert_eq!(game.shared().remove(), Some(expected));
}

#[test]
fn a_run_that_panics_is_still_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("crash.nutrec");
    let fragile = |cx: &mut Context| assert!(cx.input.up(Key::X), "the game's own bug");
    let crash = std::panic::catch_unwind(|| {
        let mut game = app().with_recording(&file).headless(|_| Ok(fragile)).unwrap();
        game.run(5).unwrap().press(Key::X).run(1).unwrap();
    });
    assert!(crash.is_err());
    let recording = Recording::load(&file).unwrap();
    assert!(recording.ticks() == 6 && recording.events(5).eq([InputEvent::KeyDown(Key::X)]));
}

#[test]
fn a_game_that_never_starts_leaves_an_older_recording_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    record_random_play(21, &file);
    let before = std::fs::read(&file).unwrap();
    let failing = |_: &mut Context| Err::<fn(&mut Context), _>(Error::new("no hero"));
    assert!(app().with_recording(&file).headless(failing).is_err());
    assert_eq!(std::fs::read(&file).unwrap(), before);
}

#[test]
fn unusable_files_are_refused_before_the_game_starts() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("slow.nutrec");
    Recording::new(30).save(&file).unwrap();
    let message = |app: App| app.headless(|_| Ok(idle)).err().unwrap().to_string();

    let other_rate = message(app().with_replay(&file));
    assert!(other_rate.contains("slow.nutrec") && other_rate.contains("30 ticks"), "{other_rate}");
    let unwritable = message(app().with_recording(file.join("below-a-file")));
    assert!(unwritable.contains("below-a-file"), "{unwritable}");
}

#[test]
fn a_cycle_of_components_ends_the_game_with_its_names() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Hen;
    #[derive(Clone, Serialize, Deserialize)]
    struct Egg;
    impl Component for Hen {
        fn order(order: &mut Order) {
            order.after::<Egg>();
        }
    }
    impl Component for Egg {
        fn order(order: &mut Order) {
            order.after::<Hen>();
        }
    }

    let mut game = app().headless(|_| Ok(idle)).unwrap();
    game.stage_mut().spawn().with(Hen).with(Egg);
    let message = game.run(1).err().unwrap().to_string();
    assert!(message.contains("Hen") && message.contains("Egg") && !game.is_running(), "{message}");
}

#[test]
fn a_second_camera_knows_the_views_size_on_the_tick_of_a_resize() {
    let setup = |cx: &mut Context| {
        cx.stage.more_cameras.push(Camera::new());
        Ok(|cx: &mut Context| {
            assert_eq!(cx.stage.more_cameras[0].view_size(), cx.window.view_size());
        })
    };
    app().headless(setup).unwrap().run(1).unwrap().resize(200, 100, 1.0).run(1).unwrap();
}
