use nut_audio::Audio;
use nut_sound::Bus;

use crate::support::{Desk, HIGH, LOW};

fn assert_calls_work(audio: Audio) {
    let mut desk = Desk::with(audio);
    let (once, looping) = (desk.audio.play(LOW), desk.audio.play(HIGH.looping()));
    let music = desk.audio.play_music(LOW, 1.0);
    desk.audio.set_bus_volume(Bus::MUSIC, 0.5);
    desk.audio.set_pitch(once, 2.0);
    desk.run(29);
    assert!(desk.audio.is_playing(once));
    desk.run(2);
    assert!(!desk.audio.is_playing(once));
    desk.run(600);
    assert!(desk.audio.is_playing(looping) && desk.audio.music() == Some(music));
    desk.audio.fade_out(looping, 0.1);
    desk.audio.stop_music(0.1);
    desk.run(7);
    assert_eq!(desk.audio.voices().count(), 0);
}

#[test]
fn sounds_take_their_time_when_nobody_listens() {
    assert_calls_work(Audio::silent());
}

#[test]
#[should_panic = "call `start_mix` first"]
fn a_mix_that_was_never_started_is_not_mistaken_for_silence() {
    Audio::silent().take_mix();
}

/// An empty configuration hides every device from ALSA. It has to be set as a process starts.
#[cfg(target_os = "linux")]
#[test]
fn no_device_is_one_warning_and_every_call_works() {
    struct Printer;
    impl log::Log for Printer {
        fn enabled(&self, _: &log::Metadata) -> bool {
            true
        }
        fn log(&self, record: &log::Record) {
            println!("logged: {}", record.args());
        }
        fn flush(&self) {}
    }

    let (variable, empty) = ("ALSA_CONFIG_PATH", "/dev/null");
    if std::env::var_os(variable).is_some_and(|path| path == empty) {
        log::set_logger(&Printer).unwrap();
        log::set_max_level(log::LevelFilter::Warn);
        return assert_calls_work(Audio::new());
    }
    let mut this_test = std::process::Command::new(std::env::current_exe().unwrap());
    let run =
        this_test.args(["no_device_is", "--nocapture"]).env(variable, empty).output().unwrap();
    let printed = String::from_utf8_lossy(&run.stdout);
    assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
    assert_eq!(printed.matches("logged: ").count(), 1, "{printed}");
    assert!(printed.contains("no audio device"), "{printed}");
}
