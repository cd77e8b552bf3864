//! Counts the tiles in a layer's data, and unpacks the kind that the `tiled` crate cannot.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::Cause;
use super::tag::Tag;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    /// XML elements too, once they are joined by commas.
    Csv,
    Base64,
    Gzip,
    Zlib,
    /// Is passed on as plain base64: `tiled` unpacks it with C, which a browser's build lacks.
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
        let limit = 4 * most + 4;
        let length = |unpacked: &mut dyn Read| io::copy(&mut unpacked.take(limit), &mut io::sink());
        let bytes = match self {
            Self::Csv | Self::Base64 => length(&mut &*packed),
            Self::Gzip => length(&mut GzDecoder::new(&*packed)),
            Self::Zlib => length(&mut ZlibDecoder::new(&*packed)),
            Self::Zstd => unpack_zstd(&packed, limit).map(|bytes| {
                *text = BASE64_STANDARD.encode(&bytes);
                bytes.len() as u64
            }),
        };
        Ok(bytes.map_err(|cause| format!("the tiles cannot be unpacked: {cause}"))? / 4)
    }
}

/// Stops after `limit` bytes.
fn unpack_zstd(mut packed: &[u8], limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        let mut frame = StreamingDecoder::new(&mut packed).map_err(io::Error::other)?;
        let room = limit - bytes.len() as u64;
        if frame.by_ref().take(room).read_to_end(&mut bytes)? as u64 == room {
            break;
        }
        let stored = frame.decoder.get_checksum_from_data();
        if stored.is_some() && stored != frame.decoder.get_calculated_checksum() {
            return Err(io::Error::other("the checksum is wrong"));
        }
    }
    Ok(bytes)
}
