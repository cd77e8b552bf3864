use nut_audio::SoundData;
use nut_sound::Sound;

use crate::support::{Shelf, assert_mentions, write};

/// A mono, 8-bit, 8 kHz WAV file.
fn wav(seconds: f32) -> Vec<u8> {
    let samples = (seconds * 8000.0) as u32;
    let format = [16, 0x1_0001, 8000, 8000, 0x8_0001].map(u32::to_le_bytes).concat();
    let (whole, data) = ((samples + 36).to_le_bytes(), vec![200; samples as usize]);
    [b"RIFF", &whole[..], b"WAVEfmt ", &format, b"data", &samples.to_le_bytes(), &data].concat()
}

fn seconds(shelf: &mut Shelf, sound: Sound) -> Option<f32> {
    shelf.assets.sound_data(sound).map(SoundData::duration)
}

#[test]
fn a_loaded_sound_is_the_one_that_its_name_gives_however_long() {
    let mut shelf = Shelf::new();
    for name in ["jump.wav".to_owned(), format!("{}jump.wav", "folder/".repeat(12))] {
        write(&shelf.path(&name), wav(0.5));
        assert_eq!(shelf.assets.sound(&name).unwrap(), Sound::named(&name));
        assert_eq!(seconds(&mut shelf, Sound::named(&name)), Some(0.5));
    }
}

#[test]
fn a_bad_sound_is_reported_at_load_with_its_file_and_cause() {
    let mut shelf = Shelf::new();
    write(&shelf.path("half.wav"), &wav(1.0)[..4000]);
    assert_mentions(&shelf.assets.sound("half.wav").unwrap_err(), &["half.wav", "cut short"]);
    assert_mentions(&shelf.assets.sound("none.wav").unwrap_err(), &["cannot find", "none.wav"]);
    write(&shelf.path("lfs.wav"), "version https://git-lfs.github.com/spec/v1\n");
    assert_mentions(&shelf.assets.sound("lfs.wav").unwrap_err(), &["lfs.wav", "git lfs pull"]);
}

#[test]
fn a_changed_sound_is_replaced_and_a_broken_edit_is_not() {
    let mut shelf = Shelf::new();
    write(&shelf.path("jump.wav"), wav(0.5));
    let jump = shelf.assets.sound("jump.wav").unwrap();

    write(&shelf.path("jump.wav"), wav(0.25));
    assert_eq!(shelf.assets.reload().names, ["jump.wav"]);
    assert_eq!(seconds(&mut shelf, jump), Some(0.25));

    write(&shelf.path("jump.wav"), "broken");
    assert_mentions(&shelf.assets.reload().errors[0], &["jump.wav"]);
    assert_eq!(seconds(&mut shelf, jump), Some(0.25));
}

#[test]
fn a_missing_sound_is_tried_again_only_at_a_reload() {
    let (mut shelf, late) = (Shelf::new(), Sound::named("late.wav"));
    assert_eq!(seconds(&mut shelf, late), None);
    write(&shelf.path("late.wav"), wav(0.5));
    assert_eq!(seconds(&mut shelf, late), None);
    shelf.assets.reload();
    assert_eq!(seconds(&mut shelf, late), Some(0.5));
}

#[test]
fn a_sound_that_the_game_made_takes_the_place_of_a_file() {
    let mut shelf = Shelf::new();
    write(&shelf.path("jump.wav"), wav(0.5));
    shelf.assets.sound("jump.wav").unwrap();
    let jump = shelf.assets.add_sound("jump.wav", SoundData::from_samples(&[0.0; 8000], 8000));
    write(&shelf.path("jump.wav"), wav(0.25));
    shelf.assets.reload();
    assert_eq!(seconds(&mut shelf, jump), Some(1.0));
}
