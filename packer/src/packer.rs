use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::layout::PageRules;
use crate::report::Listener;
use crate::scan::Mode;
use crate::{Error, Progress, Report, build_script, run};

/// What the generated Rust is written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emit {
    /// `NAME.rs`, to be a module of your crate.
    #[default]
    Module,
    /// A Cargo package: `NAME.rs` as its library, and a `Cargo.toml` if there is none yet.
    Crate,
}

/// The description of one atlas: which folders go in, and how the pages are laid out.
///
/// Add at least one folder, then call [`build`](Self::build) in a build script, or
/// [`pack`](Self::pack) anywhere else. The contents of a single folder become the top of the
/// generated module; several folders each become a module of their own.
#[derive(Clone, Debug)]
#[must_use = "nothing is packed until `build` or `pack` is called"]
pub struct Packer {
    pub(crate) name: String,
    pub(crate) inputs: Vec<(PathBuf, Mode)>,
    pub(crate) output: Option<PathBuf>,
    pub(crate) rules: PageRules,
    pub(crate) trim: bool,
    pub(crate) json: bool,
    pub(crate) embed: bool,
    pub(crate) emit: Emit,
    pub(crate) listener: Listener,
}

impl Packer {
    /// Starts an atlas whose files are `NAME.rs`, `NAME-0.png` and so on. The name is made of ASCII
    /// letters, digits, `_` and `-`, and starts with a letter.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            inputs: Vec::new(),
            output: None,
            rules: PageRules::default(),
            trim: true,
            json: false,
            embed: true,
            emit: Emit::Module,
            listener: Listener::default(),
        }
    }

    fn input(mut self, folder: impl AsRef<Path>, mode: Mode) -> Self {
        self.inputs.push((folder.as_ref().to_owned(), mode));
        self
    }

    /// Adds a folder in which every image is a region, a numbered run is a sheet as well, and a
    /// strip is a sheet of its cells.
    pub fn dir(self, folder: impl AsRef<Path>) -> Self {
        self.input(folder, Mode::Plain)
    }

    /// Adds a folder in which everything is a sheet, and a folder of images is one sheet.
    pub fn sprites(self, folder: impl AsRef<Path>) -> Self {
        self.input(folder, Mode::Sprites)
    }

    /// Adds a folder in which every image is a region and is never sliced.
    pub fn tileset(self, folder: impl AsRef<Path>) -> Self {
        self.input(folder, Mode::Tileset)
    }

    /// Sets the folder to write to. In a build script the default is cargo's `OUT_DIR`.
    pub fn output(mut self, folder: impl AsRef<Path>) -> Self {
        self.output = Some(folder.as_ref().to_owned());
        self
    }

    /// Sets the greatest width of a page: 4096 by default, and 65,536 at most.
    pub fn max_width(mut self, pixels: u32) -> Self {
        self.rules.max_size[0] = pixels;
        self
    }

    /// Sets the greatest height of a page: 4096 by default, and 65,536 at most.
    pub fn max_height(mut self, pixels: u32) -> Self {
        self.rules.max_size[1] = pixels;
        self
    }

    /// Makes every page square.
    pub fn square(mut self, square: bool) -> Self {
        self.rules.square = square;
        self
    }

    /// Makes every page's sides powers of two.
    pub fn power_of_two(mut self, power_of_two: bool) -> Self {
        self.rules.power_of_two = power_of_two;
        self
    }

    /// Sets the transparent gap between frames, outside their extrusion. The default is 0.
    pub fn padding(mut self, pixels: u32) -> Self {
        self.rules.padding = pixels;
        self
    }

    /// Sets how far each frame's edge is repeated outwards, so that filtering never reads a
    /// neighbour. The default is 1.
    pub fn extrude(mut self, pixels: u32) -> Self {
        self.rules.extrude = pixels;
        self
    }

    /// Sets whether transparent margins are cut off, as they are by default.
    pub fn trim(mut self, trim: bool) -> Self {
        self.trim = trim;
        self
    }

    /// Also writes `NAME.json`, in TexturePacker's multi-atlas layout.
    pub fn json(mut self, json: bool) -> Self {
        self.json = json;
        self
    }

    /// Sets whether the generated code includes the pages' bytes, as it does by default.
    pub fn embed(mut self, embed: bool) -> Self {
        self.embed = embed;
        self
    }

    /// Chooses between a module, which is the default, and a Cargo package.
    pub fn emit(mut self, emit: Emit) -> Self {
        self.emit = emit;
        self
    }

    /// Calls `listener` after every step of a run, from any thread.
    pub fn on_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.listener = Listener(Some(Arc::new(listener)));
        self
    }

    /// Packs, and writes the files that differ from those in the output folder.
    ///
    /// # Errors
    ///
    /// Lists every unreadable image, mistake in a `nut.toml`, clash of names or impossible option.
    /// The previous output is then left as it was.
    pub fn pack(&self) -> Result<Report, Error> {
        let (report, changes) = run::run(self)?;
        changes.apply()?;
        Ok(report)
    }

    /// Packs without writing. The output is up to date if [`Report::changed`] is empty.
    ///
    /// # Errors
    ///
    /// As for [`pack`](Self::pack).
    pub fn check(&self) -> Result<Report, Error> {
        Ok(run::run(self)?.0)
    }

    /// Packs from a build script, and has cargo run it again when the folders change.
    ///
    /// Warnings become cargo's warnings. On an error this prints every problem and exits the
    /// process, which fails the build.
    ///
    /// A debug build of a NutEngine game runs the script again when the art changes, with a scratch
    /// `OUT_DIR`, up to and including this call. So put slow work after it.
    pub fn build(&self) {
        build_script::build(self);
    }
}
