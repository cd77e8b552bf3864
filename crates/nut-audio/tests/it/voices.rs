use nut_audio::SoundData;
use nut_sound::Sound;

use crate::support::{
    Desk, HIGH, LEVEL, LOW, RATE, assert_near, assert_tones, largest_difference, largest_step,
    level, sine,
};

#[test]
fn a_sound_starts_on_its_tick_and_ends_by_itself() {
    let mut desk = Desk::new();
    assert_eq!(desk.mix(1).peak(), 0.0);
    let voice = desk.audio.play(LOW);
    assert_near(largest_difference(&desk.mix(59).left, &sine(300.0, LEVEL, RATE)), 0.0, 1e-6);
    assert_eq!(desk.audio.voices().collect::<Vec<_>>(), [(voice, LOW)]);
    desk.mix(2);
    assert!(!desk.audio.is_playing(voice));
    assert_eq!(desk.mix(1).peak(), 0.0);
}

#[test]
fn a_higher_pitch_is_higher_and_shorter() {
    let mut desk = Desk::new();
    let voice = desk.audio.play(LOW.with_pitch(2.0).with_volume(0.5));
    assert_tones(&desk.mix(30), 0.0, 0.5);
    desk.mix(1);
    assert!(!desk.audio.is_playing(voice));
}

#[test]
fn a_handle_changes_a_loop_and_stops_it() {
    let mut desk = Desk::new();
    let voice = desk.audio.play(LOW.looping());
    desk.mix(200);
    desk.audio.set_volume(voice, 0.5);
    assert_tones(&desk.settled(), 0.5, 0.0);
    desk.audio.set_pitch(voice, 2.0);
    assert_tones(&desk.settled(), 0.0, 0.5);
    desk.audio.set_pan(voice, 1.0);
    let mix = desk.settled();
    assert_tones(&mix, 0.0, 0.0);
    assert_near(level(&mix.right, 600.0), 0.5 * LEVEL * 2.0_f32.sqrt(), 1e-3);
    desk.audio.stop(voice);
    assert!(!desk.audio.is_playing(voice));
    assert_eq!(desk.settled().peak(), 0.0);
}

#[test]
fn stopping_at_a_crest_does_not_click() {
    let mut desk = Desk::new();
    let voice = desk.audio.play(LOW.with_pitch(1.05));
    let mut heard = desk.mix(1).left;
    desk.audio.stop(voice);
    heard.extend(desk.mix(3).left);
    assert!(heard[799].abs() > 0.09 && largest_step(&heard) < 0.005);
}

#[test]
fn a_paused_sound_waits_in_silence() {
    let mut desk = Desk::new();
    let voice = desk.audio.play(LOW);
    desk.mix(30);
    desk.audio.set_paused(voice, true);
    desk.mix(3);
    assert_eq!(desk.mix(120).peak(), 0.0);
    desk.audio.set_paused(voice, false);
    assert_tones(&desk.settled(), 1.0, 0.0);
    desk.mix(23);
    assert!(!desk.audio.is_playing(voice));
}

#[test]
fn a_stale_handle_touches_no_other_sound() {
    let mut desk = Desk::new();
    let stale = desk.audio.play(LOW);
    desk.mix(62);
    desk.audio.play(HIGH);
    desk.audio.set_volume(stale, 0.0);
    desk.audio.fade_out(stale, 0.0);
    desk.audio.stop(stale);
    assert_tones(&desk.mix(6), 0.0, 1.0);
}

#[test]
fn stopping_a_sound_stops_all_its_voices_and_no_others() {
    let mut desk = Desk::new();
    for sound in [LOW, LOW, HIGH] {
        desk.audio.play(sound.looping());
    }
    assert_tones(&desk.settled(), 2.0, 1.0);
    desk.audio.stop_sound(LOW);
    assert_tones(&desk.settled(), 0.0, 1.0);
}

#[test]
fn an_unknown_or_empty_sound_is_over_at_once() {
    let mut desk = Desk::new();
    let empty = desk.add("empty", SoundData::from_samples(&[], 8000));
    desk.audio.play(Sound::named("unknown").looping());
    desk.audio.play(empty.looping());
    assert_eq!((desk.mix(1).peak(), desk.audio.voices().count()), (0.0, 0));
}

#[test]
fn no_number_spoils_the_mix() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, f32::MAX] {
        let mut desk = Desk::new();
        desk.audio.play_music(HIGH, bad);
        for play in
            [LOW.with_volume(bad), LOW.with_pitch(bad), LOW.with_pan(bad), LOW.at((bad, bad))]
        {
            desk.audio.play(play);
        }
        desk.audio.listen(0, &nut_math::Rect::default());
        assert!(desk.mix(6).left.iter().all(|sample| sample.abs() <= 1.0), "{bad}");
    }
}
