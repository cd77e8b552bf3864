use nut_engine::audio::Mix;
use nut_engine::prelude::*;

use crate::support::{app, idle};

/// A constant level, so a mix's last sample says how many are playing. It lasts a second.
const HUM: Sound = Sound::named("hum");

fn hum() -> SoundData {
    SoundData::from_samples(&[0.1; 8000], 8000)
}

fn listened_to<S: Scene>(setup: impl FnOnce(&mut Context) -> S) -> Headless {
    let mut game = app()
        .headless(|cx| {
            cx.assets.add_sound("hum", hum());
            Ok(setup(cx))
        })
        .unwrap();
    game.start_mix();
    game
}

fn mix(game: &mut Headless, ticks: u32) -> Mix {
    game.run(ticks).unwrap().take_mix()
}

/// How many hums are heard on each side after a few more ticks.
fn hums(game: &mut Headless) -> [f32; 2] {
    let mix = mix(game, 4);
    [mix.left, mix.right].map(|side| (side[side.len() - 1] * 100.0).round() / 10.0)
}

#[test]
fn a_sound_is_heard_on_the_tick_that_plays_it() {
    let mut game = listened_to(|_| {
        |cx: &mut Context| {
            if cx.input.pressed(Key::Space) {
                cx.stage.play(HUM);
            }
        }
    });
    let silence = mix(&mut game, 30);
    assert_eq!((silence.duration(), silence.peak()), (0.5, 0.0));
    assert_eq!(mix(game.tap(Key::Space), 1).left[0], 0.1);
}

#[test]
fn a_named_file_loads_itself_and_a_missing_one_is_silence() {
    let files = concat!(env!("CARGO_MANIFEST_DIR"), "/../nut-audio/tests/files");
    let mut game = app().with_assets(files).headless(|_| Ok(idle)).unwrap();
    game.start_mix().stage_mut().play(Sound::named("missing.ogg"));
    assert_eq!(mix(&mut game, 5).peak(), 0.0);
    game.stage_mut().play(Sound::named("tone.ogg"));
    assert!((mix(&mut game, 5).loudness() - 0.35).abs() < 0.02);
}

#[test]
fn a_sound_is_panned_as_the_camera_passes_it() {
    let mut game = listened_to(|cx| {
        cx.stage.play(HUM.looping().at((500.0, 0.0)));
        idle
    });
    let heard = [0.0, 468.0, 500.0, 532.0].map(|x| {
        game.stage_mut().camera.teleport((x, 0.0));
        hums(&mut game)
    });
    assert_eq!(heard, [[0.0, 0.0], [0.5, 1.3], [1.0, 1.0], [1.3, 0.5]]);
}

#[test]
fn a_sound_that_follows_a_clock_lasts_longer_in_slow_motion() {
    let mut game = listened_to(|cx| {
        cx.stage.clocks.set_scale(ZoneId::GLOBAL, 0.5).unwrap();
        cx.stage.play(HUM.following(ZoneId::GLOBAL));
        cx.stage.play(HUM);
        idle
    });
    let heard = [50, 56, 6].map(|ticks| hums(game.run(ticks).unwrap())[0]);
    assert_eq!(heard, [2.0, 1.0, 0.0]);
}

#[test]
fn a_rollback_is_heard_once() {
    let mut game = listened_to(|_| {
        |cx: &mut Context| {
            if cx.stage.ticks() == 2 {
                cx.stage.play(HUM);
            }
        }
    });
    let start = game.stage().snapshot();
    assert_eq!(hums(&mut game), [1.0, 1.0]);
    game.stage_mut().restore(&start);
    assert_eq!(hums(&mut game), [1.0, 1.0]);
}

#[test]
fn a_scenes_last_tick_and_its_hooks_are_heard() {
    struct Leaving;
    impl Scene for Leaving {
        fn enter(&mut self, cx: &mut Context) {
            cx.stage.play(HUM);
        }
        fn update(&mut self, cx: &mut Context) {
            cx.stage.play(HUM);
            cx.scenes.replace(|_| Ok(idle));
        }
        fn exit(&mut self, cx: &mut Context) {
            cx.stage.play(HUM);
        }
    }
    assert_eq!(hums(&mut listened_to(|_| Leaving)), [3.0, 3.0]);
}

#[test]
fn a_scenes_loops_wait_under_a_menu_and_end_with_it_but_the_music_goes_on() {
    fn menu(cx: &mut Context) {
        if cx.input.pressed(Key::Escape) {
            cx.scenes.pop();
        }
    }
    fn level(cx: &mut Context) {
        if cx.input.pressed(Key::Escape) {
            cx.scenes.push(|_| Ok(menu));
        } else if cx.input.pressed(Key::Enter) {
            cx.scenes.replace(|cx| {
                cx.audio.play(HUM.looping().with_volume(4.0));
                Ok(idle)
            });
        }
    }
    let mut game = listened_to(|cx| {
        cx.audio.play_music(HUM, 0.0);
        cx.audio.play(HUM.looping().with_volume(2.0));
        level
    });
    let heard =
        [Key::Space, Key::Escape, Key::Escape, Key::Enter].map(|key| hums(game.tap(key))[0]);
    assert_eq!(heard, [3.0, 1.0, 3.0, 5.0]);
}

#[test]
fn a_game_that_nobody_listens_to_still_knows_what_plays() {
    let mut game = app()
        .headless(|cx| {
            cx.stage.play(cx.assets.add_sound("hum", hum()));
            Ok(idle)
        })
        .unwrap();
    assert_eq!(game.run(59).unwrap().audio().voices().count(), 1);
    assert_eq!(game.run(2).unwrap().audio().voices().count(), 0);
}
