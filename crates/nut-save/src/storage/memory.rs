use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use super::Storage;

#[derive(Default)]
pub(crate) struct Memory(BTreeMap<String, Vec<u8>>);

impl Storage for Memory {
    fn place(&self) -> Option<PathBuf> {
        None
    }

    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(key).cloned())
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(key.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<bool> {
        Ok(self.0.remove(key).is_some())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.0.keys().cloned().collect())
    }
}
