use std::fs;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Files;
use crate::Result;

/// A folder that links to itself has no end.
const MAX_DEPTH: usize = 32;
/// A page holds its assets in memory, of which WebAssembly has 4 GiB at best.
const MAX_BYTES: u64 = 1 << 30;
/// The earliest time that a zip can hold, as Unix counts. With no time, its date would be invalid.
const START_OF_1980: i64 = 315_532_800;

/// Every file below a folder, but for the hidden ones. A folder that is absent has none.
pub(super) fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let mut waiting = Vec::from_iter(folder.exists().then(|| (folder.to_owned(), String::new())));
    let mut total = 0;
    while let Some((path, name)) = waiting.pop() {
        let unreadable = |cause: io::Error| format!("cannot read {path:?}: {cause}");
        let metadata = fs::metadata(&path).map_err(unreadable)?;
        if metadata.is_file() && !name.is_empty() {
            total += metadata.len();
            if total > MAX_BYTES {
                return Err(
                    format!("with {path:?}, the files are over a page's limit of 1 GiB").into()
                );
            }
            files.insert(name, fs::read(&path).map_err(unreadable)?);
            continue;
        }
        if name.matches('/').count() >= MAX_DEPTH {
            return Err(format!("{path:?} is more than {MAX_DEPTH} folders deep").into());
        }
        for entry in fs::read_dir(&path).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let own = entry.file_name().into_string();
            let own = own.map_err(|_| format!("the name of {:?} is not Unicode", entry.path()))?;
            if !own.starts_with('.') {
                waiting.push((
                    entry.path(),
                    if name.is_empty() { own } else { format!("{name}/{own}") },
                ));
            }
        }
    }
    Ok(files)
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
