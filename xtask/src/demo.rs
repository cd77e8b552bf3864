//! `cargo xtask demo`

#[cfg(test)]
mod tests;

use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use crate::setup::{self, Consent, Display, Need, needs};
use crate::{Args, Result, Workspace, process};

/// Names the sprite folder that the demos' build script packs beside their own art.
const FOLDER_VARIABLE: &str = "NUT_DEMO_FOLDER";

pub fn run(workspace: &Workspace, args: Args, consent: Consent) -> Result<ExitCode> {
    let needs = [needs::BUILD, &needs_of(&args, Display::current())].concat();
    let here = env::current_dir().map_err(|error| format!("no current folder: {error}"))?;
    let mut cargo = command(workspace, &here, args)?;
    setup::ensure(&needs, consent)?;

    // Cargo or the demo has already said what went wrong.
    let code = process::status(&mut cargo)?.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

fn needs_of(args: &Args, display: Option<Display>) -> Vec<Need> {
    let only_prints = ["--list", "--help", "-h"].iter().any(|flag| args.has(flag));
    let headless = args.has("--headless");
    if only_prints || (headless && !args.has("--screenshot")) {
        return Vec::new();
    }
    let window = display.filter(|_| !headless).map_or(&[][..], Display::needs);
    [needs::ANY_ADAPTER, window].concat()
}

/// The demo runs in `here`, so that paths among its arguments mean what the user meant.
fn command(workspace: &Workspace, here: &Path, mut args: Args) -> Result<Command> {
    let release = args.flag("--release");
    let folder = args.value("--folder")?.map(|path| sprite_folder(&here.join(path))).transpose()?;

    // With `--bin` cargo picks features for the whole workspace, as it does for the tests. With
    // `--package` it would pick fewer, and build wgpu a second time.
    let mut cargo = workspace.cargo(["run", "--bin", &binary(workspace)?, "--manifest-path"]);
    cargo.arg(workspace.root.join("Cargo.toml")).current_dir(here);
    cargo.args(release.then_some("--release")).arg("--").args(args.rest());
    match folder {
        Some(folder) => cargo.env(FOLDER_VARIABLE, &folder).arg("--folder").arg(&folder),
        None => cargo.env_remove(FOLDER_VARIABLE),
    };
    Ok(cargo)
}

/// The name of the program that holds all the demos.
fn binary(workspace: &Workspace) -> Result<String> {
    let metadata = workspace.metadata()?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    packages
        .filter(|package| package["name"] == "nut-demos")
        .flat_map(|package| package["targets"].as_array().into_iter().flatten())
        .find(|target| target["kind"][0] == "bin")
        .and_then(|target| Some(target["name"].as_str()?.to_owned()))
        .ok_or("the package nut-demos has no binary".into())
}

fn sprite_folder(path: &Path) -> Result<PathBuf> {
    // Windows has a `\\?\` form of canonical paths that many programs cannot read.
    let absolute = if cfg!(windows) { path::absolute } else { fs::canonicalize };
    fs::read_dir(path)
        .and_then(|_| absolute(path))
        .map_err(|error| format!("cannot open the sprite folder {}: {error}", path.display()))
}
