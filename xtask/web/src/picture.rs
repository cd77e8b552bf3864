use std::path::Path;

use image::RgbImage;
use image::imageops::thumbnail;

use crate::Result;

/// A picture made so small that neither its resolution nor a part of a tick shows.
pub struct Picture(RgbImage);

impl Picture {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self(thumbnail(&image::open(path)?.into_rgb8(), 64, 36)))
    }

    /// The mean difference of the channels, from 0 to 255.
    pub fn distance(&self, other: &Self) -> f32 {
        let differences = self.0.iter().zip(other.0.iter()).map(|(a, b)| f32::from(a.abs_diff(*b)));
        differences.sum::<f32>() / self.0.len() as f32
    }
}
