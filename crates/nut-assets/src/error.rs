use std::fmt::{Display, Write};
use std::io;
use std::path::{Path, PathBuf};

use nut_draw::{FontError, ImageError};

/// A file could not be found, read or understood.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AssetError {
    /// There is no such file in any of the folders.
    #[error("cannot find {name:?}. Tried:{}", list(tried, similar.as_ref()))]
    #[non_exhaustive]
    NotFound {
        /// What was asked for.
        name: String,
        /// Every path that was tried, in order.
        tried: Vec<PathBuf>,
        /// A file whose name differs only in case, which Windows and macOS would have accepted.
        similar: Option<PathBuf>,
    },
    /// The file is there, but cannot be read or is too large.
    #[error("cannot read {path:?}: {cause}")]
    #[non_exhaustive]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is damaged, or is not an image in a known format.
    #[error("cannot decode the image {path:?}: {cause}")]
    #[non_exhaustive]
    Undecodable {
        /// The file.
        path: PathBuf,
        /// What the decoder said.
        cause: String,
    },
    /// The file's contents are not what its kind of file should hold.
    #[error("{path:?}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    #[non_exhaustive]
    Invalid {
        /// The file.
        path: PathBuf,
        /// Where the mistake is, counting from 1.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// The newer art of a packed atlas cannot be shown.
    #[error("cannot reload the atlas {name:?}: {cause}")]
    #[non_exhaustive]
    Atlas {
        /// The name that the packer was given.
        name: String,
        /// What is wrong, and in which file.
        cause: String,
    },
    /// The image is too large or cannot be stored.
    #[error(transparent)]
    Image(#[from] ImageError),
    /// A table of skills has mistakes.
    #[cfg(feature = "combat")]
    #[error(transparent)]
    Skills(nut_combat::SkillError),
    /// The file is not a usable font.
    #[error(transparent)]
    Font(#[from] FontError),
}

impl AssetError {
    pub(crate) fn invalid(path: &Path, cause: impl Display) -> Self {
        Self::Invalid { path: path.to_owned(), line: None, cause: cause.to_string() }
    }
}

fn list(tried: &[PathBuf], similar: Option<&PathBuf>) -> String {
    let mut text = String::new();
    for path in tried {
        let _ = write!(text, "\n  {path:?}");
    }
    if let Some(path) = similar {
        let _ = write!(text, "\nThere is {path:?}, but letter case matters on this system.");
    }
    text
}
