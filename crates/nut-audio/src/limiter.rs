use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// The time constant with which the volume comes back after a peak.
const RELEASE_SECONDS: f64 = 0.1;

/// Turns the mix down for as long as it would clip, and leaves a quieter one exactly as it is.
#[derive(Default)]
pub(crate) struct Limiter {
    /// The recent peak.
    level: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let kept = (1.0 - dt / RELEASE_SECONDS) as f32;
        for frame in frames {
            self.level = (self.level * kept).max(frame.left.abs()).max(frame.right.abs()).max(1.0);
            *frame /= self.level;
        }
    }
}
