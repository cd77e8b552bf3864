use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use nut_math::Rect;
use nut_scene::Tile;

use super::{cells, csv, ground, load, shelf, tmx};
use crate::support::assert_mentions;

const NUMBERS: [u32; 4] = [1, 0, 0x8000_0008, 0x6000_0003];

fn expected(x: i32, y: i32) -> [((i32, i32), Tile); 3] {
    [
        ((x, y), Tile::new(0)),
        ((x, y + 1), Tile::new(7).with_flips(true, false, false)),
        ((x + 1, y + 1), Tile::new(2).with_flips(false, true, true)),
    ]
}

/// The attributes and the contents of `<data>`, in every way that Tiled can store them.
fn encodings(numbers: &[u32]) -> [(&'static str, String); 6] {
    let bytes: Vec<_> = numbers.iter().flat_map(|it| it.to_le_bytes()).collect();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).and(zlib.write_all(&bytes)).unwrap();
    let base64 = |bytes: &[u8]| format!("\n   {}\n  ", BASE64_STANDARD.encode(bytes));
    let element =
        |it: &u32| if *it == 0 { "<tile/>\n".into() } else { format!("<tile gid='{it}'/>") };
    [
        ("", numbers.iter().map(element).collect()),
        ("encoding='csv'", numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",\n")),
        ("encoding='base64'", base64(&bytes)),
        ("encoding='base64' compression='gzip'", base64(&gzip.finish().unwrap())),
        ("encoding='base64' compression='zlib'", base64(&zlib.finish().unwrap())),
        ("encoding='base64' compression='zstd'", base64(&zstd::encode_all(&*bytes, 1).unwrap())),
    ]
}

#[test]
fn every_encoding_gives_the_same_tiles_and_flips() {
    for (encoding, data) in encodings(&NUMBERS) {
        let map = load(shelf(), tmx("", &ground(encoding, &data))).unwrap();
        assert_eq!(cells(&map), expected(0, 0), "{encoding}");
        assert_eq!(map.bounds, Rect::new(0.0, 0.0, 16.0, 16.0));
    }
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks_in_every_encoding() {
    for (encoding, data) in encodings(&NUMBERS) {
        let chunk = format!("\n<chunk x='-18' y='32' width='2' height='2'>{data}</chunk>\n");
        let map = load(shelf(), tmx("infinite='1'", &ground(encoding, &chunk))).unwrap();
        assert_eq!(cells(&map), expected(-18, 32), "{encoding}");
        assert_eq!(map.bounds, Rect::new(-256.0, 256.0, 128.0, 128.0));
    }
}

#[test]
fn too_few_or_too_many_tiles_are_refused_in_every_encoding() {
    for (numbers, found) in [(&[1; 3][..], "there are 3"), (&[1; 5000], "there are more")] {
        for (encoding, data) in encodings(numbers) {
            let error = load(shelf(), tmx("", &ground(encoding, &data))).unwrap_err();
            assert_mentions(&error, &["level.tmx", "\"Ground\"", "need 4 tiles", found]);
        }
    }
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let plain = csv("1,0,\n2147483656,1610612739");
    let utf16 = "\u{feff}".encode_utf16().chain(plain.encode_utf16());
    let (encoding, base64) = &encodings(&NUMBERS)[2];
    for file in [
        format!("\u{feff}<?xml version='1.0'?>\n<!-- saved -->\n{plain}").into_bytes(),
        plain.replace('\n', "\r\n").into_bytes(),
        utf16.flat_map(u16::to_le_bytes).collect(),
        csv("\n 1, 0,<!-- row -->\n 2147483656, 1610612739,\n").into_bytes(),
        tmx("", &ground(encoding, &base64.replace('A', "A\n"))).into_bytes(),
        plain
            .replace(r#" tilecount="8" columns="4""#, "")
            .replace(r#"width="32""#, "")
            .into_bytes(),
    ] {
        assert_eq!(cells(&load(shelf(), file).unwrap()), expected(0, 0));
    }
}
