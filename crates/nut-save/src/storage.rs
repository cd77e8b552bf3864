//! Where saves are kept. Nothing outside this module touches a file.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod memory;

use std::io;
use std::path::PathBuf;

#[cfg(target_arch = "wasm32")]
pub(crate) use self::browser::Folder;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::folder::Folder;
pub(crate) use self::memory::Memory;

/// Bytes under keys, which are safe file names.
pub(crate) trait Storage: Send + Sync {
    /// The folder, if there is one.
    fn place(&self) -> Option<PathBuf>;

    /// Gives `None` if there is no such key.
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// Stores all of the bytes for good, or changes nothing.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;

    /// Returns whether the key was there.
    fn remove(&mut self, key: &str) -> io::Result<bool>;

    /// Every key, in any order.
    fn keys(&self) -> io::Result<Vec<String>>;
}
