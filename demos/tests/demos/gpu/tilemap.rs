//! Whole maps from the command line, against what Tiled's `tmxrasterizer` drew.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use nut_engine::prelude::*;

use crate::command::{demos, run};

fn own(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/demos/gpu/tilemap").join(name)
}

fn third_party(folder: &str) -> Option<PathBuf> {
    let data = env::var_os("NUT_TEST_DATA").unwrap_or_else(|| "../shared".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(data).join(folder);
    if !path.is_dir() {
        // The test harness would hide `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: {} is absent", path.display());
    }
    path.is_dir().then_some(path)
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

fn open(file: &Path) -> Pixels {
    Pixels::from_png("picture", &fs::read(file).unwrap()).unwrap()
}

fn portrait(map: Option<&Path>) -> Result<Pixels, String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.png");
    let mut command = demos();
    command.args(["tilemap", "--headless", "--screenshot"]).arg(&file);
    run(command.args(map.into_iter().flat_map(|map| [Path::new("--map"), map])))?;
    Ok(open(&file))
}

fn is_near(actual: [u8; 4], expected: [u8; 4]) -> bool {
    actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2)
}

#[track_caller]
fn assert_alike(actual: &Pixels, expected: &Path) {
    let (name, expected) = (expected.display(), open(expected));
    assert_eq!(actual.size(), expected.size(), "{name}");
    for (x, y) in (0..actual.size().y).flat_map(|y| (0..actual.size().x).map(move |x| (x, y))) {
        let (actual, expected) = (actual.pixel(x, y), expected.pixel(x, y));
        assert!(is_near(actual, expected), "{name}: ({x}, {y}) is {actual:?}, not {expected:?}");
    }
}

#[test]
fn tint_opacity_groups_and_image_layers_look_as_in_tiled() {
    let picture = portrait(Some(&own("colours.tmx"))).unwrap();
    assert_alike(&picture, &own("colours.expected.png"));
    // Grey 200 under the tint ff8040, then the same grey at 0.8 x 0.5 under 80ffff, then nothing.
    assert!(is_near(picture.pixel(1, 17), [200, 100, 50, 255]));
    assert!(is_near(picture.pixel(5, 36), [100, 200, 200, 102]));
    assert_eq!(picture.pixel(1, 12), [0; 4]);
}

#[test]
fn flips_large_tiles_render_order_and_tile_objects_look_as_in_tiled() {
    assert_alike(&portrait(Some(&own("shapes.tmx"))).unwrap(), &own("shapes.expected.png"));
}

#[test]
fn without_a_map_it_draws_the_level_of_the_platformer() {
    let picture = portrait(None).unwrap();
    assert!(picture.size().x > picture.size().y);
    assert!(picture.bytes().chunks(4).filter(|pixel| pixel[3] == 255).count() > 10_000);
}

#[test]
fn a_missing_map_is_named() {
    let complaint = portrait(Some(Path::new("nowhere.tmx"))).unwrap_err();
    assert!(complaint.contains("nowhere.tmx"), "{complaint}");
}

#[test]
fn every_third_party_map_draws_and_matches_its_picture_if_it_has_one() {
    let Some((maps, pictures)) = third_party("assets/tiled").zip(third_party("expected/maps"))
    else {
        return;
    };
    let mut compared = 0;
    for map in files_below(&maps).iter().filter(|it| it.extension().is_some_and(|it| it == "tmx")) {
        let (text, picture) = (fs::read_to_string(map).unwrap(), portrait(Some(map)));
        if text.contains(r#"orientation="oblique""#) {
            assert!(picture.unwrap_err().contains(r#"orientation "oblique" is not supported"#));
            continue;
        }
        let picture = picture.unwrap();
        let expected = pictures.join(map.with_extension("png").file_name().unwrap());
        if expected.is_file() {
            assert_alike(&picture, &expected);
            compared += 1;
        }
        let is_blank = picture.bytes().iter().all(|&byte| byte == 0);
        assert!(!is_blank || !has_pictures(map), "{} is blank", map.display());
    }
    assert_eq!(compared, files_below(&pictures).len());
}

fn has_pictures(map: &Path) -> bool {
    let map = nut_engine::assets::Assets::new().map(map.to_str().unwrap()).unwrap();
    map.layers.iter().any(|layer| match &layer.content {
        LayerContent::Tiles(tiles) => tiles.tiles().next().is_some(),
        content => matches!(content, LayerContent::Image { .. }),
    })
}
