use nut_engine::prelude::*;

use crate::support::{app, frame_at, idle, log, logged, updating};

#[test]
fn the_overlay_pauses_steps_and_resumes() {
    let mut game = updating(app(), idle);
    assert_eq!(game.tap(Key::F5).run(2).unwrap().ticks(), 2, "the overlay is closed");
    game.tap(Key::F3).tap(Key::F5).run(5).unwrap().frame(frame_at(10)).unwrap();
    assert_eq!(game.ticks(), 2);
    assert_eq!(game.tap(Key::F6).run(5).unwrap().ticks(), 3);
    assert_eq!(game.tap(Key::F5).run(5).unwrap().ticks(), 8);
    assert_eq!(game.tap(Key::F6).run(5).unwrap().ticks(), 9, "a step pauses");
    assert_eq!(game.tap(Key::F3).run(5).unwrap().ticks(), 14, "closing it resumes");
}

#[test]
fn its_keys_are_the_games_only_while_it_has_no_use_for_them() {
    let listen = |cx: &mut Context| {
        for key in [Key::F3, Key::F4, Key::Space] {
            if cx.input.pressed(key) {
                log(cx, format!("{key:?}"));
            }
        }
    };
    let mut game = updating(app(), listen);
    game.tap(Key::F4).run(1).unwrap();
    game.tap(Key::F3).tap(Key::F4).tap(Key::F5).tap(Key::Space).run(3).unwrap();
    game.tap(Key::F6).run(1).unwrap();
    assert_eq!(logged(&mut game), ["F4", "Space"]);

    let mut game = updating(app().with_debug_key(None), listen);
    game.tap(Key::F3).tap(Key::F4).run(1).unwrap();
    assert_eq!(logged(&mut game), ["F3", "F4"]);
}
