use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// A save could not be read or written. What was stored is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file is not a save, or does not hold the type that was asked for.
    #[error("the save {path:?} is damaged{}: {cause}", at_line(*line))]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// Where the damage is, counting from 1.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// A later release of the game wrote the file. It is neither loaded nor replaced.
    #[error("the save {path:?} is from a newer game: {cause}")]
    #[non_exhaustive]
    Newer {
        /// The file.
        path: PathBuf,
        /// Which version it has, and which this game knows.
        cause: String,
    },
    /// The system refused, for example because the disk is full.
    #[error("cannot {action} {path:?}: {cause}")]
    #[non_exhaustive]
    Storage {
        /// What was tried: `read`, `write`, `remove` or `list`.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The value cannot be written so that it loads again.
    #[error("cannot save {name:?}: {cause}")]
    #[non_exhaustive]
    Unsavable {
        /// The name of the save.
        name: String,
        /// What stands in the way.
        cause: String,
    },
    /// The name is empty or too long.
    #[error("{name:?} cannot name a save: a name has 1 to {} bytes", crate::names::MAX_BYTES)]
    #[non_exhaustive]
    Name {
        /// The name that was given.
        name: String,
    },
}

impl SaveError {
    pub(crate) fn damaged(path: &Path, line: Option<usize>, cause: impl Display) -> Self {
        Self::Damaged { path: path.to_owned(), line, cause: cause.to_string() }
    }

    pub(crate) fn newer(path: &Path, what: &str, found: u32, known: u32) -> Self {
        let cause = format!("it has {what} {found}, and this game reads up to {known}");
        Self::Newer { path: path.to_owned(), cause }
    }
}

fn at_line(line: Option<usize>) -> String {
    line.map(|line| format!(" at line {line}")).unwrap_or_default()
}
