//! Finds the images in the input folders, in an order that no file system affects.

mod companions;
mod file_name;
mod roots;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::config::{self, Config, Scope, Settings};
use crate::error::Problems;
use crate::output::Output;
use crate::{Packer, Problem, decode, limits, natural};
pub use file_name::{FileName, parse_cell};

/// Images that are not read. Artists' working files, such as PSD and SVG, pass without a warning.
const UNREAD_FORMATS: [&str; 8] = ["tif", "tiff", "avif", "heic", "jxl", "qoi", "dds", "exr"];

/// What the images in a folder become.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Plain,
    Sprites,
    Tileset,
}

#[derive(Clone, Default)]
pub struct Folder {
    pub name: String,
    /// The path in the generated tree, with `/` on every platform.
    pub path: String,
    pub disk: PathBuf,
    pub mode: Mode,
    pub scope: Scope,
    /// Only those with an image somewhere below.
    pub folders: Vec<Folder>,
    /// Indices into [`Input::files`].
    pub files: Vec<usize>,
}

impl Folder {
    pub fn path_of(&self, name: &str) -> String {
        if self.path.is_empty() { name.to_owned() } else { format!("{}/{name}", self.path) }
    }

    fn is_empty(&self) -> bool {
        self.folders.is_empty() && self.files.is_empty()
    }
}

pub struct File {
    pub name: FileName,
    pub path: String,
    /// Where the path below the file's own input folder starts in `path`.
    pub root_length: usize,
    pub disk: PathBuf,
    pub mode: Mode,
    /// Everything that applies to the file.
    pub settings: Settings,
    /// What is said about it, or its run, by name. This overrides what the file says itself.
    pub named: Settings,
    pub rename: Option<String>,
    /// Kinds and their files.
    pub companions: Vec<(String, PathBuf)>,
}

#[derive(Default)]
pub struct Input {
    pub root: Folder,
    pub files: Vec<File>,
    configs: Vec<Arc<Config>>,
}

impl Input {
    pub fn config_warnings(&self) -> Vec<Problem> {
        let paths: Vec<_> = self.files.iter().map(|file| file.path.as_str()).collect();
        self.configs.iter().flat_map(|config| config.warnings(&paths)).collect()
    }
}

pub fn scan(packer: &Packer, output: &Output, problems: &mut Problems) -> Input {
    let roots = roots::Roots::new(&packer.inputs, problems);
    let mut scanner = Scanner {
        input: Input::default(),
        roots: &roots,
        output,
        problems,
        open: Vec::new(),
        seen: 0,
    };
    let mut folders = roots.outermost();
    folders.iter_mut().for_each(|folder| scanner.enter(folder));
    let Scanner { mut input, seen, .. } = scanner;
    if seen > limits::FILES {
        let message =
            format!("there are more than {} images and folders, which is the limit", limits::FILES);
        problems.errors.push(Problem::general(message));
        return Input::default();
    }
    for empty in folders.iter().filter(|folder| folder.is_empty()) {
        problems.warnings.push(Problem::new(&empty.disk, "there are no images in this folder"));
    }
    input.root = if folders.len() == 1 {
        folders.remove(0)
    } else {
        folders.retain(|folder| !folder.is_empty());
        Folder { folders, ..Folder::default() }
    };
    input
}

struct Scanner<'a> {
    input: Input,
    roots: &'a roots::Roots,
    output: &'a Output,
    problems: &'a mut Problems,
    /// The real path and the tree path of each folder that is being read, outermost first.
    open: Vec<(PathBuf, String)>,
    seen: usize,
}

