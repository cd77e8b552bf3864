//! The text of a save: a value in RON, between two lines of comment.
//!
//! ```text
//! // nut-save format 1, version 3
//! (
//!     volume: 0.5,
//! )
//! // end
//! ```
//!
//! RON has a spelling for all of serde's data model, which JSON and TOML lack. The first line is
//! read without knowing the value's type, and the last shows that nothing was cut off.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::SaveError;

const FORMAT: u32 = 1;
const START: &str = "// nut-save format ";
const END: &str = "// end";
pub(crate) const MAX_BYTES: usize = 256 << 20;

/// A save that was made earlier, for a migration to read as the type that it then had.
#[derive(Debug)]
pub struct OldSave<'a> {
    path: &'a Path,
    text: &'a str,
    version: u32,
}

impl<'a> OldSave<'a> {
    /// Refuses what a game that knows up to version `known` cannot understand.
    pub(crate) fn open(path: &'a Path, bytes: &'a [u8], known: u32) -> Result<Self, SaveError> {
        let damaged = |cause: &str| SaveError::damaged(path, None, cause);
        let newer = |what, found, known| SaveError::newer(path, what, found, known);

        // The first line is looked at by itself, since a later format may be binary after it.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let start = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let header = start.trim_start().lines().next().and_then(|it| it.strip_prefix(START));
        let header = header.ok_or_else(|| match bytes {
            [] => damaged("it is empty"),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => damaged("it is UTF-16; save it as UTF-8"),
            _ => damaged("it does not start with `// nut-save format`"),
        })?;
        let (format, rest) = header.split_once(',').unwrap_or((header, ""));
        let version = rest.trim().strip_prefix("version ").and_then(|it| it.parse().ok());
        let version = match (format.trim().parse(), version) {
            (Ok(format), _) if format > FORMAT => return Err(newer("format", format, FORMAT)),
            (Ok(FORMAT), Some(version)) => version,
            _ => return Err(damaged("its first line does not give a format and a version")),
        };
        if version > known {
            return Err(newer("version", version, known));
        }

        if start.len() < bytes.len() {
            let line = start.split('\n').count();
            return Err(SaveError::damaged(path, Some(line), "this is not UTF-8"));
        }
        if !start.lines().rev().any(|line| line.trim() == END) {
            return Err(damaged("it is cut short: the closing line `// end` is missing"));
        }
        Ok(Self { path, text: start, version })
    }

    /// The version that it was saved with.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The value, if it is a `T`.
    ///
    /// # Errors
    /// If it is not.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, SaveError> {
        ron::from_str(self.text)
            .map_err(|error| SaveError::damaged(self.path, Some(error.span.end.line), error.code))
    }
}

/// The text for a value, or why there is none that could be read again.
pub(crate) fn seal<T>(version: u32, value: &T) -> Result<String, String>
where
    T: Serialize + DeserializeOwned,
{
    let style = PrettyConfig::new().new_line("\n").compact_arrays(true);
    let value = ron::ser::to_string_pretty(value, style).map_err(|cause| cause.to_string())?;
    let text = format!("{START}{FORMAT}, version {version}\n{value}\n{END}\n");
    if text.len() > MAX_BYTES {
        return Err(format!("it takes {} bytes, and the limit is 256 MiB", text.len()));
    }
    match ron::from_str::<T>(&text) {
        Ok(_) => Ok(text),
        Err(error) => Err(format!("it could not be loaded again: {}", error.code)),
    }
}
