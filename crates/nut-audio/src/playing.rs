#[cfg(feature = "playback")]
mod heard;

use nut_math::Vec2;
use nut_sound::{Listener, Play};

use crate::SoundData;
use crate::output::Remote;

const MAX_PITCH: f32 = 16.0;

/// Names one playing of a sound. Once that is over, calls with it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Voice(pub(crate) u64);

/// A sound that is under way. It keeps its own time, so it goes on whether or not it is heard.
pub(crate) struct Playing {
    pub voice: Voice,
    pub play: Play,
    pub is_music: bool,
    pub is_paused: bool,
    /// Whose view and clocks it follows, once one has listened. Music follows any.
    pub world: Option<u64>,
    /// Whether it waits for that world to be listened to again.
    pub is_away: bool,
    /// Where it is in the view, as [`Listener::locate`] gives it.
    pub location: Vec2,
    pub clock_speed: f32,
    /// The player that makes it heard.
    pub remote: Option<Remote>,
    data: Option<SoundData>,
    seconds_played: f64,
    /// From 0 for faded out to 1, and its change in a second.
    fade: f32,
    fade_rate: f32,
}

impl Playing {
    pub fn new(voice: Voice, play: Play) -> Self {
        Self {
            voice,
            play,
            is_music: false,
            is_paused: false,
            world: None,
            is_away: false,
            location: Vec2::ZERO,
            clock_speed: 1.0,
            remote: None,
            data: None,
            seconds_played: 0.0,
            fade: 1.0,
            fade_rate: 0.0,
        }
    }

    pub fn is_looping(&self) -> bool {
        self.play.loop_start.is_some()
    }

    pub fn fade_in(&mut self, seconds: f32) {
        (self.fade, self.fade_rate) = (0.0, per_second(seconds));
    }

    pub fn fade_out(&mut self, seconds: f32) {
        self.fade_rate = self.fade_rate.min(-per_second(seconds));
    }

    pub fn follow(&mut self, listener: &impl Listener) {
        let location = self.play.position.map(|position| listener.locate(position));
        self.location = location.filter(|it| !it.is_nan()).unwrap_or_default();
        self.clock_speed = self.play.clock.map_or(1.0, |clock| listener.speed(clock));
    }

    /// Gets its samples, or for a loop any newer ones. Returns whether it has some.
    pub fn load(&mut self, find: impl FnOnce() -> Option<SoundData>) -> bool {
        if (self.data.is_none() || self.is_looping())
            && let Some(data) = find()
            && !self.data.as_ref().is_some_and(|old| old.is_same(&data))
        {
            (self.data, self.remote) = (Some(data), None);
        }
        self.data.is_some()
    }

    /// Returns whether there is anything left of it.
    pub fn advance_fade(&mut self, dt: f32) -> bool {
        self.fade = (self.fade + self.fade_rate * dt).clamp(0.0, 1.0);
        self.fade > 0.0 || self.fade_rate >= 0.0
    }

    /// 1 within the view, and 0 from a whole view beyond it.
    pub fn nearness(&self) -> f32 {
        let views_outside = (self.location.abs() - 1.0).max(Vec2::ZERO).length() / 2.0;
        let nearness = (1.0 - views_outside).max(0.0);
        nearness * nearness
    }

    /// Returns whether it goes on.
    pub fn advance(&mut self, dt: f32) -> bool {
        let Some(data) = &self.data else { return false };
        let seconds_at = |frame| frame as f64 / f64::from(data.rate);
        let end = seconds_at(data.frames);
        self.seconds_played += f64::from(dt * self.pitch());
        if let Some(start) = self.play.loop_start.filter(|_| self.seconds_played >= end) {
            let start = seconds_at(data.frame_at(start.into()));
            self.seconds_played = start + (self.seconds_played - start) % (end - start);
        }
        // A device's time is not quite the game's, so a player knows better.
        self.remote.as_ref().map_or(self.seconds_played < end, |remote| !remote.has_ended())
    }

    fn pitch(&self) -> f32 {
        let waits = self.is_paused || self.is_away;
        if waits { 0.0 } else { within(self.play.pitch * self.clock_speed, 0.0, MAX_PITCH, 1.0) }
    }
}

/// The rate of a fade that takes this long. It is finite even for none, or for nonsense.
fn per_second(seconds: f32) -> f32 {
    1.0 / seconds.max(1e-6)
}

pub(crate) fn within(value: f32, min: f32, max: f32, instead_of_nan: f32) -> f32 {
    if value.is_nan() { instead_of_nan } else { value.clamp(min, max) }
}
