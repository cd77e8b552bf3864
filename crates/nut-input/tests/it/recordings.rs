use nut_input::{Input, InputEvent, Key, MouseButton, PadButton, Recording};
use nut_math::{Rng, vec2};

const VERSION_1: &[u8] = include_bytes!("samples/version-1.nutrec");

fn sample() -> Recording {
    let mut recording = Recording::new(60);
    recording.push(InputEvent::KeyDown(Key::Right));
    recording.push(InputEvent::MouseMoved(vec2(12.5, 40.0)));
    recording.end_tick(vec2(1280.0, 720.0), true);
    recording.end_tick(vec2(1280.0, 720.0), true);
    recording.push(InputEvent::MouseDown(MouseButton::Other(9)));
    recording.push(InputEvent::Wheel(vec2(0.0, -1.0)));
    recording.push(InputEvent::Text('ж'));
    recording.push(InputEvent::KeyUp(Key::F24));
    recording.push(InputEvent::FocusLost);
    recording.end_tick(vec2(640.0, 360.0), false);
    recording.push(InputEvent::PadDown(1, PadButton::Start));
    recording.set_bindings(crate::bindings().saved());
    recording.end_tick(vec2(640.0, 360.0), true);
    recording
}

fn message(file: &[u8]) -> String {
    Recording::from_bytes("run.nutrec", file).unwrap_err().to_string()
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let recording = Recording::from_bytes("sample", VERSION_1).unwrap();
    assert_eq!(recording, sample());
    assert_eq!((recording.ticks(), recording.events(1).count()), (4, 0));
    assert_eq!(recording.view(1), Some((vec2(1280.0, 720.0), true)));
    assert_eq!(recording.view(2), Some((vec2(640.0, 360.0), false)));
    let saved = crate::bindings().saved();
    assert_eq!([2, 3, 9].map(|tick| recording.bindings(tick)), [None, Some(&saved), Some(&saved)]);
}

#[test]
fn replayed_input_equals_the_original_on_every_tick() {
    let mut rng = Rng::new(1);
    let (mut recording, mut live, mut seen) = (Recording::new(60), Input::new(), Vec::new());
    for _ in 0..500 {
        for _ in 0..rng.range(0..6) {
            let key = *rng.pick(&Key::ALL[..3]).unwrap();
            let moved = InputEvent::MouseMoved(rng.direction() / rng.range(0..9) as f32);
            let event =
                *rng.pick(&[InputEvent::KeyDown(key), InputEvent::KeyUp(key), moved]).unwrap();
            recording.push(event);
            live.push(event);
        }
        recording.end_tick(vec2(320.0, 180.0), true);
        live.advance();
        seen.push(live.clone());
    }
    let mut replayed = Input::new();
    for (tick, expected) in (0..).zip(&seen) {
        recording.events(tick).for_each(|event| replayed.push(event));
        replayed.advance();
        assert_eq!(&replayed, expected, "tick {tick}");
    }
}

#[test]
fn a_file_cut_anywhere_says_so_with_its_name() {
    for length in 0..VERSION_1.len() {
        let message = message(&VERSION_1[..length]);
        assert!(message.contains("run.nutrec") && message.contains("cut short"), "{message}");
    }
}

#[test]
fn a_newer_file_and_a_foreign_one_say_what_they_are() {
    let mut newer = VERSION_1.to_vec();
    newer[6] = 2;
    assert!(message(&newer).contains("version 2, from a newer NutEngine"));
    assert!(message(b"\x89PNG\r\n").contains("not a NutEngine recording"));
}

#[test]
fn any_flipped_bit_is_noticed() {
    for bit in 0..VERSION_1.len() * 8 {
        let mut file = VERSION_1.to_vec();
        file[bit / 8] ^= 1 << (bit % 8);
        assert!(Recording::from_bytes("", &file).is_err(), "bit {bit}");
    }
}

#[test]
fn saving_makes_folders_and_a_failure_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("runs/first.nutrec");
    sample().save(&path).unwrap();
    assert_eq!(Recording::load(&path).unwrap(), sample());

    let error = sample().save(path.join("inside-a-file.nutrec")).unwrap_err().to_string();
    assert!(error.contains("inside-a-file.nutrec") && error.contains("cannot write"), "{error}");
    let error = Recording::load(folder.path().join("absent.nutrec")).unwrap_err().to_string();
    assert!(error.contains("absent.nutrec") && error.contains("cannot read"), "{error}");
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    assert!(Recording::load(file.path()).unwrap_err().to_string().contains("limit of 256 MiB"));
}

#[test]
fn a_view_without_a_size_does_not_reach_the_game() {
    for width in [f32::NAN, f32::INFINITY, 0.0] {
        let mut recording = sample();
        recording.end_tick(vec2(width, 360.0), true);
        assert!(message(&recording.to_bytes()).contains("a view that has no size"));
    }
}
