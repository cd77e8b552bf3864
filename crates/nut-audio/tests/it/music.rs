use nut_audio::{Audio, SoundData};

use crate::support::{
    Desk, HIGH, LEVEL, LOW, RATE, assert_near, assert_tones, file, largest_difference,
    largest_step, level, sine, wav,
};

/// Eleven seconds in each format.
fn long_tunes() -> impl Iterator<Item = (&'static str, SoundData)> {
    let files = ["sweep.ogg", "sweep.mp3", "sweep.flac"].map(|name| (name, file(name)));
    let wav = ("wav", wav(&sine(997.3, 0.5, 11 * 12_000), 12_000, 1, 16));
    files.into_iter().chain([wav]).map(|(name, file)| (name, SoundData::decode(file).unwrap()))
}

#[test]
fn streamed_music_repeats_the_very_samples_from_its_loop_start() {
    for (name, data) in long_tunes() {
        for start in [0, 1, 7] {
            let mut desk = Desk::new();
            let tune = desk.add(name, data.clone());
            desk.audio.play_music(tune.looping_from(start as f32), 0.0);
            let heard = desk.mix(60 * 17).left;

            // At the seam itself, the resampler sees other neighbours.
            let (first, again) = (&heard[start * RATE + 8..11 * RATE - 8], &heard[11 * RATE + 8..]);
            let difference = largest_difference(first, again);
            assert!(difference < 1e-4, "{name} from {start} s differs by {difference}");
            assert!(largest_step(again) > 0.005, "{name} is silent");
        }
    }
}

#[test]
fn a_loop_has_no_gap_whether_it_is_streamed_or_not() {
    for seconds in [1, 11] {
        let mut desk = Desk::new();
        let file = wav(&sine(1200.0, 0.5, seconds * 12_000), 12_000, 1, 16);
        let tune = desk.add("tune", SoundData::decode(file).unwrap());
        desk.audio.play_music(tune, 0.0);
        let heard = desk.mix(60 * 12).left;
        assert_near(largest_difference(&heard[8..], &sine(300.0, 0.5, 12 * RATE)[8..]), 0.0, 1e-3);
    }
}

#[test]
fn a_loop_start_outside_the_sound_repeats_all_of_it() {
    for start in [-1.0, 1.0, f32::NAN, f32::INFINITY] {
        let mut desk = Desk::new();
        desk.audio.play_music(LOW.looping_from(start), 0.0);
        desk.mix(90);
        assert_tones(&desk.mix(6), 1.0, 0.0);
    }
}

#[test]
fn listening_late_joins_a_stream_where_it_has_got_to() {
    for (name, data) in long_tunes() {
        let [mut always, mut late] = [Desk::new(), Desk::with(Audio::silent())];
        for desk in [&mut always, &mut late] {
            let tune = desk.add(name, data.clone());
            desk.audio.play_music(tune.looping_from(2.0), 0.0);
            desk.run(60 * 14);
        }
        late.audio.start_mix();
        let difference = largest_difference(&always.settled().left, &late.settled().left);
        assert!(difference < 1e-3, "{name} differs by {difference}");
    }
}

#[test]
fn a_cross_fade_keeps_its_power_and_does_not_click() {
    let mut desk = Desk::new();
    let old = desk.audio.play_music(LOW, 0.0);
    desk.mix(30);
    let new = desk.audio.play_music(HIGH, 2.0);
    let heard = desk.mix(120).left;

    let levels: Vec<_> =
        heard.chunks(RATE / 10).map(|it| (level(it, 300.0), level(it, 600.0))).collect();
    for (low, high) in &levels {
        assert_near((low * low + high * high).sqrt(), LEVEL, 0.002);
    }
    assert!(levels.is_sorted_by(|a, b| a.0 > b.0 && a.1 < b.1));
    assert_near(levels[9].0, levels[10].1, 0.002);
    assert!(largest_step(&heard) < 0.01);
    assert_tones(&desk.settled(), 0.0, 1.0);
    assert_eq!((desk.audio.is_playing(old), desk.audio.music()), (false, Some(new)));
}

#[test]
fn asking_for_the_tune_that_plays_leaves_it_playing() {
    let mut desk = Desk::new();
    let voice = desk.audio.play_music(LOW, 0.0);
    desk.mix(7);
    assert_eq!(desk.audio.play_music(LOW, 1.0), voice);
    let unbroken = sine(300.0, LEVEL, RATE);
    assert_near(largest_difference(&desk.mix(6).left, &unbroken[7 * 800..]), 0.0, 1e-5);
}

#[test]
fn stopped_music_fades_out_and_can_be_asked_for_again_meanwhile() {
    let mut desk = Desk::new();
    let first = desk.audio.play_music(LOW, 0.0);
    desk.mix(6);
    desk.audio.stop_music(0.5);
    assert_eq!(desk.audio.music(), None);
    assert!(desk.mix(15).peak() > 0.09 && desk.mix(18).peak() < 0.075);
    assert_eq!(desk.settled().peak(), 0.0);

    desk.audio.play_music(LOW, 0.0);
    desk.mix(6);
    desk.audio.stop_music(0.5);
    assert_ne!(desk.audio.play_music(LOW, 0.5), first);
    desk.mix(30);
    assert_tones(&desk.settled(), 1.0, 0.0);
}

#[test]
fn music_goes_on_with_the_new_samples_of_a_changed_file() {
    let mut desk = Desk::new();
    desk.audio.play_music(LOW, 0.0);
    desk.mix(20);
    desk.add("low", desk.sounds[&HIGH].clone());
    assert_tones(&desk.settled(), 0.0, 1.0);
}
