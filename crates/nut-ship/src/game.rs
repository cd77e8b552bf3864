//! The game's package, as cargo knows it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{Result, assets};

pub(crate) struct Game {
    pub name: String,
    pub title: String,
    pub manifest: PathBuf,
    /// Cargo's target folder.
    pub target: PathBuf,
    /// The program that `cargo run` starts.
    binary: String,
}

impl Game {
    /// The package at the root of the workspace that the current folder is in.
    pub fn find() -> Result<Self> {
        let metadata = metadata(&mut cargo())?;
        let root = Path::new(metadata["workspace_root"].as_str().unwrap_or_default());
        Self::from_metadata(&metadata, root.join("Cargo.toml"))
    }

    /// The package in a folder, wherever that is in its workspace.
    pub fn at(folder: &Path) -> Result<Self> {
        if !folder.join("Cargo.toml").is_file() {
            return Err(format!("{folder:?} has no Cargo.toml").into());
        }
        // Cargo has its own spelling of the path, by which the package is found.
        let locate = ["locate-project", "--message-format=plain"];
        let manifest = cargo_output(cargo().current_dir(folder).args(locate))?;
        Self::from_metadata(&metadata(cargo().current_dir(folder))?, manifest.trim_end().into())
    }

    fn from_metadata(metadata: &Value, manifest: PathBuf) -> Result<Self> {
        let package = items(&metadata["packages"])
            .find(|it| it["manifest_path"].as_str().map(Path::new) == Some(&manifest))
            .ok_or_else(|| format!("{manifest:?} has no [package], so there is no game to ship"))?;

        let programs = items(&package["targets"]).filter(|it| it["kind"][0] == "bin");
        let programs: Vec<_> = programs.filter_map(|it| it["name"].as_str()).collect();
        let binary = match (package["default_run"].as_str(), &programs[..]) {
            (Some(binary), _) | (None, &[binary]) => binary.to_owned(),
            (None, []) => return Err(format!("{manifest:?} has no program").into()),
            (None, _) => {
                let advice = "has several programs; name the game with `default-run`";
                return Err(format!("{manifest:?} {advice}").into());
            }
        };
        let name = package["name"].as_str().unwrap_or(&binary).to_owned();
        let title = package["description"].as_str().unwrap_or(&name).to_owned();
        let target = metadata["target_directory"].as_str().unwrap_or("target").into();
        Ok(Self { name, title, manifest, target, binary })
    }

    /// The folder of the files that it loads by name. There may be none.
    pub fn assets(&self) -> PathBuf {
        let folder = self.manifest.with_file_name("assets");
        if !assets::is_there(&folder) && assets::archive_beside(&folder).is_none() {
            eprintln!("note: there is no {folder:?}, so the game is shipped without loose files");
        }
        folder
    }

    /// The folder for what is handed out.
    pub fn dist(&self) -> PathBuf {
        self.manifest.with_file_name("dist")
    }

    /// Builds it for this system, and says where the program is.
    pub fn build(&self, profile: &str) -> Result<PathBuf> {
        program_in(&self.build_with(cargo().arg("build"), profile)?)
    }

    /// Completes and runs a `cargo build`, and returns its messages.
    pub fn build_with(&self, build: &mut Command, profile: &str) -> Result<Vec<Value>> {
        build.args(["--message-format=json-render-diagnostics", "--profile", profile]);
        build.args(["--bin", &self.binary]).arg("--manifest-path").arg(&self.manifest);
        Ok(cargo_output(build)?.lines().filter_map(|it| serde_json::from_str(it).ok()).collect())
    }
}

pub(crate) fn program_in(messages: &[Value]) -> Result<PathBuf> {
    let program = messages.iter().find_map(|it| it["executable"].as_str().map(PathBuf::from));
    Ok(program.ok_or("cargo did not say where it put the program")?)
}

fn metadata(cargo: &mut Command) -> Result<Value> {
    let json = cargo_output(cargo.args(["metadata", "--no-deps", "--format-version=1"]))?;
    Ok(serde_json::from_str(&json)?)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cargo() -> Command {
    without_own_package(Command::new(env::var_os("CARGO").unwrap_or("cargo".into())))
}

pub(crate) fn without_own_package(mut cargo: Command) -> Command {
    // These describe this program. A build script that watches one would run again for nothing.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Cargo's own progress and errors go to the terminal.
pub(crate) fn cargo_output(cargo: &mut Command) -> Result<String> {
    let output = cargo.stderr(Stdio::inherit()).output();
    let output = output.map_err(|cause| format!("cannot start cargo: {cause}"))?;
    if !output.status.success() {
        return Err(format!("cargo failed ({})", output.status).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn game_with(programs: &[&str], default_run: Option<&str>) -> Result<Game> {
        let target = |name| json!({ "name": name, "kind": ["bin"] });
        let metadata = json!({
            "packages": [
                { "name": "ship", "manifest_path": "/cave/ship/Cargo.toml" },
                {
                    "name": "cave",
                    "description": "The Cave",
                    "manifest_path": "/cave/Cargo.toml",
                    "default_run": default_run,
                    "targets": Vec::from_iter(programs.iter().map(target)),
                },
            ],
        });
        Game::from_metadata(&metadata, "/cave/Cargo.toml".into())
    }

    #[test]
    fn the_game_is_the_program_of_the_root_package() {
        let game = game_with(&["play"], None).unwrap();
        assert_eq!([game.name, game.title, game.binary], ["cave", "The Cave", "play"]);
        assert_eq!(game_with(&["editor", "play"], Some("play")).unwrap().binary, "play");
    }

    #[test]
    fn it_is_not_guessed_among_several_programs() {
        let error = game_with(&["editor", "play"], None).err().unwrap();
        assert!(error.to_string().contains("default-run"), "{error}");
    }
}
