use serde::{Deserialize, Serialize};

use crate::Time;

/// Counts local seconds, once or over and over. Keep it in a component and advance it each tick.
///
/// It counts in fixed point, so it does not drift, and one long step does what many short ones do.
///
/// ```
/// let mut gun = nut_timescale::Timer::repeating(0.1);
/// let shots: u32 = (0..60).map(|_| gun.advance(1.0 / 60.0)).sum();
/// assert_eq!(shots, 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    length: Time,
    elapsed: Time,
    repeats: bool,
}

impl Timer {
    /// Rings once, after this long. With no length it rings as soon as any time passes.
    pub fn once(seconds: f32) -> Self {
        let length = Time::from_seconds(seconds).max(Time::UNIT);
        Self { length, elapsed: Time::ZERO, repeats: false }
    }

    /// Rings each time that this long has passed. The shortest period is [`Time::UNIT`].
    pub fn repeating(seconds: f32) -> Self {
        Self { repeats: true, ..Self::once(seconds) }
    }

    /// One that has already rung and waits for a [`restart`](Self::restart), as a cooldown does.
    pub fn finished(seconds: f32) -> Self {
        let timer = Self::once(seconds);
        Self { elapsed: timer.length, ..timer }
    }

    /// Lets `dt` seconds pass and returns how often it rang. NaN and negative times count as zero.
    #[inline]
    pub fn advance(&mut self, dt: f32) -> u32 {
        let elapsed = self.elapsed + Time::from_seconds(dt).max(Time::ZERO);
        if self.repeats && elapsed >= self.length {
            let period = self.length.0.max(1);
            self.elapsed = Time(elapsed.0 % period);
            return (elapsed.0 / period).try_into().unwrap_or(u32::MAX);
        }
        let was_running = !self.is_finished();
        self.elapsed = elapsed.min(self.length);
        u32::from(was_running && self.is_finished())
    }

    /// Starts again from zero.
    pub fn restart(&mut self) {
        self.elapsed = Time::ZERO;
    }

    /// Uses up the time that is left. One that rings once stays silent, and a repeating one rings
    /// on its next advance.
    pub fn finish(&mut self) {
        self.elapsed = self.length;
    }

    /// Whether it has rung and will not ring again.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.elapsed >= self.length
    }

    /// The seconds since it started or last repeated, up to its length.
    pub fn elapsed(&self) -> f32 {
        self.elapsed.seconds()
    }

    /// The seconds until it rings, or 0 if it has finished.
    pub fn remaining(&self) -> f32 {
        (self.length - self.elapsed).seconds()
    }

    /// How far along it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.elapsed.0 as f64 / self.length.0 as f64) as f32
    }
}
