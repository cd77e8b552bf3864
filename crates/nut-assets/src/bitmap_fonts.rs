use std::path::{Path, PathBuf};

use nut_draw::{BmFont, Font, FontGrid};

use crate::{AssetError, Assets, decode};

impl Assets {
    /// Loads an AngelCode BMFont `.fnt` file, in its text or its XML form, and its images.
    ///
    /// # Errors
    /// If it or one of its images is not found, cannot be read, or is damaged.
    pub fn bitmap_font(&mut self, name: &str) -> Result<Font, AssetError> {
        self.load(name, Self::load_bitmap_font).copied()
    }

    /// Loads a font from an image in which the characters lie in a grid.
    ///
    /// # Errors
    /// As for [`image`](Self::image), and if the image does not hold the grid.
    pub fn grid_font(&mut self, name: &str, grid: FontGrid) -> Result<Font, AssetError> {
        let settings = grid.fingerprint();
        let loader = move |assets: &mut Self, name: &str| {
            let file = assets.read(name)?;
            let image = decode::image(&file.path, &file.bytes)?;
            Ok(assets.resources.add_grid_font(&format!("{name} #{settings:x}"), image, &grid)?)
        };
        self.load_with_settings(name, settings, loader).copied()
    }

    fn load_bitmap_font(&mut self, name: &str) -> Result<Font, AssetError> {
        let font = self.read(name)?;
        let file = BmFont::parse(name, &font.bytes)?;
        let load_page = |page: &str| {
            let page = self.read_path(&page_path(&font.path, page))?;
            decode::image(&page.path, &page.bytes)
        };
        let pages = file.page_files().map(load_page).collect::<Result<_, _>>()?;
        Ok(self.resources.add_bitmap_font(name, file, pages)?)
    }
}

/// Some tools write the whole path that an image had on the artist's machine.
fn page_path(font: &Path, page: &str) -> PathBuf {
    let page = page.replace('\\', "/");
    let is_absolute = page.starts_with('/') || page.contains(':');
    let page = if is_absolute { page.rsplit('/').next().unwrap_or_default() } else { &page };
    font.parent().unwrap_or(font).join(page)
}
