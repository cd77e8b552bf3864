use nut_audio::Mix;
use nut_math::{Rect, Vec2, vec2};
use nut_sound::Listener;
use nut_timescale::ZoneId;

use crate::support::{Desk, HIGH, LEVEL, LOW, assert_near, assert_tones, level};

const VIEW: Rect = Rect { min: vec2(-100.0, -50.0), max: vec2(100.0, 50.0) };

/// A world whose clocks all run at one speed.
struct Speed(f32);

impl Listener for Speed {
    fn locate(&self, _: Vec2) -> Vec2 {
        Vec2::ZERO
    }

    fn speed(&self, _: ZoneId) -> f32 {
        self.0
    }
}

fn sides(mix: &Mix) -> Vec2 {
    vec2(level(&mix.left, 300.0), level(&mix.right, 300.0)) / LEVEL
}

fn heard_at(x: f32, y: f32) -> Vec2 {
    let mut desk = Desk::new();
    desk.audio.play(LOW.at((x, y)));
    desk.audio.listen(0, &VIEW);
    sides(&desk.mix(6))
}

#[test]
fn a_sound_in_view_is_panned_to_its_side_at_the_same_power() {
    let across = [-100.0, -50.0, 0.0, 50.0, 100.0].map(|x| heard_at(x, 40.0));
    assert!(across.is_sorted_by(|a, b| a.x > b.x && a.y < b.y));
    across.iter().for_each(|sides| assert_near(sides.length_squared(), 2.0, 0.01));
    assert_near(across[2].x, across[2].y, 1e-6);
    assert!(across[0].x > 2.0 * across[0].y && across[0].y > 0.3);
}

#[test]
fn a_sound_fades_outside_the_view_to_silence_a_whole_view_away() {
    let below = [50.0, 75.0, 100.0, 150.0, 1e9].map(|y| heard_at(0.0, y).x);
    for (level, expected) in below.into_iter().zip([1.0, 0.5625, 0.25, 0.0, 0.0]) {
        assert_near(level, expected, 0.001);
    }
    assert_eq!(heard_at(-300.0, 0.0), Vec2::ZERO);
}

#[test]
fn a_distant_loop_is_heard_once_it_is_moved_near() {
    let mut desk = Desk::new();
    let voice = desk.audio.play(LOW.looping().at((1000.0, 0.0)));
    desk.audio.listen(0, &VIEW);
    assert_eq!(desk.mix(100).peak(), 0.0);
    desk.audio.set_position(voice, (80.0, 0.0));
    desk.audio.listen(0, &VIEW);
    let sides = sides(&desk.settled());
    assert!(sides.y > 1.2 && sides.x < 0.7, "{sides}");
}

#[test]
fn only_a_sound_that_follows_a_clock_slows_and_waits_with_it() {
    let mut desk = Desk::new();
    let follower = desk.audio.play(HIGH.following(ZoneId::GLOBAL).with_volume(0.5));
    desk.audio.play(HIGH.looping());
    desk.audio.listen(0, &Speed(0.5));
    assert_tones(&desk.mix(90), 0.5, 1.0);
    desk.audio.listen(0, &Speed(0.0));
    desk.mix(100);
    assert_tones(&desk.mix(6), 0.0, 1.0);
    assert!(desk.audio.is_playing(follower));
}

#[test]
fn a_worlds_loops_wait_while_another_is_heard_and_stop_with_it() {
    let mut desk = Desk::new();
    let looping = desk.audio.play(LOW.looping());
    desk.audio.play(HIGH);
    desk.audio.listen(1, &VIEW);
    desk.audio.listen(2, &VIEW);
    assert_tones(&desk.settled(), 0.0, 1.0);
    desk.audio.leave(2);
    desk.audio.listen(1, &VIEW);
    assert_tones(&desk.settled(), 1.0, 1.0);
    desk.audio.leave(1);
    assert_tones(&desk.settled(), 0.0, 1.0);
    assert!(!desk.audio.is_playing(looping));
}

#[test]
fn a_sound_whose_world_ends_during_a_hit_stop_plays_out() {
    let mut desk = Desk::new();
    desk.audio.play(LOW.following(ZoneId::GLOBAL));
    desk.audio.listen(1, &Speed(0.0));
    assert_eq!(desk.mix(6).peak(), 0.0);
    desk.audio.leave(1);
    desk.audio.listen(2, &Speed(0.0));
    assert_tones(&desk.settled(), 1.0, 0.0);
}

#[test]
fn music_outlasts_its_world_and_follows_the_next() {
    let mut desk = Desk::new();
    desk.audio.play_music(HIGH.following(ZoneId::GLOBAL), 0.0);
    desk.audio.listen(1, &Speed(1.0));
    desk.audio.leave(1);
    desk.audio.listen(2, &Speed(0.5));
    assert_tones(&desk.settled(), 1.0, 0.0);
}
