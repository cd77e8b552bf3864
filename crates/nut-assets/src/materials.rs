use nut_draw::{Image, Pixels};

use crate::{AssetError, Assets};

/// The images that materials read, where a plain [`image`](Self::image) will not do.
impl Assets {
    /// Loads an image as four channels of weights, for terrain detail. Unlike a picture, it keeps
    /// its red, green and blue where its alpha is 0.
    ///
    /// # Errors
    /// As for [`image`](Self::image).
    pub fn mask(&mut self, name: &str) -> Result<Image, AssetError> {
        let textures = &mut self.resources.textures;
        if textures.expect_mask(name) && textures.get(name).is_some() {
            self.load_anew(name, Self::load_image)?;
        }
        self.image(name)
    }

    /// Stores a [`mask`](Self::mask) that the game made, in place of any image of that name.
    ///
    /// # Errors
    /// As for [`add_image`](Self::add_image).
    pub fn add_mask(&mut self, name: &str, pixels: Pixels) -> Result<Image, AssetError> {
        self.resources.textures.expect_mask(name);
        self.add_image(name, pixels)
    }

    /// Loads an image and its normal map, which has the same size, and green for up. Whatever is
    /// cut from the image has its part of the map. A packed atlas needs no such call.
    ///
    /// # Errors
    /// As for [`image`](Self::image), and if their sizes differ.
    pub fn image_with_normals(&mut self, name: &str, normals: &str) -> Result<Image, AssetError> {
        let (image, _) = (self.image(name)?, self.image(normals)?);
        self.resources.textures.set_normal_map(name, normals)?;
        Ok(image)
    }
}
