//! A folder for the parsers that take only files.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// 16x16.
pub const PICTURE: &[u8] = include_bytes!("../samples/picture.png");

/// It is removed when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, bytes: &[u8]) -> Self {
        fs::write(self.file(name), bytes).unwrap();
        self
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}
