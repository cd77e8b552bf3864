//! Pictures from the command line.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use nut_engine::prelude::*;

use crate::command::{demos, names, run};

/// Reads a picture, which must be of a whole view that is not blank.
fn open(file: &Path) -> Pixels {
    let picture = Pixels::from_png("screenshot", &fs::read(file).unwrap()).unwrap();
    assert_eq!(picture.size().as_vec2(), vec2(1280.0, 720.0));
    assert!(picture.bytes().chunks(4).step_by(7).collect::<HashSet<_>>().len() > 100);
    picture
}

fn screenshot(arguments: &[&str]) -> Pixels {
    let folder = tempfile::tempdir().unwrap();
    let file = Path::new("new folder").join("кадр.png");
    let mut command = demos();
    command.current_dir(&folder).args(arguments).args(["--headless", "--screenshot"]).arg(&file);
    assert!(run(&mut command).unwrap().contains(file.to_str().unwrap()));
    open(&folder.path().join(file))
}

#[test]
fn each_demo_saves_a_picture_that_depends_only_on_the_number_of_frames() {
    // The picture of `tilemap` is of its whole map.
    for name in names().into_iter().filter(|name| name != "tilemap") {
        let [first, later, again] =
            ["0", "70", "70"].map(|it| screenshot(&[&name, "--frames", it]));
        assert!(first != later && later == again, "{name}");
    }
}

#[test]
fn the_folder_that_was_packed_is_shown() {
    let folder = screenshot(&["--frames", "1", "--folder", env!("NUT_PACKED_FOLDER")]);
    assert_ne!(folder, screenshot(&["sprites", "--frames", "1"]));
}

#[test]
fn a_picture_that_cannot_be_saved_is_named() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml/frame.png");
    let complaint = run(demos().args(["--frames", "0", "--screenshot", file])).unwrap_err();
    assert!(complaint.contains("frame.png") && complaint.contains("saved"), "{complaint}");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_so_and_where_the_picture_is() {
    let started = std::time::SystemTime::now();
    let output = run(&mut demos()).unwrap();
    assert!(output.contains("no display"), "{output}");
    let file = Path::new(output.split_once("The picture is in ").unwrap().1.trim_end());
    assert!(fs::metadata(file).unwrap().modified().unwrap() >= started);
    open(file);
}
