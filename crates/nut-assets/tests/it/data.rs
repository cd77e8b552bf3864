//! Data files.

use std::str;

use nut_assets::AssetError;
use serde::Deserialize;

use crate::support::{Shelf, assert_mentions, write};

#[derive(Debug, PartialEq, Deserialize)]
struct Tuning {
    hero: String,
    jump: f32,
}

const TOML: &str = "hero = \"Zoë\"\n\njump = 420\n";
const JSON: &str = "{\n\"hero\": \"Zoë\",\n\"jump\": 420\n}";
const FILES: [(&str, &str); 3] = [("a.toml", TOML), ("a.json", JSON), ("B.TOML", TOML)];

#[test]
fn data_loads_as_any_editor_saves_it() {
    for (name, text) in FILES {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect();
        for bytes in
            [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), Vec::from(&*windows)]
        {
            let mut shelf = Shelf::new();
            write(&shelf.path(name), bytes);
            let tuning = shelf.assets.data::<Tuning>(name).unwrap();
            assert_eq!(shelf.assets[tuning], Tuning { hero: "Zoë".into(), jump: 420.0 });
            assert_eq!(shelf.assets.data(name).unwrap(), tuning);
        }
    }
}

#[test]
fn a_mistake_is_reported_with_its_file_and_line() {
    let mut shelf = Shelf::new();
    for (name, text) in FILES {
        let latin = text.chars().map(|c| if c == '4' { 0xe9 } else { c.min('z') as u8 });
        for (bytes, cause) in [
            (text.replace("420", "\"high\"").into(), "high"),
            (text.replace("420", "NaN").into(), if text == JSON { "at \"NaN\"" } else { "" }),
            (latin.collect::<Vec<_>>(), "UTF-8"),
        ] {
            write(&shelf.path(name), bytes);
            let error = shelf.assets.data::<Tuning>(name).unwrap_err();
            assert_mentions(&error, &[name, "line 3:", cause]);
            assert!(matches!(error, AssetError::Invalid { line: Some(3), .. }));
        }
        write(&shelf.path(name), text.replace("jump", "jmup"));
        assert_mentions(
            &shelf.assets.data::<Tuning>(name).unwrap_err(),
            &[name, "missing", "jump"],
        );
    }
    write(&shelf.path("a.yaml"), "jump: 420");
    assert_mentions(&shelf.assets.data::<Tuning>("a.yaml").unwrap_err(), &["a.yaml", ".toml"]);
}

#[test]
fn a_handle_gives_the_newest_good_version() {
    for (name, text) in FILES {
        let mut shelf = Shelf::new();
        write(&shelf.path(name), text);
        let tuning = shelf.assets.data::<Tuning>(name).unwrap();
        shelf.assets.data::<serde_json::Value>(name).unwrap();

        write(&shelf.path(name), text.replace("420", "500"));
        shelf.assert_reloads(&[name]);
        assert_eq!(shelf.assets[tuning].jump, 500.0);
        for (broken, cause) in [(&*text.replace("420", "="), "line 3"), ("", "empty")] {
            write(&shelf.path(name), broken);
            assert_mentions(&shelf.reload_error(), &[name, cause]);
            assert_eq!(shelf.assets[tuning].jump, 500.0);
        }
    }
}

#[test]
fn a_format_of_the_games_own_is_reloaded_alike() {
    let mut shelf = Shelf::new();
    write(&shelf.path("lives.txt"), "3");
    let parse = |bytes: &[u8]| str::from_utf8(bytes).unwrap().parse::<u8>();
    let lives = shelf.assets.data_with("lives.txt", parse).unwrap();
    write(&shelf.path("lives.txt"), "many");
    assert_mentions(&shelf.reload_error(), &["lives.txt", "invalid digit"]);
    assert_eq!(shelf.assets[lives], 3);
    write(&shelf.path("lives.txt"), "5");
    shelf.assert_reloads(&["lives.txt"]);
    assert_eq!(shelf.assets[lives], 5);
}
