//! Zip files in place of folders.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use image::ImageFormat;
use nut_assets::AssetError;
use nut_math::vec2;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::support::{Shelf, assert_mentions, flag, write};

const STORY: &[u8] = b"Once upon a time, once upon a time, there was a nut.";

fn zip(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for &(name, bytes) in files {
        let (mut file, config) = zip.new_file(name).compression_method(method).start().unwrap();
        let packer: Box<dyn Write> = match method {
            CompressionMethod::STORE => Box::new(&mut file),
            _ => Box::new(DeflateEncoder::new(&mut file, Compression::default())),
        };
        let mut writer = config.wrap(packer);
        writer.write_all(bytes).unwrap();
        let (packer, sums) = writer.finish().unwrap();
        drop(packer);
        file.finish(sums).unwrap();
    }
    zip.finish().unwrap()
}

fn story() -> Vec<u8> {
    zip(CompressionMethod::DEFLATE, &[("text/story.txt", STORY)])
}

fn mounted(archive: &[u8]) -> Shelf {
    let mut shelf = Shelf::new();
    write(&shelf.path("game.zip"), archive);
    shelf.assets.mount(shelf.path("game.zip"));
    shelf
}

#[test]
fn files_load_from_an_archive_however_it_was_packed() {
    for method in [CompressionMethod::STORE, CompressionMethod::DEFLATE] {
        let picture = flag(ImageFormat::Png);
        let files = [("art/flag.png", &*picture), ("text\\été.txt", STORY), ("empty", b"")];
        let mut shelf = mounted(&zip(method, &files));
        assert_eq!(shelf.assets.image("art/flag.png").unwrap().size(), vec2(32.0, 16.0));
        assert_eq!(shelf.assets.bytes("./art/../text/été.txt").unwrap(), STORY);
        assert_eq!(shelf.assets.bytes("empty").unwrap(), b"");
        shelf.assert_reloads(&[]);
    }
}

#[test]
fn a_bitmap_font_finds_its_image_in_the_same_archive() {
    let font = b"info size=16\ncommon lineHeight=16 base=12 pages=1\n\
        page id=0 file=\"../art/flag.png\"\n\
        char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0\n";
    let files = [("fonts/tiny.fnt", &font[..]), ("art/flag.png", &flag(ImageFormat::Png))];
    mounted(&zip(CompressionMethod::DEFLATE, &files)).assets.bitmap_font("fonts/tiny.fnt").unwrap();

    let mut without_image = mounted(&zip(CompressionMethod::DEFLATE, &files[..1]));
    let error = without_image.assets.bitmap_font("fonts/tiny.fnt").unwrap_err();
    assert_mentions(&error, &["game.zip", "flag.png", "not found"]);
}

#[test]
fn the_latest_mount_wins_and_the_others_fill_its_gaps() {
    let mut shelf = mounted(&story());
    write(&shelf.path("text/story.txt"), "hidden");
    write(&shelf.path("other.txt"), "loose");
    assert_eq!(shelf.assets.bytes("text/story.txt").unwrap(), STORY);
    assert_eq!(shelf.assets.bytes("other.txt").unwrap(), b"loose");

    write(&shelf.path("mod/text/story.txt"), "modded");
    shelf.assets.mount(shelf.path("mod"));
    assert_eq!(shelf.assets.bytes("text/story.txt").unwrap(), b"modded");
}

#[test]
fn a_missing_file_names_the_archive_and_any_other_spelling() {
    let shelf = mounted(&story());
    let error = shelf.assets.bytes("text/Story.txt").unwrap_err();
    assert!(matches!(error, AssetError::NotFound { similar: Some(_), .. }), "{error}");
    assert_mentions(&error, &["game.zip", "story.txt", "letter case"]);
    for name in ["text", "poem.txt", "../text/story.txt"] {
        let error = shelf.assets.bytes(name).unwrap_err();
        assert!(matches!(error, AssetError::NotFound { similar: None, .. }), "{error}");
    }
}

#[test]
fn an_archive_that_is_cut_short_anywhere_is_refused_by_name() {
    let whole = story();
    for length in 0..whole.len() {
        let error = mounted(&whole[..length]).assets.bytes("text/story.txt").unwrap_err();
        assert_mentions(&error, &["game.zip", "not a whole zip file"]);
    }
}

#[test]
fn a_damaged_byte_anywhere_never_gives_other_contents() {
    for method in [CompressionMethod::STORE, CompressionMethod::DEFLATE] {
        let whole = zip(method, &[("story.txt", STORY)]);
        let mut refusals = 0;
        for at in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[at] ^= 0x15;
            match mounted(&damaged).assets.bytes("story.txt") {
                Ok(bytes) => assert_eq!(bytes, STORY, "byte {at}"),
                Err(error) => {
                    assert_mentions(&error, &["game.zip"]);
                    refusals += 1;
                }
            }
        }
        assert!(refusals > STORY.len() / 2);
    }
}

#[test]
fn a_file_that_claims_to_be_huge_is_refused_before_it_is_unpacked() {
    let mut archive = story();
    let listing = archive.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    archive[listing + 24..][..4].copy_from_slice(&(2_u32 << 30).to_le_bytes());
    let error = mounted(&archive).assets.bytes("text/story.txt").unwrap_err();
    assert_mentions(&error, &["game.zip", "story.txt", "1 GiB"]);
}
