use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use super::Storage;

/// Keeps every change to itself.
#[derive(Default)]
pub(crate) struct Memory {
    /// `None` for a key that was removed.
    changes: BTreeMap<String, Option<Vec<u8>>>,
    /// Is read for the keys that have not changed, and is never written.
    below: Option<Box<dyn Storage>>,
}

impl Memory {
    pub fn over(below: Box<dyn Storage>) -> Self {
        Self { changes: BTreeMap::new(), below: Some(below) }
    }
}

impl Storage for Memory {
    fn place(&self) -> Option<PathBuf> {
        self.below.as_ref()?.place()
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match (self.changes.get(key), &self.below) {
            (None, Some(below)) => below.read(key),
            (change, _) => Ok(change.cloned().flatten()),
        }
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.changes.insert(key.to_owned(), Some(bytes.to_owned()));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<bool> {
        let was_there = self.keys()?.iter().any(|other| other == key);
        self.changes.insert(key.to_owned(), None);
        Ok(was_there)
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let mut keys = self.below.as_ref().map_or(Ok(Vec::new()), |below| below.keys())?;
        keys.retain(|key| !self.changes.contains_key(key));
        let written = self.changes.iter().filter(|(_, bytes)| bytes.is_some());
        keys.extend(written.map(|(key, _)| key.clone()));
        Ok(keys)
    }
}
