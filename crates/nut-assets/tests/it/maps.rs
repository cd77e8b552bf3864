//! Tiled's maps, from files that the tests write.

mod contents;
mod encodings;
mod refusals;

use nut_assets::AssetError;
use nut_draw::Pixels;
use nut_math::Color;
use nut_scene::{Map, Tile};

use crate::support::{Shelf, write};

/// Eight tiles, in two rows.
const TILESET: &str = r#"<tileset firstgid="1" name="terrain" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="tiles.png" width="32" height="16"/>
</tileset>"#;

/// With `tiles.png`.
fn shelf() -> Shelf {
    let shelf = Shelf::new();
    Pixels::filled(32, 16, Color::GREEN).save_png(shelf.path("tiles.png")).unwrap();
    shelf
}

/// A map of 2x2 cells of 8x8.
fn tmx(attributes: &str, body: &str) -> String {
    let size = r#"width="2" height="2" tilewidth="8" tileheight="8""#;
    format!(
        "<map version=\"1.10\" orientation=\"orthogonal\" {size} {attributes}>\n{body}\n</map>\n"
    )
}

/// [`TILESET`] and one layer.
fn ground(data_attributes: &str, data: &str) -> String {
    let layer = r#"<layer id="1" name="Ground" width="2" height="2">"#;
    format!("{TILESET}\n{layer}\n<data {data_attributes}>{data}</data></layer>")
}

fn csv(data: &str) -> String {
    tmx("", &ground(r#"encoding="csv""#, data))
}

fn load(mut shelf: Shelf, file: impl AsRef<[u8]>) -> Result<Map, AssetError> {
    write(&shelf.path("level.tmx"), file);
    shelf.assets.map("level.tmx")
}

fn cells(map: &Map) -> Vec<((i32, i32), Tile)> {
    let tiles = map.layer("Ground").unwrap().tiles().unwrap().tiles();
    tiles.map(|(cell, tile)| (cell.into(), tile)).collect()
}

#[test]
fn a_change_to_any_file_of_a_map_loads_it_again_and_a_broken_one_keeps_it() {
    let mut shelf = shelf();
    let tileset = |class| TILESET.replace("</", &format!(r#"<tile id="0" type="{class}"/></"#));
    let template = |name| format!(r#"<template><object name="{name}"/></template>"#);
    let body = r#"<tileset firstgid="1" source="set.tsx"/>
        <objectgroup><object id="1" template="thing.tx"/></objectgroup>"#;
    write(&shelf.path("level.tmx"), tmx("", body));
    write(&shelf.path("set.tsx"), tileset("grass"));
    write(&shelf.path("thing.tx"), template("old"));
    shelf.assets.map("level.tmx").unwrap();

    let reloaded = |shelf: &mut Shelf| {
        assert!(shelf.assets.reload().names.iter().any(|name| name == "level.tmx"));
        shelf.assets.map("level.tmx").unwrap()
    };
    write(&shelf.path("set.tsx"), tileset("ice"));
    assert_eq!(reloaded(&mut shelf).tileset.class(Tile::new(0)), "ice");
    write(&shelf.path("thing.tx"), template("newer"));
    assert!(reloaded(&mut shelf).object("newer").is_some());
    Pixels::filled(32, 24, Color::RED).save_png(shelf.path("tiles.png")).unwrap();
    assert_eq!(reloaded(&mut shelf).tileset.next_id(), 12);

    write(&shelf.path("set.tsx"), "<tileset");
    assert!(shelf.assets.reload().errors[0].to_string().contains("set.tsx"));
    assert_eq!(shelf.assets.map("level.tmx").unwrap().tileset.class(Tile::new(0)), "ice");
}
