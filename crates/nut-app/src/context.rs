use nut_assets::Assets;
use nut_audio::Audio;
use nut_input::Input;
use nut_scene::Shaking;
use nut_stage::Stage;

use crate::{Scenes, Shared, Window};

/// Everything that a scene works with. Its fields can be borrowed side by side.
#[non_exhaustive]
pub struct Context {
    /// This scene's own world.
    pub stage: Stage,
    /// The keyboard, the mouse and the pads, as this tick sees them.
    pub input: Input,
    /// The length of a tick in seconds. It never varies: for slow motion, see `stage.clocks`.
    pub dt: f32,
    /// Files, images and fonts.
    pub assets: Assets,
    /// Music, buses and handles to sounds. The simulation plays its own with `stage.play`.
    pub audio: Audio,
    /// For going to other scenes, and for quitting.
    pub scenes: Scenes,
    /// Data that all scenes share.
    pub shared: Shared,
    /// How much the picture may shake, in every scene.
    pub shaking: Shaking,
    /// The window, real or not.
    pub window: Window,
}
