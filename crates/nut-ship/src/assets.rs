//! The files that a game loads by name: its folder `assets`, and an `assets.zip` beside that.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Error, Result};

pub(crate) const ARCHIVE: &str = "assets.zip";

/// The archive beside a folder of assets, if there is one.
pub(crate) fn archive_beside(folder: &Path) -> Option<PathBuf> {
    Some(folder.with_file_name(ARCHIVE)).filter(|archive| is_there(archive))
}

/// Even a link that leads nowhere, which is then an error to read.
pub(crate) fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The path within a folder of every file that is not hidden. A folder that is absent has none.
///
/// It follows links, which would lead nowhere on a player's machine. None may lead to a folder
/// that holds the link itself, or that holds `output`.
pub(crate) fn files_in(folder: &Path, output: Option<&Path>) -> Result<Vec<PathBuf>> {
    let mut walk = Walk { root: folder, files: Vec::new(), above: Vec::new() };
    if let Some(output) = output {
        walk.above.push(output.canonicalize().map_err(failed("read", output))?);
    }
    if is_there(folder) {
        walk.enter(folder)?;
    }
    Ok(walk.files)
}

struct Walk<'a> {
    root: &'a Path,
    files: Vec<PathBuf>,
    above: Vec<PathBuf>,
}

impl Walk<'_> {
    fn enter(&mut self, folder: &Path) -> Result {
        let real = folder.canonicalize().map_err(failed("read", folder))?;
        if self.above.iter().any(|above| above.starts_with(&real)) {
            return Err(format!("{folder:?} is a link to a folder that holds it").into());
        }
        self.above.push(real);
        for entry in fs::read_dir(folder).map_err(failed("read", folder))? {
            let entry = entry.map_err(failed("read", folder))?;
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            match entry.path() {
                file if file.is_file() => self.files.push(file.strip_prefix(self.root)?.into()),
                other => self.enter(&other)?,
            }
        }
        self.above.pop();
        Ok(())
    }
}

pub(crate) fn failed(verb: &str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| format!("cannot {verb} {path:?}: {cause}").into()
}
