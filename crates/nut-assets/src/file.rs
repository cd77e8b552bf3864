use std::borrow::Cow;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{fs, io, str};

use crate::AssetError;

const MAX_BYTES: u64 = 1 << 30;

/// A file that was read whole.
pub(crate) struct File {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(path: &Path) -> Result<Self, AssetError> {
        let fits = fs::metadata(path).and_then(|file| check_size(file.len()));
        Self::new(path, fits.and_then(|()| fs::read(path)))
    }

    /// From what came of reading `path`.
    pub fn new(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<Self, AssetError> {
        let path = path.to_owned();
        match bytes {
            Ok(bytes) if bytes.starts_with(b"version https://git-lfs") => {
                Err(AssetError::invalid(&path, "it is a Git LFS pointer; run `git lfs pull`"))
            }
            Ok(bytes) => Ok(Self { path, bytes }),
            Err(cause) => Err(AssetError::Unreadable { path, cause }),
        }
    }

    /// The contents as UTF-8, or as UTF-16 after a byte order mark, which Windows tools write.
    pub fn text(&self) -> Result<Cow<'_, str>, AssetError> {
        let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            let (pairs, rest) = bytes.as_chunks();
            let text: Result<String, _> =
                char::decode_utf16(pairs.iter().copied().map(unit)).collect();
            let text = text.ok().filter(|_| rest.is_empty());
            text.map(Cow::Owned).ok_or_else(|| self.invalid("it starts as UTF-16, but is damaged"))
        };
        match &self.bytes[..] {
            [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, bytes @ ..] | bytes => {
                str::from_utf8(bytes).map(Cow::Borrowed).map_err(|cause| {
                    let line = line_at(bytes, cause.valid_up_to());
                    self.invalid_at(line, "this is not UTF-8; save the file in that encoding")
                })
            }
        }
    }

    pub fn invalid(&self, cause: impl Display) -> AssetError {
        AssetError::invalid(&self.path, cause)
    }

    /// Lines count from 1.
    pub fn invalid_at(&self, line: usize, cause: impl Display) -> AssetError {
        AssetError::Invalid { path: self.path.clone(), line: Some(line), cause: cause.to_string() }
    }
}

pub(crate) fn check_size(size: u64) -> io::Result<()> {
    match size {
        ..=MAX_BYTES => Ok(()),
        _ => Err(io::Error::other(format!("it has {size} bytes, and the limit is 1 GiB"))),
    }
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
