use super::design::Design;
use super::{BmFont, FontGrid};
use crate::text::typeface::Typeface;
use crate::{Font, FontError, Pixels, Resources};

/// Bitmap fonts. As with [`Fonts::add`](crate::Fonts::add), the name is a font's identity.
impl Resources {
    /// Makes a font of an image in which the characters lie in a grid.
    ///
    /// # Errors
    /// If the image does not hold the grid.
    pub fn add_grid_font(
        &mut self,
        name: &str,
        image: Pixels,
        grid: &FontGrid,
    ) -> Result<Font, FontError> {
        self.add_design(name, grid.design(image).map_err(|cause| FontError::new(name, cause))?)
    }

    /// Makes a font of a BMFont file and its images.
    ///
    /// # Panics
    /// If there is not one image for each of [`BmFont::page_files`].
    ///
    /// # Errors
    /// If a character lies outside its image.
    #[track_caller]
    pub fn add_bitmap_font(
        &mut self,
        name: &str,
        file: BmFont,
        pages: Vec<Pixels>,
    ) -> Result<Font, FontError> {
        self.add_design(name, file.design(pages))
    }

    fn add_design(&mut self, name: &str, design: Design) -> Result<Font, FontError> {
        design.check().map_err(|cause| FontError::new(name, cause))?;
        let face = design.into_face(name, &mut self.textures);
        let face = face.map_err(|cause| FontError::new(name, cause))?;
        Ok(self.fonts.insert(name, Typeface::Pictures(face)))
    }
}
