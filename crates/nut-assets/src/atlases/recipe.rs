//! Runs the build script that packed an atlas once more. It is still in cargo's target folder, and
//! it holds the packer with all the game's options, so the game needs neither.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use serde::Deserialize;

use crate::AssetError;

/// What `Packer::build` leaves in `OUT_DIR`, as `NAME.recipe`.
#[derive(Clone, Deserialize)]
pub(super) struct Recipe {
    #[serde(skip)]
    pub path: PathBuf,
    format: u32,
    atlas: String,
    program: PathBuf,
    arguments: Vec<String>,
    /// The folder that the script ran in, and that `inputs` start from.
    folder: PathBuf,
    inputs: Vec<PathBuf>,
    /// What cargo told the script.
    environment: BTreeMap<String, String>,
}

impl Recipe {
    pub fn read(out_dir: &Path, atlas: &str) -> Option<Self> {
        let path = out_dir.join(format!("{atlas}.recipe"));
        let recipe = serde_json::from_slice::<Self>(&fs::read(&path).ok()?).ok();
        let Some(recipe) = recipe.filter(|recipe| recipe.format == 1) else {
            log::warn!("cannot read {path:?}; use the same release of nut-packer and the engine");
            return None;
        };
        Some(Self { path, ..recipe })
    }

    /// Every file and folder of the art. A folder's time tells when a file is added to it.
    pub fn art(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = self.inputs.iter().map(|input| self.folder.join(input)).collect();
        let (mut next, mut seen) = (0, BTreeSet::new());
        while let Some(path) = paths.get(next) {
            next += 1;
            // Links may lead in a circle.
            if path.is_dir() && seen.insert(path.canonicalize().ok()) {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                let shown =
                    entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
                paths.extend(shown.map(|entry| entry.path()));
            }
        }
        paths
    }

    /// Packs into a folder of its own, so that cargo's files stay as they are, and hands the new
    /// module to `read`.
    pub fn run<T>(&self, read: impl Fn(&Path) -> Result<T, AssetError>) -> Result<T, AssetError> {
        let scratch = self.path.with_extension(format!("repack-{}", process::id()));
        let result = self
            .pack_into(&scratch)
            .map_err(|cause| AssetError::Atlas { name: self.atlas.clone(), cause })
            .and_then(|()| read(&scratch.join(format!("{}.rs", self.atlas))));
        _ = fs::remove_dir_all(&scratch);
        result
    }

    fn pack_into(&self, scratch: &Path) -> Result<(), String> {
        fs::create_dir_all(scratch).map_err(|cause| format!("cannot make {scratch:?}: {cause}"))?;
        let output = Command::new(&self.program)
            .args(&self.arguments)
            .current_dir(&self.folder)
            .envs(&self.environment)
            .env("OUT_DIR", scratch)
            .env("NUT_REPACK", &self.atlas)
            .output()
            .map_err(|cause| format!("cannot run the build script {:?}: {cause}", self.program))?;
        if output.status.success() {
            return Ok(());
        }
        let [said, complained] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        let errors: Vec<_> =
            said.lines().filter_map(|it| it.strip_prefix("cargo::error=")).collect();
        Err(match errors[..] {
            [] => format!("the build script ended with {}: {}", output.status, complained.trim()),
            _ => errors.join("\n"),
        })
    }
}
