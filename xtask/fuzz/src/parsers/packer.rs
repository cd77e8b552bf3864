//! What the packer and the baker read.

use std::fs;

use nut_model::Model;
use nut_packer::{Baker, Packer};

use super::BY_LIMITS;
use crate::scratch::{PICTURE, Scratch};
use crate::{Parser, Verdict};

const HERO: &[u8] = include_bytes!("../../samples/layers.aseprite");

pub const ASEPRITE: Parser = Parser {
    name: "aseprite",
    samples: || files!["xtask/fuzz/samples/layers.aseprite", "xtask/fuzz/samples/tiles.aseprite"],
    read: |bytes| pack(&Scratch::new().with("hero.aseprite", bytes)),
    memory: BY_LIMITS,
};

pub const NUT_TOML: Parser = Parser {
    name: "nut_toml",
    samples: || files!["packer/tests/v1/nut.toml"],
    read: |bytes| {
        let scratch = Scratch::new().with("nut.toml", bytes).with("hero.aseprite", HERO);
        let names = ["run.png", "run_n.png", "panel.png", "old.png"];
        pack(&names.iter().fold(scratch, |scratch, name| scratch.with(name, PICTURE)))
    },
    memory: BY_LIMITS,
};

/// Each line names a picture.
pub const SPRITE_NAME: Parser = Parser {
    name: "sprite_name",
    samples: || {
        let names = ["Run (8x8)\nwalk_01\nwalk_02", "heartEmpty@2x\nWalk (1)\ntype", "бег\n01\n+"];
        names.map(Vec::from).into()
    },
    read: |bytes| {
        let scratch = Scratch::new();
        for name in String::from_utf8_lossy(bytes).lines().take(4) {
            // A name must not lead out of the folder.
            let name = name.replace(['/', '\\', ':'], "");
            fs::write(scratch.file(&format!("{name}.png")), PICTURE)?;
        }
        pack(&scratch)
    },
    memory: BY_LIMITS,
};

pub const GLTF: Parser = Parser {
    name: "gltf",
    samples: || files!["xtask/fuzz/samples/flag.gltf", "xtask/fuzz/samples/flag.glb"],
    read: |bytes| {
        let scratch = Scratch::new().with("flag.gltf", bytes);
        let model = Baker::new(scratch.file("flag.gltf")).fps(4.0).bake()?.model;
        Model::from_bytes(&model.to_bytes()).unwrap();
        Ok(())
    },
    memory: BY_LIMITS,
};

fn pack(scratch: &Scratch) -> Verdict {
    let packer = Packer::new("art").dir(scratch.folder()).output(scratch.file("out")).json(true);
    // The packer turns a panic of a decoder into this message.
    packer.pack().inspect_err(|error| assert!(!error.to_string().contains("decoder crashed")))?;
    let json = fs::read(scratch.file("out/art.json")).unwrap();
    serde_json::from_slice::<serde_json::Value>(&json).unwrap();
    Ok(())
}
