use std::path::{Path, PathBuf};
use std::{fmt, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::names::{self, EXTENSION};
use crate::storage::{Folder, Memory, Storage};
use crate::{OldSave, SaveError, envelope};

/// The version of a save that is given none.
const FIRST_VERSION: u32 = 1;

/// Saved games and settings: any serde value under any name of up to 72 bytes.
///
/// Every call goes to the disk and waits for it, so save at a checkpoint and not on every tick.
pub struct Saves {
    storage: Box<dyn Storage>,
}

impl Saves {
    /// The folder `TITLE/saves` in the user's data folder: `~/.local/share` on Linux,
    /// `~/Library/Application Support` on macOS and `%APPDATA%` on Windows. In a browser, this and
    /// any other folder is the start of the names of items in `localStorage`.
    pub fn for_game(title: &str) -> Self {
        Self { storage: Box::new(Folder::of_game(title)) }
    }

    /// A folder of your choice, which is made by the first save.
    pub fn in_folder(folder: impl AsRef<Path>) -> Self {
        Self { storage: Box::new(Folder::at(folder.as_ref())) }
    }

    /// Saves that end with this value, for tests.
    pub fn in_memory() -> Self {
        Self { storage: Box::<Memory>::default() }
    }

    /// The same saves to read, while all that is saved or removed from now on changes only memory.
    #[must_use]
    pub fn with_changes_in_memory(self) -> Self {
        Self { storage: Box::new(Memory::over(self.storage)) }
    }

    /// Where the saves are, unless that is only memory.
    pub fn folder(&self) -> Option<PathBuf> {
        self.storage.place()
    }

    /// Stores a value as version 1; see [`save_versioned`](Self::save_versioned).
    ///
    /// # Errors
    /// As for [`save_versioned`](Self::save_versioned).
    pub fn save<T>(&mut self, name: &str, value: &T) -> Result<(), SaveError>
    where
        T: Serialize + DeserializeOwned,
    {
        self.save_versioned(name, FIRST_VERSION, value)
    }

    /// Stores a value, all or nothing, once it has made sure that the value loads again.
    ///
    /// Only a sound save of the same type and version is simply replaced. A damaged or an older
    /// one is first copied to a name of its own.
    ///
    /// # Errors
    /// If the name is not allowed, the value would not load again, a newer save is in the way, or
    /// the storage fails.
    pub fn save_versioned<T>(
        &mut self,
        name: &str,
        version: u32,
        value: &T,
    ) -> Result<(), SaveError>
    where
        T: Serialize + DeserializeOwned,
    {
        let stem = names::stem(name)?;
        let text = envelope::seal(version, value)
            .map_err(|cause| SaveError::Unsavable { name: name.to_owned(), cause })?;
        self.keep_unless_replaceable::<T>(&stem, version)?;
        self.write(&(stem + EXTENSION), text.as_bytes())
    }

    /// The value of version 1 that has this name, or `None` if none was saved.
    ///
    /// # Errors
    /// As for [`load_versioned`](Self::load_versioned).
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, SaveError> {
        self.load_versioned(name, FIRST_VERSION, |older| older.read())
    }

    /// Like [`load`](Self::load), for a game that carries on whatever happens. An error is logged.
    pub fn load_or_default<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        let value = self.load(name).inspect_err(|error| log::error!("{error}"));
        value.ok().flatten().unwrap_or_default()
    }

    /// The value that has this name, or `None` if none was saved. One that is older than `version`
    /// goes through `migrate`, and a newer one is an error. Loading never changes a file.
    ///
    /// ```
    /// # let mut saves = nut_save::Saves::in_memory();
    /// saves.save("score", &120)?;
    ///
    /// // Version 2 has a name beside the score.
    /// let best = saves.load_versioned("score", 2, |older| Ok((older.read()?, "Ann".to_owned())))?;
    /// assert_eq!(best, Some((120, "Ann".to_owned())));
    /// # Ok::<(), nut_save::SaveError>(())
    /// ```
    ///
    /// # Errors
    /// If the name is not allowed, the save is damaged or newer, `migrate` fails, or the storage
    /// does.
    pub fn load_versioned<T: DeserializeOwned>(
        &self,
        name: &str,
        version: u32,
        migrate: impl FnOnce(OldSave<'_>) -> Result<T, SaveError>,
    ) -> Result<Option<T>, SaveError> {
        let key = names::stem(name)? + EXTENSION;
        let (Some(bytes), path) = (self.read(&key)?, self.path(&key)) else { return Ok(None) };
        let stored = OldSave::open(&path, &bytes, version)?;
        if stored.version() < version { migrate(stored) } else { stored.read() }.map(Some)
    }

    /// The names of all saves, sorted, whether they are sound or not.
    ///
    /// # Errors
    /// If the storage fails.
    pub fn names(&self) -> Result<Vec<String>, SaveError> {
        let mut names: Vec<_> = self.keys()?.iter().filter_map(|key| names::of_file(key)).collect();
        names.sort();
        Ok(names)
    }

    /// Deletes a save, but no copy that was kept of it. Returns whether it was there.
    ///
    /// # Errors
    /// If the name is not allowed, or the storage fails.
    pub fn remove(&mut self, name: &str) -> Result<bool, SaveError> {
        let key = names::stem(name)? + EXTENSION;
        self.storage.remove(&key).map_err(|cause| self.refused("remove", &key, cause))
    }

    /// An older save is kept too: only its migration could tell whether it is sound.
    fn keep_unless_replaceable<T: DeserializeOwned>(
        &mut self,
        stem: &str,
        version: u32,
    ) -> Result<(), SaveError> {
        let key = format!("{stem}{EXTENSION}");
        let (Some(bytes), path) = (self.read(&key)?, self.path(&key)) else { return Ok(()) };
        let (label, damage) = match OldSave::open(&path, &bytes, version) {
            Ok(older) if older.version() < version => (format!("v{}", older.version()), None),
            stored => match stored.and_then(|stored| stored.read::<T>()) {
                Err(damage @ SaveError::Damaged { .. }) => ("damaged".to_owned(), Some(damage)),
                sound_or_newer => return sound_or_newer.map(drop),
            },
        };
        let taken = self.keys()?;
        let mut copies =
            (1..=usize::MAX).map(|number| format!("{stem}.{label}-{number}{EXTENSION}"));
        let copy = copies.find(|key| !taken.contains(key)).expect("not every number is taken");
        self.write(&copy, &bytes)?;
        if let Some(damage) = damage {
            log::warn!("{damage}\nIt is kept as {:?}.", self.path(&copy));
        }
        Ok(())
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, SaveError> {
        self.storage.read(key).map_err(|cause| self.refused("read", key, cause))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> Result<(), SaveError> {
        self.storage.write(key, bytes).map_err(|cause| self.refused("write", key, cause))
    }

    fn keys(&self) -> Result<Vec<String>, SaveError> {
        self.storage.keys().map_err(|cause| self.refused("list", "", cause))
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder().unwrap_or_default().join(key)
    }

    fn refused(&self, action: &'static str, key: &str, cause: io::Error) -> SaveError {
        SaveError::Storage { action, path: self.path(key), cause }
    }
}

impl fmt::Debug for Saves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saves").field("folder", &self.folder()).finish()
    }
}
