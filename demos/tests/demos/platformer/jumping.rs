use nut_demos::platformer::feel::{COYOTE_TIME, JUMP_BUFFER};

use super::*;

/// Whether he jumps when the key comes this many ticks after he has left a ledge.
fn jumps_when_late_by(ticks: u32) -> bool {
    let mut game = level_at(11.0, 11.0);
    run_until(game.press(Key::Right), |game| doing(game) == Move::Fall);
    game.run(ticks - 1).unwrap().press(Key::Space).run(1).unwrap();
    doing(&game) == Move::Jump
}

/// Whether he jumps when the key comes this many ticks before he stands again.
fn jumps_when_early_by(ticks: u32) -> bool {
    let fall = run_until(&mut level_at(4.0, 8.0), |game| doing(game) == Move::Stand);
    let mut game = level_at(4.0, 8.0);
    game.run(fall - ticks - 1).unwrap().press(Key::Space).run(ticks + 3).unwrap();
    doing(&game) == Move::Jump
}

fn height_when_held_for(ticks: u32) -> f32 {
    let mut game = level_at(4.0, 13.0);
    let ground = feet(&game).y;
    game.press(Key::Space).run(ticks).unwrap().release(Key::Space);
    run_until(&mut game, |game| doing(game) == Move::Fall);
    ground - feet(&game).y
}

#[test]
fn he_can_jump_for_the_coyote_time_after_a_ledge_and_no_longer() {
    let ticks = (COYOTE_TIME * 60.0).round() as u32;
    assert!((1..ticks - 1).all(jumps_when_late_by));
    assert!(!(ticks..ticks + 5).any(jumps_when_late_by));
}

#[test]
fn an_early_press_jumps_on_landing_unless_it_is_older_than_the_buffer() {
    let ticks = (JUMP_BUFFER * 60.0) as u32;
    assert!((1..=ticks).all(jumps_when_early_by));
    assert!(!(ticks + 1..ticks + 6).any(jumps_when_early_by));
}

#[test]
fn coyote_time_gives_no_second_jump() {
    let mut game = level_at(4.0, 13.0);
    game.press(Key::Space).run(1).unwrap().release(Key::Space).press(Key::Space);
    game.run(4).unwrap();
    assert_eq!(hero(&game).machine().recent().filter(|it| it.to == Move::Jump).count(), 1);
}

#[test]
fn the_longer_the_key_is_held_the_higher_he_jumps() {
    let [tap, half, full] = [1, 8, 20].map(height_when_held_for);
    assert!(tap < 1.2 * TILE && tap + 30.0 < half && half + 20.0 < full, "{tap} {half} {full}");
    assert!((2.5 * TILE..3.0 * TILE).contains(&full), "{full}");
}

#[test]
fn he_jumps_up_through_a_plank_stands_on_it_and_drops_through_it() {
    let mut game = level_at(9.5, 13.0);
    game.press(Key::Space).run(60).unwrap();
    assert_eq!((doing(&game), (feet(&game).y / TILE).round()), (Move::Stand, 11.0));
    game.tap(Key::Down).run(40).unwrap();
    assert_eq!((doing(&game), (feet(&game).y / TILE).round()), (Move::Stand, 13.0));
}
