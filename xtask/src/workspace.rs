//! Where the project's files are, and cargo pointed at them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use serde_json::Value;

use crate::{Result, process};

pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace that this xtask belongs to.
    pub fn find() -> Self {
        // The variable at run time is still right after the checkout has been moved.
        let xtask = env::var_os("CARGO_MANIFEST_DIR");
        let mut root = PathBuf::from(xtask.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
        root.pop();
        Self { root }
    }

    /// Cargo, to be run in the workspace's root.
    pub fn cargo<const N: usize>(&self, args: [&str; N]) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).args(args);
        // These describe xtask itself. A build script that watches one would run again whenever
        // the user switched between plain cargo and xtask.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                cargo.env_remove(&name);
            }
        }
        // Without this folder, as in a container, Mesa's search for Wayland prints errors.
        if cfg!(target_os = "linux") && env::var_os("XDG_RUNTIME_DIR").is_none() {
            cargo.env("XDG_RUNTIME_DIR", env::temp_dir());
        }
        cargo
    }

    /// What `cargo metadata` says of the workspace's own packages.
    pub fn metadata(&self) -> Result<Value> {
        let json =
            process::output(&mut self.cargo(["metadata", "--no-deps", "--format-version=1"]))?;
        serde_json::from_str(&json)
            .map_err(|error| format!("cannot read cargo's metadata: {error}"))
    }

    /// A folder within the workspace's target folder.
    pub fn target_folder(&self, name: &str) -> Result<PathBuf> {
        let metadata = self.metadata()?;
        let target = metadata["target_directory"].as_str().ok_or("cargo names no target folder")?;
        Ok(Path::new(target).join(name))
    }

    /// The folder of the benchmarks' descriptions.
    pub fn benches(&self) -> PathBuf {
        self.root.join("xtask").join("benches")
    }

    /// The folder of the packages that run the benchmarks in other engines.
    pub fn peers(&self) -> PathBuf {
        self.root.join("xtask").join("peers")
    }
}

/// The paths in a folder, sorted. A folder that does not exist has none.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths: io::Result<Vec<_>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    match paths {
        Ok(mut paths) => {
            paths.sort();
            Ok(paths)
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(format!("cannot list {}: {error}", folder.display())),
    }
}
