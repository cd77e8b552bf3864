use std::ops::Range;

use nut_math::Rect;

use crate::Name;

/// What a table needs to know of one animation, of whatever kind. A stage works these out itself.
#[derive(Clone, Debug, PartialEq)]
pub struct ClipTiming {
    pub(super) name: Name,
    pub(super) seconds: f32,
    pub(super) events: Vec<(Name, Range<f32>)>,
    pub(super) boxes: Vec<(Name, Range<f32>, Rect)>,
}

impl ClipTiming {
    /// An animation of this length.
    pub fn new(name: impl Into<Name>, seconds: f32) -> Self {
        Self { name: name.into(), seconds, events: Vec::new(), boxes: Vec::new() }
    }

    /// The same with an event. One that takes no time lasts for a tick.
    #[must_use]
    pub fn with_event(mut self, name: impl Into<Name>, seconds: Range<f32>) -> Self {
        self.events.push((name.into(), seconds));
        self
    }

    /// The same with a box on one frame. The feet are at 0, ahead is to the right, and y is down.
    #[must_use]
    pub fn with_box(mut self, name: impl Into<Name>, seconds: Range<f32>, rect: Rect) -> Self {
        self.boxes.push((name.into(), seconds, rect));
        self
    }
}
