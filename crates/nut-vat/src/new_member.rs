use nut_math::{Color, Vec2};

use crate::place::Place;
use crate::{PlayClip, Visual};

/// A member that is not in a crowd yet. [`Visual::playing`] makes one, and a `&Visual` converts
/// into one that loops its first clip.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewMember<'a> {
    pub(crate) visual: &'a Visual,
    pub(crate) play: PlayClip<'a>,
    pub(crate) phase: Option<f32>,
    pub(crate) place: Place,
}

impl<'a> NewMember<'a> {
    pub(crate) fn new(visual: &'a Visual, play: PlayClip<'a>) -> Self {
        Self { visual, play, phase: None, place: Place::new(visual.scale, visual.shadow) }
    }

    /// Starts it this share of the way through its clip, so that a crowd does not march in step.
    pub fn with_phase(mut self, phase: f32) -> Self {
        self.phase = Some(phase);
        self
    }

    /// See [`Member::set_tint`](crate::Member::set_tint).
    pub fn with_tint(mut self, tint: Color) -> Self {
        self.place.tint = tint.to_bytes();
        self
    }

    /// See [`Member::set_heading`](crate::Member::set_heading).
    pub fn with_heading(mut self, radians: f32) -> Self {
        self.place.stance.facing = Vec2::from_angle(radians);
        self
    }

    /// See [`Member::set_scale`](crate::Member::set_scale).
    pub fn with_scale(mut self, scale: f32) -> Self {
        self.place.stance.scale = self.visual.scale * scale;
        self
    }
}

impl<'a> From<&'a Visual> for NewMember<'a> {
    fn from(visual: &'a Visual) -> Self {
        visual.playing(0)
    }
}
