//! Tells a running debug build how to run its build script again when the art changes.
//!
//! The recipe stays in cargo's `OUT_DIR`, and `nut-assets` reads it from there.

use std::path::Path;
use std::{env, fs, io};

use crate::Packer;
use crate::text::quoted;

/// Names the one atlas to pack, when a game and not cargo runs the script.
pub const REPACK: &str = "NUT_REPACK";

/// What cargo sets for a build script. The rest of the environment may hold secrets.
const VARIABLES: &[&str] =
    &["CARGO", "DEBUG", "HOST", "NUM_JOBS", "OPT_LEVEL", "PROFILE", "RUSTC", "TARGET"];
const PREFIXES: &[&str] =
    &["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_MANIFEST_", "CARGO_PKG_", "DEP_"];

pub fn write(packer: &Packer, out_dir: &Path) -> io::Result<()> {
    let is_cargos = |name: &str| {
        VARIABLES.contains(&name) || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    };
    let environment = env::vars_os().filter_map(|(name, value)| {
        let name = name.to_str().filter(|name| is_cargos(name))?;
        Some(format!("{}: {}", quoted(name), string(value)))
    });
    let members = [
        format!(r#""format": 1, "atlas": {}"#, quoted(&packer.name)),
        format!(r#""program": {}"#, string(env::current_exe()?)),
        format!(r#""arguments": [{}]"#, list(env::args_os().skip(1).map(string))),
        format!(r#""folder": {}"#, string(env::current_dir()?)),
        format!(r#""inputs": [{}]"#, list(packer.inputs.iter().map(|input| string(&input.0)))),
        format!(r#""environment": {{{}}}"#, list(environment)),
    ];
    let path = out_dir.join(format!("{}.recipe", packer.name));
    fs::write(path, format!("{{\n  {}\n}}\n", members.join(",\n  ")))
}

fn string(text: impl AsRef<Path>) -> String {
    quoted(&text.as_ref().to_string_lossy())
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
