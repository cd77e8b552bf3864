//! The `.nutvat` file, which `docs/baking.md` lays out.

mod read;
mod write;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::check::MAX_BYTES;
use crate::{Mode, Model, ModelError, TextureWrap};

const MAGIC: &[u8; 8] = b"NUTVAT\r\n";
const VERSION: u32 = 1;

/// Stored as their place in these lists.
const MODES: [Mode; 2] = [Mode::Vertex, Mode::Bone];
const WRAPS: [TextureWrap; 3] = [TextureWrap::Repeat, TextureWrap::Mirror, TextureWrap::Clamp];

/// In place of the index of a texture.
const NO_TEXTURE: u32 = u32::MAX;

const _: () = assert!(cfg!(target_endian = "little"), "arrays are stored as they lie in memory");

impl Model {
    /// Reads a `.nutvat` file. Any bytes are safe: memory is taken only for data that is there.
    ///
    /// # Errors
    /// If it is no such file, is damaged, or is of a newer version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        if bytes.starts_with(b"NUTVAT\n") || bytes.starts_with(b"NUTVAT\r\r") {
            return Err(damaged("its line endings were converted; mark *.nutvat as binary"));
        }
        if !bytes.starts_with(MAGIC) && (bytes.is_empty() || !MAGIC.starts_with(bytes)) {
            return Err(ModelError::NotAModel);
        }
        let mut header = read::Reader(bytes);
        header.take(MAGIC.len())?;
        match header.value()? {
            VERSION => {}
            0 => return Err(damaged("its version is 0")),
            newer => return Err(ModelError::Newer(newer)),
        }
        let size = header.index()?;
        if size > MAX_BYTES {
            return Err(damaged("it claims more than 256 MiB"));
        }
        let body = decompress_to_vec_zlib_with_limit(header.0, size).ok();
        let body = body.filter(|body| body.len() == size);
        let body = body.ok_or_else(|| damaged("it is cut short, or its checksum is wrong"))?;
        read::model(&body).map_err(|error| match error {
            ModelError::Invalid(why) => ModelError::Damaged(why),
            other => other,
        })
    }

    /// The model as a `.nutvat` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = write::model(self);
        let (version, size) = (VERSION.to_le_bytes(), (body.len() as u32).to_le_bytes());
        [&MAGIC[..], &version, &size, &compress_to_vec_zlib(&body, 4)].concat()
    }
}

fn damaged(why: &str) -> ModelError {
    ModelError::Damaged(why.to_owned())
}
