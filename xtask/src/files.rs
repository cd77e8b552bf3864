//! Changing files, with errors that say which one.

use std::path::Path;
use std::{fs, io};

use crate::{Result, workspace};

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(failed("read", path))
}

/// Makes the folders above it too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    path.parent().map_or(Ok(()), make_folder)?;
    fs::write(path, contents).map_err(failed("write", path))
}

pub fn make_folder(path: &Path) -> Result {
    fs::create_dir_all(path).map_err(failed("make", path))
}

/// Copies a file, or a folder with all that it holds.
pub fn copy(from: &Path, to: &Path) -> Result {
    if !from.is_dir() {
        to.parent().map_or(Ok(()), make_folder)?;
        return fs::copy(from, to).map(drop).map_err(failed("copy", from));
    }
    let copy_into = |path: &Path| copy(path, &to.join(path.file_name().unwrap_or_default()));
    workspace::entries(from)?.iter().try_for_each(|path| copy_into(path))
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Result {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result.map_err(failed("remove", path)),
    }
}

fn failed(verb: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |cause| format!("cannot {verb} {path:?}: {cause}")
}
