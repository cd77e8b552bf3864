use nut_draw::Shader;

use super::Graph;
use super::tree::{SCREEN, WORLD};

/// Shaders that run on the finished picture.
impl Graph {
    /// The shader that runs under the HUD.
    pub fn world_shader(&self) -> Option<Shader> {
        self.state.view_shaders[WORLD]
    }

    /// Has a shader redraw each camera's picture of the world. The HUD is drawn over the result.
    pub fn set_world_shader(&mut self, shader: impl Into<Option<Shader>>) {
        self.state.view_shaders[WORLD] = shader.into();
    }

    /// The shader that runs over the HUD.
    pub fn screen_shader(&self) -> Option<Shader> {
        self.state.view_shaders[SCREEN]
    }

    /// Has a shader redraw the whole view: the world, the HUD and any scenes below this one.
    pub fn set_screen_shader(&mut self, shader: impl Into<Option<Shader>>) {
        self.state.view_shaders[SCREEN] = shader.into();
    }
}
