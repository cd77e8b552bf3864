use nut_combat::Skills;

use crate::{AssetError, Assets};

impl Assets {
    /// Loads a table of skills, from TOML or from a spreadsheet's CSV.
    ///
    /// # Errors
    /// If the file is not found, cannot be read, or has mistakes, which are listed.
    pub fn skills(&mut self, name: &str) -> Result<Skills, AssetError> {
        let loader = |assets: &mut Self, name: &str| {
            Skills::parse(name, assets.read(name)?.bytes).map_err(AssetError::Skills)
        };
        self.load(name, loader).cloned()
    }

    /// The newest table of this name, if one was loaded.
    #[doc(hidden)]
    pub fn loaded_skills(&self, name: &str) -> Option<&Skills> {
        self.loaded(name)
    }
}
