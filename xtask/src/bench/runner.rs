//! Building and starting the program that runs one engine's cases.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Map, Value};

use super::spec::{Engine, Source};
use super::{Figures, Xvfb};
use crate::{Result, Workspace, process};

/// Has cargo name what it builds on standard output, and show errors as usual.
pub const NAME_ARTIFACTS: &str = "--message-format=json-render-diagnostics";

pub struct Runner {
    program: PathBuf,
    script: Option<PathBuf>,
    folder: PathBuf,
    is_tenth: bool,
}

impl Runner {
    pub fn build(workspace: &Workspace, engine: &Engine) -> Result<Self> {
        eprintln!("Building {}", engine.name);
        let (program, script) = match &engine.source {
            Source::Bench(target) => {
                let mut cargo = workspace.cargo(["build", "--profile=bench", NAME_ARTIFACTS]);
                // With the whole workspace's features, all benchmarks share their dependencies.
                cargo.args(["--workspace", "--bench", target]);
                (executable(&process::output(&mut cargo)?, "bench")?, None)
            }
            Source::Peer(name) if uses_node(workspace, engine) => {
                let folder = workspace.peers().join(name);
                process::run(&mut process::npm_install(&folder))?;
                ("node".into(), Some(folder.join("main.mjs")))
            }
            Source::Peer(name) => (build_peer(workspace, &workspace.peers().join(name))?, None),
        };
        Ok(Self { program, script, folder: workspace.root.clone(), is_tenth: engine.is_tenth })
    }

    pub fn run(&self, case: &str, xvfb: Option<&Xvfb>) -> Result<Figures> {
        let mut command = Command::new(&self.program);
        command.args(&self.script).arg(case).current_dir(&self.folder);
        command.args(self.is_tenth.then_some("tenth"));
        // It names xtask's folder, which would mislead a runner that looks for its own files.
        command.env_remove("CARGO_MANIFEST_DIR");
        if let Some(xvfb) = xvfb {
            xvfb.serve(&mut command);
        }
        figures(&process::output(&mut command)?)
    }
}

pub fn uses_node(workspace: &Workspace, engine: &Engine) -> bool {
    matches!(&engine.source, Source::Peer(name)
        if workspace.peers().join(name).join("package.json").is_file())
}

fn build_peer(workspace: &Workspace, folder: &Path) -> Result<PathBuf> {
    if !folder.join("Cargo.toml").is_file() {
        return Err(format!("{} has no Cargo.toml and no package.json", folder.display()));
    }
    // Cargo reads a peer's own `.cargo/config.toml` only when it starts in the peer's folder.
    let mut cargo = workspace.cargo(["build", "--release", NAME_ARTIFACTS]);
    // In a folder of their own, a peer's long build does not lock the workspace's.
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", workspace.target_folder("peers")?);
    executable(&process::output(&mut cargo)?, "bin")
}

/// Finds the one program of this kind of target in cargo's messages.
pub fn executable(messages: &str, kind: &str) -> Result<PathBuf> {
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let programs: Vec<PathBuf> = messages
        .filter(|message| message["target"]["kind"][0] == kind)
        .filter_map(|message| Some(message["executable"].as_str()?.into()))
        .collect();
    match <[PathBuf; 1]>::try_from(programs) {
        Ok([program]) => Ok(program),
        Err(all) => Err(format!("a runner is one program, but cargo built {}", all.len())),
    }
}

/// Reads the numbers in the JSON object that is the last line of a runner's output.
pub fn figures(output: &str) -> Result<Figures> {
    let line = output.trim_end().lines().next_back().unwrap_or_default();
    let object: Map<String, Value> = serde_json::from_str(line).unwrap_or_default();
    let figures: Figures =
        object.into_iter().filter_map(|(name, value)| Some((name, value.as_f64()?))).collect();
    if !figures.contains_key("cpu_ms") {
        return Err(format!("the last line must be like {{\"cpu_ms\": 1.23}}, but is {line:?}"));
    }
    Ok(figures)
}
