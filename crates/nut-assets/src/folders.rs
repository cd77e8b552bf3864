use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use crate::AssetError;

/// The folders in which files are looked for, in order.
pub(crate) struct Folders {
    mounted: Vec<PathBuf>,
    /// Each is searched with `assets` appended, and then as it is.
    homes: Vec<PathBuf>,
}

impl Folders {
    /// `source_file` is a file of the game's package, as the compiler named it.
    pub fn discover(source_file: &Path) -> Self {
        let program = env::current_exe().ok();
        let beside_program = program.as_deref().and_then(Path::parent);
        let mut homes = Vec::from_iter(env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from));
        if let Some(folder) = beside_program {
            homes.push(folder.to_owned());
            if folder.ends_with("Contents/MacOS") {
                homes.push(folder.with_file_name("Resources"));
            }
            homes.extend(projects_above(folder, source_file));
        }
        homes.extend(env::current_dir());
        Self { mounted: Vec::new(), homes }
    }

    /// A relative folder is looked for like a file, in each home.
    pub fn mount(&mut self, folder: PathBuf) {
        self.mounted.insert(0, folder);
    }

    pub fn find(&self, name: &str) -> Result<PathBuf, AssetError> {
        // A name that was written on Windows must work elsewhere too.
        let name = &if cfg!(windows) { name.to_owned() } else { name.replace('\\', "/") };
        let mut tried = Vec::new();
        let folders =
            self.mounted.iter().map(PathBuf::as_path).chain(["assets", ""].map(Path::new));
        for path in
            folders.flat_map(|it| self.homes.iter().map(move |home| home.join(it).join(name)))
        {
            if path.is_file() {
                return Ok(path);
            }
            if !tried.contains(&path) {
                tried.push(path);
            }
        }
        let similar = tried.iter().find_map(|path| ignoring_case(path));
        Err(AssetError::NotFound { name: name.to_owned(), tried, similar })
    }
}

/// The package and the workspace of a program that still lies in cargo's target folder.
fn projects_above(folder: &Path, source_file: &Path) -> Vec<PathBuf> {
    let is_project = |folder: &&Path| folder.join("Cargo.toml").is_file();
    let Some(workspace) = folder.ancestors().find(is_project) else { return Vec::new() };
    let source_file = workspace.join(source_file);
    let package = source_file.ancestors().find(is_project).filter(|_| source_file.is_file());
    package.into_iter().chain([workspace]).map(Path::to_owned).collect()
}

fn ignoring_case(path: &Path) -> Option<PathBuf> {
    let lower = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
    let mut found = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) if !found.join(name).exists() => {
                let mut entries = fs::read_dir(&found).ok()?.flatten();
                found = entries.find(|entry| lower(&entry.file_name()) == lower(name))?.path();
            }
            _ => found.push(part),
        }
    }
    found.is_file().then_some(found)
}
