//! Bakes on behalf of a `build.rs`, which cargo also runs for changes that are not the model's.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use serde::{Deserialize, Serialize};

use super::{Baker, module, replace};
use crate::build_script::tell;
use crate::text::printable;
use crate::tree::ident;
use crate::{Error, Problem, recipe};

/// What the last bake was made from.
#[derive(Serialize, Deserialize)]
struct Stamp {
    settings: String,
    inputs: Vec<(PathBuf, Option<Checksum>)>,
    warnings: Vec<String>,
}

type Checksum = (usize, u32);

pub fn build(baker: &Baker, name: &str) {
    // A running game wants only an atlas from the script.
    if env::var_os(recipe::REPACK).is_some() {
        return;
    }
    match bake_if_stale(baker, name) {
        Ok(stamp) => {
            for (path, _) in &stamp.inputs {
                println!("cargo::rerun-if-changed={}", printable(&path.to_string_lossy()));
            }
            stamp.warnings.iter().for_each(|warning| tell("warning", warning));
        }
        Err(error) => {
            tell("error", &error);
            process::exit(1);
        }
    }
}

fn bake_if_stale(baker: &Baker, name: &str) -> Result<Stamp, Error> {
    if !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        || ident::is_keyword(name)
    {
        let rule = "use ASCII letters, digits and `_`, starting with a letter, and no Rust keyword";
        return Err(Problem::general(format!("`{name}` cannot name a model: {rule}")).into());
    }
    let folder = env::var_os("OUT_DIR").map(PathBuf::from);
    let folder = folder.ok_or_else(|| Problem::general("`Baker::build` is for a build script"))?;
    let [model_path, module_path, stamp_path] = ["nutvat", "model.rs", "model.json"]
        .map(|extension| folder.join(format!("{name}.{extension}")));

    // A script that has been compiled again may hold a different baker.
    let compiled = env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
    let settings = format!("{baker:?} {compiled:?}");
    let old =
        fs::read(&stamp_path).ok().and_then(|json| serde_json::from_slice::<Stamp>(&json).ok());
    if let Some(old) = old
        && old.settings == settings
        && old.inputs.iter().all(|(path, sum)| checksum(path) == *sum)
        && model_path.exists()
        && module_path.exists()
    {
        return Ok(old);
    }

    _ = fs::remove_file(&stamp_path);
    // Before the bake, so that a model which is saved during it counts as changed.
    let first = (baker.path.clone(), checksum(&baker.path));
    let baked = baker.bake()?;
    let others = baked.inputs[1..].iter().map(|path| (path.clone(), checksum(path)));
    let inputs = [first].into_iter().chain(others).collect();
    let source = baker.path.file_name().unwrap_or_default().to_string_lossy();
    let code = module::rust(&format!("{name}.nutvat"), &source, baked.model.clips());
    replace(&model_path, &baked.model.to_bytes())?;
    replace(&module_path, code.as_bytes())?;

    let warnings = baked.warnings.iter().map(Problem::to_string).collect();
    let stamp = Stamp { settings, inputs, warnings };
    // A path that is not Unicode cannot be stamped, which only costs a bake.
    if let Ok(json) = serde_json::to_vec(&stamp) {
        replace(&stamp_path, &json)?;
    }
    Ok(stamp)
}

fn checksum(path: &Path) -> Option<Checksum> {
    let bytes = path.is_file().then(|| fs::read(path))?.ok()?;
    Some((bytes.len(), crc32fast::hash(&bytes)))
}
