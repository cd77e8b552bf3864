//! A folder outside the checkout, with a clone of it and settings for quick builds.

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::shared_features;
use crate::new::quoted;
use crate::{Result, Workspace, files, process};

/// These win over the profiles of every manifest below them.
const QUICK_BUILDS: &str = r#"
[profile.dev]
opt-level = 0
debug = false
package."*" = { opt-level = 0, debug = false }
build-override = { opt-level = 0, debug = false }
"#;

pub struct Sandbox {
    pub root: PathBuf,
    pub clone: Workspace,
    /// Shared by all projects, and kept for the next run.
    pub target: PathBuf,
    /// Whether each project has only its own dependencies; see [`shared_features`].
    pub is_exact: bool,
    _lock: File,
}

impl Sandbox {
    pub fn new(workspace: &Workspace, is_exact: bool) -> Result<Self> {
        let target = workspace.target_folder("outside")?;
        let lock = lock(&target)?;

        // The same folder in each run, since cargo keeps a copy of every git URL that it meets.
        let mut hasher = DefaultHasher::new();
        target.hash(&mut hasher);
        let root = env::temp_dir().join(format!("nut-outside-{:016x}", hasher.finish()));
        files::remove(&root)?;
        fs::create_dir(&root).map_err(|cause| format!("cannot make {root:?}: {cause}"))?;

        let git = || {
            let mut git = Command::new("git");
            git.current_dir(&workspace.root);
            git
        };
        if !process::output(git().args(["status", "--porcelain"]))?.is_empty() {
            eprintln!("note: changes that are not committed are left out");
        }
        let clone = Workspace { root: root.join("nutengine") };
        process::run(git().args(["clone", "--quiet", "."]).arg(&clone.root))?;

        let sandbox = Self { root, clone, target, is_exact, _lock: lock };
        let target = quoted(&sandbox.target.to_string_lossy());
        let config = format!("[build]\ntarget-dir = {target}\nincremental = false\n{QUICK_BUILDS}");
        files::write(&sandbox.config(), config)?;
        if !is_exact {
            shared_features::write(&sandbox)?;
        }
        Ok(sandbox)
    }

    /// Cargo finds this by itself from any folder in the sandbox, except when it installs from git.
    pub fn config(&self) -> PathBuf {
        self.root.join(".cargo").join("config.toml")
    }

    /// Cargo, to be run in a folder of the sandbox.
    pub fn cargo<const N: usize>(&self, folder: &Path, args: [&str; N]) -> Command {
        let mut cargo = self.clone.cargo(args);
        cargo.current_dir(folder).env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    pub fn remove(self) -> Result {
        files::remove(&self.root)
    }
}

fn lock(target: &Path) -> Result<File> {
    files::make_folder(target)?;
    let path = target.join("running");
    let file = File::create(&path).map_err(|cause| format!("cannot write {path:?}: {cause}"))?;
    file.try_lock().map_err(|cause| format!("is another run under way? {path:?}: {cause}"))?;
    Ok(file)
}
