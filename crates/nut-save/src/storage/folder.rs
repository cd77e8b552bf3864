use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use super::Storage;
use crate::envelope::MAX_BYTES;
use crate::names;

/// One file a key. The folder is made by the first write. `None` if the system has no data folder.
pub(crate) struct Folder(Option<PathBuf>);

impl Folder {
    /// A later change of the current folder does not move it.
    pub fn at(folder: &Path) -> Self {
        let folder = Path::new(".").join(folder);
        Self(Some(path::absolute(&folder).unwrap_or(folder)))
    }

    pub fn of_game(title: &str) -> Self {
        Self(dirs::data_dir().map(|data| data.join(names::folder(title)).join("saves")))
    }

    fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other("this user has no data folder"))
    }
}

impl Storage for Folder {
    fn place(&self) -> Option<PathBuf> {
        self.0.clone()
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path()?.join(key);
        unless_missing(fs::metadata(&path).and_then(|file| match file.len() {
            size if size > MAX_BYTES as u64 => {
                Err(io::Error::other(format!("it has {size} bytes, and the limit is 256 MiB")))
            }
            _ => fs::read(&path),
        }))
    }

    /// The bytes reach the disk under another name first, so a crash leaves the old file or the new.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        make_folder(self.path()?)?;
        let path = self.path()?.join(key);
        // A player may have linked the file to a folder that is backed up.
        let path = path.canonicalize().unwrap_or(path);
        let (draft, mut file) = create_draft(&path)?;
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        drop(file);
        written
            .and_then(|()| fs::rename(&draft, &path))
            .inspect_err(|_| _ = fs::remove_file(&draft))?;
        sync_entry(&path);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<bool> {
        let path = self.path()?.join(key);
        Ok(unless_missing(fs::remove_file(&path))?.inspect(|()| sync_entry(&path)).is_some())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        for entry in unless_missing(fs::read_dir(self.path()?))?.into_iter().flatten() {
            let entry = entry?;
            keys.extend(entry.file_name().into_string().ok().filter(|_| entry.path().is_file()));
        }
        Ok(keys)
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(sync_entry);
    Ok(())
}

/// A new file beside `path`, which no other running copy of the game is writing.
fn create_draft(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 0;
    loop {
        let draft = path.with_added_extension(format!("{number}.tmp"));
        match File::create_new(&draft) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return Ok((draft, file?)),
        }
    }
}

/// A name survives a power cut only once its folder is synced. Windows and some network drives
/// cannot do that, which is no reason to fail.
fn sync_entry(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        _ = folder.sync_all();
    }
}
