//! A file is `NUTREC`, a 16-bit version, and the body's 64-bit length and hash, all little-endian,
//! and then the body in postcard.

use std::fs;
use std::path::Path;

use nut_math::{StableHasher, Vec2};

use super::{Contents, Recording};

const MAGIC: &[u8; 6] = b"NUTREC";
const VERSION: u16 = 1;
/// Days of play. A larger file is something else.
const MAX_BYTES: u64 = 256 << 20;

/// A recording could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("recording {name:?}: {cause}")]
pub struct RecordingError {
    name: String,
    cause: String,
}

impl RecordingError {
    fn new(name: &str, cause: impl ToString) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string() }
    }
}

impl Recording {
    /// Reads a file that [`save`](Self::save) wrote, of up to 256 MiB.
    ///
    /// # Errors
    /// If it cannot be read or is larger, and as for [`from_bytes`](Self::from_bytes).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, RecordingError> {
        let (path, name) = (path.as_ref(), path.as_ref().to_string_lossy());
        let unreadable = |cause| RecordingError::new(&name, format!("cannot read it: {cause}"));
        if fs::metadata(path).map_err(unreadable)?.len() > MAX_BYTES {
            return Err(RecordingError::new(&name, "it is larger than the limit of 256 MiB"));
        }
        Self::from_bytes(&name, &fs::read(path).map_err(unreadable)?)
    }

    /// Writes a file, and any folder that it needs.
    ///
    /// # Errors
    /// If the file cannot be written. An older one is then left whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), RecordingError> {
        let path = path.as_ref();
        let draft = path.with_added_extension("part");
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&draft, self.to_bytes()))
            .and_then(|()| fs::rename(&draft, path));
        written.map_err(|cause| {
            let _ = fs::remove_file(&draft);
            RecordingError::new(&path.to_string_lossy(), format!("cannot write it: {cause}"))
        })
    }

    /// Reads the bytes of a file. `name` is for the error.
    ///
    /// # Errors
    /// If it is no recording, is cut short or damaged, or is of a newer version.
    pub fn from_bytes(name: &str, file: &[u8]) -> Result<Self, RecordingError> {
        decode(file).map(Self).map_err(|cause| RecordingError::new(name, cause))
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_stdvec(&self.0).expect("plain data always serialises");
        let (length, hash) =
            ((body.len() as u64).to_le_bytes(), StableHasher::of(&body).to_le_bytes());
        [&MAGIC[..], &VERSION.to_le_bytes(), &length, &hash, &body].concat()
    }
}

fn decode(file: &[u8]) -> Result<Contents, String> {
    if !file.iter().zip(MAGIC).all(|(byte, expected)| byte == expected) {
        return Err("it is not a NutEngine recording".into());
    }
    let cut_short = || format!("it is cut short, after {} bytes", file.len());
    let (_, rest) = file.split_first_chunk::<6>().ok_or_else(cut_short)?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let version = u16::from_le_bytes(*version);
    if version > VERSION {
        return Err(format!(
            "it has version {version}, from a newer NutEngine; this one reads up to {VERSION}"
        ));
    }
    let (length, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let (expected_hash, body) = rest.split_first_chunk().ok_or_else(cut_short)?;
    if (body.len() as u64) < u64::from_le_bytes(*length) {
        return Err(cut_short());
    }
    let is_intact = version != 0
        && body.len() as u64 == u64::from_le_bytes(*length)
        && StableHasher::of(body) == u64::from_le_bytes(*expected_hash);
    if !is_intact {
        return Err("it is damaged".into());
    }
    // The bytes are as they were written, so what cannot be read is a key or an event added since.
    let contents: Contents = postcard::from_bytes(body)
        .map_err(|_| "it holds input that only a newer NutEngine knows")?;
    let is_size = |size: Vec2| size.is_finite() && size.min_element() > 0.0;
    if !contents.views.iter().all(|&(_, size, _)| is_size(size)) {
        return Err("it holds a view that has no size".into());
    }
    Ok(contents)
}
