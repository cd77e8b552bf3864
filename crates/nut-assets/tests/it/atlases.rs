//! Packed atlases whose art changes under a running game.

mod studio;

use std::time::{Duration, Instant};
use std::{env, fs, thread};

use nut_atlas::{Atlas, Frame};
use nut_math::Rect;

use self::studio::{AWKWARD, Studio, Workflow, packer};
use crate::support::{BLUE, RED, Shelf, assert_mentions, write};

const GREEN: [u8; 4] = [0, 255, 0, 255];
const COIN: Rect = Rect::new(-2.0, -2.0, 4.0, 4.0);

/// This test program stands in for a build script, when it is started as one.
#[test]
fn art_that_is_saved_shows_in_a_game_that_packs_in_its_build_script() {
    if env::var("CARGO_PKG_NAME").is_ok_and(|name| name == "studio") {
        packer().build();
        return println!("past the packer");
    }
    let mut studio = Studio::new(Workflow::BuildScript);
    let built = studio.output();
    studio.paint("coin.png", [4, 4], [0, 0, 4, 4], GREEN);
    studio.shelf.assert_reloads(&["art"]);
    assert_eq!(studio.drawn("coin.png"), (COIN, GREEN));
    assert!(studio.output() == built, "cargo's files must stay as they are");
}

fn in_each_workflow(test: impl Fn(Studio)) {
    for workflow in [Workflow::BuildScript, Workflow::Command] {
        println!("{workflow:?}");
        test(Studio::new(workflow));
    }
}

#[test]
fn art_that_has_not_changed_is_not_reloaded() {
    in_each_workflow(|mut studio| {
        studio.shelf.assert_reloads(&[]);
        studio.paint("coin.png", [4, 4], [0, 0, 4, 4], RED);
        write(&studio.shelf.path("art/notes.txt"), "not art");
        studio.shelf.assert_reloads(&[]);
    });
}

#[test]
fn frames_are_matched_by_path_when_sizes_trims_and_places_change_and_files_are_added() {
    in_each_workflow(|mut studio| {
        studio.shelf.assert_reloads(&[]);
        studio.paint("a/first.png", [40, 40], [0, 0, 40, 40], RED);
        studio.paint("coin.png", [20, 10], [12, 1, 6, 3], GREEN);
        studio.shelf.assert_reloads(&["art"]);
        assert!(studio.shelf.assets.changed("art"));
        assert_eq!(studio.drawn("coin.png"), (Rect::new(2.0, -4.0, 6.0, 3.0), GREEN));
        assert_eq!(studio.drawn(AWKWARD), (Rect::new(-3.0, -2.0, 2.0, 3.0), BLUE));

        write(&studio.shelf.path("art/nut.toml"), "pivot = [0, 0]");
        studio.pack_if_by_command();
        studio.shelf.assert_reloads(&["art"]);
        assert_eq!(studio.drawn("coin.png").0, Rect::new(12.0, 1.0, 6.0, 3.0));
    });
}

#[test]
fn a_frame_whose_file_is_gone_keeps_its_last_picture_and_no_other_page_is_kept() {
    in_each_workflow(|mut studio| {
        studio.paint("coin.png", [4, 4], [0, 0, 4, 4], GREEN);
        studio.shelf.assert_reloads(&["art"]);
        fs::remove_file(studio.shelf.path("art/coin.png")).unwrap();
        studio.pack_if_by_command();
        assert_mentions(&studio.shelf.assets.reload().errors[0], &["\"art\"", "coin.png"]);

        for color in [RED, GREEN, BLUE] {
            studio.paint(AWKWARD, [4, 4], [0, 0, 4, 4], color);
            studio.shelf.assert_reloads(&["art"]);
            assert_eq!([studio.drawn("coin.png").1, studio.drawn(AWKWARD).1], [GREEN, color]);
            assert_eq!(studio.shelf.assets.resources.textures.slots().iter().flatten().count(), 3);
        }
    });
}

#[test]
fn broken_art_is_reported_once_in_the_packers_words() {
    let mut studio = Studio::new(Workflow::BuildScript);
    write(&studio.shelf.path("art/coin.png"), "half a picture");
    assert_mentions(&studio.shelf.reload_error(), &["\"art\"", "coin.png", "not an image"]);
    studio.paint(AWKWARD, [4, 4], [0, 0, 4, 4], GREEN);
    studio.shelf.assert_reloads(&[]);
    assert_eq!(studio.drawn("coin.png"), (COIN, RED));

    studio.paint("coin.png", [4, 4], [0, 0, 4, 4], BLUE);
    studio.shelf.assert_reloads(&["art"]);
    assert_eq!([studio.drawn("coin.png").1, studio.drawn(AWKWARD).1], [BLUE, GREEN]);
}

#[test]
fn a_damaged_module_or_page_keeps_the_old_atlas() {
    let mut studio = Studio::new(Workflow::Command);
    studio.paint("coin.png", [4, 4], [0, 0, 4, 4], GREEN);
    let (module, page) = (studio.shelf.path("out/art.rs"), studio.shelf.path("out/art-0.png"));
    let (text, png) = (fs::read_to_string(&module).unwrap(), fs::read(&page).unwrap());
    let other_size = fs::read(studio.shelf.path("art/coin.png")).unwrap();
    for (text, png, cause) in [
        (&text[..text.rfind("Frame::v1").unwrap()], &png[..], "incomplete"),
        (&text.replace("format 1", "format 2"), &png, "format 1"),
        (&text.replace("\"coin.png\", 0", "\"coin.png\", 7"), &png, "line"),
        (&text, &png[..50], "art-0.png"),
        (&text, &other_size, "size"),
    ] {
        write(&module, text);
        write(&page, png);
        assert_mentions(&studio.shelf.reload_error(), &[cause]);
        assert_eq!(studio.drawn("coin.png"), (COIN, RED));
    }
    write(&page, png);
    studio.shelf.assert_reloads(&["art"]);
    assert_eq!(studio.drawn("coin.png"), (COIN, GREEN));
}

#[test]
fn the_stored_sample_of_a_generated_module_can_be_swapped_in() {
    const COIN: Frame = Frame::v1("coin", "hud/coin.png", 0, [0; 4], [0; 2], [1; 2], [0.0; 2]);
    const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../nut-atlas/tests/v1/art.rs");
    static ATLAS: Atlas = Atlas::v1("art", &[], &[COIN]).v1_origin(true, SAMPLE, None, None);
    let mut shelf = Shelf::new();
    shelf.assets.resources.textures.preload(&ATLAS);
    shelf.assert_reloads(&["art"]);
}

#[test]
fn polling_swaps_an_atlas_in_by_itself() {
    let mut studio = Studio::new(Workflow::BuildScript);
    studio.shelf.assets.set_auto_reload(true);
    studio.shelf.assert_reloads(&[]);
    studio.paint("coin.png", [4, 4], [0, 0, 4, 4], GREEN);
    let start = Instant::now();
    while studio.shelf.assets.poll().names.is_empty() {
        assert!(start.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(studio.drawn("coin.png"), (COIN, GREEN));
}
