//! The game's package, as cargo knows it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::Result;

pub(crate) struct Game {
    pub name: String,
    pub title: String,
    pub manifest: PathBuf,
    /// The program that `cargo run` starts.
    binary: String,
}

impl Game {
    /// The package at the root of the workspace that the current folder is in.
    pub fn find() -> Result<Self> {
        let json = cargo_output(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        Self::from_metadata(&serde_json::from_str(&json)?)
    }

    fn from_metadata(metadata: &Value) -> Result<Self> {
        let root = Path::new(metadata["workspace_root"].as_str().unwrap_or_default());
        let manifest = root.join("Cargo.toml");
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
        Ok(Self { name, title, manifest, binary })
    }

    /// The folder of the files that it loads by name. There may be none.
    pub fn assets(&self) -> PathBuf {
        self.manifest.with_file_name("assets")
    }

    /// The folder for what is handed out.
    pub fn dist(&self) -> PathBuf {
        self.manifest.with_file_name("dist")
    }

    /// Builds it for this system, and says where the program is.
    pub fn build(&self, profile: &str) -> Result<PathBuf> {
        let mut build = cargo();
        build.args(["build", "--message-format=json-render-diagnostics", "--profile", profile]);
        build.args(["--bin", &self.binary]).arg("--manifest-path").arg(&self.manifest);
        let messages = cargo_output(&mut build)?;
        let mut messages = messages.lines().filter_map(|it| serde_json::from_str::<Value>(it).ok());
        let program = messages.find_map(|it| it["executable"].as_str().map(PathBuf::from));
        Ok(program.ok_or("cargo did not say where it put the program")?)
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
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
fn cargo_output(cargo: &mut Command) -> Result<String> {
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
        Game::from_metadata(&json!({
            "workspace_root": "/cave",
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
        }))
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
