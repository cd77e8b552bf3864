use nut_atlas::Page;
use nut_math::{UVec2, uvec2};

use crate::{ImageError, Pixels, serial};

/// Changes are tracked, and uploaded, in bands of this many rows.
const BAND_ROWS: usize = 16;

/// One texture as the renderer should have it: sRGB bytes with premultiplied alpha.
pub struct Texture {
    name: String,
    size: UVec2,
    serial: u64,
    revision: u64,
    content: Content,
}

enum Content {
    /// Stays compressed in the program, and is decoded only on its way to the GPU.
    Png(&'static [u8]),
    /// Exists only on the GPU, which draws on it.
    Target,
    Editable {
        bytes: Vec<u8>,
        /// The revision at which each band last changed, or 0 while it is blank.
        bands: Vec<u64>,
    },
}

impl Texture {
    pub(crate) fn packed(page: &Page) -> Self {
        let size = uvec2(page.width(), page.height());
        Self::new(page.name(), size, Content::Png(page.png()))
    }

    pub(crate) fn blank(name: &str, size: UVec2) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        let bytes = vec![0; width * height * 4];
        let bands = vec![0; height.div_ceil(BAND_ROWS)];
        Self::new(name, size, Content::Editable { bytes, bands })
    }

    pub(crate) fn target(name: &str, size: UVec2) -> Self {
        Self::new(name, size, Content::Target)
    }

    fn new(name: &str, size: UVec2, content: Content) -> Self {
        Self { name: name.to_owned(), size, serial: serial::next(), revision: 1, content }
    }

    /// Replaces a rectangle of a [`blank`](Self::blank) texture with premultiplied rows.
    pub(crate) fn write(&mut self, corner: UVec2, width: u32, premultiplied: &[u8]) {
        let Content::Editable { bytes, bands } = &mut self.content else { return };
        self.revision += 1;
        for (y, row) in (corner.y as usize..).zip(premultiplied.chunks_exact(width as usize * 4)) {
            let start = (y * self.size.x as usize + corner.x as usize) * 4;
            bytes[start..start + row.len()].copy_from_slice(row);
            bands[y / BAND_ROWS] = self.revision;
        }
    }

    /// The file that it came from, or what it is for.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The width and the height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Whether it is drawn on, and has no pixels to upload.
    pub fn is_target(&self) -> bool {
        matches!(self.content, Content::Target)
    }

    /// Tells this texture from every other, including earlier ones in its slot.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Rises with every change. It is never 0.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Calls `upload` with the first row and the bytes of each run of whole rows that has changed
    /// since a revision. Revision 0 stands for a texture of zeros.
    pub fn changes_since(
        &self,
        revision: u64,
        mut upload: impl FnMut(u32, &[u8]),
    ) -> Result<(), ImageError> {
        match &self.content {
            Content::Target => {}
            Content::Png(_) if revision != 0 => {}
            Content::Png(file) => {
                let pixels = Pixels::from_png(&self.name, file)?;
                if pixels.size() != self.size {
                    let cause = "its size is not the one in the generated module; pack it again";
                    return Err(ImageError::new(&self.name, cause));
                }
                upload(0, &pixels.into_premultiplied());
            }
            Content::Editable { bytes, bands } => {
                let band_bytes = BAND_ROWS * self.size.x as usize * 4;
                let mut first = 0;
                for run in bands.chunk_by(|a, b| (*a > revision) == (*b > revision)) {
                    let end = first + run.len();
                    if run[0] > revision {
                        let rows = &bytes[first * band_bytes..(end * band_bytes).min(bytes.len())];
                        upload((first * BAND_ROWS) as u32, rows);
                    }
                    first = end;
                }
            }
        }
        Ok(())
    }
}
