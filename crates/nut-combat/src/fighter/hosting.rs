//! What a world that holds fighters does with them: a [`Fight`](crate::Fight), or a stage.

use nut_components::Entity;
use nut_math::Vec2;
use nut_timescale::ZoneId;
use serde::{Deserialize, Serialize};

use super::{Fighter, State, TICK};
use crate::{Moveset, Name, Processor};

/// What moves a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Footing {
    /// It moves itself.
    Free,
    /// A body takes it along the floor, and it has its own height.
    Body,
    /// In a side view, a body that also falls and lands.
    Platforms {
        /// What that body falls by.
        gravity: f32,
    },
}

/// The animation that a fighter wants.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose<'a> {
    /// Its name.
    pub animation: &'a Name,
    /// Whether it loops. Otherwise it stays on its last frame.
    pub loops: bool,
    /// How many ticks into it the fighter is. That stands still while a held skill waits.
    pub ticks: f32,
}

impl Fighter {
    /// What to draw it as. A stage does that by itself.
    pub fn pose(&self) -> Pose<'_> {
        let stats = self.stats();
        let (animation, loops) = match &self.state {
            State::Ready if !self.motor.is_grounded => (&stats.air, true),
            State::Ready if self.motor.is_walking => (&stats.run, true),
            State::Ready => (&stats.idle, true),
            State::Skill(it) => (it.skill.animation.as_ref().unwrap_or(it.name()), false),
            State::Stagger(it) => (it.animation.as_ref().unwrap_or(it.name()), it.loops),
        };
        Pose { animation, loops, ticks: self.progress.time as f32 / TICK as f32 }
    }

    /// Points it at the movesets and processors with the names that it was saved with. If its
    /// table has changed, it keeps the share of its health that it had.
    #[doc(hidden)]
    pub fn link(&mut self, movesets: &[Moveset], processors: &[Processor]) {
        if self.moveset.link(movesets) {
            let full = self.stats().health;
            if self.full_health > 0.0 && self.full_health != full {
                self.health = self.health / self.full_health * full;
            }
            self.full_health = full;
        }
        match &mut self.state {
            State::Ready => {}
            State::Skill(timeline) => timeline.link(movesets, |it| &it.timelines),
            State::Stagger(stagger) => stagger.link(movesets, |it| &it.staggers),
        }
        self.borrowed.iter_mut().for_each(|stagger| stagger.link(movesets, |it| &it.staggers));
        self.buffs.iter_mut().for_each(|worn| worn.buff.link(movesets, |it| &it.buffs));
        self.pipeline.link(movesets, processors);
    }

    /// Like [`link`](Self::link), for a new version of a moveset, which may name other animations.
    #[doc(hidden)]
    pub fn reload(&mut self, moveset: &Moveset) {
        self.link(std::slice::from_ref(moveset), &[]);
        if self.moveset.is(moveset) {
            self.guard = self.guard.min(self.stats().guard);
            self.progress.is_shown = false;
        }
    }

    /// Says who it is and what clock it runs on.
    #[doc(hidden)]
    #[inline]
    pub fn enrol(&mut self, id: Entity, zone: ZoneId) {
        (self.id, self.zone) = (Some(id), zone);
    }

    /// Says where its node or body is.
    #[doc(hidden)]
    #[inline]
    pub fn stand(&mut self, position: Vec2, footing: Footing) {
        (self.motor.position, self.motor.footing) = (position, footing);
    }

    /// Says how its body flies, with [`Footing::Platforms`].
    #[doc(hidden)]
    pub fn fly(&mut self, rise: f32, is_grounded: bool) {
        self.progress.is_shown &= is_grounded == self.motor.is_grounded || !self.is_ready();
        (self.motor.rise, self.motor.is_grounded) = (rise, is_grounded);
    }

    /// The speed along the floor and upwards that its body is to have, unless it is frozen.
    #[doc(hidden)]
    pub fn velocity(&self) -> Option<(Vec2, f32)> {
        (self.step > 0).then(|| (self.motor.stride / self.dt, self.motor.rise))
    }

    /// Whether the game has set its position since this was last asked.
    #[doc(hidden)]
    #[inline]
    pub fn take_placement(&mut self) -> bool {
        std::mem::take(&mut self.motor.is_placed)
    }

    /// Whether its pose has begun since this was last asked.
    #[doc(hidden)]
    #[inline]
    pub fn take_new_pose(&mut self) -> bool {
        !std::mem::replace(&mut self.progress.is_shown, true)
    }
}
