//! Bakes glTF models to vertex animation textures.

mod animation;
mod build_script;
mod clips;
mod frames;
mod geometry;
mod gltf;
mod limits;
mod lod;
mod materials;
mod module;
mod rig;
mod source;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process;

use nut_model::{Mode, Model, ModelError};

use crate::{Error, Problem};
use gltf::Gltf;
use source::Source;

/// The error is a cause, which [`Baker::bake`] puts the model's path before.
type Outcome<T> = Result<T, String>;

/// Bakes a glTF file. `docs/baking.md` describes what is supported, and the limits.
///
/// A whole `build.rs`:
///
/// ```no_run
/// # #![allow(clippy::needless_doctest_main)]
/// fn main() {
///     nut_packer::Baker::new("art/Fox.glb").build("fox");
/// }
/// ```
///
/// The game then says `nut_model::include_model!(fox);`, and the clip "Run" is `fox::RUN`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Baker {
    path: PathBuf,
    fps: f32,
    mode: Option<Mode>,
    clips: Vec<String>,
}

impl Baker {
    /// For a `.glb` or `.gltf` file.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), fps: 30.0, mode: None, clips: Vec::new() }
    }

    /// Sets the frames a second, from 1 to 1000. The default is 30.
    pub fn fps(self, fps: f32) -> Self {
        Self { fps, ..self }
    }

    /// Sets what a frame stores. The default, `None`, is the smaller mode that holds the model.
    pub fn mode(self, mode: impl Into<Option<Mode>>) -> Self {
        Self { mode: mode.into(), ..self }
    }

    /// Bakes only these clips, in this order. Each is a name, or failing that an index. With none,
    /// which is the default, all are baked.
    pub fn clips(self, clips: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { clips: clips.into_iter().map(Into::into).collect(), ..self }
    }

    /// Bakes into memory. The same file and options always give the same model.
    ///
    /// # Errors
    ///
    /// If the file is damaged, requires what is not supported, or passes a limit.
    pub fn bake(&self) -> Result<Baked, Error> {
        if !(1.0..=1000.0).contains(&self.fps) {
            return Err(Problem::general(format!("fps is {}, not from 1 to 1000", self.fps)).into());
        }
        self.run().map_err(|cause| Problem::new(&self.path, cause).into())
    }

    fn run(&self) -> Outcome<Baked> {
        let gltf = Gltf::open(&self.path)?;
        let source = Source::read(&gltf, &self.clips, self.fps)?;
        let model = frames::bake(&gltf, &source, self.mode)?;
        let (inputs, warnings) = gltf.finish();
        let warnings = warnings.iter().map(|warning| Problem::new(&self.path, warning)).collect();
        Ok(Baked { model, warnings, inputs })
    }

    /// Bakes from a build script, unless nothing has changed since the last time, and generates
    /// the module that `nut_model::include_model!(name)` declares.
    ///
    /// Warnings become cargo's warnings. On an error this prints it and exits the process, which
    /// fails the build.
    pub fn build(&self, name: &str) {
        build_script::build(self, name);
    }
}

/// What a [`Baker`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Baked {
    /// The model.
    pub model: Model,
    /// What was left out or changed, but did not stop the bake.
    pub warnings: Vec<Problem>,
    /// The files that were read: the model, then its buffers and pictures.
    pub inputs: Vec<PathBuf>,
}

impl Baked {
    /// Writes the model as a `.nutvat` file, and gives its size in bytes.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or another kind of file is at `path`. What was there then stays.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<usize, Error> {
        let (path, mut start) = (path.as_ref(), Vec::new());
        let read = |start| File::open(path).and_then(|file| file.take(8).read_to_end(start));
        let is_other_kind = path.exists()
            && (!path.is_file()
                || read(&mut start).is_err()
                || (!start.is_empty() && Model::from_bytes(&start) == Err(ModelError::NotAModel)));
        if is_other_kind {
            let cause = "this is not a baked model, so nut-packer will not replace it";
            return Err(Problem::new(path, cause).into());
        }
        let bytes = self.model.to_bytes();
        replace(path, &bytes)?;
        Ok(bytes.len())
    }
}

/// Writes under a temporary name first, so that a full disk or a kill leaves the old file whole.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let temporary = path.with_added_extension(format!("{}.tmp", process::id()));
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&temporary, path)
    };
    write().map_err(|cause| {
        _ = fs::remove_file(&temporary);
        Problem::new(path, format!("cannot write it: {cause}"))
    })
}
