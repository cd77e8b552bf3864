use nut_math::Vec2;
use nut_sound::{Play, Request, Sound};

use super::Audio;
use crate::Voice;
use crate::playing::Playing;

/// Playing sounds, and changing them while they play. No change clicks.
impl Audio {
    /// Plays a sound. The simulation uses its stage's `play` instead, which a rollback does not
    /// repeat.
    pub fn play(&mut self, play: impl Into<Play>) -> Voice {
        self.start(play.into()).voice
    }

    /// Does what a simulation asked for.
    pub fn obey(&mut self, request: Request) {
        match request {
            Request::Play(play) => _ = self.play(play),
            Request::Stop(sound) => self.stop_sound(sound),
            _ => {}
        }
    }

    /// Whether it has neither ended nor been stopped. One that is paused has not.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.playing.iter().any(|it| it.voice == voice)
    }

    /// All that is playing, music included, in no order.
    pub fn voices(&self) -> impl Iterator<Item = (Voice, Sound)> + '_ {
        self.playing.iter().map(|it| (it.voice, it.play.sound))
    }

    /// Stops it.
    pub fn stop(&mut self, voice: Voice) {
        self.playing.retain(|it| it.voice != voice);
    }

    /// Stops every playing of a sound.
    pub fn stop_sound(&mut self, sound: Sound) {
        self.playing.retain(|it| it.play.sound != sound);
    }

    /// Fades it out over this many seconds, and then stops it.
    pub fn fade_out(&mut self, voice: Voice, seconds: f32) {
        self.music.take_if(|music| *music == voice);
        self.change(voice, |it| it.fade_out(seconds));
    }

    /// Makes it wait where it is, or go on.
    pub fn set_paused(&mut self, voice: Voice, is_paused: bool) {
        self.change(voice, |it| it.is_paused = is_paused);
    }

    /// Changes its [volume](Play::with_volume).
    pub fn set_volume(&mut self, voice: Voice, volume: f32) {
        self.change(voice, |it| it.play.volume = volume);
    }

    /// Changes its [pitch](Play::with_pitch).
    pub fn set_pitch(&mut self, voice: Voice, pitch: f32) {
        self.change(voice, |it| it.play.pitch = pitch);
    }

    /// Changes its [pan](Play::with_pan).
    pub fn set_pan(&mut self, voice: Voice, pan: f32) {
        self.change(voice, |it| it.play.pan = pan);
    }

    /// Moves it to [a point of the world](Play::at).
    pub fn set_position(&mut self, voice: Voice, position: impl Into<Vec2>) {
        self.change(voice, |it| it.play.position = Some(position.into()));
    }

    pub(super) fn start(&mut self, play: Play) -> &mut Playing {
        self.voices_made += 1;
        self.playing.push_mut(Playing::new(Voice(self.voices_made), play))
    }

    pub(super) fn find_mut(&mut self, voice: Voice) -> Option<&mut Playing> {
        self.playing.iter_mut().find(|it| it.voice == voice)
    }

    fn change(&mut self, voice: Voice, change: impl FnOnce(&mut Playing)) {
        self.find_mut(voice).map(change);
    }
}
