use nut_math::{Rect, Vec2};
use nut_timescale::ZoneId;

/// A world as it is heard: where its view is, and how fast its clocks run. A stage is one.
pub trait Listener {
    /// Where a point of the world is in the view, from -1 at the left and the top to 1 at the right
    /// and the bottom.
    fn locate(&self, position: Vec2) -> Vec2;

    /// How fast a clock runs, with 1 for real time.
    fn speed(&self, _clock: ZoneId) -> f32 {
        1.0
    }
}

/// The part of the world that is in view.
impl Listener for Rect {
    fn locate(&self, position: Vec2) -> Vec2 {
        (position - self.min) / (self.max - self.min) * 2.0 - 1.0
    }
}
