use nut_audio::{Mix, SoundData};
use nut_math::Rng;

use crate::support::{Desk, RATE, assert_near, file, largest_difference, level, sine, wav};

fn hear(file: Vec<u8>) -> Mix {
    let mut desk = Desk::new();
    let sound = desk.add("file", SoundData::decode(file).unwrap());
    desk.audio.play(sound);
    desk.mix(18)
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, fact: &str) {
    let message = SoundData::decode(file.as_ref()).unwrap_err().to_string();
    assert!(message.contains(fact), "{message:?} lacks {fact:?}");
}

#[test]
fn every_format_gives_its_tones_on_their_own_sides() {
    for name in ["tone.ogg", "tone.mp3", "no_length.mp3", "tone.flac", "adpcm.wav"] {
        println!("{name}");
        let mix = hear(file(name));
        let middle = RATE / 10..RATE / 5;
        let (left, right) = (&mix.left[middle.clone()], &mix.right[middle]);
        assert_near(level(left, 440.0), 0.5, 0.03);
        assert_near(level(right, 880.0), 0.5, 0.03);
        assert_near(level(left, 880.0) + level(right, 440.0), 0.0, 0.01);
    }
}

#[test]
fn an_encoders_padding_is_left_out() {
    let lossless = hear(file("tone.flac"));
    for name in ["tone.ogg", "tone.mp3"] {
        assert_eq!(SoundData::decode(file(name)).unwrap().duration(), 0.25, "{name}");
        assert!(largest_difference(&hear(file(name)).left, &lossless.left) < 0.06, "{name}");
    }
}

#[test]
fn an_mp3_that_states_no_length_is_heard_to_its_end() {
    // Its silent end takes fewer bytes than its start, so a guess from the start falls short.
    assert_near(SoundData::decode(file("no_length.mp3")).unwrap().duration(), 1.55, 0.05);
}

#[test]
fn a_wav_of_any_depth_is_heard_sample_for_sample() {
    let samples = sine(440.0, 0.5, RATE / 4);
    for (channels, bits, tolerance) in [(1, 8, 0.005), (1, 16, 5e-5), (2, 24, 1e-6), (2, 32, 1e-6)]
    {
        let mix = hear(wav(&samples, Mix::RATE, channels, bits));
        assert_near(largest_difference(&mix.left, &samples), 0.0, tolerance);
        assert_eq!(mix.left, mix.right);
        assert!(mix.left[samples.len() + 2..].iter().all(|&sample| sample == 0.0));
    }
}

#[test]
fn a_wav_from_a_pipe_plays_though_it_states_no_length() {
    let mut file = wav(&sine(440.0, 0.5, RATE / 4), Mix::RATE, 1, 16);
    file[4..8].fill(0xff);
    file[40..44].fill(0xff);
    assert_eq!(SoundData::decode(file).unwrap().duration(), 0.25);
}

#[test]
fn samples_that_are_not_numbers_are_silence() {
    let mix = hear(wav(&[f32::NAN, f32::INFINITY, 0.5], Mix::RATE, 1, 32));
    assert_near(largest_difference(&mix.left, &[0.0, 0.0, 0.5, 0.0]), 0.0, 1e-6);
    assert!(mix.left.iter().all(|sample| sample.is_finite()));
}

#[test]
fn only_a_long_file_is_streamed() {
    for name in ["sweep.ogg", "sweep.mp3", "sweep.flac"] {
        let data = SoundData::decode(file(name)).unwrap();
        assert_eq!((data.is_streamed(), data.duration()), (true, 11.0), "{name}");
    }
    assert!(!SoundData::decode(file("tone.ogg")).unwrap().is_streamed());
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    assert_refused([], "empty");
    assert_refused(
        "version https://git-lfs.github.com/spec/v1",
        "not a WAV, Ogg Vorbis, MP3 or FLAC",
    );
    assert_refused(wav(&[], 8000, 1, 16), "no samples");
    assert_refused(wav(&[0.0; 8], 8000, 6, 16), "6 channels");
    assert_refused(wav(&[0.0; 8], 500, 1, 16), "500 Hz");
    assert_refused(&wav(&[0.0; 8000], 8000, 1, 16)[..9000], "cut short");
    assert_refused([file("tone.ogg"), file("tone.ogg")].concat(), "joined end to end");
}

#[test]
fn damage_late_in_a_streamed_file_is_found_at_load() {
    let mut flac = file("sweep.flac");
    let end = flac.len();
    assert_refused(&flac[..end - 1000], "cut short");
    flac[end - 1500] ^= 0xff;
    assert_refused(flac, "damaged");
}

#[test]
fn no_damage_makes_it_panic_or_hang() {
    let mut rng = Rng::new(6);
    let names = ["tone.ogg", "tone.mp3", "tone.flac", "adpcm.wav"];
    let files = names.map(file).into_iter().chain([wav(&[0.5; 100], 8000, 2, 16)]);
    let (mut refused, mut played) = (0, 0);
    for clean in files {
        for round in 0..300 {
            let mut file = clean.clone();
            let reach = if round % 2 == 0 { 64 } else { file.len() };
            for _ in 0..3 {
                let at = rng.bits() as usize % reach;
                file[at] = [0, 0xff, rng.bits() as u8][round % 3];
            }
            if round % 5 == 0 {
                file.truncate(rng.bits() as usize % file.len());
            }
            let Ok(data) = SoundData::decode(file) else {
                refused += 1;
                continue;
            };
            let mut desk = Desk::new();
            let sound = desk.add("damaged", data);
            desk.audio.play(sound.looping());
            assert!(desk.mix(2).left.iter().all(|sample| sample.abs() <= 1.0));
            played += 1;
        }
    }
    assert!(refused > 100 && played > 100, "{refused} were refused and {played} played");
}
