use std::panic::Location;
use std::path::{Path, PathBuf};

use nut_draw::{Font, Image, Label, Pixels, Resources};
use nut_math::Rect;

use crate::folders::Folders;
use crate::loading::Library;
use crate::reload::Reloads;
use crate::{AssetError, decode};

/// A game's files, and all that was loaded from them.
///
/// A name is a path with `/` between its folders. It is looked for in the mounted folders, then in
/// a folder called `assets`, then bare; and each of those in the package that cargo is running,
/// beside the program, in the project that the program was built in, and in the current folder.
/// So `cargo run`, a double click and a shipped folder all work. An archive `assets.zip` stands
/// in for the folder `assets`, and is where a game in a browser finds its files.
///
/// Loading the same name again is a cheap look-up. A file may have up to 1 GiB.
pub struct Assets {
    /// All loaded pixels and fonts, as a renderer takes them.
    pub resources: Resources,
    pub(crate) folders: Folders,
    pub(crate) library: Library,
    pub(crate) reloads: Reloads,
    pub(crate) sounds: crate::sounds::Sounds,
}

impl Assets {
    /// Nothing loaded and nothing mounted.
    #[track_caller]
    pub fn new() -> Self {
        let folders = Folders::discover(Path::new(Location::caller().file()));
        Self {
            resources: Resources::default(),
            folders,
            library: Library::default(),
            reloads: Reloads::default(),
            sounds: Default::default(),
        }
    }

    /// Looks in this folder before all others, as for a mod or another name than `assets`.
    ///
    /// A path that ends in `.zip` is an archive. If that is damaged, loading says so.
    pub fn mount(&mut self, folder: impl Into<PathBuf>) {
        self.folders.mount(folder.into());
    }

    /// Loads a PNG, JPEG, WebP, GIF (its first frame), BMP or TGA file.
    ///
    /// # Errors
    /// If the file is not found, cannot be read, or is not such a picture.
    pub fn image(&mut self, name: &str) -> Result<Image, AssetError> {
        if let Some(image) = self.resources.textures.get(name) {
            return Ok(image);
        }
        self.load_anew(name, Self::load_image)?;
        Ok(*self.loaded(name).expect("it was loaded just now"))
    }

    /// Stores a picture that the game made or embedded, in place of any other of that name.
    ///
    /// # Errors
    /// If a side is 0 or longer than [`Pixels::MAX_SIDE`].
    pub fn add_image(&mut self, name: &str, pixels: Pixels) -> Result<Image, AssetError> {
        let image = self.resources.textures.add(name, pixels)?;
        self.library.unwatch::<Image>(name);
        Ok(image)
    }

    /// Frees a loose image, whose sprites then show nothing. Returns whether it was there.
    pub fn remove_image(&mut self, image: Image) -> bool {
        self.resources.textures.remove(image)
    }

    /// Loads a TTF or OTF font, or the first of a TTC.
    ///
    /// # Errors
    /// If the file is not found, cannot be read, or is not such a font.
    pub fn font(&mut self, name: &str) -> Result<Font, AssetError> {
        match self.resources.fonts.get(name) {
            Some(font) => Ok(font),
            None => self.load(name, Self::load_font).copied(),
        }
    }

    /// Sets the fonts that are tried, in order, for a character that a label's own font lacks.
    pub fn set_fallback_fonts(&mut self, fonts: impl IntoIterator<Item = Font>) {
        self.resources.fonts.set_fallbacks(fonts);
    }

    /// The rectangle that a label takes up, about its origin.
    pub fn measure(&self, label: &Label) -> Rect {
        self.resources.fonts.measure(label.text(), &label.style)
    }

    /// Reads any file, anew on each call.
    ///
    /// # Errors
    /// If the file is not found, or cannot be read.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, AssetError> {
        Ok(self.folders.read(&self.folders.find(name)?)?.bytes)
    }

    pub(crate) fn load_image(&mut self, name: &str) -> Result<Image, AssetError> {
        let file = self.read(name)?;
        Ok(self.resources.textures.swap_image(name, decode::image(&file.path, &file.bytes)?)?)
    }

    fn load_font(&mut self, name: &str) -> Result<Font, AssetError> {
        let file = self.read(name)?;
        Ok(self.resources.fonts.add(name, file.bytes)?)
    }
}

impl Default for Assets {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Assets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Assets").field("resources", &self.resources).finish_non_exhaustive()
    }
}
