use nut_demos::platformer::{OptionsMenu, Pause, Title};

use super::*;

/// Taps each button, and waits out any fade.
fn tap_all<B: Into<Button>>(game: &mut Headless, buttons: impl IntoIterator<Item = B>) {
    for button in buttons {
        game.run(2).unwrap().tap(button).run(45).unwrap();
    }
}

#[test]
fn the_pause_holds_the_level_still_under_the_options() {
    let mut game = level_at(4.0, 8.0);
    game.tap(PadButton::Start).run(1).unwrap();
    tap_all(&mut game, [PadButton::Down, PadButton::South]);
    assert!(game.scene::<OptionsMenu>().is_some());
    tap_all(&mut game, [PadButton::East]);
    assert!(game.scene::<Pause>().is_some());
    game.tap(PadButton::Start).run(1).unwrap();
    assert_eq!(feet(&game), feet(level_at(4.0, 8.0).run(1).unwrap()));
}

#[test]
fn the_pause_can_start_the_level_again_or_leave_it() {
    let mut game = level_at(9.0, 11.0);
    assert_eq!(hero(&game).coins, 1);
    tap_all(&mut game, [Key::Escape, Key::Down, Key::Down, Key::Enter]);
    assert_eq!(hero(&game).coins, 0);
    tap_all(&mut game, [Key::Escape, Key::Down, Key::Down, Key::Down, Key::Enter]);
    assert!(game.scene::<Title>().is_some());
}

#[test]
fn volume_and_bindings_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || {
        let app = platformer::app().with_saves(Saves::in_folder(folder.path()));
        app.headless(platformer::start).unwrap()
    };
    let mut game = launch();
    let usual = game.audio().bus_volume(Bus::MUSIC);
    tap_all(&mut game, [Key::Down, Key::Enter, Key::Left, Key::Left]);
    let chosen = game.audio().bus_volume(Bus::MUSIC);
    assert!(chosen < usual);
    tap_all(&mut game, [Key::Down; 6]);
    tap_all(&mut game, [Key::Enter, Key::V]);
    game.quit().unwrap();

    let mut game = launch();
    assert_eq!(game.audio().bus_volume(Bus::MUSIC), chosen);
    tap_all(&mut game, [Key::Enter]);
    assert_eq!(doing(game.tap(Key::Space).run(1).unwrap()), Move::Stand);
    assert_eq!(doing(game.tap(Key::V).run(1).unwrap()), Move::Jump);
}

#[test]
fn the_title_and_the_level_have_music() {
    for mut game in [platformer::app().headless(platformer::start).unwrap(), level_at(4.0, 13.0)] {
        game.start_mix().run(60).unwrap().take_mix();
        let peak = game.run(60).unwrap().take_mix().peak();
        assert!(peak > 0.02, "{peak}");
    }
}

#[test]
fn with_the_music_off_only_a_move_is_heard() {
    let mut game = level_at(4.0, 13.0);
    game.audio().set_bus_volume(Bus::MUSIC, 0.0);
    game.start_mix();
    game.run(60).unwrap().take_mix();
    assert!(game.run(20).unwrap().take_mix().peak() < 0.001);
    assert!(game.tap(Key::Space).run(10).unwrap().take_mix().peak() > 0.02);
}
