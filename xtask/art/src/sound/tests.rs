use std::{fs, path::Path, sync::LazyLock};

use super::{effects, files, music, score, wave::Wave};

static TUNES: LazyLock<Vec<(&str, Wave)>> = LazyLock::new(music::all);

fn root_mean_square(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn committed_sounds_are_up_to_date_and_small_and_the_engine_reads_them() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../demos/assets");
    for (path, bytes) in files() {
        let is_same = fs::read(assets.join(&path)).is_ok_and(|file| file == bytes);
        assert!(is_same, "{path} is stale: run `cargo xtask art`");
        assert!(bytes.len() < 350_000, "{path} has {} bytes", bytes.len());
        assert_eq!(nut_audio::SoundData::decode(bytes).err(), None, "{path}");
    }
}

#[test]
fn effects_start_and_end_in_silence_with_no_offset_or_clipping() {
    for (name, wave) in effects::all() {
        let mut ends = wave.0[..1].iter().chain(&wave.0[wave.0.len() - 8..]);
        assert!(ends.all(|sample| sample.abs() < 0.001), "{name} clicks");
        let offset = wave.0.iter().sum::<f32>() / wave.0.len() as f32;
        assert!(offset.abs() < 0.01, "{name} is offset by {offset}");
        assert!((0.1..0.8).contains(&wave.peak()), "{name}");
    }
}

#[test]
fn tunes_bend_no_more_at_their_seam_than_around_it() {
    for (name, Wave(samples)) in &*TUNES {
        let around = [&samples[samples.len() - 200..], &samples[..200]].concat();
        let bends: Vec<_> =
            around.windows(3).map(|it| (it[0] - 2. * it[1] + it[2]).abs()).collect();
        let before = bends[..198].iter().copied().fold(0., f32::max);
        assert!(bends[198].max(bends[199]) <= 1.5 * before, "{name} clicks");
    }
}

#[test]
fn tunes_keep_an_even_level() {
    for (name, Wave(samples)) in &*TUNES {
        for (second, samples) in samples.chunks_exact(22_050).enumerate() {
            let level = root_mean_square(samples);
            assert!((0.03..0.2).contains(&level), "{name} is at {level} in second {second}");
        }
    }
}

#[test]
fn notes_are_in_tune() {
    for (note, hertz) in [("A4", 440.), ("C4", 261.63), ("Bb2", 116.54), ("D6", 1174.66)] {
        assert!((score::pitch(note) - hertz).abs() < 0.01, "{note}");
    }
}
