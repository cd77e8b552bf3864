//! Runs loaders, keeps their results, and notes which files each of them read.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::file::File;
use crate::watched::Watched;
use crate::{AssetError, Assets};

type Value = Box<dyn Any + Send + Sync>;
type Loader = Arc<dyn Fn(&mut Assets, &str) -> Result<Value, AssetError> + Send + Sync>;

/// One name, as one loader read it.
pub(crate) struct Entry {
    pub name: String,
    pub value: Value,
    pub files: Vec<Watched>,
    loader: Loader,
    /// The loader's type, and a hash of any settings that it holds.
    loader_id: (TypeId, u64),
}

#[derive(Default)]
pub(crate) struct Library {
    /// Never shrinks, so an index is a handle.
    pub entries: Vec<Entry>,
    by_name: HashMap<String, Vec<usize>>,
    /// What each running loader has read so far, the innermost last.
    reading: Vec<Vec<Watched>>,
    is_reloading: bool,
}

impl Library {
    fn position(&self, name: &str, is_wanted: impl Fn(&Entry) -> bool) -> Option<usize> {
        self.by_name.get(name)?.iter().copied().find(|&index| is_wanted(&self.entries[index]))
    }

    /// Stops watching the files behind the `T` of this name.
    pub fn unwatch<T: Any>(&mut self, name: &str) {
        if let Some(index) = self.position(name, |entry| entry.value.is::<T>()) {
            self.entries[index].files.clear();
        }
    }

    fn note(&mut self, files: impl IntoIterator<Item = Watched>) {
        if let Some(read) = self.reading.last_mut() {
            read.extend(files);
        }
    }
}

impl Assets {
    /// What `loader` makes of `name`. It runs the first time, and again whenever a file that it
    /// read has changed. It should store nothing until it knows that it will succeed.
    pub(crate) fn load<T, F>(&mut self, name: &str, loader: F) -> Result<&T, AssetError>
    where
        T: Any + Send + Sync,
        F: Fn(&mut Self, &str) -> Result<T, AssetError> + Send + Sync + 'static,
    {
        self.load_with_settings(name, 0, loader)
    }

    /// Like [`load`](Self::load), for a loader that holds settings. Each hash of them has its own value.
    pub(crate) fn load_with_settings<T, F>(
        &mut self,
        name: &str,
        settings: u64,
        loader: F,
    ) -> Result<&T, AssetError>
    where
        T: Any + Send + Sync,
        F: Fn(&mut Self, &str) -> Result<T, AssetError> + Send + Sync + 'static,
    {
        let index = self.entry(name, settings, loader)?;
        Ok(self.library.entries[index].value.downcast_ref().expect("a loader has one result type"))
    }

    /// The place in the library of what [`load`](Self::load) gives.
    pub(crate) fn entry<T, F>(
        &mut self,
        name: &str,
        settings: u64,
        loader: F,
    ) -> Result<usize, AssetError>
    where
        T: Any + Send + Sync,
        F: Fn(&mut Self, &str) -> Result<T, AssetError> + Send + Sync + 'static,
    {
        let known =
            self.library.position(name, |entry| entry.loader_id == (TypeId::of::<F>(), settings));
        known.map_or_else(|| self.run_and_keep(name, settings, loader), Ok)
    }

    /// Runs the loader even if it has run before.
    pub(crate) fn load_anew<T, F>(&mut self, name: &str, loader: F) -> Result<usize, AssetError>
    where
        T: Any + Send + Sync,
        F: Fn(&mut Self, &str) -> Result<T, AssetError> + Send + Sync + 'static,
    {
        self.run_and_keep(name, 0, loader)
    }

    fn run_and_keep<T, F>(
        &mut self,
        name: &str,
        settings: u64,
        loader: F,
    ) -> Result<usize, AssetError>
    where
        T: Any + Send + Sync,
        F: Fn(&mut Self, &str) -> Result<T, AssetError> + Send + Sync + 'static,
    {
        let loader: Loader = Arc::new(move |assets, name| Ok(Box::new(loader(assets, name)?)));
        let (value, files) = self.run(name, &loader);
        // The loader that asked for this one has to try again once these files are mended.
        let value = value.inspect_err(|_| self.library.note(files.iter().cloned()))?;

        let (library, loader_id) = (&mut self.library, (TypeId::of::<F>(), settings));
        let entry = Entry { name: name.to_owned(), value, files, loader, loader_id };
        if let Some(index) = library.position(name, |entry| entry.loader_id == loader_id) {
            library.entries[index] = entry;
            return Ok(index);
        }
        library.by_name.entry(name.to_owned()).or_default().push(library.entries.len());
        library.entries.push(entry);
        Ok(library.entries.len() - 1)
    }

    /// The newest `T` that was loaded under a name.
    pub(crate) fn loaded<T: Any>(&self, name: &str) -> Option<&T> {
        let index = self.library.position(name, |entry| entry.value.is::<T>())?;
        self.library.entries[index].value.downcast_ref()
    }

    /// Runs an entry's loader again. After an error the entry has its old value.
    pub(crate) fn load_again(&mut self, index: usize) -> Result<(), AssetError> {
        let Entry { name, loader, .. } = &self.library.entries[index];
        let (name, loader) = (name.clone(), loader.clone());
        self.library.is_reloading = true;
        let (value, files) = self.run(&name, &loader);
        self.library.is_reloading = false;

        let entry = &mut self.library.entries[index];
        entry.files = files;
        entry.value = value?;
        Ok(())
    }

    fn run(&mut self, name: &str, loader: &Loader) -> (Result<Value, AssetError>, Vec<Watched>) {
        self.library.reading.push(Vec::new());
        let value = loader(self, name);
        (value, self.library.reading.pop().unwrap_or_default())
    }

    /// Looks for a file in the folders, and has the running loader watch it.
    #[cfg(feature = "tiled")]
    pub(crate) fn find(&mut self, name: &str) -> Result<PathBuf, AssetError> {
        let path = self.search(name)?;
        self.library.note([Watched::new(&path)]);
        Ok(path)
    }

    /// Reads a file from the folders, and has the running loader watch it.
    pub(crate) fn read(&mut self, name: &str) -> Result<File, AssetError> {
        let path = self.search(name)?;
        self.read_path(&path)
    }

    /// Reads exactly this file, and has the running loader watch it.
    pub(crate) fn read_path(&mut self, path: &Path) -> Result<File, AssetError> {
        let watched = Watched::new(path);
        let file = self.folders.read(path);
        self.library.note([watched.with_contents(file.as_ref().ok())]);
        match file? {
            // An editor empties a file before it writes it, and some formats would accept that.
            file if file.bytes.is_empty() && self.library.is_reloading => {
                Err(file.invalid("the file is empty"))
            }
            file => Ok(file),
        }
    }

    /// A file that is missing is awaited in every place where it could be.
    fn search(&mut self, name: &str) -> Result<PathBuf, AssetError> {
        self.folders.find(name).inspect_err(|error| {
            if let AssetError::NotFound { tried, .. } = error {
                self.library.note(tried.iter().map(|path| Watched::new(path)));
            }
        })
    }
}
