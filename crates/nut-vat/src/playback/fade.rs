use nut_model::Clip;
use nut_timescale::Time;
use serde::{Deserialize, Serialize};

use super::{Beat, frame_at};

/// The old clip of a blend, and how far the blend has come.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Fade {
    clip: u32,
    loops: bool,
    time: Time,
    /// 0 holds the pose.
    rate: f32,
    elapsed: Time,
    length: Time,
    /// What the last tick added to `time` and to `elapsed`.
    #[serde(skip)]
    steps: [f32; 2],
}

impl Fade {
    /// Fades out whichever weighs more: the clip of `beat`, or that of a blend under way.
    pub fn new(beat: &Beat, under_way: Option<Self>, length: Time, keeps_playing: bool) -> Self {
        let Beat { clip, loops, time, rate, step, .. } = *beat;
        let elapsed = Time::ZERO;
        let current = Self { clip, loops, time, rate, elapsed, length, steps: [step, 0.0] };
        let old = under_way.filter(|fade| fade.weight(0.0) < 0.5).unwrap_or(current);
        let rate = if keeps_playing { old.rate } else { 0.0 };
        Self { rate, elapsed, length, steps: [old.steps[0], 0.0], ..old }
    }

    /// Gives `None` a tick after it has ended, when no frame can show it any more.
    pub fn advanced(self, dt: f32) -> Option<Self> {
        let steps = [dt * self.rate, dt];
        let [time, elapsed] = steps.map(Time::from_seconds);
        let (time, elapsed) = (self.time + time, self.elapsed + elapsed);
        (self.elapsed < self.length).then_some(Self { time, elapsed, steps, ..self })
    }

    /// For one that began this long before the end of the tick.
    pub fn begun(self, ago: f32) -> Self {
        Self { elapsed: Time::from_seconds(ago), steps: [self.steps[0], ago], ..self }
    }

    pub fn clip(&self) -> u32 {
        self.clip
    }

    pub fn frame(&self, clips: &[Clip], lag: f32) -> f32 {
        frame_at(&clips[self.clip as usize], self.time.seconds() - self.steps[0] * lag, self.loops)
    }

    /// That of the new clip.
    pub fn weight(&self, lag: f32) -> f32 {
        ((self.elapsed.seconds() - self.steps[1] * lag) / self.length.seconds()).clamp(0.0, 1.0)
    }
}
