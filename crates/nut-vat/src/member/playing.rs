use nut_model::ModelError;

use super::Member;
use crate::baked::Baked;
use crate::playback::{Cue, Player};
use crate::visual::Style;
use crate::{Crowds, Notice, PlayClip};

/// The pose of a member, as [`Model::blended_pose`](nut_model::Model::blended_pose) takes it.
/// Frames are absolute, and their fractions lead towards the next frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frames {
    /// The frame of the clip that plays.
    pub new: f32,
    /// The frame of the clip that it blends from, or else the same.
    pub old: f32,
    /// From 0, all old, to 1, all new.
    pub weight: f32,
}

impl Frames {
    #[inline]
    pub(crate) fn single(frame: f32) -> Self {
        Self { new: frame, old: frame, weight: 1.0 }
    }
}

/// Its clips.
impl Member<'_> {
    /// Blends to a clip: `play("run")`, or `play(PlayClip::once("attack").then("idle"))`.
    ///
    /// A loop that is playing already carries on, at any new speed, so this can be called on every
    /// tick. Anything else starts again. An unknown clip is logged once, and changes nothing.
    #[inline]
    pub fn play<'a>(&mut self, play: impl Into<PlayClip<'a>>) -> &mut Self {
        if let Err(error) = self.start(play.into()) {
            let baked = self.troop().baked().clone();
            self.crowds.complain(&baked, &error);
        }
        self
    }

    /// Like [`play`](Self::play), for a name that may be wrong.
    ///
    /// # Errors
    /// If there is no such clip. The error lists those that there are.
    pub fn try_play<'a>(&mut self, play: impl Into<PlayClip<'a>>) -> Result<&mut Self, ModelError> {
        self.start(play.into()).map(|()| self)
    }

    /// Jumps to a time in the clip, and raises no notify for what it skips.
    pub fn seek(&mut self, seconds: f32) -> &mut Self {
        self.player().seek(seconds);
        self
    }

    /// Changes the speed of the clip from the next tick on: 0 pauses it, and below 0 it plays
    /// backwards. What is not finite counts as 0.
    pub fn set_speed(&mut self, speed: f32) -> &mut Self {
        self.player().set_speed(finite(speed));
        self
    }

    fn start(&mut self, play: PlayClip<'_>) -> Result<(), ModelError> {
        if play.loops && self.beat().loops && self.clip().is(play.clip) {
            play.speed.map(|speed| self.set_speed(speed));
            return Ok(());
        }
        let slot = self.slot();
        let Crowds { troops, cut_short, .. } = &mut *self.crowds;
        let troop = &mut troops[self.seat.troop as usize];
        let cue = Cue::of(&play, troop.baked(), &troop.style)?;
        let (crowd, owner) = (troop.crowd, troop.extras[slot].owner);
        troop.player(slot).play(cue, &mut |notify, crossing| {
            cut_short.push(Notice::new(crowd, owner, notify, crossing));
        });
        Ok(())
    }

    fn player(&mut self) -> Player<'_> {
        let slot = self.slot();
        self.troop_mut().player(slot)
    }
}

impl Cue {
    pub(crate) fn of(
        play: &PlayClip<'_>,
        baked: &Baked,
        style: &Style,
    ) -> Result<Self, ModelError> {
        let index = |clip| baked.find(clip).map(|clip| clip.index);
        Ok(Self {
            clip: index(play.clip)?,
            loops: play.loops,
            next: play.next.map(index).transpose()?,
            speed: play.speed.map_or(1.0, finite),
            blend: if style.blends { play.blend.unwrap_or(style.blend_seconds) } else { 0.0 },
            keeps_old_playing: play.keeps_old_playing,
        })
    }
}

fn finite(speed: f32) -> f32 {
    if speed.is_finite() { speed } else { 0.0 }
}
