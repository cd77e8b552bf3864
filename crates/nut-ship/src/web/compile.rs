//! Has cargo compile a game to WebAssembly.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::toolchain::{TARGET, Toolchain};
use crate::Result;
use crate::game::{self, Game};

/// A game as the compiler leaves it.
pub(super) struct Module {
    pub path: PathBuf,
    pub bindgen_version: String,
}

impl Module {
    pub fn compile(game: &Game, scratch: &Path, toolchain: &Toolchain) -> Result<Self> {
        let mut cargo = toolchain.cargo();
        cargo.args(["build", "--target", TARGET, "--target-dir"]).arg(scratch);
        // For a game that has no such profile of its own.
        cargo.args(["--config", "profile.web.inherits='release'"]);
        Self::from_messages(&game.build_with(&mut cargo, "web")?)
    }

    /// Reads what cargo says that it has built.
    pub fn from_messages(messages: &[Value]) -> Result<Self> {
        let bindgen = messages.iter().find(|it| it["target"]["name"] == "wasm_bindgen");
        let version = bindgen.and_then(|it| it["package_id"].as_str()?.rsplit(['@', '#']).next());
        let bindgen_version = version.ok_or("the game does not depend on the engine")?.to_owned();
        Ok(Self { path: game::program_in(messages)?, bindgen_version })
    }
}
