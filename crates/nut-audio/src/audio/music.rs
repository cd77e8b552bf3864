use nut_sound::Play;

use super::Audio;
use crate::Voice;

/// Music: one tune at a time, which loops, and outlasts the scene that started it.
impl Audio {
    /// Fades a tune in over this many seconds, while the one that was playing fades out.
    ///
    /// If it is the tune that is playing, that goes on from where it is, with the loop that it
    /// has and the rest of the new settings.
    pub fn play_music(&mut self, tune: impl Into<Play>, fade_seconds: f32) -> Voice {
        let mut tune = tune.into();
        let playing = self.music.and_then(|voice| self.find_mut(voice));
        if let Some(same) = playing.filter(|it| it.play.sound == tune.sound) {
            tune.loop_start = same.play.loop_start;
            (same.play, same.is_paused) = (tune, false);
            return same.voice;
        }
        self.stop_music(fade_seconds);
        tune.loop_start.get_or_insert(0.0);
        let new = self.start(tune);
        new.is_music = true;
        new.fade_in(fade_seconds);
        let voice = new.voice;
        self.music = Some(voice);
        voice
    }

    /// Fades the music out over this many seconds.
    pub fn stop_music(&mut self, fade_seconds: f32) {
        if let Some(voice) = self.music {
            self.fade_out(voice, fade_seconds);
        }
    }

    /// The tune that is playing, unless it is on its way out.
    pub fn music(&self) -> Option<Voice> {
        self.music.filter(|&voice| self.is_playing(voice))
    }
}
