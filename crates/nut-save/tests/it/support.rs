use std::fs;
use std::path::PathBuf;

use nut_save::{SaveError, Saves};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub level: u32,
    pub hero: String,
}

pub fn progress(level: u32) -> Progress {
    Progress { level, hero: "Zoë".into() }
}

/// Saves in a folder of their own.
pub struct Disk {
    pub saves: Saves,
    pub folder: TempDir,
}

impl Disk {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { saves: Saves::in_folder(&folder), folder }
    }

    pub fn with(file: &str, bytes: impl AsRef<[u8]>) -> Self {
        let disk = Self::new();
        fs::write(disk.path(file), bytes).unwrap();
        disk
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn bytes(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).unwrap();
        let mut files: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        files.sort();
        files
    }
}

#[track_caller]
pub fn assert_mentions(error: &SaveError, facts: &[&str]) {
    assert!(facts.iter().all(|fact| error.to_string().contains(fact)), "{error}\nlacks {facts:?}");
}
