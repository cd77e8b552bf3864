use nut_stage::Stage;

use super::Game;
use crate::Context;

impl Game {
    /// Runs at the end of every tick, after any change of scene.
    pub(super) fn advance_sound(&mut self) {
        let Context { audio, assets, dt, .. } = &mut self.host.cx;
        audio.update(*dt, |sound| assets.sound_data(sound).cloned());
    }
}

/// Runs after a scene's set-up and each of its ticks and hooks, with its stage and its serial number.
pub(super) fn play_effects(stage: &mut Stage, serial: u64, cx: &mut Context) {
    while let Some((_, request)) = stage.next_effect() {
        cx.audio.obey(request);
    }
    cx.audio.listen(serial, stage);
}

/// Runs after the `exit` hook of the scene with this serial number.
pub(super) fn scene_ended(serial: u64, cx: &mut Context) {
    cx.audio.leave(serial);
}
