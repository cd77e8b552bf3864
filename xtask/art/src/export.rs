//! Turns sprites into files.

use std::{error::Error, fs, io, path::Path};

use png::{ColorType, Compression, Encoder, Filter};

use crate::{nut_toml, paint::Image, sprite::Sprite};

/// Writes the images and the packer's settings below `folder`, and returns how many files that is.
pub fn write(folder: &Path, sprites: &[Sprite]) -> Result<usize, Box<dyn Error>> {
    let images = write_images(folder, sprites)?;
    let settings = nut_toml::files(sprites);
    for (path, text) in &settings {
        save(&folder.join(path), text.as_bytes())?;
    }
    Ok(images + settings.len())
}

/// Writes only the images.
pub fn write_images(folder: &Path, sprites: &[Sprite]) -> Result<usize, Box<dyn Error>> {
    let images: Vec<_> = sprites.iter().flat_map(Sprite::files).collect();
    for (path, image) in &images {
        save(&folder.join(path), &smallest_png(image)?)?;
    }
    Ok(images.len())
}

/// Leaves an unchanged file alone, so that the demos are not packed and built again for nothing.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), String> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|cause| format!("cannot write {}: {cause}", path.display()))
}

/// Flat colours compress best unfiltered and gradients best filtered, so both are tried.
pub fn smallest_png(image: &Image) -> io::Result<Vec<u8>> {
    let (plain, filtered) = (png(image, Filter::NoFilter)?, png(image, Filter::Adaptive)?);
    Ok(if plain.len() < filtered.len() { plain } else { filtered })
}

fn png(image: &Image, filter: Filter) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, image.size.x, image.size.y);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::High);
    encoder.set_filter(filter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
