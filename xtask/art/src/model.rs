//! A foot soldier, as a skinned glTF model.
//!
//! Unlike the sprites he is in metres, with glTF's axes: y is up, he faces +z, and his left is +x.

mod body;
mod glb;
mod loft;
mod moves;
mod pose;
mod rig;
#[cfg(test)]
mod tests;
mod texture;

use std::io;

pub use self::texture::blossom;
use crate::export::smallest_png;

const MODEL: &str = "models/soldier.glb";
const COLORS: &str = "models/soldier.png";
const MASK: &str = "assets/soldier/mask.png";

/// Each file's path below the demos' folder, and its bytes.
pub fn files() -> io::Result<[(&'static str, Vec<u8>); 3]> {
    let (colors, mask) = (smallest_png(&texture::colors())?, smallest_png(&texture::mask())?);
    Ok([(MODEL, glb::write(&body::soldier(), &colors)), (COLORS, colors), (MASK, mask)])
}
