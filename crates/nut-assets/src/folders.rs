use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use crate::AssetError;
use crate::archive::{self, Archive, Search};
use crate::file::File;

const USUAL_FOLDER: &str = "assets";

/// The folders in which files are looked for, in order.
pub(crate) struct Folders {
    mounted: Vec<PathBuf>,
    /// Each is searched with `assets` appended, and then as it is.
    homes: Vec<PathBuf>,
    archives: Vec<Archive>,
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
        // A browser has no folders at all, and its archives have bare names.
        homes.push(env::current_dir().unwrap_or_default());
        let usual = homes.iter().map(|home| home.join(USUAL_FOLDER));
        let archives =
            usual.map(|it| Archive::new(it.clone(), it.with_extension(archive::EXTENSION)));
        Self { mounted: Vec::new(), archives: archives.collect(), homes }
    }

    /// A relative folder is looked for like a file, in each home.
    pub fn mount(&mut self, folder: PathBuf) {
        if folder.extension().is_some_and(|it| it.eq_ignore_ascii_case(archive::EXTENSION)) {
            let paths = self.homes.iter().map(|home| home.join(&folder));
            self.archives.splice(..0, paths.map(|path| Archive::new(path.clone(), path)));
        }
        self.mounted.insert(0, folder);
    }

    pub fn find(&self, name: &str) -> Result<PathBuf, AssetError> {
        // A name that was written on Windows must work elsewhere too.
        let name = &if cfg!(windows) { name.to_owned() } else { name.replace('\\', "/") };
        let (mut tried, mut similar) = (Vec::new(), None);
        let folders =
            self.mounted.iter().map(PathBuf::as_path).chain([USUAL_FOLDER, ""].map(Path::new));
        for path in
            folders.flat_map(|it| self.homes.iter().map(move |home| home.join(it).join(name)))
        {
            if path.is_file() {
                return Ok(path);
            }
            if tried.contains(&path) {
                continue;
            }
            tried.push(path.clone());
            for archive in &self.archives {
                match archive.search(&path)? {
                    Search::Elsewhere => {}
                    Search::Found(path) => return Ok(path),
                    Search::Missing { tried: inside, similar: other } => {
                        tried.extend(Some(inside).filter(|it| !tried.contains(it)));
                        similar = similar.or(other);
                    }
                }
            }
        }
        let similar = similar.or_else(|| tried.iter().find_map(|path| ignoring_case(path)));
        Err(AssetError::NotFound { name: name.to_owned(), tried, similar })
    }

    /// Reads what [`find`](Self::find) gave, or a file beside that.
    pub fn read(&self, path: &Path) -> Result<File, AssetError> {
        let unpacked = self.archives.iter().find_map(|archive| archive.read(path).transpose());
        unpacked.unwrap_or_else(|| File::read(path))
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
