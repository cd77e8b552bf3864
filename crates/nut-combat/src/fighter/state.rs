//! The state machine: ready, in a skill, or in a stagger.

use std::ops::Range;

use nut_components::Entity;
use nut_math::Vec2;
use serde::{Deserialize, Serialize};

use super::Fighter;
use crate::shared::Shared;
use crate::{Moveset, Name, Stagger, Timeline, Until};

/// Local time is counted in parts of a tick. This many make the usual scales exact.
pub(crate) const TICK: u64 = 12_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum State {
    Ready,
    Skill(Shared<Timeline>),
    Stagger(Shared<Stagger>),
}

/// How far a fighter has got in its state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Counts states, so that a hit or a throw can tell whether its skill is still going.
    pub serial: u32,
    pub time: u64,
    /// Like `time`, but goes on while a held skill waits.
    pub elapsed: u64,
    /// The time up to which motions have been made.
    pub moved: u64,
    /// The ticks that were reached for the first time on this tick.
    pub swept: Range<u32>,
    /// The way that the stick pointed when a dodge began.
    pub heading: Option<Vec2>,
    /// The button that keeps a held skill up.
    pub button: Option<Name>,
    /// Whom the skill has hit, and when.
    pub struck: Vec<(Entity, u64)>,
    pub has_hit: bool,
    /// Whether the skill took over a throw from the one before.
    pub is_follow_up: bool,
    pub hold: Option<Hold>,
    /// Who has let it go on this tick, with a skill whose damage is still to be dealt.
    #[serde(skip)]
    pub released: Option<(Entity, Shared<Timeline>)>,
    /// Whether the host has started the state's animation.
    pub is_shown: bool,
}

/// How a victim is held in a throw.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hold {
    pub holder: Entity,
    /// The holder's state at the time.
    pub serial: u32,
    /// The holder's tick at the time, and how far ahead of it and above it the victim was.
    pub tick: u32,
    pub offset: Vec2,
}

impl Fighter {
    pub(crate) fn enter(&mut self, state: State) {
        let mut struck = std::mem::take(&mut self.progress.struck);
        struck.clear();
        let serial = self.progress.serial.wrapping_add(1);
        self.progress = Progress { serial, struck, ..Progress::default() };
        if !matches!(state, State::Ready) {
            (self.pipeline.chain, self.pipeline.approach) = (None, None);
        }
        if !matches!(state, State::Stagger(_)) {
            self.streak = 0;
        }
        self.state = state;
    }

    /// Its own stagger of a name, or else that of an attacker's moveset.
    pub(crate) fn stagger_named(&self, name: &str, or: &Moveset) -> Option<Shared<Stagger>> {
        self.moveset.shared_stagger(name).or_else(|| or.shared_stagger(name)).cloned()
    }

    pub(crate) fn enter_own_stagger(&mut self, name: &str) {
        let stagger = self.moveset.shared_stagger(name).cloned();
        self.enter(stagger.map_or(State::Ready, State::Stagger));
    }

    /// Ends a skill, whose chain stays open for a while.
    pub(crate) fn finish_skill(&mut self) {
        if let State::Skill(timeline) = &self.state {
            self.pipeline.open_chain(timeline, self.progress.has_hit);
        }
        self.enter(State::Ready);
    }

    /// Goes on to what follows its stagger.
    pub(crate) fn finish_stagger(&mut self) {
        let State::Stagger(stagger) = &self.state else { return };
        let own = stagger.next.as_ref().and_then(|name| self.moveset.shared_stagger(name));
        let foreign = || Shared::find(&self.borrowed, stagger.next.as_ref()?);
        self.enter(own.or_else(foreign).cloned().map_or(State::Ready, State::Stagger));
    }

    /// Lets this tick's time pass, and leaves the states that are over.
    pub(crate) fn advance(&mut self, held: Option<&Name>) {
        let was_on = self.age();
        self.progress.time += self.step;
        self.progress.elapsed += self.step;
        self.age_buffs();
        self.recover();
        if let State::Skill(timeline) = &self.state {
            let last_of = |end: u32| u64::from(end.saturating_sub(1)) * TICK;
            let buttons = held.zip(self.progress.button.as_ref());
            let is_held = timeline.skill.is_held && buttons.is_some_and(|(a, b)| a.is_like(b));
            if is_held && (was_on + 1..=self.age()).contains(&timeline.active.end) {
                self.progress.time = last_of(timeline.active.end);
            } else if self.age() >= timeline.ticks() {
                let next = self.progress.swept.end;
                let owes_release = self.progress.is_follow_up && timeline.release() >= next;
                if owes_release || timeline.has_more_from(next) {
                    self.progress.time = last_of(timeline.ticks());
                } else {
                    self.finish_skill();
                }
            }
        }
        // Two tables can each be free of circles and still form one together.
        for _ in 0..8 {
            if !self.is_stagger_over() || (self.is_defeated() && self.is_down()) {
                break;
            }
            self.finish_stagger();
        }
        self.collapse();
    }

    /// Notes which ticks of its state are new.
    pub(crate) fn sweep(&mut self) {
        let end = self.age().saturating_add(1);
        let swept = &mut self.progress.swept;
        *swept = swept.end..end.max(swept.end);
    }

    /// Whether it is flying from a hit, or is held.
    pub(crate) fn is_tossed(&self) -> bool {
        matches!(self.until(), Some(Until::Apex | Until::Landing | Until::Release))
    }

    pub(crate) fn is_stun_full(&self) -> bool {
        self.stun > 0.0 && self.stats().stun > 0.0 && self.stun >= self.stats().stun
    }

    pub(crate) fn until(&self) -> Option<Until> {
        if let State::Stagger(stagger) = &self.state { Some(stagger.until) } else { None }
    }

    fn is_down(&self) -> bool {
        !self.is_airborne() && self.until() != Some(Until::Release)
    }

    fn is_stagger_over(&self) -> bool {
        let State::Stagger(stagger) = &self.state else { return false };
        match stagger.until {
            Until::Time => self.age() >= stagger.duration.ticks(),
            Until::Apex => self.motor.leap.is_none() && self.motor.rise <= 0.0,
            Until::Landing => !self.is_airborne(),
            Until::Release => self.progress.hold.is_none(),
            Until::Revival => !self.is_defeated(),
        }
    }

    /// Enters the states that wait for it to be on the ground.
    fn collapse(&mut self) {
        if self.is_defeated() {
            if self.is_down() && self.stagger().is_none_or(|name| name != "defeated") {
                self.enter_own_stagger("defeated");
            } else if self.stagger().is_none() {
                self.enter_own_stagger("fall");
            }
        } else if self.is_stun_full() && self.stagger().is_none() && self.is_down() {
            self.stun = 0.0;
            self.enter_own_stagger("stunned");
        }
    }

    fn recover(&mut self) {
        let stats = self.moveset.stats();
        if self.guard < stats.guard && !self.is_blocking() {
            self.guard = stats.guard.min(self.guard + stats.guard_recovery * self.dt);
        }
        if !self.is_stun_full() {
            self.stun = (self.stun - stats.stun_drain * self.dt).max(0.0);
        }
    }
}
