//! The gallery's pictures.

use std::collections::HashSet;
use std::fs::File;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};
use nut_demos::DEMOS;
use nut_engine::prelude::*;

use crate::command::{demos, run};

const SKY: [u8; 4] = [0xf5, 0x8a, 0x6e, 0xff];

#[test]
fn each_demo_shows_a_picture_of_its_own() {
    let mut game = crate::gallery::start();
    let mut pictures = HashSet::new();
    for demo in DEMOS {
        let screen = game.screenshot().unwrap();
        let row: Vec<_> = (520..1200).map(|x| screen.pixel(x, 135)).collect();
        let column: Vec<_> = (70..450).map(|y| screen.pixel(600, y)).collect();
        let picture = [row, column].concat();
        assert!(picture.iter().collect::<HashSet<_>>().len() > 10, "{}", demo.name);
        assert!(pictures.insert(picture), "{}", demo.name);
        game.tap(Key::Down).run(2).unwrap();
    }
}

#[test]
#[ignore = "it rewrites demos/assets/gallery"]
fn retake_the_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let shot = folder.path().join("shot.png");
    for name in DEMOS.iter().map(|demo| demo.name) {
        let ticks = match name {
            "brawler" => "760",
            "platformer" => "330",
            "shooter" | "sprites" => "230",
            "pinball" | "crowd" => "400",
            _ => "100",
        };
        run(demos().args([name, "--frames", ticks, "--screenshot"]).arg(&shot)).unwrap();
        let shot = image::open(&shot).unwrap().resize_to_fill(960, 540, FilterType::Lanczos3);
        // A map has no sky of its own.
        let mut picture = DynamicImage::from(RgbaImage::from_pixel(960, 540, SKY.into()));
        imageops::overlay(&mut picture, &shot, 0, 0);
        let file = format!("{}/assets/gallery/{name}.jpg", env!("CARGO_MANIFEST_DIR"));
        let encoder = JpegEncoder::new_with_quality(File::create(file).unwrap(), 80);
        picture.to_rgb8().write_with_encoder(encoder).unwrap();
    }
}
