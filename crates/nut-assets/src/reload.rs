//! Loads changed files again, and says which they were.

mod poll;

use std::collections::HashMap;

use nut_draw::Image;

use self::poll::Poll;
use crate::atlases::Atlases;
use crate::watched::Watched;
use crate::{AssetError, Assets};

const IS_AUTOMATIC_BY_DEFAULT: bool = cfg!(all(debug_assertions, not(target_family = "wasm")));

/// What one look for changed files came to.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reloaded {
    /// The files that have a new version, by the names that loaded them, and any such atlases.
    pub names: Vec<String>,
    /// Why other files keep their old version. Each is logged too, and is reported only once.
    pub errors: Vec<AssetError>,
}

impl Reloaded {
    pub(crate) fn add(&mut self, name: &str) {
        if !self.names.iter().any(|other| other == name) {
            self.names.push(name.to_owned());
        }
    }
}

#[derive(Default)]
pub(crate) struct Reloads {
    /// What the game has asked for.
    is_automatic: Option<bool>,
    poll: Poll,
    atlases: Atlases,
    /// The number of reloads that brought something new.
    count: u64,
    /// The count at which each name was last reloaded.
    changes: HashMap<String, u64>,
    /// [`Assets::changed`] tells of the reloads after this count.
    since: u64,
}

impl Assets {
    /// Sets whether a game in a window loads changed files by itself. A debug build does by
    /// default, and a release build does not.
    pub fn set_auto_reload(&mut self, is_on: bool) {
        self.reloads.is_automatic = Some(is_on);
    }

    /// Loads every changed file again, now, and waits for any atlas that has to be packed again.
    /// A file that is broken or missing keeps its old version.
    ///
    /// This is for programs with a loop of their own. A game's loop does it without waiting, and
    /// a test of a game calls `Headless::reload`.
    pub fn reload(&mut self) -> Reloaded {
        let mut reloaded = Reloaded::default();
        self.reloads.atlases.discover(&self.resources.textures);
        self.reload_files(&mut reloaded);
        self.reloads.atlases.advance(true, &mut self.resources.textures, &mut reloaded);
        self.conclude(reloaded)
    }

    /// Whether a file was reloaded just now, by the name that loaded it, or an atlas by its name.
    ///
    /// In a game that is true for one tick of each scene, so a paused scene learns of it when it
    /// resumes. Elsewhere it is true from one [`reload`](Self::reload) to the next.
    pub fn changed(&self, name: &str) -> bool {
        let Reloads { count, changes, since, .. } = &self.reloads;
        count > since && changes.get(name).is_some_and(|change| change > since)
    }

    /// Has [`changed`](Self::changed) tell of a file that the game reads in its own way.
    ///
    /// # Errors
    /// As for [`bytes`](Self::bytes).
    pub fn watch(&mut self, name: &str) -> Result<(), AssetError> {
        self.load(name, |assets, name| assets.read(name).map(drop)).copied()
    }

    /// For a loop to call every frame: looks at a few files, and reloads once they are at rest.
    #[doc(hidden)]
    pub fn poll(&mut self) -> Reloaded {
        let mut reloaded = Reloaded::default();
        let Reloads { is_automatic, poll, atlases, .. } = &mut self.reloads;
        if !is_automatic.unwrap_or(IS_AUTOMATIC_BY_DEFAULT) || !poll.is_due() {
            return reloaded;
        }
        atlases.discover(&self.resources.textures);
        let files = self.library.entries.iter().flat_map(|entry| &entry.files);
        if poll.has_settled(files.chain(atlases.files())) {
            self.reload_files(&mut reloaded);
        }
        self.reloads.atlases.advance(false, &mut self.resources.textures, &mut reloaded);
        self.conclude(reloaded)
    }

    /// Has [`changed`](Self::changed) tell of what came after an earlier
    /// [`reload_count`](Self::reload_count).
    #[doc(hidden)]
    pub fn tell_changes_since(&mut self, count: u64) {
        self.reloads.since = count;
    }

    /// The number of reloads that brought something new.
    #[doc(hidden)]
    pub fn reload_count(&self) -> u64 {
        self.reloads.count
    }

    fn reload_files(&mut self, reloaded: &mut Reloaded) {
        self.reloads.atlases.note_changes();
        for index in 0..self.library.entries.len() {
            let entry = &mut self.library.entries[index];
            // An image that the game has removed must not come back.
            if entry.value.is::<Image>() && self.resources.textures.get(&entry.name).is_none() {
                entry.files.clear();
            }
            if Watched::update_all(&mut entry.files) {
                let name = entry.name.clone();
                match self.load_again(index) {
                    Ok(()) => reloaded.add(&name),
                    Err(error) => reloaded.errors.push(error),
                }
            }
        }
    }

    fn conclude(&mut self, mut reloaded: Reloaded) -> Reloaded {
        // Several loaders may have read the same broken file.
        let mut causes = Vec::new();
        reloaded.errors.retain(|error| {
            let cause = error.to_string();
            let is_new = !causes.contains(&cause);
            causes.extend(is_new.then_some(cause));
            is_new
        });
        causes.iter().for_each(|cause| log::error!("{cause}\nThe old version stays in use."));

        let reloads = &mut self.reloads;
        reloads.since = reloads.count;
        reloads.count += u64::from(!reloaded.names.is_empty());
        for name in &reloaded.names {
            log::info!("reloaded {name:?}");
            reloads.changes.insert(name.clone(), reloads.count);
        }
        reloaded
    }
}
