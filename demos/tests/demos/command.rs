//! The command line.

use std::process::Command;

/// The demos' program, on a machine without a display.
pub fn demos() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nut-demos"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// What it prints if it succeeds, or what it complains of.
pub fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(!error.contains("panicked"), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

pub fn names() -> Vec<String> {
    let list = run(demos().arg("--list")).unwrap();
    list.lines().map(|line| line.split_once(' ').unwrap().0.to_owned()).collect()
}

#[test]
fn the_list_starts_with_the_gallery_and_each_demo_plays_without_a_gpu() {
    let names = names();
    assert_eq!(names[0], "gallery");
    for name in names {
        run(demos().args([&name, "--headless", "--frames", "600"]).env("WGPU_BACKEND", "noop"))
            .unwrap();
    }
}

#[test]
fn an_unknown_name_fails_and_offers_the_right_ones() {
    let complaint = run(demos().arg("sprits")).unwrap_err();
    assert!(complaint.contains("\"sprits\""), "{complaint}");
    assert!(names().iter().all(|name| complaint.contains(name)), "{complaint}");
}

#[test]
fn bad_options_fail_with_a_reason() {
    for (arguments, reason) in [
        (["--frames", "many"], "--frames"),
        (["--folder", "not/packed"], "cargo xtask demo --folder"),
    ] {
        let complaint = run(demos().args(arguments)).unwrap_err();
        assert!(complaint.contains(reason), "{complaint}");
    }
}
