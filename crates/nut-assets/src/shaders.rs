use std::path::PathBuf;

use nut_draw::{Image, Shader, ShaderError};

use crate::{AssetError, Assets};

/// Custom shaders and render targets.
impl Assets {
    /// Loads a fragment shader from a WGSL file, and compiles it.
    ///
    /// # Errors
    /// If the file is not found or cannot be read. One that does not compile gives an error with
    /// its line, also where there is no GPU.
    pub fn shader(&mut self, name: &str) -> Result<Shader, AssetError> {
        self.load(name, Self::load_shader).copied()
    }

    /// Compiles a shader that the game made or embedded, in place of any other of that name.
    ///
    /// # Errors
    /// If it does not compile.
    pub fn add_shader(&mut self, name: &str, source: &str) -> Result<Shader, AssetError> {
        let shader = self.compile_shader(name, name.into(), source)?;
        self.library.unwatch::<Shader>(name);
        Ok(shader)
    }

    /// Makes an image for nodes to draw on, in place of any other of that name. Asking again at
    /// the same size gives the same one. [`remove_image`](Self::remove_image) frees it.
    ///
    /// # Errors
    /// As for [`add_image`](Self::add_image).
    pub fn add_target(&mut self, name: &str, width: u32, height: u32) -> Result<Image, AssetError> {
        let target = self.resources.textures.add_target(name, width, height)?;
        self.library.unwatch::<Image>(name);
        Ok(target)
    }

    fn load_shader(&mut self, name: &str) -> Result<Shader, AssetError> {
        let file = self.read(name)?;
        self.compile_shader(name, file.path.clone(), &file.text()?)
    }

    fn compile_shader(
        &mut self,
        name: &str,
        path: PathBuf,
        text: &str,
    ) -> Result<Shader, AssetError> {
        let added = self.resources.shaders.add(name, text);
        added.map_err(|ShaderError { line, cause, .. }| AssetError::Invalid { path, line, cause })
    }
}
