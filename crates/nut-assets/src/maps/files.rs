//! Feeds the `tiled` crate through [`Assets`], and finds out which file it complains of.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tiled::{Loader, ResourceCache, ResourceReader};

use super::checking;
use crate::{AssetError, Assets};

/// A map, a template, its tileset and a template in that are four files, one within the other.
const MAX_OPEN_FILES: usize = 8;

pub(super) fn parse(
    assets: &mut Assets,
    name: &str,
    path: &Path,
) -> Result<tiled::Map, AssetError> {
    let mut loader = Loader::with_reader(Files { assets, read: Vec::new(), open: Rc::new(()) });
    let error = match loader.load_tmx_map(tidy(Path::new(name))) {
        Ok(map) => return Ok(map),
        Err(error) => error,
    };
    // A file is cached once it has been parsed, so the last that is not has failed.
    let cache = loader.cache();
    let mut read = loader.reader().read.iter();
    let failed =
        read.rfind(|(it, _)| cache.get_tileset(it).is_none() && cache.get_template(it).is_none());
    let path = failed.map_or(path, |(_, path)| path);
    Err(match error {
        tiled::Error::ResourceLoadingError { err, .. } => match err.downcast() {
            Ok(error) if matches!(*error, AssetError::Invalid { .. }) => *error,
            Ok(error) => AssetError::invalid(path, error),
            Err(error) => AssetError::invalid(path, error),
        },
        error => AssetError::invalid(path, error),
    })
}

/// A path as an asset's name: with `/` between folders, and with `..` only at the start.
pub(super) fn tidy(path: &Path) -> String {
    let path = path.to_string_lossy().replace('\\', "/");
    let (root, rest) = path.split_at(path.len() - path.trim_start_matches('/').len());
    let mut parts = Vec::new();
    for part in rest.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    root.to_owned() + &parts.join("/")
}

struct Files<'a> {
    assets: &'a mut Assets,
    /// What each file was asked for as, and where it was found.
    read: Vec<(PathBuf, PathBuf)>,
    /// Each file holds a clone for as long as it is being parsed.
    open: Rc<()>,
}

impl ResourceReader for Files<'_> {
    type Resource = OpenFile;
    type Error = AssetError;

    fn read_from(&mut self, asked: &Path) -> Result<OpenFile, AssetError> {
        let name = tidy(asked);
        let file = self.assets.read(&name)?;
        if Rc::strong_count(&self.open) > MAX_OPEN_FILES {
            return Err(file.invalid("it refers to itself, directly or through other files"));
        }
        let xml = checking::checked(&file, Path::new(&name).parent().unwrap_or(Path::new("")))?;
        self.read.push((asked.to_owned(), file.path));
        Ok(OpenFile { xml: Cursor::new(xml), _open: self.open.clone() })
    }
}

struct OpenFile {
    xml: Cursor<String>,
    _open: Rc<()>,
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.xml.read(buffer)
    }
}
