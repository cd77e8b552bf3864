use nut_sound::Bus;

use crate::support::{Desk, HIGH, LOW, assert_tones, largest_step};

const SPEECH: Bus = Bus::named("speech");

#[test]
fn each_bus_turns_down_its_own_and_the_master_all() {
    let mut desk = Desk::new();
    desk.audio.play_music(LOW, 0.0);
    desk.audio.play(HIGH.looping());
    assert_tones(&desk.settled(), 1.0, 1.0);
    desk.audio.set_bus_volume(Bus::MUSIC, 0.0);
    assert_tones(&desk.settled(), 0.0, 1.0);
    desk.audio.set_bus_volume(Bus::MUSIC, 1.0);
    desk.audio.set_bus_volume(Bus::EFFECTS, 0.5);
    assert_tones(&desk.settled(), 1.0, 0.25);
    desk.audio.set_bus_volume(Bus::MASTER, 0.5);
    assert_tones(&desk.settled(), 0.25, 0.0625);
}

#[test]
fn a_bus_of_the_games_own_feeds_the_master() {
    let mut desk = Desk::new();
    desk.audio.set_bus_volume(Bus::EFFECTS, 0.0);
    desk.audio.set_bus_volume(SPEECH, 0.5);
    desk.audio.set_bus_volume(Bus::MASTER, 0.5);
    desk.audio.play(LOW.on(SPEECH));
    desk.audio.play(HIGH.on(Bus::MASTER));
    assert_tones(&desk.mix(6), 0.0625, 0.25);
}

#[test]
fn a_slider_at_nought_is_true_silence_and_gets_there_without_a_click() {
    let mut desk = Desk::new();
    desk.audio.play(LOW.with_pitch(1.05));
    let mut heard = desk.mix(1).left;
    desk.audio.set_bus_volume(Bus::MASTER, 0.0);
    heard.extend(desk.mix(3).left);
    assert!(heard[799].abs() > 0.09 && largest_step(&heard) < 0.005);
    assert_eq!(desk.mix(1).peak(), 0.0);
}

#[test]
fn a_volume_is_kept_within_its_range() {
    let mut audio = Desk::new().audio;
    assert_eq!(audio.bus_volume(SPEECH), 1.0);
    for (set, kept) in [(0.3, 0.3), (-1.0, 0.0), (80.0, 1.0), (f32::NAN, 1.0)] {
        audio.set_bus_volume(SPEECH, set);
        assert_eq!(audio.bus_volume(SPEECH), kept);
    }
}
