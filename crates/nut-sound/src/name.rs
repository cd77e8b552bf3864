use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A shortened name starts with this many hexadecimal digits, and a `~`.
const HASH_DIGITS: usize = 16;

/// Text that is `Copy`, and can be made in a constant.
///
/// Text of more than `N` bytes becomes its hash and its end, which is still unique, is still
/// recognisable in a message, and is a name of the same thing when it is read back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name<const N: usize> {
    bytes: [u8; N],
    len: u8,
}

impl<const N: usize> Name<N> {
    pub const fn new(text: &str) -> Self {
        let mut name = Self { bytes: [0; N], len: 0 };
        let mut from = 0;
        if text.len() > N {
            let hash = hash(text.as_bytes());
            while (name.len as usize) < HASH_DIGITS {
                name.push(b"0123456789abcdef"[(hash >> (4 * name.len)) as usize % 16]);
            }
            name.push(b'~');
            from = text.len() - (N - name.len as usize);
            while !text.is_char_boundary(from) {
                from += 1;
            }
        }
        while from < text.len() {
            name.push(portable(text.as_bytes()[from]));
            from += 1;
        }
        name
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len as usize]).expect("it holds whole characters")
    }

    const fn push(&mut self, byte: u8) {
        self.bytes[self.len as usize] = byte;
        self.len += 1;
    }
}

/// A path that was written on Windows names the same file.
const fn portable(byte: u8) -> u8 {
    if byte == b'\\' { b'/' } else { byte }
}

/// FNV-1a.
const fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    while let [first, rest @ ..] = bytes {
        hash = (hash ^ portable(*first) as u64).wrapping_mul(0x100_0000_01b3);
        bytes = rest;
    }
    hash
}

impl<const N: usize> fmt::Debug for Name<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<const N: usize> Serialize for Name<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, const N: usize> Deserialize<'de> for Name<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NameVisitor)
    }
}

struct NameVisitor<const N: usize>;

impl<const N: usize> Visitor<'_> for NameVisitor<N> {
    type Value = Name<N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Name<N>, E> {
        Ok(Name::new(text))
    }
}
