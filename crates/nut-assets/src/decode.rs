use std::io::Cursor;
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use nut_draw::Pixels;

use crate::AssetError;

/// Goes by the contents, since files are often misnamed. Only TGA has no signature.
pub(crate) fn image(path: &Path, file: &[u8]) -> Result<Pixels, AssetError> {
    let undecodable = |cause: &dyn ToString| AssetError::Undecodable {
        path: path.to_owned(),
        cause: cause.to_string(),
    };
    if file.is_empty() {
        return Err(undecodable(&"the file is empty"));
    }
    let by_name = || ImageFormat::from_path(path).ok().filter(|it| *it == ImageFormat::Tga);
    let format = image::guess_format(file).ok().filter(ImageFormat::reading_enabled);
    let unknown = || undecodable(&"it is not a PNG, JPEG, WebP, GIF, BMP or TGA file");
    let format = format.or_else(by_name).ok_or_else(unknown)?;

    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(|cause| undecodable(&cause))?;
    let (width, height) = decoder.dimensions();
    Pixels::check_size(&path.to_string_lossy(), width, height)?;

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|cause| undecodable(&cause))?;
    image.apply_orientation(orientation);
    Ok(Pixels::new(image.width(), image.height(), image.into_rgba8().into_raw()))
}
