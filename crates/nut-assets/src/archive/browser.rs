//! The page fetches its archives before it starts the game, so loading never has to wait.

use std::io::{self, Cursor};
use std::path::Path;

use js_sys::{Reflect, Uint8Array};

/// The page's global object that has each archive's `ArrayBuffer` under its path.
const ARCHIVES: &str = "nutArchives";

pub(super) type Reader = Cursor<Vec<u8>>;

/// Gives `None` if the page has not fetched such a file.
pub(super) fn open(path: &Path) -> io::Result<Option<Reader>> {
    let buffer = Reflect::get(&js_sys::global(), &ARCHIVES.into())
        .and_then(|archives| Reflect::get(&archives, &path.to_string_lossy().as_ref().into()));
    let buffer = buffer.ok().filter(|buffer| buffer.is_object());
    Ok(buffer.map(|buffer| Cursor::new(Uint8Array::new(&buffer).to_vec())))
}
