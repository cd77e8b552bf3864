//! A zip file that stands in for a folder.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod disk;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipResult;

#[cfg(target_arch = "wasm32")]
use self::browser as source;
#[cfg(not(target_arch = "wasm32"))]
use self::disk as source;
use crate::AssetError;
use crate::file::{self, File};

pub(crate) const EXTENSION: &str = "zip";

/// A place where there may be an archive. It is opened when a file is first looked for in it.
pub(crate) struct Archive {
    /// The folder that it stands in for.
    folder: PathBuf,
    /// A file in it is known by a path below this one.
    path: PathBuf,
    contents: Mutex<Option<Contents>>,
}

pub(crate) enum Search {
    /// There is no archive, or it stands in for some other folder.
    Elsewhere,
    Found(PathBuf),
    Missing {
        tried: PathBuf,
        /// A file whose name differs only in case.
        similar: Option<PathBuf>,
    },
}

struct Contents {
    zip: ZipArchive<source::Reader>,
    files: BTreeMap<String, usize>,
}

impl Archive {
    pub fn new(folder: PathBuf, path: PathBuf) -> Self {
        Self { folder, path, contents: Mutex::default() }
    }

    /// Looks for the file that would be at `path` if the archive were a folder.
    pub fn search(&self, path: &Path) -> Result<Search, AssetError> {
        let Some(name) = name_below(&self.folder, path) else { return Ok(Search::Elsewhere) };
        let search = self.with_contents(|Contents { files, .. }| {
            let tried = self.path.join(&name);
            if files.contains_key(&name) {
                return Search::Found(tried);
            }
            let lower = name.to_lowercase();
            let similar = files.keys().find(|other| other.to_lowercase() == lower);
            Search::Missing { tried, similar: similar.map(|other| self.path.join(other)) }
        })?;
        Ok(search.unwrap_or(Search::Elsewhere))
    }

    /// Gives `None` for a path that does not lead into the archive.
    pub fn read(&self, path: &Path) -> Result<Option<File>, AssetError> {
        let Some(name) = name_below(&self.path, path) else { return Ok(None) };
        let bytes = self.with_contents(|contents| contents.read(&name))?;
        bytes.map(|bytes| File::new(path, bytes)).transpose()
    }

    fn with_contents<T>(
        &self,
        action: impl FnOnce(&mut Contents) -> T,
    ) -> Result<Option<T>, AssetError> {
        let mut contents = self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        if contents.is_none() {
            let unreadable = |cause| AssetError::Unreadable { path: self.path.clone(), cause };
            let damaged = |cause| {
                AssetError::invalid(&self.path, format!("it is not a whole zip file: {cause}"))
            };
            let reader = source::open(&self.path).map_err(unreadable)?;
            *contents = reader.map(Contents::list).transpose().map_err(damaged)?;
        }
        Ok(contents.as_mut().map(action))
    }
}

impl Contents {
    fn list(reader: source::Reader) -> ZipResult<Self> {
        let zip = ZipArchive::new(reader)?;
        let mut files = BTreeMap::new();
        for (index, name) in zip.file_names().enumerate() {
            // Some tools on Windows write its own separator.
            files.insert(name?.replace('\\', "/"), index);
        }
        Ok(Self { zip, files })
    }

    fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let index = *self.files.get(name).ok_or(io::ErrorKind::NotFound)?;
        let packed = self.zip.by_index(index)?;
        let size = packed.size();
        file::check_size(size)?;
        // The checksum is tested at the end, so ask for more than there should be.
        let mut bytes = Vec::new();
        packed.take(size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != size {
            return Err(io::Error::other(format!("it does not unpack to its {size} bytes")));
        }
        Ok(bytes)
    }
}

/// What an archive of `folder` calls `path`, unless that lies outside.
fn name_below(folder: &Path, path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.strip_prefix(folder).ok()?.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_str()?),
            Component::ParentDir => _ = parts.pop()?,
            _ => {}
        }
    }
    Some(parts.join("/"))
}
