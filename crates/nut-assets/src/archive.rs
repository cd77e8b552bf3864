//! A zip file that stands in for a folder.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod disk;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

#[cfg(target_arch = "wasm32")]
use self::browser as source;
#[cfg(not(target_arch = "wasm32"))]
use self::disk as source;
use crate::AssetError;
use crate::file::{self, File};

pub(crate) const EXTENSION: &str = "zip";

/// A place where there may be an archive. It is read whole when a file is first looked for in it.
pub(crate) struct Archive {
    /// The folder that it stands in for.
    folder: PathBuf,
    /// A file in it is known by a path below this one.
    path: PathBuf,
    contents: OnceLock<Contents>,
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
    zip: ZipSliceArchive<Vec<u8>>,
    files: BTreeMap<String, (ZipArchiveEntryWayfinder, CompressionMethod)>,
}

impl Archive {
    pub fn new(folder: PathBuf, path: PathBuf) -> Self {
        Self { folder, path, contents: OnceLock::new() }
    }

    /// Looks for the file that would be at `path` if the archive were a folder.
    pub fn search(&self, path: &Path) -> Result<Search, AssetError> {
        let Some(name) = name_below(&self.folder, path) else { return Ok(Search::Elsewhere) };
        let Some(Contents { files, .. }) = self.contents()? else { return Ok(Search::Elsewhere) };
        let tried = self.path.join(&name);
        if files.contains_key(&name) {
            return Ok(Search::Found(tried));
        }
        let lower = name.to_lowercase();
        let similar = files.keys().find(|other| other.to_lowercase() == lower);
        Ok(Search::Missing { tried, similar: similar.map(|other| self.path.join(other)) })
    }

    /// Gives `None` for a path that does not lead into the archive.
    pub fn read(&self, path: &Path) -> Result<Option<File>, AssetError> {
        let Some(name) = name_below(&self.path, path) else { return Ok(None) };
        self.contents()?.map(|contents| File::new(path, contents.read(&name))).transpose()
    }

    fn contents(&self) -> Result<Option<&Contents>, AssetError> {
        if self.contents.get().is_none()
            && let Some(bytes) = source::read(&self.path)?
        {
            let contents = Contents::list(bytes).map_err(|cause| {
                AssetError::invalid(&self.path, format!("it is not a whole zip file: {cause}"))
            })?;
            self.contents.get_or_init(|| contents);
        }
        Ok(self.contents.get())
    }
}

impl Contents {
    fn list(bytes: Vec<u8>) -> Result<Self, rawzip::Error> {
        let zip = ZipArchive::from_slice(bytes)?;
        let mut files = BTreeMap::new();
        for file in zip.entries() {
            let file = file?;
            // Some tools on Windows write its own separator.
            let name = String::from_utf8_lossy(file.file_path().as_ref()).replace('\\', "/");
            files.insert(name, (file.wayfinder(), file.compression_method()));
        }
        Ok(Self { zip, files })
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let &(place, method) = self.files.get(name).ok_or(io::ErrorKind::NotFound)?;
        let size = place.uncompressed_size_hint();
        file::check_size(size)?;
        let packed = self.zip.get_entry(place).map_err(io::Error::other)?;
        let unpacked: Box<dyn Read> = match method {
            CompressionMethod::STORE => Box::new(packed.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.data())),
            _ => return Err(io::Error::other(format!("it is packed as {method}, not deflated"))),
        };
        // The size and the checksum are tested at the end, so ask for more than there should be.
        let mut bytes = Vec::new();
        packed.verifying_reader(unpacked).take(size + 1).read_to_end(&mut bytes)?;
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
