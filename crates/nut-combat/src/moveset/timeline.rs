use std::ops::Range;

use crate::{Cue, Phase, Skill, Volume};

/// A skill laid out in ticks. Tick 0 is the one on which it starts.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Timeline {
    /// The skill, with every time in ticks. Its boxes and cues are laid out below.
    pub skill: Skill,
    /// The ticks of the startup.
    pub startup: Range<u32>,
    /// The ticks of the active phase.
    pub active: Range<u32>,
    /// The ticks of the recovery.
    pub recovery: Range<u32>,
    /// The ticks on which hits miss.
    pub invulnerable: Range<u32>,
    /// Those of them on which a miss is a perfect dodge.
    pub perfect: Range<u32>,
    /// Each hitbox with its ticks. Boxes from a sheet are here frame by frame.
    pub hitboxes: Vec<(Range<u32>, Volume)>,
    /// The same for hurtboxes.
    pub hurtboxes: Vec<(Range<u32>, Volume)>,
    /// Each cue after its tick, in order.
    pub cues: Vec<(u32, Cue)>,
}

impl Timeline {
    /// How many ticks it lasts.
    #[inline]
    pub fn ticks(&self) -> u32 {
        self.recovery.end
    }

    /// The ticks of a phase.
    pub fn ticks_of(&self, phase: Phase) -> Range<u32> {
        match phase {
            Phase::Startup => self.startup.clone(),
            Phase::Active => self.active.clone(),
            Phase::Recovery => self.recovery.clone(),
        }
    }

    /// The phase that a tick is in.
    #[inline]
    pub fn phase_at(&self, tick: u32) -> Phase {
        if tick < self.startup.end {
            Phase::Startup
        } else if tick < self.active.end {
            Phase::Active
        } else {
            Phase::Recovery
        }
    }

    /// The tick on which a victim that it holds is let go.
    pub(crate) fn release(&self) -> u32 {
        let last = self.skill.carry.last().map_or(self.active.end, |point| point.at.ticks());
        last.min(self.ticks().saturating_sub(1))
    }

    /// Whether anything is still to happen from this tick on, which a fast clock must not skip.
    pub(crate) fn has_more_from(&self, tick: u32) -> bool {
        tick < self.ticks()
            && (self.hitboxes.iter().any(|(ticks, _)| ticks.start >= tick)
                || self.cues.iter().any(|(at, _)| *at >= tick)
                || self.skill.motions.iter().any(|motion| motion.from.ticks() >= tick)
                || (!self.skill.carry.is_empty() && self.release() >= tick))
    }
}
