//! Counts the tiles in a layer's data, without keeping what it unpacks to.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::Cause;
use super::tag::Tag;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    /// XML elements too, once they are joined by commas.
    Csv,
    Base64,
    Gzip,
    Zlib,
    Zstd,
}

impl Encoding {
    pub fn of(data: &Tag) -> Result<Self, Cause> {
        Ok(match ["encoding", "compression"].map(|key| data.get(key).unwrap_or_default()) {
            ["" | "csv", ""] => Self::Csv,
            ["base64", ""] => Self::Base64,
            ["base64", "gzip"] => Self::Gzip,
            ["base64", "zlib"] => Self::Zlib,
            ["base64", "zstd"] => Self::Zstd,
            [encoding, compression] => {
                return Err(format!(
                    "there is no encoding {encoding:?} with compression {compression:?}"
                ));
            }
        })
    }

    /// Tidies the text, and counts its tiles. It may stop counting once there are over `most`.
    pub fn count(self, text: &mut String, most: u64) -> Result<u64, Cause> {
        if self == Self::Csv {
            text.truncate(text.trim_end().trim_end_matches(',').len());
            return text.split_terminator(',').map(str::trim).try_fold(0, |count, number| {
                let refuse = |_| format!("{number:?} is not the number of a tile");
                number.parse::<u32>().map(|_| count + 1).map_err(refuse)
            });
        }
        text.retain(|letter| !letter.is_whitespace());
        let packed = BASE64_STANDARD.decode(&*text).map_err(|it| format!("bad base64: {it}"))?;
        let bytes = self
            .unpack(&packed)
            .and_then(|it| io::copy(&mut it.take(4 * most + 4), &mut io::sink()));
        Ok(bytes.map_err(|cause| format!("the tiles cannot be unpacked: {cause}"))? / 4)
    }

    fn unpack(self, packed: &[u8]) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::Csv | Self::Base64 => Box::new(packed),
            Self::Gzip => Box::new(GzDecoder::new(packed)),
            Self::Zlib => Box::new(ZlibDecoder::new(packed)),
            Self::Zstd => Box::new(zstd::Decoder::with_buffer(packed)?),
        })
    }
}
