use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

pub(super) type Reader = BufReader<File>;

/// Gives `None` if there is no such file.
pub(super) fn open(path: &Path) -> io::Result<Option<Reader>> {
    path.is_file().then(|| File::open(path).map(BufReader::new)).transpose()
}
