//! Keeps the packed atlases of a running game up to date with their art.
//!
//! In a debug build a generated module says where it lies. If a build script wrote it, the art is
//! watched and that script is run again. Otherwise the module is watched, for the packer's command
//! to write anew. Either way the new module is read as text, and its frames are matched by path.

mod module;
mod pack;
mod recipe;

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;
use std::{iter, panic};

use nut_atlas::Atlas;
use nut_draw::Textures;

use self::pack::Pack;
use self::recipe::Recipe;
use crate::watched::{Stamp, Watched};
use crate::{AssetError, Reloaded};

#[derive(Default)]
pub(crate) struct Atlases {
    live: Vec<LiveAtlas>,
    /// How many of the textures' atlases have been looked at.
    known: usize,
}

impl Atlases {
    /// Starts to watch the atlases that have come into use.
    pub fn discover(&mut self, textures: &Textures) {
        for atlas in textures.atlases().skip(self.known) {
            self.live.extend(LiveAtlas::new(atlas));
            self.known += 1;
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &Watched> + Clone {
        self.live.iter().flat_map(|atlas| &atlas.files)
    }

    pub fn note_changes(&mut self) {
        for atlas in &mut self.live {
            atlas.is_stale |= Watched::update_all(&mut atlas.files);
        }
    }

    /// Starts work on the stale atlases, and swaps in those that are ready.
    pub fn advance(&mut self, waits: bool, textures: &mut Textures, reloaded: &mut Reloaded) {
        for atlas in &mut self.live {
            loop {
                if atlas.is_stale && atlas.job.is_none() {
                    atlas.start();
                }
                let Some(job) = atlas.job.take_if(|job| waits || job.is_finished()) else { break };
                let pack = job.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                atlas.finish(pack, textures, reloaded);
            }
        }
    }
}

#[derive(Clone)]
enum Source {
    Script(Recipe),
    Module(PathBuf),
}

struct LiveAtlas {
    atlas: &'static Atlas,
    source: Source,
    files: Vec<Watched>,
    is_stale: bool,
    /// Packing and decoding may take seconds, which the game does not wait for.
    job: Option<JoinHandle<Result<Pack, AssetError>>>,
    /// The fingerprint of the pack that shows, unless it is still the program's own.
    showing: Option<u64>,
    /// The last complaint, which a save of some other file should not repeat.
    complaint: Option<String>,
}

impl LiveAtlas {
    fn new(atlas: &'static Atlas) -> Option<Self> {
        let is_embedded = atlas.pages().iter().all(|page| !page.png().is_empty());
        let origin = atlas.origin().filter(|_| is_embedded)?;
        let recipe = origin.out_dir.and_then(|folder| Recipe::read(folder.as_ref(), atlas.name()));
        let source = recipe.map(Source::Script).or_else(|| {
            // The compiler names a file from the workspace's root, which is above the package.
            let folders = Path::new(origin.package.unwrap_or("")).ancestors();
            let mut places = folders.map(|folder| folder.join(origin.module));
            places.find(|path| path.is_file()).map(Source::Module)
        })?;

        // The art may have changed between the build and the first time that it was drawn.
        let files = source.watch();
        let is_stale = match &source {
            Source::Script(recipe) => {
                let built = Stamp::of(&recipe.path).modified.unwrap_or(SystemTime::UNIX_EPOCH);
                files.iter().any(|file| file.stamp().modified.is_some_and(|time| time >= built))
            }
            Source::Module(_) => true,
        };
        Some(Self { atlas, source, files, is_stale, job: None, showing: None, complaint: None })
    }

    fn start(&mut self) {
        (self.files, self.is_stale) = (self.source.watch(), false);
        let (atlas, source, showing) = (self.atlas, self.source.clone(), self.showing);
        self.job = Some(thread::spawn(move || match source {
            Source::Script(recipe) => recipe.run(|module| Pack::read(module, atlas, showing)),
            Source::Module(module) => Pack::read(&module, atlas, showing),
        }));
    }

    fn finish(
        &mut self,
        pack: Result<Pack, AssetError>,
        textures: &mut Textures,
        reloaded: &mut Reloaded,
    ) {
        let result = pack.and_then(|Pack { fingerprint, pages, placements }| {
            if let Some(pages) = pages {
                textures.swap_atlas(self.atlas, pages, &placements)?;
                self.showing = Some(fingerprint);
                reloaded.add(self.atlas.name());
            }
            let mut gone = self.atlas.regions().zip(&placements).filter(|(_, new)| new.is_none());
            let Some((first, _)) = gone.next() else { return Ok(()) };
            let cause = match gone.count() {
                0 => format!("it no longer has {:?}", first.path()),
                more => format!("it no longer has {:?} and {more} more frames", first.path()),
            };
            Err(AssetError::Atlas { name: self.atlas.name().to_owned(), cause })
        });
        let complaint = result.as_ref().err().map(ToString::to_string);
        reloaded.errors.extend(result.err().filter(|_| complaint != self.complaint));
        self.complaint = complaint;
    }
}

impl Source {
    fn watch(&self) -> Vec<Watched> {
        let paths = match self {
            Self::Script(recipe) => recipe.art(),
            Self::Module(path) => iter::once(path.clone()).chain(module::pages_of(path)).collect(),
        };
        paths.iter().map(|path| Watched::unread(path)).collect()
    }
}
