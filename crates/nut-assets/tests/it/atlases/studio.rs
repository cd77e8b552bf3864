use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use image::{ImageFormat, RgbaImage};
use nut_atlas::{Atlas, Frame, Page};
use nut_draw::Sprite;
use nut_math::Rect;
use nut_packer::Packer;
use serde_json::Value;

use crate::support::{BLUE, RED, Shelf, encode, write};

const SCRIPT: &str = "atlases::art_that_is_saved_shows_in_a_game_that_packs_in_its_build_script";
/// A name that the generated code has to escape.
pub const AWKWARD: &str = "hud/it's, (жem)\u{ad}.png";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Workflow {
    BuildScript,
    /// As with `nut-packer --watch`.
    Command,
}

/// A game that was built with two pictures in its folder `art`, and is now running.
pub struct Studio {
    pub shelf: Shelf,
    workflow: Workflow,
    atlas: &'static Atlas,
}

pub fn packer() -> Packer {
    Packer::new("art").dir("art").json(true)
}

impl Studio {
    pub fn new(workflow: Workflow) -> Self {
        static UNBUILT: Atlas = Atlas::v1("art", &[], &[]);
        let mut studio = Self { shelf: Shelf::new(), workflow, atlas: &UNBUILT };
        studio.paint("coin.png", [4, 4], [0, 0, 4, 4], RED);
        studio.paint(AWKWARD, [8, 8], [1, 2, 2, 3], BLUE);
        if workflow == Workflow::BuildScript {
            fs::create_dir(studio.shelf.path("out")).unwrap();
            let mut script = Command::new(env::current_exe().unwrap());
            script.args([SCRIPT, "--exact", "--nocapture", "--quiet"]);
            script.env("CARGO_PKG_NAME", "studio").env("OUT_DIR", studio.shelf.path("out"));
            let output = script.current_dir(studio.shelf.path("")).output().unwrap();
            assert!(String::from_utf8_lossy(&output.stdout).contains("past the packer"));
        }
        studio.atlas = compile(&studio.shelf.path("out"));
        studio.shelf.assets.resources.textures.preload(studio.atlas);
        studio
    }

    /// Saves a picture that is transparent but for one rectangle.
    pub fn paint(
        &self,
        name: &str,
        size: [u32; 2],
        [x, y, across, down]: [u32; 4],
        color: [u8; 4],
    ) {
        let picture = RgbaImage::from_fn(size[0], size[1], |column, row| {
            let is_inside = (x..x + across).contains(&column) && (y..y + down).contains(&row);
            if is_inside { color } else { [0; 4] }.into()
        });
        write(&self.shelf.path("art").join(name), encode(picture, ImageFormat::Png));
        self.pack_if_by_command();
    }

    pub fn pack_if_by_command(&self) {
        if self.workflow == Workflow::Command {
            let packer = Packer::new("art").dir(self.shelf.path("art")).json(true);
            packer.output(self.shelf.path("out")).pack().unwrap();
        }
    }

    /// What the constant of a file draws.
    pub fn drawn(&mut self, path: &str) -> (Rect, [u8; 4]) {
        let region = self.atlas.regions().find(|region| region.path() == path).unwrap();
        self.shelf.drawn(Sprite::new(region))
    }

    pub fn output(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = fs::read_dir(self.shelf.path("out")).unwrap().map(|it| it.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }
}

/// The atlas that the compiler would make of the module in a folder, taken from the JSON beside it.
fn compile(out: &Path) -> &'static Atlas {
    let json: Value = serde_json::from_slice(&fs::read(out.join("art.json")).unwrap()).unwrap();
    let number = |value: &Value| value.as_u64().unwrap() as u32;
    let point = |value: &Value| [number(&value["x"]), number(&value["y"])];
    let size = |value: &Value| [number(&value["w"]), number(&value["h"])];
    let texture = &json["textures"][0];
    let frames = texture["frames"].as_array().unwrap().iter().map(|frame| {
        let path: &str = frame["filename"].as_str().unwrap().to_owned().leak();
        let ([x, y], [width, height]) = (point(&frame["frame"]), size(&frame["frame"]));
        let (offset, whole) = (point(&frame["spriteSourceSize"]), size(&frame["sourceSize"]));
        let pivot = whole.map(|side| side as f32 / 2.0);
        Frame::v1("", path, 0, [x, y, width, height], offset, whole, pivot)
    });
    let png = fs::read(out.join("art-0.png")).unwrap().leak();
    let pages = vec![Page::v1("art-0.png", size(&texture["size"]), png, &[])];

    // As for a package in a workspace, whose files the compiler names from the workspace's root.
    let text = |path: &Path| &*path.to_str().unwrap().to_owned().leak();
    let (package, out_dir) = (text(&out.with_file_name("game")), text(out));
    let atlas = Atlas::v1("art", pages.leak(), Vec::from_iter(frames).leak());
    Box::leak(Box::new(atlas.v1_origin(true, "out/art.rs", Some(package), Some(out_dir))))
}
