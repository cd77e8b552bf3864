use nut_math::Vec2;
use nut_scene::Camera;
use nut_sound::{Listener, Play, Request, Sound};
use nut_timescale::ZoneId;

use crate::Stage;

/// Sounds. They leave the stage as [`Request`]s, through [`emit`](Self::emit), and are no part of
/// its state.
impl Stage {
    /// Plays a sound. Ticks that are run again after a [restore](Self::restore) do not repeat it.
    pub fn play(&mut self, play: impl Into<Play>) {
        self.emit(Request::Play(play.into()));
    }

    /// Stops every playing of a sound, such as one that loops.
    pub fn stop_sound(&mut self, sound: Sound) {
        self.emit(Request::Stop(sound));
    }
}

/// With a split screen, a point is heard by the camera whose view it is deepest in, or nearest to.
/// One that lies within the first camera's area, such as a minimap, hears nothing.
impl Listener for Stage {
    fn locate(&self, position: Vec2) -> Vec2 {
        let in_view = |camera: &Camera| camera.to_view(position) / camera.view_size() * 2.0 - 1.0;
        let beside = self.more_cameras.iter().filter(|it| !self.camera.area.contains_rect(it.area));
        beside.map(in_view).fold(in_view(&self.camera), |best, other| {
            if other.abs().max_element() < best.abs().max_element() { other } else { best }
        })
    }

    fn speed(&self, clock: ZoneId) -> f32 {
        // A sound that outlives its entity's clock must not wait for ever.
        self.clocks.speed(if self.clocks.contains(clock) { clock } else { ZoneId::GLOBAL })
    }
}
