use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Files;
use crate::Result;
use crate::assets::{archive_beside, failed, files_in};

/// A page holds its assets in memory, of which WebAssembly has 4 GiB at best.
const MAX_BYTES: u64 = 1 << 30;
/// The earliest time that a zip can hold, as Unix counts. With no time, its date would be invalid.
const START_OF_1980: i64 = 315_532_800;

/// The one archive that a page fetches: the game's own, or one that is made of its folder.
pub(super) fn assets(folder: &Path) -> Result<Vec<u8>> {
    let files = read_folder(folder)?;
    match archive_beside(folder) {
        None => zip(&files),
        Some(archive) if files.is_empty() => read_within(&archive, &mut 0),
        Some(archive) => {
            Err(format!("a page has one archive, so unpack {archive:?} into {folder:?}").into())
        }
    }
}

pub(super) fn read_folder(folder: &Path) -> Result<Files> {
    let mut total = 0;
    let read = |file: PathBuf| {
        let path = folder.join(&file);
        let names: Option<Vec<_>> = file.iter().map(|name| name.to_str()).collect();
        let names = names.ok_or_else(|| format!("the name of {path:?} is not Unicode"))?;
        Ok((names.join("/"), read_within(&path, &mut total)?))
    };
    files_in(folder, None)?.into_iter().map(read).collect()
}

/// Reads a file, and adds its size to the `total` so far.
fn read_within(path: &Path, total: &mut u64) -> Result<Vec<u8>> {
    *total += path.metadata().map_err(failed("read", path))?.len();
    if *total > MAX_BYTES {
        return Err(format!("with {path:?}, the files are over a page's limit of 1 GiB").into());
    }
    fs::read(path).map_err(failed("read", path))
}

/// The same files always give the same bytes.
pub(super) fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = zip.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut file, config) =
            file.last_modified(UtcDateTime::from_unix(START_OF_1980)).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut file, Compression::default()));
        writer.write_all(bytes)?;
        let (deflater, sums) = writer.finish()?;
        deflater.finish()?;
        file.finish(sums)?;
    }
    Ok(zip.finish()?)
}
