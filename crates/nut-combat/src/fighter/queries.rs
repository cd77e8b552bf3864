use nut_math::Vec2;

use super::{Fighter, State, TICK};
use crate::{CancelRule, Flags, Moveset, Name, Phase, Reason, Skill, Stats, Timeline, Verdict};

/// What it is doing.
impl Fighter {
    /// Its skills.
    pub fn moveset(&self) -> &Moveset {
        &self.moveset
    }

    /// What its table says of it, such as its full health.
    #[inline]
    pub fn stats(&self) -> &Stats {
        self.moveset.stats()
    }

    /// Its place on the floor.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.motor.position
    }

    /// How far its feet are above that place.
    #[inline]
    pub fn height(&self) -> f32 {
        self.motor.height
    }

    /// The direction along the floor that it faces.
    #[inline]
    pub fn facing(&self) -> Vec2 {
        self.motor.facing
    }

    /// See [`with_scale`](Self::with_scale).
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether it is in neither a skill nor a stagger.
    #[inline]
    pub fn is_ready(&self) -> bool {
        matches!(self.state, State::Ready)
    }

    /// Whether it is off the ground, or about to leave it.
    #[inline]
    pub fn is_airborne(&self) -> bool {
        !self.motor.is_grounded || self.motor.leap.is_some_and(|height| height > 0.0)
    }

    /// Whether its health is gone. Nothing hits or targets it then.
    #[inline]
    pub fn is_defeated(&self) -> bool {
        self.health <= 0.0
    }

    /// Whether hits miss it now.
    pub fn is_invulnerable(&self) -> bool {
        self.invulnerability().is_some()
    }

    /// Whether it is walking up to a target by itself.
    pub fn is_approaching(&self) -> bool {
        self.pipeline.approach.is_some()
    }

    /// The name of the skill that it is in.
    pub fn skill(&self) -> Option<&Name> {
        if let State::Skill(timeline) = &self.state { Some(timeline.name()) } else { None }
    }

    /// That skill.
    #[inline]
    pub fn timeline(&self) -> Option<&Timeline> {
        if let State::Skill(timeline) = &self.state { Some(timeline) } else { None }
    }

    /// The phase of that skill.
    #[inline]
    pub fn phase(&self) -> Option<Phase> {
        self.timeline().map(|timeline| timeline.phase_at(self.age()))
    }

    /// The name of the stagger that it is in.
    pub fn stagger(&self) -> Option<&Name> {
        if let State::Stagger(stagger) = &self.state { Some(stagger.name()) } else { None }
    }

    /// The tick of its skill or stagger that it is on, or how long it has been ready.
    #[inline]
    pub fn age(&self) -> u32 {
        (self.progress.time / TICK).try_into().unwrap_or(u32::MAX)
    }

    /// All the flags that count now: its own, its table's, its buffs' and its skill's.
    pub fn active_flags(&self) -> Flags {
        let of_skill = self.timeline().map_or(Flags::NONE, |timeline| timeline.skill.flags);
        self.lasting_flags() | of_skill
    }

    /// Whether a skill can cancel what it is doing now, and why.
    pub fn can_cancel(&self, skill: &str) -> Verdict {
        match self.moveset.timeline(skill) {
            Some(timeline) => self.verdict(Some(&timeline.skill)),
            None => Verdict::no(CancelRule::UnknownSkill),
        }
    }

    /// Whether running can cancel what it is doing now, and why.
    pub fn can_run(&self) -> Verdict {
        self.verdict(None)
    }

    pub(crate) fn verdict(&self, new: Option<&Skill>) -> Verdict {
        let verdict = match &self.state {
            State::Ready => Verdict::yes(CancelRule::Ready),
            State::Skill(old) => {
                Verdict::of(new, &old.skill, old.phase_at(self.age()), self.progress.has_hit)
            }
            State::Stagger(stagger) => Verdict::of_stagger(new, stagger.name()),
        };
        verdict.provided(new.is_none_or(|skill| self.fits(skill) && !self.is_defeated()))
    }

    /// Those that do not come from its skill.
    pub(crate) fn lasting_flags(&self) -> Flags {
        self.buffs.iter().fold(self.flags | self.stats().flags, |all, worn| all | worn.buff.flags)
    }

    pub(crate) fn is_blocking(&self) -> bool {
        match &self.state {
            State::Ready => self.lasting_flags().has(Flags::BLOCK),
            State::Skill(it) => it.skill.flags.has(Flags::BLOCK) && it.active.contains(&self.age()),
            State::Stagger(_) => false,
        }
    }

    pub(crate) fn invulnerability(&self) -> Option<Reason> {
        match &self.state {
            State::Skill(it) if it.perfect.contains(&self.age()) => Some(Reason::PerfectDodge),
            State::Skill(it) if it.invulnerable.contains(&self.age()) => {
                Some(if it.skill.is_dodge { Reason::Dodge } else { Reason::Invulnerable })
            }
            State::Stagger(stagger) if stagger.is_invulnerable => Some(Reason::Invulnerable),
            _ => None,
        }
    }
}
