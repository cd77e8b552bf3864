//! What only the asset store reads: archives, Tiled's files, and a generated module that has changed.

use std::fs;

use nut_assets::Assets;
use nut_atlas::{Atlas, Frame, Page};

use super::{BY_LIMITS, MODEST};
use crate::scratch::{PICTURE, Scratch};
use crate::{Parser, Verdict};

nut_atlas::include_atlas!(pub art, "../../../../crates/nut-atlas/tests/v1/art.rs");

const LEVEL: &[u8] = include_bytes!("../../samples/level.tmx");
const TILES: &[u8] = include_bytes!("../../samples/tiles.tsx");

pub const ARCHIVE: Parser = Parser {
    name: "archive",
    samples: || files!["xtask/fuzz/samples/assets.zip"],
    read: |bytes| {
        let (scratch, mut assets) = (Scratch::new().with("game.zip", bytes), Assets::new());
        assets.mount(scratch.file("game.zip"));
        assets.bytes("a.txt")?;
        assets.bytes("maps/b.txt")?;
        Ok(())
    },
    memory: MODEST,
};

pub const MAP: Parser = Parser {
    name: "tiled_map",
    samples: || files!["xtask/fuzz/samples/level.tmx", "xtask/fuzz/samples/infinite.tmx"],
    read: |bytes| load_map(bytes, TILES),
    memory: BY_LIMITS,
};

pub const TILESET: Parser = Parser {
    name: "tiled_tileset",
    samples: || vec![TILES.to_vec()],
    read: |bytes| load_map(LEVEL, bytes),
    memory: BY_LIMITS,
};

pub const ATLAS_MODULE: Parser = Parser {
    name: "atlas_module",
    samples: || files!["crates/nut-atlas/tests/v1/art.rs"],
    read: |bytes| {
        thread_local!(static GAME: (Scratch, &'static Atlas) = built_game());
        GAME.with(|(scratch, atlas)| {
            fs::write(scratch.file("art.rs"), bytes).unwrap();
            let mut assets = Assets::new();
            assets.resources.textures.preload(atlas);
            let reloaded = assets.reload();
            assert!(!reloaded.names.is_empty() || !reloaded.errors.is_empty());
            Ok(reloaded.errors.into_iter().next().map_or(Ok(()), Err)?)
        })
    },
    memory: MODEST,
};

fn load_map(map: &[u8], tileset: &[u8]) -> Verdict {
    let scratch = Scratch::new().with("level.tmx", map).with("tiles.tsx", tileset);
    let scratch = scratch.with("picture.png", PICTURE);
    let scratch = scratch.with("chest.tx", include_bytes!("../../samples/chest.tx"));
    let mut assets = Assets::new();
    assets.mount(scratch.folder());
    let bounds = assets.map("level.tmx")?.bounds;
    assert!(bounds.size().is_finite());
    Ok(())
}

/// An atlas of one frame, which says that its module is in the folder.
fn built_game() -> (Scratch, &'static Atlas) {
    static PAGES: [Page; 1] = [Page::v1("art-0.png", [16, 16], PICTURE, &[])];
    static FRAMES: [Frame; 1] =
        [Frame::v1("coin", "hud/coin.png", 0, [0, 0, 8, 8], [0, 0], [8, 8], [4.0, 4.0])];
    let scratch = Scratch::new().with("art-0.png", art::ATLAS.pages()[0].png());
    let package = scratch.folder().to_str().unwrap().to_owned().leak();
    let atlas = Atlas::v1("art", &PAGES, &FRAMES).v1_origin(true, "art.rs", Some(package), None);
    (scratch, Box::leak(Box::new(atlas)))
}
