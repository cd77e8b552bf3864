use nut_audio::{Mix, SoundData};
use nut_math::{Rect, vec2};

use crate::support::{Desk, HIGH, LEVEL, LOW, RATE, assert_near, assert_tones, level, sine};

#[test]
fn a_thousand_plays_in_a_tick_obey_the_cap_and_do_not_cut_the_music() {
    let mut desk = Desk::new();
    desk.audio.play_music(LOW, 0.0);
    desk.mix(6);
    desk.audio.set_limit(HIGH, 3);
    for _ in 0..1000 {
        desk.audio.play(HIGH);
    }
    assert_tones(&desk.mix(6), 1.0, 3.0);
    assert_eq!(desk.audio.voices().count(), 4);
}

#[test]
fn a_thousand_plays_on_every_tick_never_run_out_of_room() {
    let mut desk = Desk::new();
    desk.audio.play_music(LOW, 0.0);
    let faint = SoundData::from_samples(&sine(600.0, 0.001, RATE), Mix::RATE);
    let sounds: Vec<_> = (0..1000).map(|n| desk.add(&n.to_string(), faint.clone())).collect();
    for _ in 0..30 {
        sounds.iter().for_each(|&sound| _ = desk.audio.play(sound));
        assert_near(level(&desk.mix(1).left, 300.0), LEVEL, 0.01);
        assert_eq!(desk.audio.voices().count(), 128 + 1);
    }
    assert_tones(&desk.settled(), 1.0, 1.28);
}

#[test]
fn the_newest_takes_the_place_of_the_oldest() {
    let mut desk = Desk::new();
    let voices = [(); 5].map(|()| {
        let voice = desk.audio.play(LOW);
        desk.mix(1);
        voice
    });
    assert_eq!(voices.map(|voice| desk.audio.is_playing(voice)), [false, true, true, true, true]);
    assert_tones(&desk.settled(), 4.0, 0.0);
}

#[test]
fn a_distant_sound_does_not_take_the_place_of_a_near_one() {
    let mut desk = Desk::new();
    desk.audio.set_limit(LOW, 1);
    desk.audio.play(LOW.at((50.0, 50.0)));
    desk.audio.play(LOW.at((50.0, 150.0)).with_pitch(2.0));
    desk.audio.listen(0, &Rect { min: vec2(0.0, 0.0), max: vec2(100.0, 100.0) });
    assert_tones(&desk.mix(6), 1.0, 0.0);
}

#[test]
fn a_loop_that_lost_its_place_comes_back() {
    let mut desk = Desk::new();
    desk.audio.set_limit(LOW, 1);
    desk.audio.play(LOW.looping());
    let newer = desk.audio.play(LOW.looping().with_pitch(2.0));
    assert_tones(&desk.settled(), 0.0, 1.0);
    desk.audio.stop(newer);
    assert_tones(&desk.settled(), 1.0, 0.0);
}

#[test]
fn a_mix_that_is_too_loud_is_turned_down_instead_of_clipped() {
    let mut desk = Desk::new();
    for _ in 0..4 {
        desk.audio.play(LOW.with_volume(10.0));
    }
    let mix = desk.settled();
    assert_near(level(&mix.left, 300.0), 1.0, 0.02);
    // Clipping would add a third as much of this overtone.
    assert_near(level(&mix.left, 900.0), 0.0, 0.01);
}
