use crate::painter::Styler;
use crate::shape::Tessellator;
use crate::states::States;
use crate::{Fonts, Models, Shaders, Textures};

/// The pixels and fonts that sprites and labels name. A game has one, shared by all its scenes.
#[derive(Default)]
pub struct Resources {
    /// Loose images and packed atlases.
    pub textures: Textures,
    /// Fonts, and the glyphs drawn from them.
    pub fonts: Fonts,
    /// Custom shaders.
    pub shaders: Shaders,
    /// Baked models, for crowds.
    pub models: Models,
    #[doc(hidden)]
    pub states: States,
    pub(crate) styler: Styler,
    pub(crate) tessellator: Tessellator,
}

impl Resources {
    /// Lets the caches drop what they have outgrown. Call it once a frame, before any draw list
    /// is filled, because lists that were filled earlier may then need filling again.
    pub fn begin_frame(&mut self) {
        self.states.sweep();
        self.fonts.begin_frame(&mut self.textures);
    }
}

impl std::fmt::Debug for Resources {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Resources")
            .field("textures", &self.textures)
            .field("fonts", &self.fonts)
            .field("shaders", &self.shaders)
            .field("models", &self.models)
            .finish_non_exhaustive()
    }
}
