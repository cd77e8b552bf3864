//! One member's way through its clips.
//!
//! On most ticks a member passes no notify and no end of a clip. Its [`Beat`] knows for how long
//! that will be so, and until then it only adds up time. The playhead, which does in one long step
//! what it would in many short ones, lies with all else that is seldom read, and catches up later.

mod fade;
mod player;

use nut_model::Clip;
use nut_timescale::{Clocks, PlayMode, Playhead, Time, ZoneId};
use serde::{Deserialize, Serialize};

use self::fade::Fade;
use crate::baked::Baked;
use crate::{Frames, ModelClip};

/// What every tick and every frame read of a member's playback.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Beat {
    pub zone: ZoneId,
    pub time: Time,
    /// Nothing happens before this time.
    pub horizon: Time,
    /// The speed, or 0 once the clip has finished.
    pub rate: f32,
    /// The seconds that the last tick moved it by, which a frame takes partly back.
    #[serde(skip)]
    pub step: f32,
    pub clip: u32,
    pub loops: bool,
    /// Whether a blend or a flash is under way.
    pub is_busy: bool,
}

/// The rest of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Playback {
    playhead: Playhead,
    pub speed: f32,
    /// The clip to go on to, and the seconds of that blend.
    next: Option<(u32, f32)>,
    fade: Option<Fade>,
}

/// A [`PlayClip`](crate::PlayClip) whose clips have been found.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub clip: u32,
    pub loops: bool,
    pub next: Option<u32>,
    pub speed: f32,
    pub blend: f32,
    pub keeps_old_playing: bool,
}

impl Cue {
    pub fn looping(clip: u32, blend: f32) -> Self {
        Self { clip, loops: true, next: None, speed: 1.0, blend, keeps_old_playing: false }
    }
}

/// Both halves of one member's playback, with its model.
pub(crate) struct Player<'a> {
    pub beat: &'a mut Beat,
    pub playback: &'a mut Playback,
    pub baked: &'a Baked,
}

/// How far one tick moves the beats of one zone and rate. Neighbours mostly share it.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    zone: ZoneId,
    rate: f32,
    /// The seconds that pass in the zone.
    pub dt: f32,
    seconds: f32,
    time: Time,
}

impl Stride {
    #[inline]
    pub fn new(beat: &Beat, clocks: &Clocks) -> Self {
        let Beat { zone, rate, .. } = *beat;
        let dt = clocks.dt(zone);
        Self { zone, rate, dt, seconds: dt * rate, time: Time::from_seconds(dt * rate) }
    }

    #[inline]
    pub fn fits(&self, beat: &Beat) -> bool {
        self.zone == beat.zone && self.rate.to_bits() == beat.rate.to_bits()
    }
}

impl Beat {
    /// Moves on by a tick, unless that would take more than adding up time.
    #[inline]
    pub fn try_advance(&mut self, stride: &Stride) -> bool {
        let time = self.time + stride.time;
        let is_quiet = time < self.horizon && stride.seconds >= 0.0 && !self.is_busy;
        if is_quiet {
            (self.time, self.step) = (time, stride.seconds);
        }
        is_quiet
    }

    /// The absolute frame, `lag` of a tick ago.
    #[inline]
    pub fn frame(&self, clips: &[Clip], lag: f32) -> f32 {
        frame_at(&clips[self.clip as usize], self.time.seconds() - self.step * lag, self.loops)
    }
}

#[inline]
fn frame_at(clip: &Clip, seconds: f32, loops: bool) -> f32 {
    // A rounding error at the very start must not show the end.
    if loops && !(-1e-5..clip.duration()).contains(&seconds) {
        clip.looped_frame_at(seconds)
    } else {
        clip.frame_at(seconds)
    }
}

impl Playback {
    pub fn start(cue: Cue, zone: ZoneId, baked: &Baked) -> (Beat, Self) {
        let Cue { clip, loops, speed, .. } = cue;
        let mut playhead = playhead(baked.clip(clip), loops);
        if speed < 0.0 {
            playhead.seek(playhead.duration());
        }
        let (time, horizon) = (playhead.time(), Time::ZERO);
        let beat =
            Beat { zone, time, horizon, rate: speed, step: 0.0, clip, loops, is_busy: false };
        (beat, Self { playhead, speed, next: cue.next.map(|next| (next, cue.blend)), fade: None })
    }

    pub fn is_blending(&self) -> bool {
        self.fade.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.playhead.is_finished()
    }

    pub fn frames(&self, beat: &Beat, clips: &[Clip], lag: f32) -> Frames {
        let new = beat.frame(clips, lag);
        let blended = |it: &Fade| Frames { new, old: it.frame(clips, lag), weight: it.weight(lag) };
        self.fade.as_ref().map_or(Frames::single(new), blended)
    }

    /// Whether a model with this many clips has all that it names.
    pub fn fits(&self, beat: &Beat, clips: usize) -> bool {
        let others = [self.next.map(|next| next.0), self.fade.as_ref().map(Fade::clip)];
        others.into_iter().flatten().chain([beat.clip]).all(|clip| (clip as usize) < clips)
    }
}

fn playhead(clip: ModelClip<'_>, loops: bool) -> Playhead {
    // A single pose would make a lap in no time.
    let mode = if loops && clip.duration() > 0.0 { PlayMode::Loop } else { PlayMode::Once };
    Playhead::new(Time::from_seconds(clip.duration()), mode)
}