impl Scanner<'_> {
    fn enter(&mut self, folder: &mut Folder) {
        if let Err(cause) = self.try_enter(folder) {
            self.problems.errors.push(Problem::new(&folder.disk, cause));
        }
    }

    fn try_enter(&mut self, folder: &mut Folder) -> io::Result<()> {
        let real = folder.disk.canonicalize()?;
        let leads_back = self.open.iter().any(|(open, _)| open.starts_with(&real));
        // A `CACHEDIR.TAG` marks cargo's target folder, among others.
        let is_generated = self.output.is(&real) || real.join("CACHEDIR.TAG").exists();
        self.seen += 1;
        if leads_back || (is_generated && !self.open.is_empty()) || self.seen > limits::FILES {
            return Ok(());
        }
        if self.open.len() > limits::DEPTH {
            return Err(io::Error::other(format!(
                "it is more than {} folders deep, which is the limit",
                limits::DEPTH
            )));
        }
        folder.mode = self.roots.mode_of(&real).unwrap_or(folder.mode);
        let mut entries = list(&folder.disk)?;
        if self.output.is(&real) {
            entries.retain(|entry| !self.output.is_generated(&entry.name));
        }
        self.open.push((real, folder.path.clone()));
        self.read(folder, entries);
        self.open.pop();
        Ok(())
    }

    fn read(&mut self, folder: &mut Folder, entries: Vec<Entry>) {
        for entry in entries.iter().filter(|e| e.name.eq_ignore_ascii_case(config::FILE_NAME)) {
            let config = folder.scope.read(&entry.disk, &folder.path, &mut self.problems.errors);
            self.input.configs.push(config);
        }
        let mut files = Vec::new();
        for Entry { name, disk, is_folder } in entries {
            if is_folder {
                let (path, mode, scope) =
                    (folder.path_of(&name), folder.mode, folder.scope.clone());
                let mut inner = Folder { name, path, disk, mode, scope, ..Folder::default() };
                if !folder.scope.excludes(std::slice::from_ref(&inner.path)) {
                    self.enter(&mut inner);
                    folder.folders.extend((!inner.is_empty()).then_some(inner));
                }
            } else {
                files.extend(self.file(folder, &name, disk));
            }
        }
        files.sort_by_cached_key(|file| (natural::key(&file.name.stem), file.path.clone()));
        for file in companions::attach(files, &folder.scope, self.problems) {
            folder.files.push(self.input.files.len());
            self.input.files.push(file);
        }
    }

    fn file(&mut self, folder: &Folder, full_name: &str, disk: PathBuf) -> Option<File> {
        let name = FileName::new(full_name)?;
        let aliases = name.aliases().map(|alias| folder.path_of(&alias));
        let run = name.run().map(|run| folder.path_of(&run.name));
        let with_run: Vec<_> = aliases.iter().cloned().chain(run).collect();
        if folder.scope.excludes(&with_run) {
            return None;
        }
        if !decode::is_image_extension(&name.format()) {
            if UNREAD_FORMATS.contains(&name.format().as_str()) {
                let message = "this format is not read; save it as PNG, or exclude it in nut.toml";
                self.problems.warnings.push(Problem::new(&disk, message));
            } else if full_name.eq_ignore_ascii_case("nut.toml.txt") {
                self.problems
                    .warnings
                    .push(Problem::new(&disk, "it is not read until it is called nut.toml"));
            }
            return None;
        }
        self.seen += 1;
        let folders: Vec<_> = self.open.iter().map(|(_, path)| path.clone()).collect();
        (self.seen <= limits::FILES).then(|| File {
            path: folder.path_of(full_name),
            root_length: if folders[0].is_empty() { 0 } else { folders[0].len() + 1 },
            mode: folder.mode,
            settings: folder.scope.settings(&folders, &with_run),
            named: folder.scope.own_settings(&with_run),
            rename: folder.scope.own_settings(&aliases).rename,
            companions: Vec::new(),
            name,
            disk,
        })
    }
}

struct Entry {
    name: String,
    disk: PathBuf,
    is_folder: bool,
}

/// The files and folders in `folder` that are not hidden, in natural order.
fn list(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, disk) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let mut kind = entry.file_type()?;
        if kind.is_symlink() {
            // A broken link stays in the list, so that one named like an image gives an error.
            kind = fs::metadata(&disk).map_or(kind, |target| target.file_type());
        }
        let is_ordinary = kind.is_dir() || kind.is_file() || kind.is_symlink();
        if is_ordinary && !name.starts_with('.') && name != "__MACOSX" {
            entries.push(Entry { name, disk, is_folder: kind.is_dir() });
        }
    }
    entries.sort_by_cached_key(|entry| (natural::key(&entry.name), entry.disk.clone()));
    Ok(entries)
}
