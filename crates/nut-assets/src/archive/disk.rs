use std::path::Path;

use crate::AssetError;
use crate::file::File;

/// Gives `None` if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, AssetError> {
    path.is_file().then(|| File::read(path).map(|file| file.bytes)).transpose()
}
