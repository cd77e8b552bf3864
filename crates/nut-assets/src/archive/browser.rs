//! The page fetches its archives before it starts the game, so loading never has to wait.

use std::path::Path;

use js_sys::{Reflect, Uint8Array};

use crate::AssetError;

/// The page's global object that has each archive's `ArrayBuffer` under its path.
const ARCHIVES: &str = "nutArchives";

/// Gives `None` if the page has not fetched such a file.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, AssetError> {
    let buffer = Reflect::get(&js_sys::global(), &ARCHIVES.into())
        .and_then(|archives| Reflect::get(&archives, &path.to_string_lossy().as_ref().into()));
    let buffer = buffer.ok().filter(|buffer| buffer.is_object());
    Ok(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()))
}
