//! Tells whether a file has changed, by asking the file system again.
//!
//! Nothing is kept open, so it is all the same whether an editor writes in place, deletes first or
//! renames another file over it.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::file::File;

/// Two writes this close together may get the same time: FAT counts in steps of two seconds.
const TIME_STEP: Duration = Duration::from_secs(2);

/// What can be learnt of a file without reading it. A missing file has the default.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(crate) struct Stamp {
    pub modified: Option<SystemTime>,
    length: u64,
    /// The inode and the time of its last change, which no tool can set back.
    node: (u64, i64, i64),
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let Ok(file) = fs::metadata(path) else { return Self::default() };
        #[cfg(unix)]
        let node = {
            use std::os::unix::fs::MetadataExt;
            (file.ino(), file.ctime(), file.ctime_nsec())
        };
        #[cfg(not(unix))]
        let node = (0, 0, 0);
        Self { modified: file.modified().ok(), length: file.len(), node }
    }

    fn is_recent(&self) -> bool {
        self.modified.and_then(|time| time.elapsed().ok()).is_some_and(|age| age < TIME_STEP)
    }
}

/// A file as it was last seen.
#[derive(Clone)]
pub(crate) struct Watched {
    pub path: PathBuf,
    stamp: Stamp,
    /// Whether a later write could have left the stamp as it is.
    is_in_doubt: bool,
    /// A hash of the contents, if they were read.
    contents: Option<u64>,
}

impl Watched {
    /// Call it before reading, so that a write in between is not missed.
    pub fn new(path: &Path) -> Self {
        let stamp = Stamp::of(path);
        Self { path: path.to_owned(), stamp, is_in_doubt: stamp.is_recent(), contents: None }
    }

    /// For a file that another program reads. It is read here only if its stamp will not do.
    pub fn unread(path: &Path) -> Self {
        let watched = Self::new(path);
        let file = watched.is_in_doubt.then(|| File::read(path).ok()).flatten();
        watched.with_contents(file.as_ref())
    }

    pub fn with_contents(self, file: Option<&File>) -> Self {
        let hash = |file: &File| {
            let mut hasher = DefaultHasher::new();
            hasher.write(&file.bytes);
            hasher.finish()
        };
        Self { contents: file.map(hash), ..self }
    }

    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// Whether it is worth calling [`update_all`](Self::update_all). This allocates nothing.
    pub fn may_have_changed(&self) -> bool {
        let stamp = Stamp::of(&self.path);
        stamp != self.stamp || (self.is_in_doubt && !stamp.is_recent())
    }

    /// Looks again, and says whether any file differs. Saving the same bytes is no change.
    pub fn update_all(files: &mut [Self]) -> bool {
        files.iter_mut().fold(false, |differs, file| file.update() | differs)
    }

    fn update(&mut self) -> bool {
        if !self.is_in_doubt && Stamp::of(&self.path) == self.stamp {
            return false;
        }
        let new = Self::new(&self.path).with_contents(File::read(&self.path).ok().as_ref());
        let differs = match self.contents {
            Some(_) => new.contents != self.contents,
            None => new.stamp != self.stamp,
        };
        *self = new;
        differs
    }
}
