use std::path::Path;
use std::sync::Arc;

use nut_model::{EmbeddedModel, Model};
use nut_vat::{NotifyError, Visual};

use crate::{AssetError, Assets};

const NOTIFIES_EXTENSION: &str = "notifies";

/// Baked models, for crowds.
impl Assets {
    /// Loads a `.nutvat` file, with the notifies of the file beside it if there is one:
    /// `knight.notifies` for `knight.nutvat`.
    ///
    /// # Errors
    /// If the file is not found, cannot be read or is damaged, or its notifies are wrong.
    pub fn model(&mut self, name: &str) -> Result<Visual, AssetError> {
        match self.loaded::<Visual>(name) {
            Some(visual) => Ok(visual.clone()),
            None => self.load(name, Self::load_model).cloned(),
        }
    }

    /// Loads the `MODEL` of a generated module. Its notifies are an asset that is named after its
    /// source: `Fox.notifies` for `Fox.glb`.
    ///
    /// # Errors
    /// If the model is damaged, or its notifies are wrong.
    pub fn embedded_model(
        &mut self,
        embedded: &'static EmbeddedModel,
    ) -> Result<Visual, AssetError> {
        // One source may have been baked twice, with other settings.
        let name = format!("{} ({} bytes)", embedded.source(), embedded.bytes().len());
        let loader = move |assets: &mut Self, name: &str| {
            let model = Model::from_bytes(embedded.bytes());
            let model = model.map_err(|cause| AssetError::invalid(Path::new(name), cause))?;
            assets.store_with_notifies(name, model, embedded.source())
        };
        self.load(&name, loader).cloned()
    }

    /// Stores a model that the game made or baked, with the text of its notifies, in place of any
    /// other of that name.
    ///
    /// # Errors
    /// If the notifies are wrong.
    pub fn add_model(
        &mut self,
        name: &str,
        model: Model,
        notifies: &str,
    ) -> Result<Visual, AssetError> {
        let visual = self.store_model(name, model, notifies, Path::new(name))?;
        self.library.unwatch::<Visual>(name);
        let mut entries = self.library.entries.iter_mut().filter(|entry| entry.name == name);
        if let Some(old) = entries.find_map(|entry| entry.value.downcast_mut::<Visual>()) {
            old.clone_from(&visual);
            return Ok(visual);
        }
        self.load(name, move |_, _| Ok(visual.clone())).cloned()
    }

    /// The newest version of every model.
    #[doc(hidden)]
    pub fn models(&self) -> impl Iterator<Item = &Visual> {
        self.library.entries.iter().filter_map(|entry| entry.value.downcast_ref())
    }

    fn load_model(&mut self, name: &str) -> Result<Visual, AssetError> {
        let file = self.read(name)?;
        let model = Model::from_bytes(&file.bytes).map_err(|cause| file.invalid(cause))?;
        self.store_with_notifies(name, model, name)
    }

    fn store_with_notifies(
        &mut self,
        name: &str,
        model: Model,
        beside: &str,
    ) -> Result<Visual, AssetError> {
        match self.read(&Path::new(beside).with_extension(NOTIFIES_EXTENSION).to_string_lossy()) {
            Ok(file) => self.store_model(name, model, &file.text()?, &file.path),
            // One whose name differs only in case was surely meant.
            Err(AssetError::NotFound { similar: None, .. }) => {
                self.store_model(name, model, "", Path::new(name))
            }
            Err(error) => Err(error),
        }
    }

    /// `path` is where the notifies came from.
    fn store_model(
        &mut self,
        name: &str,
        model: Model,
        notifies: &str,
        path: &Path,
    ) -> Result<Visual, AssetError> {
        let model = Arc::new(model);
        let visual = Visual::new(name, model.clone(), notifies).map_err(|error| {
            let NotifyError { line, cause, .. } = error;
            AssetError::Invalid { path: path.to_owned(), line: Some(line), cause }
        })?;
        self.resources.models.add(name, model);
        Ok(visual)
    }
}
