//! Gives a module the JavaScript that it calls the browser through.
//!
//! wasm-bindgen's generator must be of exactly the version that the game was compiled with, so it
//! cannot be a dependency of this crate. A tiny package around it is built when it is first needed.

use std::fs;
use std::path::Path;

use super::compile::Module;
use super::toolchain::Toolchain;
use super::{Files, zipping};
use crate::{Result, game};

const MANIFEST: &str = r#"
[package]
name = "nut-bindgen"
edition = "2024"

[dependencies]
wasm-bindgen-cli-support = "={version}"

[profile.dev]
opt-level = 1
debug = false
debug-assertions = false

[workspace]
"#;

const PROGRAM: &str = r#"
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(&paths[0]).out_name("game").web(true)?.typescript(false);
    Ok(bindgen.omit_default_module_path(false).remove_name_section(true).generate(&paths[1])?)
}
"#;

/// `game.js`, `game_bg.wasm`, and any scripts that the game's crates bring.
pub(super) fn bind(module: &Module, scratch: &Path, toolchain: &Toolchain) -> Result<Files> {
    let package = scratch.join(format!("bindgen-{}", module.bindgen_version));
    let manifest = package.join("Cargo.toml");
    write_if_new(&manifest, &MANIFEST.replace("{version}", &module.bindgen_version))?;
    write_if_new(&package.join("src/main.rs"), PROGRAM)?;

    let out = module.path.with_extension("bound");
    // It is absent the first time.
    let _ = fs::remove_dir_all(&out);
    let mut cargo = toolchain.cargo();
    cargo
        .args(["run", "--manifest-path"])
        .arg(manifest)
        .arg("--target-dir")
        .arg(package.join("target"));
    game::cargo_output(cargo.arg("--").args([&module.path, &out]))?;
    zipping::read_folder(&out)
}

/// Writing the same text again would have cargo build again.
fn write_if_new(path: &Path, text: &str) -> Result {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.map_err(|cause| format!("cannot write {path:?}: {cause}").into())
}
