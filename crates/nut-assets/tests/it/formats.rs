//! Files that load.

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use image::{ImageFormat, Rgba, RgbaImage};
use nut_draw::{Label, Pixels};
use nut_math::uvec2;

use crate::support::{CORNER, FORMATS, REST, Shelf, encode, flag, write};

/// Allows for JPEG's loss.
#[track_caller]
fn assert_colour(actual: [u8; 4], expected: [u8; 4]) {
    assert!(actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 12), "{actual:?}");
}

#[track_caller]
fn assert_flag(pixels: &Pixels) {
    assert_eq!(pixels.size(), uvec2(32, 16));
    for (x, y, expected) in [(2, 2, CORNER), (29, 2, REST), (2, 13, REST)] {
        assert_colour(pixels.pixel(x, y), expected);
    }
}

#[test]
fn every_format_loads_the_right_way_up_in_either_letter_case() {
    let mut shelf = Shelf::new();
    for format in FORMATS {
        let name = format!("flag.{}", format.extensions_str()[0]);
        assert_flag(&shelf.load(&name, &flag(format)).unwrap());
        assert_flag(&shelf.load(&name.to_uppercase(), &flag(format)).unwrap());
    }
}

#[test]
fn transparency_survives_in_every_format_that_has_it() {
    let mut shelf = Shelf::new();
    let image = RgbaImage::from_fn(2, 1, |x, _| Rgba([255, 255, 255, x as u8 * 255]));
    for format in FORMATS.into_iter().filter(|format| *format != ImageFormat::Jpeg) {
        let name = format!("glass.{}", format.extensions_str()[0]);
        let pixels = shelf.load(&name, &encode(image.clone(), format)).unwrap();
        assert_eq!(pixels.bytes(), [0, 0, 0, 0, 255, 255, 255, 255], "{name}");
    }
}

#[test]
fn a_misnamed_file_is_read_as_what_it_is() {
    let mut shelf = Shelf::new();
    for format in FORMATS.into_iter().filter(|format| *format != ImageFormat::Tga) {
        for name in ["flag.png", "flag.jpg", "flag.tga", "flag", "флаг 旗.txt"] {
            assert_flag(&shelf.load(name, &flag(format)).unwrap());
        }
    }
}

#[test]
fn a_tga_loads_whatever_signature_its_first_bytes_resemble() {
    let mut shelf = Shelf::new();
    for id_length in 0..=255 {
        let mut file = flag(ImageFormat::Tga);
        file[0] = id_length;
        file.splice(18..18, vec![b'x'; id_length.into()]);
        assert_flag(&shelf.load("flag.tga", &file).unwrap());
    }
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    let quarter_turn = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06";
    let mut file = flag(ImageFormat::Jpeg);
    file.splice(2..2, quarter_turn.iter().copied().chain([0; 6]));
    let pixels = Shelf::new().load("photo.jpg", &file).unwrap();
    assert_eq!(pixels.size(), uvec2(16, 32));
    assert_colour(pixels.pixel(13, 2), CORNER);
}

#[test]
fn a_font_is_loaded_once_and_measures_text() {
    let mut shelf = Shelf::new();
    write(&shelf.path("bold.ttf"), notosans::BOLD_ITALIC_TTF);
    let font = shelf.assets.font("bold.ttf").unwrap();
    fs::remove_file(shelf.path("bold.ttf")).unwrap();
    assert_eq!(shelf.assets.font("bold.ttf").unwrap(), font);

    let label = Label::new("Hamburgefonstiv");
    assert_ne!(shelf.assets.measure(&label), shelf.assets.measure(&label.clone().with_font(font)));
}

#[test]
fn all_of_png_suite_loads_and_agrees_with_the_decoder_of_packed_pages() {
    let data = env::var_os("NUT_TEST_DATA").unwrap_or_else(|| "../shared".into());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("assets/png");
    let Ok(entries) = fs::read_dir(&folder) else {
        // Not `eprintln!`, whose text the test harness hides when a test passes.
        let _ = writeln!(std::io::stderr(), "skipped: {} is absent", folder.display());
        return;
    };
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.ends_with(".png")).collect();
    assert!(names.len() > 150);

    let mut shelf = Shelf::new();
    for name in names {
        let file = fs::read(folder.join(&name)).unwrap();
        let (actual, straight) = (shelf.load(&name, &file), Pixels::from_png(&name, &file));
        let (actual, straight) = (actual.unwrap(), straight.unwrap());
        assert_eq!(actual.size(), straight.size(), "{name}");
        let expected = straight.bytes().as_chunks().0.iter().flat_map(|&[r, g, b, a]| {
            [r, g, b, 255].map(|channel| (u32::from(channel) * u32::from(a) / 255) as u8)
        });
        assert!(actual.bytes().iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 2), "{name}");
    }
}
