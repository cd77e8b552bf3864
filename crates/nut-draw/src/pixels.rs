use std::fmt;
use std::io::Cursor;
use std::path::Path;

use nut_math::{Color, UVec2, uvec2};

/// A picture in memory: rows of sRGB red, green, blue and straight alpha bytes, from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    size: UVec2,
    bytes: Vec<u8>,
}

impl Pixels {
    /// The longest side that an image may have. A GPU may set a lower limit.
    pub const MAX_SIDE: u32 = 16_384;

    /// A picture from four bytes per pixel.
    ///
    /// # Panics
    /// If there are not `width * height * 4` bytes.
    #[track_caller]
    pub fn new(width: u32, height: u32, bytes: Vec<u8>) -> Self {
        let expected = u64::from(width) * u64::from(height) * 4;
        assert_eq!(bytes.len() as u64, expected, "wrong number of bytes for {width}x{height} RGBA");
        Self { size: uvec2(width, height), bytes }
    }

    /// A picture of one colour.
    pub fn filled(width: u32, height: u32, color: Color) -> Self {
        Self::from_fn(width, height, |_, _| color)
    }

    /// A picture that a function of x and y paints.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self::new(width, height, places.flat_map(|(x, y)| color(x, y).to_bytes()).collect())
    }

    /// Decodes a PNG file of any colour type. `name` is for the error.
    ///
    /// # Errors
    /// If it is no PNG, is damaged, or has a side longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_png(name: &str, file: &[u8]) -> Result<Self, ImageError> {
        let damaged = |cause| ImageError::new(name, format_args!("not a readable PNG: {cause}"));
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::STRIP_16 | png::Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        Self::check_size(name, width, height)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
        bytes.truncate(frame.buffer_size());
        if frame.color_type == png::ColorType::GrayscaleAlpha {
            bytes = bytes.as_chunks().0.iter().flat_map(|&[v, a]| [v, v, v, a]).collect();
        }
        Ok(Self::new(frame.width, frame.height, bytes))
    }

    /// Refuses an empty image, and one past [`MAX_SIDE`](Self::MAX_SIDE), for use before decoding.
    #[doc(hidden)]
    pub fn check_size(name: &str, width: u32, height: u32) -> Result<(), ImageError> {
        let limit = Self::MAX_SIDE;
        if width.min(height) == 0 || width.max(height) > limit {
            let cause =
                format_args!("it is {width}x{height}, but a side must be 1 to {limit} pixels");
            return Err(ImageError::new(name, cause));
        }
        Ok(())
    }

    /// Writes a PNG file, and any folder that it needs.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<(), ImageError> {
        let path = path.as_ref();
        let write = || -> Result<(), png::EncodingError> {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
            encoder.set_color(png::ColorType::Rgba);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&self.bytes)?;
            writer.finish()?;
            path.parent().map(std::fs::create_dir_all).transpose()?;
            Ok(std::fs::write(path, file)?)
        };
        let name = path.to_string_lossy();
        write().map_err(|cause| ImageError::new(&name, format_args!("cannot be saved: {cause}")))
    }

    /// The width and the height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The red, green, blue and alpha of one pixel.
    ///
    /// # Panics
    /// If the pixel is outside the picture.
    #[track_caller]
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.size.x && y < self.size.y, "({x}, {y}) is outside {self:?}");
        self.bytes.as_chunks().0[y as usize * self.size.x as usize + x as usize]
    }

    /// All pixels, four bytes each.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The bytes with each colour multiplied by its alpha, as textures hold them.
    pub(crate) fn into_premultiplied(mut self) -> Vec<u8> {
        for [r, g, b, a] in self.bytes.as_chunks_mut().0 {
            for channel in [r, g, b] {
                *channel = ((u16::from(*channel) * u16::from(*a) + 127) / 255) as u8;
            }
        }
        self.bytes
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} pixels", self.size.x, self.size.y)
    }
}

/// An image could not be read, stored or saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("image {name:?}: {cause}")]
pub struct ImageError {
    name: String,
    cause: String,
}

impl ImageError {
    pub(crate) fn new(name: &str, cause: impl fmt::Display) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string() }
    }
}
