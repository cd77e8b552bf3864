//! Tests of `nut-sound` through its public API.

use nut_math::{Rect, vec2};
use nut_sound::{Bus, Listener, Play, Sound};
use nut_timescale::ZoneId;

const JUMP: Sound = Sound::named("sounds/jump.wav");

#[test]
fn a_name_is_the_same_sound_however_it_was_made() {
    assert_eq!(Sound::named(&format!("sounds/{}.wav", "jump")), JUMP);
    assert_eq!(Sound::named("sounds\\jump.wav"), JUMP);
    assert_ne!(Sound::named("sounds/Jump.wav"), JUMP);
}

#[test]
fn a_long_name_stays_unique_and_recognisable_and_reads_back() {
    for padding in 0..4 {
        let end = format!("{}{}/roar.ogg", "龍".repeat(30), "x".repeat(padding));
        let [first, second] = ["a", "b"].map(|start| Sound::named(&format!("{start}{end}")));
        assert_ne!(first, second);
        assert!(first.name().ends_with("/roar.ogg") && first.name().len() <= 63);
        assert_eq!(Sound::named(first.name()), first);
    }
    assert_eq!(Sound::named(&"x".repeat(63)).name(), "x".repeat(63));
}

#[test]
fn a_table_names_a_sound_in_text_and_leaves_the_rest_out() {
    let read = |text| serde_json::from_str::<Play>(text);
    assert_eq!(serde_json::to_string(&JUMP).unwrap(), r#""sounds/jump.wav""#);
    assert_eq!(read(r#"{"sound": "sounds/jump.wav"}"#).unwrap(), JUMP.into());
    let quiet = read(r#"{"sound": "sounds/jump.wav", "volume": 0.5, "bus": "music"}"#);
    assert_eq!(quiet.unwrap(), JUMP.with_volume(0.5).on(Bus::MUSIC));
    let misspelt = read(r#"{"sound": "sounds/jump.wav", "volum": 0.5}"#).unwrap_err();
    assert!(misspelt.to_string().contains("volum"));
}

#[test]
fn a_play_survives_being_saved() {
    let play = JUMP
        .at((3.0, 4.0))
        .with_pitch(1.5)
        .with_pan(-0.5)
        .following(ZoneId::GLOBAL)
        .looping_from(2.0);
    let bytes = postcard::to_stdvec(&play).unwrap();
    assert_eq!(postcard::from_bytes::<Play>(&bytes).unwrap(), play);
}

#[test]
fn a_rectangle_locates_points_from_its_middle() {
    let view = Rect { min: vec2(100.0, 0.0), max: vec2(300.0, 50.0) };
    assert_eq!(view.locate(vec2(200.0, 25.0)), vec2(0.0, 0.0));
    assert_eq!(view.locate(vec2(400.0, 0.0)), vec2(2.0, -1.0));
}
