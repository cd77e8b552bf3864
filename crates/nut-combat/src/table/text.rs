//! From a file's bytes to text, and from words as people type them to keys.

use std::borrow::Cow;

use super::{Fault, MOST_BYTES, Position};

/// Bytes that are not UTF-8 become U+FFFD, which is a mistake only in a cell that is read. So a
/// sheet in an old code page loads, as long as only its title and its notes have accents.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    if bytes.len() > MOST_BYTES {
        return Err(Fault::new(format!("it has {} bytes, and the limit is 4 MiB", bytes.len())));
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err(Fault::new("this is a workbook; save its sheet as CSV"))
        }
        [0xff, 0xfe, rest @ ..] => Ok(Cow::Owned(wide(rest, u16::from_le_bytes))),
        [0xfe, 0xff, rest @ ..] => Ok(Cow::Owned(wide(rest, u16::from_be_bytes))),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Ok(String::from_utf8_lossy(rest)),
    }
}

/// `" Guard Break"` and `"guard-break"` are both `guard_break`.
pub(super) fn key(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it == '-').filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

/// Enough of a text for a message.
pub(super) fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(60)]
}

/// Finds the line and the column of a byte.
pub(super) struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at);
        let ends = breaks.filter(|&at| !text[at..].starts_with("\r\n"));
        Self { text, starts: [0].into_iter().chain(ends.map(|at| at + 1)).collect() }
    }

    pub fn position(&self, byte: usize) -> Position {
        let byte = self.text.floor_char_boundary(byte);
        let line = self.starts.partition_point(|&start| start <= byte);
        (line as u32, self.text[self.starts[line - 1]..byte].chars().count() as u32 + 1)
    }
}
