//! Actions, gamepads and rumble in whole games.

use std::path::Path;

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::support::{app, frame_at, idle, log, logged, updating};

fn bindings() -> Bindings {
    Bindings::new()
        .with_action("jump", (Key::Space, PadButton::South))
        .with_action("left", (Key::A, PadButton::LeftStickLeft))
        .with_action("right", (Key::D, PadButton::LeftStickRight))
        .with_axis("run", "left", "right")
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Hero {
    x: f32,
    jumps: u32,
    /// A game shows its bindings, so they reach the stage by this way too.
    hints: Vec<String>,
}

impl Component for Hero {
    fn update(&mut self, cx: &mut Update) {
        self.x += cx.input.value("run");
        if cx.input.pressed("jump") {
            self.jumps += 1;
            cx.stage.emit(Rumble::new(0.5, 0.05));
        }
        // A load that the replaying game skips is made up for only when the next tick starts.
        if !cx.input.pressed(Key::F5) {
            self.hints.push(cx.input.bindings().label("jump", Scheme::Keyboard));
        }
    }
}

/// Loads the player's bindings, if they have any, at the start and on F5. L loads them or the
/// defaults. With Tab held, any other key becomes the one that jumps.
fn level(cx: &mut Context) -> Result<impl Scene + use<>> {
    let load = |cx: &mut Context| {
        cx.shared.get().into_iter().for_each(|saved| cx.input.load_bindings(saved));
    };
    cx.input.set_bindings(bindings());
    load(cx);
    let hints = vec![cx.input.bindings().label("jump", Scheme::Keyboard)];
    cx.stage.spawn().with(Hero { hints, ..Hero::default() });
    Ok(move |cx: &mut Context| {
        if cx.input.pressed(Key::F5) {
            load(cx);
        } else if cx.input.pressed(Key::L) {
            cx.input.load_bindings(&cx.shared.get().cloned().unwrap_or_default());
        } else if let Some(key) = cx.input.captured(Scheme::Keyboard)
            && cx.input.was_down(Key::Tab)
        {
            cx.input.bindings_mut().rebind("jump", Scheme::Keyboard, key);
        }
    })
}

fn with_saved(app: App, jump: Key, dead_zone: f32) -> App {
    let mut bindings = bindings();
    bindings.rebind("jump", Scheme::Keyboard, jump);
    bindings.set_dead_zone(dead_zone);
    app.with_shared(bindings.saved())
}

fn record(app: App, seed: u64, file: &Path) -> u64 {
    let mut rng = Rng::new(seed);
    let mut game = app.with_recording(file).headless(level).unwrap();
    for _ in 0..400 {
        let key = *rng.pick(&[Key::Space, Key::J, Key::K, Key::A, Key::D, Key::Tab]).unwrap();
        let pad = rng.range(0..2_u32) as u8;
        match rng.range(0..20) {
            0 => game.unplug_pad(pad),
            1 => game.tap_on(pad, PadButton::South),
            2 => game.tap(Key::F5),
            3 => game.tap(Key::L),
            4..7 => game.move_stick(pad, Stick::Left, rng.direction() * rng.range(0.0..1.0)),
            7..13 => game.press(key),
            _ => game.release(key),
        };
        game.frame(frame_at(rng.range(25..200))).unwrap();
    }
    game.run(1).unwrap().quit().unwrap();
    game.hash()
}

#[test]
fn a_replay_has_the_same_hash_whatever_the_player_has_saved_or_rebound() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    let players: [fn() -> App; 3] =
        [app, || with_saved(app(), Key::J, 0.05), || with_saved(app(), Key::A, 0.6)];
    let mut hashes = Vec::new();
    for recorder in players {
        let hash = record(recorder(), 1, &file);
        for (player, rate) in players.into_iter().zip([30, 60, 144]) {
            let mut game = player().with_replay(&file).headless(level).unwrap();
            while game.is_replaying() {
                game.frame(frame_at(rate)).unwrap();
            }
            assert_eq!(game.hash(), hash);
        }
        assert!(!hashes.contains(&hash), "the bindings must matter to the play");
        hashes.push(hash);
    }
}

#[test]
fn a_recording_without_bindings_plays_on_the_defaults_and_then_lets_go_of_them() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    let mut recording = nut_engine::input::Recording::new(60);
    recording.end_tick(vec2(64.0, 48.0), true);
    recording.save(&file).unwrap();

    let mut game = with_saved(app(), Key::J, 0.2).with_replay(&file).headless(level).unwrap();
    assert_eq!(game.run(1).unwrap().input().bindings().label("jump", Scheme::Keyboard), "Space");
    game.tap(Key::F5).run(1).unwrap();
    assert_eq!(game.input().bindings().label("jump", Scheme::Keyboard), "J");
}

#[test]
fn a_scene_rumbles_for_the_same_time_at_any_tick_rate() {
    let mut game = updating(app().with_tick_rate(100), |cx| {
        if cx.input.text() == "go" {
            cx.input.rumble(Rumble::new(0.75, 0.1));
        }
    });
    assert_eq!(game.plug_pad(1).type_text("go").run(10).unwrap().motors(1).strong, 0.75);
    assert_eq!(game.run(1).unwrap().motors(1).strong, 0.0);
}

#[test]
fn a_components_rumble_is_not_repeated_by_a_rollback() {
    let mut game = app().with_bindings(bindings()).headless(|_| Ok(idle)).unwrap();
    game.stage_mut().spawn().with(Hero::default());
    let before = game.run(1).unwrap().stage().snapshot();
    assert_eq!(game.tap(PadButton::South).run(1).unwrap().motors(0).weak, 0.5);

    game.run(10).unwrap().stage_mut().restore(&before);
    assert_eq!(game.tap(PadButton::South).run(1).unwrap().motors(0).weak, 0.0);
    assert_eq!(game.tap(PadButton::South).run(1).unwrap().motors(0).weak, 0.5);
}

#[test]
fn the_pad_button_that_closes_a_menu_does_not_jump_in_the_game() {
    let menu = |cx: &mut Context| {
        if cx.input.pressed("jump") {
            cx.scenes.pop();
        }
    };
    let mut game = updating(app().with_bindings(bindings()), move |cx| {
        let input = &cx.input;
        log(cx, format!("{} {}", input.repeated("jump"), input.value("run")));
        if cx.input.pressed(PadButton::Start) {
            cx.scenes.push(move |_: &mut Context| Ok(menu));
        }
    });
    game.move_stick(0, Stick::Left, Vec2::X).tap(PadButton::Start).run(1).unwrap();
    game.move_stick(0, Stick::Left, Vec2::ZERO).press(PadButton::South).run(2).unwrap();
    assert_eq!(logged(&mut game), ["false 1", "false 0"]);
}
