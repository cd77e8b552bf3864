use std::collections::VecDeque;
use std::time::Duration;

use nut_render::FrameStats;
use web_time::Instant;

/// How many frames the graph shows.
pub(super) const FRAMES: usize = 120;
/// The share that the newest frame has in a phase's mean.
const NEWEST_SHARE: f32 = 0.1;

/// Where the frames' time goes. It reads no clock unless it is running.
#[derive(Default)]
pub(crate) struct Profile {
    /// When the phase that is under way began.
    since: Option<Instant>,
    /// In the order in which they first ran.
    pub(super) phases: Vec<Phase>,
    /// Milliseconds from each frame to the next, oldest first.
    pub(super) frames: VecDeque<f32>,
    pub(super) stats: FrameStats,
}

pub(super) struct Phase {
    pub name: &'static str,
    pub mean_ms: Option<f32>,
    this_frame: Duration,
}

impl Profile {
    pub(super) fn set_running(&mut self, is_running: bool) {
        if is_running != self.since.is_some() {
            *self = Self { since: is_running.then(Instant::now), ..Self::default() };
        }
    }

    /// Starts a phase, and counts the time since the last one for none.
    pub fn start(&mut self) {
        self.since = self.since.map(|_| Instant::now());
    }

    /// Ends the phase of this name, and starts the next.
    pub fn lap(&mut self, name: &'static str) {
        let Some(since) = &mut self.since else { return };
        let now = Instant::now();
        let this_frame = now - std::mem::replace(since, now);
        match self.phases.iter_mut().find(|phase| phase.name == name) {
            Some(phase) => phase.this_frame += this_frame,
            None => self.phases.push(Phase { name, mean_ms: None, this_frame }),
        }
    }

    pub fn begin_frame(&mut self, since_last: Duration) {
        if self.since.is_some() {
            self.start();
            self.frames.drain(..self.frames.len().saturating_sub(FRAMES - 1));
            self.frames.push_back(since_last.as_secs_f32() * 1000.0);
        }
    }

    pub fn end_frame(&mut self, stats: FrameStats) {
        self.lap("GPU and vsync");
        self.stats = stats;
        for phase in &mut self.phases {
            let ms = std::mem::take(&mut phase.this_frame).as_secs_f32() * 1000.0;
            phase.mean_ms =
                Some(phase.mean_ms.map_or(ms, |mean| mean + (ms - mean) * NEWEST_SHARE));
        }
    }
}
