//! Speaks to cargo on behalf of a `build.rs`.

use std::path::PathBuf;
use std::{env, process};

use crate::text::printable;
use crate::{Emit, Packer, recipe};

pub fn build(packer: &Packer) {
    let out_dir = env::var_os("OUT_DIR").map(PathBuf::from);
    match env::var_os(recipe::REPACK) {
        None => build_for_cargo(packer, out_dir),
        Some(name) if name == *packer.name => {
            pack(&Packer { output: out_dir, json: false, emit: Emit::Module, ..packer.clone() });
            process::exit(0);
        }
        Some(_) => {}
    }
}

fn build_for_cargo(packer: &Packer, out_dir: Option<PathBuf>) {
    // Cargo looks through a whole folder, so it notices added and removed files too.
    for (folder, _) in &packer.inputs {
        println!("cargo::rerun-if-changed={}", printable(&folder.to_string_lossy()));
    }
    // First, so that art which is saved during the pack is newer than the recipe.
    let recipe = out_dir.as_deref().map_or(Ok(()), |folder| recipe::write(packer, folder));
    pack(&Packer { output: packer.output.clone().or(out_dir), ..packer.clone() });
    if let Err(cause) = recipe {
        tell("warning", &format!("a running game will not see changes to this art: {cause}"));
    }
}

fn pack(packer: &Packer) {
    match packer.pack() {
        Ok(report) => report.warnings.iter().for_each(|warning| tell("warning", warning)),
        Err(error) => {
            tell("error", &error);
            process::exit(1);
        }
    }
}

pub fn tell(level: &str, message: &impl ToString) {
    for line in message.to_string().lines() {
        println!("cargo::{level}={line}");
    }
}
