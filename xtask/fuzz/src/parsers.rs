/// The bytes of some files, by their paths from the workspace's root.
macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        vec![$(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../", $path)).to_vec()),+]
    };
}

mod assets;
mod crowds;
mod graph;
mod input;
mod packer;
mod skills;
mod state;
mod text;

use crate::Parser;

/// Every parser that the project wrote.
pub const PARSERS: &[Parser] = &[
    assets::ARCHIVE,
    assets::ATLAS_MODULE,
    assets::MAP,
    assets::TILESET,
    crowds::CROWDS,
    crowds::MODEL,
    crowds::NOTIFIES,
    graph::GRAPH,
    input::BINDINGS,
    input::RECORDING,
    packer::ASEPRITE,
    packer::GLTF,
    packer::NUT_TOML,
    packer::SPRITE_NAME,
    skills::CSV,
    skills::TOML,
    state::CLOCKS,
    state::ENTITIES,
    state::HISTORY,
    state::PHYSICS,
    text::BITMAP_FONT,
    text::SAVE,
    text::SHADER,
    text::WORDS,
];

/// In MiB, for a parser whose memory should follow the length of its input.
const MODEST: u64 = 32;
/// In MiB, for one whose format can ask for much in a few bytes, up to a stated limit.
const BY_LIMITS: u64 = 1280;
