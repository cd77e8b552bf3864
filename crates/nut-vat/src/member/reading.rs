use std::ops::Deref;

use nut_draw::MaterialId;
use nut_math::{Color, Vec2};
use nut_model::{ClipRef, ModelError};

use super::{Frames, Member};
use crate::place::Place;
use crate::playback::{Beat, Playback};
use crate::troop::Troop;
use crate::{Crowds, ModelClip};

/// What can be read of it, also through a [`MemberRef`](super::MemberRef).
impl<C: Deref<Target = Crowds>> Member<'_, C> {
    /// Where it stands.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.place().stance.ground
    }

    /// How far it is above the ground.
    #[inline]
    pub fn height(&self) -> f32 {
        self.place().stance.height
    }

    /// The unit vector that it faces along, before any mirrored node turns it round.
    #[inline]
    pub fn facing(&self) -> Vec2 {
        self.place().stance.facing
    }

    /// The angle of [`facing`](Self::facing).
    pub fn heading(&self) -> f32 {
        self.facing().to_angle()
    }

    /// The crowd that it was added to.
    #[doc(hidden)]
    #[inline]
    pub fn crowd(&self) -> u64 {
        self.troop().crowd
    }

    /// The clip that is playing.
    pub fn clip(&self) -> ModelClip<'_> {
        self.troop().baked().clip(self.beat().clip)
    }

    /// Any clip of its model, with the notifies as they are now.
    ///
    /// # Errors
    /// If there is no such clip. The error lists those that there are.
    pub fn find_clip<'a>(&self, clip: impl Into<ClipRef<'a>>) -> Result<ModelClip<'_>, ModelError> {
        self.troop().baked().find(clip.into())
    }

    /// Whether this clip is playing and has not finished.
    pub fn is_playing<'a>(&self, clip: impl Into<ClipRef<'a>>) -> bool {
        self.clip().is(clip.into()) && !self.is_finished()
    }

    /// Whether a clip that plays once, with none to follow it, has reached its end.
    pub fn is_finished(&self) -> bool {
        !self.beat().loops && self.playback().is_finished()
    }

    /// Seconds into the current pass.
    pub fn time(&self) -> f32 {
        self.beat().time.seconds()
    }

    /// How fast the clip plays.
    pub fn speed(&self) -> f32 {
        self.playback().speed
    }

    /// Its pose on this tick.
    pub fn frames(&self) -> Frames {
        self.playback().frames(self.beat(), self.troop().baked().model.clips(), 0.0)
    }

    /// The colour that it is multiplied by.
    pub fn tint(&self) -> Color {
        Color::from_bytes(self.place().tint)
    }

    /// Its own flag. A hidden node that it follows hides it all the same.
    pub fn is_visible(&self) -> bool {
        self.place().is_visible
    }

    /// The material that it is drawn in a second time, if any.
    pub fn overlay(&self) -> Option<MaterialId> {
        self.troop().overlays.get(self.place().overlay)
    }

    #[inline]
    pub(super) fn slot(&self) -> usize {
        self.seat.slot as usize
    }

    #[inline]
    pub(super) fn troop(&self) -> &Troop {
        &self.crowds.troops[self.seat.troop as usize]
    }

    #[inline]
    pub(super) fn place(&self) -> &Place {
        &self.troop().places[self.slot()]
    }

    pub(super) fn beat(&self) -> &Beat {
        &self.troop().beats[self.slot()]
    }

    pub(super) fn playback(&self) -> &Playback {
        &self.troop().extras[self.slot()].playback
    }
}
