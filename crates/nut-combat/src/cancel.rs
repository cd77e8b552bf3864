use std::fmt;
use std::ops::Range;

use crate::{Flags, Moveset, Name, Phase, Skill, Stance};

/// The answer to "can this cancel that?"
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether it can.
    pub is_allowed: bool,
    /// The rule that decided.
    pub reason: CancelRule,
}

/// The rules of cancelling. From `NoCancel` on, the first that applies decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CancelRule {
    /// The table has no such skill.
    UnknownSkill,
    /// The rules would allow it, but the new skill's stance does not, or the fighter is defeated.
    OutOfPlace,
    /// The fighter is ready, so there is nothing to cancel.
    Ready,
    /// What is under way has the flag `no_cancel`.
    NoCancel,
    /// The new skill lists it as an exception.
    Listed,
    /// The new skill has the flag `force_cancel`.
    ForceCancel,
    /// A dodge cancels any phase of a skill with the flag `evade_cancel`.
    EvadeCancel,
    /// Otherwise a dodge cancels startup and recovery only.
    Dodge,
    /// Running cancels the recovery of a skill with the flag `run_cancel`.
    RunCancel,
    /// The next skill of a combo cancels recovery.
    Combo,
    /// A higher priority cancels a lower one's startup.
    Priority,
    /// No rule allows it.
    Otherwise,
}

/// The ticks of a skill on which something else can cancel it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CancelWindow {
    /// The skill that can, or `None` for running.
    pub by: Option<Name>,
    /// When.
    pub ticks: Range<u32>,
    /// Why.
    pub reason: CancelRule,
}

impl Verdict {
    pub(crate) const fn yes(reason: CancelRule) -> Self {
        Self { is_allowed: true, reason }
    }

    pub(crate) const fn no(reason: CancelRule) -> Self {
        Self { is_allowed: false, reason }
    }

    /// The same, unless it allows a skill that cannot start.
    pub(crate) fn provided(self, can_start: bool) -> Self {
        if self.is_allowed && !can_start { Self::no(CancelRule::OutOfPlace) } else { self }
    }

    /// Like [`of`](Self::of) with no fighter at hand, for a skill that has hit someone.
    fn in_table(new: Option<&Skill>, old: &Skill, phase: Phase) -> Self {
        let fits = |it: &Skill| it.stance != Stance::Cancel || it.lists(&old.name, Some(phase));
        Self::of(new, old, phase, true).provided(new.is_none_or(fits))
    }

    /// Whether `new`, or running if that is `None`, cancels a phase of `old`.
    pub(crate) fn of(new: Option<&Skill>, old: &Skill, phase: Phase, has_hit: bool) -> Self {
        if old.flags.has(Flags::NO_CANCEL) {
            return Self::no(CancelRule::NoCancel);
        }
        let Some(new) = new else {
            return match phase {
                Phase::Recovery if old.flags.has(Flags::RUN_CANCEL) => {
                    Self::yes(CancelRule::RunCancel)
                }
                _ => Self::no(CancelRule::Otherwise),
            };
        };
        let follows = || old.combos.iter().any(|it| it.skill == new.name && it.is_open(has_hit));
        if new.lists(&old.name, Some(phase)) {
            Self::yes(CancelRule::Listed)
        } else if new.flags.has(Flags::FORCE_CANCEL) && new.name != old.name {
            Self::yes(CancelRule::ForceCancel)
        } else if new.is_dodge && old.flags.has(Flags::EVADE_CANCEL) {
            Self::yes(CancelRule::EvadeCancel)
        } else if new.is_dodge {
            Self { is_allowed: phase != Phase::Active, reason: CancelRule::Dodge }
        } else if phase == Phase::Recovery && follows() {
            Self::yes(CancelRule::Combo)
        } else if phase == Phase::Startup && new.priority > old.priority {
            Self::yes(CancelRule::Priority)
        } else {
            Self::no(CancelRule::Otherwise)
        }
    }

    /// The other rules are about skills, so only an exception cancels a stagger.
    pub(crate) fn of_stagger(new: Option<&Skill>, stagger: &Name) -> Self {
        if new.is_some_and(|new| new.lists(stagger, None)) {
            Self::yes(CancelRule::Listed)
        } else {
            Self::no(CancelRule::Otherwise)
        }
    }
}

impl Skill {
    pub(crate) fn lists(&self, name: &Name, phase: Option<Phase>) -> bool {
        self.cancels.iter().any(|it| it.name == *name && (it.phase.is_none() || it.phase == phase))
    }
}

impl crate::Combo {
    pub(crate) fn is_open(&self, has_hit: bool) -> bool {
        has_hit || !self.needs_hit
    }
}

/// Cancels, for a skill that has hit someone.
impl Moveset {
    /// Whether the skill `new` can cancel a phase of the skill `old`.
    pub fn can_cancel(&self, new: &str, old: &str, phase: Phase) -> Verdict {
        match self.timeline(new).zip(self.timeline(old)) {
            Some((new, old)) => Verdict::in_table(Some(&new.skill), &old.skill, phase),
            None => Verdict::no(CancelRule::UnknownSkill),
        }
    }

    /// All that can cancel a skill, in the table's order and with running last.
    pub fn cancel_windows(&self, skill: &str) -> Vec<CancelWindow> {
        let mut windows: Vec<CancelWindow> = Vec::new();
        let Some(old) = self.timeline(skill) else { return windows };
        for new in self.timelines().map(|it| Some(&it.skill)).chain([None]) {
            let by = new.map(|it| it.name.clone());
            for phase in Phase::ALL {
                let Verdict { is_allowed, reason } = Verdict::in_table(new, &old.skill, phase);
                let ticks = old.ticks_of(phase);
                if !is_allowed || ticks.is_empty() {
                    continue;
                }
                match windows.last_mut() {
                    Some(it) if (&it.by, it.reason, it.ticks.end) == (&by, reason, ticks.start) => {
                        it.ticks.end = ticks.end;
                    }
                    _ => windows.push(CancelWindow { by: by.clone(), ticks, reason }),
                }
            }
        }
        windows
    }
}

impl fmt::Display for CancelRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::UnknownSkill => "there is no such skill",
            Self::OutOfPlace => "the skill cannot start from here",
            Self::Ready => "the fighter is ready",
            Self::NoCancel => "no_cancel refuses everything",
            Self::Listed => "the table lists it as an exception",
            Self::ForceCancel => "force_cancel cancels any phase",
            Self::EvadeCancel => "evade_cancel lets a dodge cancel any phase",
            Self::Dodge => "a dodge cancels startup and recovery only",
            Self::RunCancel => "run_cancel lets running cancel the recovery",
            Self::Combo => "the next skill of a combo cancels recovery",
            Self::Priority => "a higher priority cancels startup",
            Self::Otherwise => "no rule allows it",
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", if self.is_allowed { "yes" } else { "no" }, self.reason)
    }
}
