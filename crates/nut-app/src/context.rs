use nut_assets::Assets;
use nut_audio::Audio;
use nut_input::Input;
use nut_save::Saves;
use nut_scene::Shaking;
use nut_sound::Sound;
use nut_stage::Stage;
use nut_ui::{MenuHost, MenuParts};

use crate::{Scenes, Shared, Window};

/// Everything that a scene works with. Its fields can be borrowed side by side.
#[non_exhaustive]
pub struct Context {
    /// This scene's own world.
    pub stage: Stage,
    /// The keyboard, the mouse and the pads, as this tick sees them.
    pub input: Input,
    /// The length of a tick in seconds. It never varies within a scene: for slow motion, see `stage.clocks`.
    pub dt: f32,
    /// Files, and all that is loaded from them.
    pub assets: Assets,
    /// Music, buses and handles to sounds. The simulation plays its own with `stage.play`.
    pub audio: Audio,
    /// Saved games and settings.
    pub saves: Saves,
    /// For going to other scenes, and for quitting.
    pub scenes: Scenes,
    /// Data that all scenes share.
    pub shared: Shared,
    /// How much the picture may shake, in every scene.
    pub shaking: Shaking,
    /// The window, real or not.
    pub window: Window,
}

impl MenuHost for Context {
    fn menu_parts(&mut self) -> MenuParts<'_> {
        let fonts = &mut self.assets.resources.fonts;
        MenuParts::new(&mut self.stage.graph, &self.input, fonts, self.window.view_size(), self.dt)
    }

    fn play_menu_sound(&mut self, sound: Sound) {
        self.stage.play(sound);
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Context")
            .field("stage", &self.stage)
            .field("dt", &self.dt)
            .field("window", &self.window)
            .finish_non_exhaustive()
    }
}
