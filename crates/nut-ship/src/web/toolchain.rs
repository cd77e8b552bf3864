//! Finds a Rust that has the wasm32 target, or installs one.

use std::env::consts::EXE_SUFFIX;
use std::io::{self, IsTerminal};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use crate::{Result, game};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder with `bin/cargo`, `bin/rustc` and the target.
const FOLDER_VARIABLE: &str = "NUT_WEB_TOOLCHAIN";
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

pub(super) enum Toolchain {
    /// The one that is running this program.
    Usual,
    Folder(PathBuf),
}

impl Toolchain {
    /// One that is not rustup's is installed under `scratch`.
    pub fn find(scratch: &Path, may_install: bool) -> Result<Self> {
        if let Some(folder) = env::var_os(FOLDER_VARIABLE).filter(|it| !it.is_empty()) {
            let named = Self::Folder(path::absolute(&folder)?);
            let fault =
                format!("{FOLDER_VARIABLE} is {folder:?}, which has no bin/rustc for {TARGET}");
            return Ok(Some(named).filter(Self::has_target).ok_or(fault)?);
        }
        let own = scratch.join("toolchain");
        let installed =
            || [Self::Usual, Self::Folder(own.clone())].into_iter().find(Self::has_target);
        if let Some(toolchain) = installed() {
            return Ok(toolchain);
        }

        let mut rustup = Command::new("rustup");
        rustup.args(["target", "add", TARGET]);
        let mut micromamba = Command::new("micromamba");
        micromamba
            .args(["create", "-y", "-p"])
            .arg(&own)
            .args(["-c", "conda-forge"])
            .args(CONDA_PACKAGES);
        for mut installer in [rustup, micromamba].into_iter().filter(is_on_path) {
            if !may_install && !confirm(&installer) {
                break;
            }
            eprintln!("Running: {}", describe(&installer));
            // It has said what went wrong, and the next may do better.
            if let Some(toolchain) = installer.status().ok().and_then(|_| installed()) {
                return Ok(toolchain);
            }
        }
        Err(format!(
            "Rust's target {TARGET} is missing. Run `rustup target add {TARGET}`, or set \
             {FOLDER_VARIABLE} to the folder of a toolchain that has it"
        )
        .into())
    }

    pub fn cargo(&self) -> Command {
        game::without_own_package(self.tool("cargo"))
    }

    fn has_target(&self) -> bool {
        let output =
            self.tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
        output.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim_end()).is_dir())
    }

    fn tool(&self, name: &str) -> Command {
        let Self::Folder(folder) = self else {
            return Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()));
        };
        // Its rustc and its linker must be found before any other.
        let bin = folder.join("bin");
        let mut tool = Command::new(bin.join(name));
        let path = env::join_paths(iter::once(bin).chain(search_path()));
        tool.envs(path.map(|path| ("PATH", path))).env_remove("CARGO").env_remove("RUSTC");
        tool
    }
}

fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

fn is_on_path(command: &Command) -> bool {
    let file = format!("{}{EXE_SUFFIX}", command.get_program().display());
    search_path().iter().any(|folder| folder.join(&file).is_file())
}

/// Without a terminal the answer is no.
fn confirm(installer: &Command) -> bool {
    if !io::stdin().is_terminal() {
        return false;
    }
    eprint!(
        "The browser needs Rust's target {TARGET}. May I run this?\n\n    {}\n\n[y/N] ",
        describe(installer)
    );
    let answer = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}

fn describe(command: &Command) -> String {
    let words = iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
