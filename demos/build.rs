//! Packs the demos' art and bakes their model, just as a game would.

use nut_packer::{Baker, Packer};

fn main() {
    Packer::new("art").dir("art/sprites").build();
    Packer::new("pinball_art").dir("art/pinball").build();
    Packer::new("platformer_art").dir("art/platformer").build();
    Packer::new("shooter_art").dir("art/shooter").build();
    // All that stands among the soldiers is on one page, so that it takes one draw call.
    Packer::new("crowd_art").dir("art/crowd").dir("art/sprites/props").build();
    Packer::new("brawler_art").dir("art/brawler").build();
    Baker::new("models/soldier.glb").build("soldier");

    // For `cargo xtask demo sprites --folder DIR`. Without that option a small folder stands in.
    println!("cargo::rerun-if-env-changed=NUT_DEMO_FOLDER");
    let folder = std::env::var("NUT_DEMO_FOLDER").unwrap_or("art/sprites/fx".into());
    assert!(
        !folder.contains(['\n', '\r']),
        "cargo cannot take a line break in the path {folder:?}"
    );
    println!("cargo::rustc-env=NUT_PACKED_FOLDER={folder}");
    Packer::new("folder").dir(folder).build();
}
