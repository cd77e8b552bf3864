//! Decides what one blow does to its victim.

use nut_math::Vec2;

use super::blow::{Blow, Means};
use crate::fighter::State;
use crate::shared::Shared;
use crate::{Fighter, Flags, Hit, Modifier, Moveset, Outcome, Reason, Stagger, Until};

/// How many pixels a hit with no lift of its own raises a victim that is in the air.
const JUGGLE_LIFT: f32 = 14.0;
/// The share of a knockback that a block lets through.
const BLOCKED_KNOCKBACK: f32 = 0.5;

/// How a victim stood before any of this tick's blows.
pub(super) struct Defence {
    invulnerability: Option<Reason>,
    is_blocking: bool,
    flags: Flags,
    facing: Vec2,
    is_airborne: bool,
}

impl Defence {
    pub fn of(fighter: &Fighter) -> Self {
        Self {
            invulnerability: fighter.invulnerability(),
            is_blocking: fighter.is_blocking(),
            flags: fighter.active_flags(),
            facing: fighter.facing(),
            is_airborne: fighter.is_airborne(),
        }
    }
}

/// One blow on its way through one victim's defences.
pub(super) struct Judge<'a> {
    pub blow: &'a Blow,
    pub defence: &'a Defence,
    pub victim: &'a mut Fighter,
    pub hit: &'a mut Hit,
}

impl<'a> Judge<'a> {
    /// Gives the stagger that has the force that was felt, if any.
    pub fn decide(&mut self) -> Option<Shared<Stagger>> {
        let is_release = matches!(self.blow.means, Means::Release(_));
        if let Some(reason) = self.defence.invulnerability.filter(|_| !is_release) {
            self.conclude(Outcome::Missed, reason);
            return None;
        }
        for buff in self.victim.buffs.iter().map(|worn| &worn.buff).filter(|it| it.taken != 1.0) {
            self.hit
                .modifiers
                .push(Modifier::Taken { buff: buff.name().clone(), factor: buff.taken });
        }
        let wanted = self.blow.damage.stagger.as_ref().and_then(|name| self.force(name));
        let is_throw = wanted.as_ref().is_some_and(|it| it.until == Until::Release);
        if is_throw || is_release {
            self.hit.reason = Reason::Throw;
        } else if self.defence.is_blocking && self.blow.direction != Vec2::ZERO {
            if self.defence.facing.dot(self.blow.direction) < 0.0 {
                return self.block();
            }
            self.hit.reason = Reason::FromBehind;
        }
        self.wound();
        let felt = if is_release { wanted.clone() } else { self.lower(wanted.clone()) };
        self.throw_back(wanted.as_deref(), felt.as_ref());
        if let Some(name) = &self.blow.damage.inflicts {
            let buff = Shared::find(&self.blow.moveset.0.buffs, name).cloned();
            buff.into_iter().for_each(|buff| self.victim.wear(buff, self.blow.damage.source));
        }
        self.fill_stun_gauge().or(felt)
    }

    fn block(&mut self) -> Option<Shared<Stagger>> {
        let (damage, before) = (&self.blow.damage, self.victim.guard);
        let breaks = damage.flags.has(Flags::GUARD_BREAK);
        let after = if breaks { 0.0 } else { (before - damage.guard_break.max(0.0)).max(0.0) };
        self.hit.modifiers.push(Modifier::Chip { factor: self.victim.stats().chip });
        self.hit.modifiers.push(Modifier::Guard { before, after });
        self.wound();
        self.knock(BLOCKED_KNOCKBACK);
        if after > 0.0 {
            let counters = self.defence.flags.has(Flags::COUNTER) && !self.victim.is_defeated();
            self.conclude(Outcome::Blocked, if counters { Reason::Counter } else { Reason::Block });
            self.victim.guard = after;
            return None;
        }
        self.conclude(
            Outcome::GuardBroken,
            if breaks { Reason::GuardBreak } else { Reason::GuardEmpty },
        );
        self.victim.guard = self.victim.stats().guard;
        self.stun()
    }

    fn wound(&mut self) {
        let factors = self.hit.modifiers.iter().map(|modifier| match modifier {
            Modifier::Dealt { factor, .. } | Modifier::Taken { factor, .. } => *factor,
            Modifier::Chip { factor } => *factor,
            _ => 1.0,
        });
        self.hit.amount = factors.fold(self.blow.damage.amount, |all, it| all * it).max(0.0);
        self.victim.health = (self.victim.health - self.hit.amount).max(0.0);
    }

    /// What armor and then resistance leave of a stagger.
    fn lower(&mut self, mut stagger: Option<Shared<Stagger>>) -> Option<Shared<Stagger>> {
        let name = |stagger: &Option<Shared<Stagger>>| stagger.as_ref().map(|it| it.name().clone());
        let flags = self.blow.damage.flags;
        if self.defence.flags.has(Flags::ARMOR) {
            let before = name(&stagger);
            if flags.has(Flags::IGNORE_GUARD) {
                self.hit.reason = Reason::IgnoreGuard;
            } else if flags.has(Flags::INTERRUPT) {
                self.hit.reason = Reason::Interrupt;
                stagger = stagger.and_then(|_| self.force("light"));
            } else {
                self.conclude(Outcome::Armored, Reason::Armor);
                stagger = None;
            }
            self.hit.modifiers.push(Modifier::Armor { before, after: name(&stagger) });
        }
        let (levels, first) = (self.victim.stats().resistance, stagger?);
        if levels == 0 {
            return Some(first);
        }
        let (before, level) = (first.name().clone(), first.level.saturating_sub(levels));
        let weaker = |it: &Shared<Stagger>| self.force(it.weaker.as_ref()?);
        let left = std::iter::successors(Some(first), weaker).find(|it| it.level <= level);
        self.hit.modifiers.push(Modifier::Resistance { levels, before, after: name(&left) });
        self.hit.reason = Reason::Resistance;
        left
    }

    /// Staggers, pushes and lifts the victim. A stagger that was lowered lifts nobody, and pushes
    /// by the share of its level that is left.
    fn throw_back(&mut self, wanted: Option<&Stagger>, felt: Option<&Shared<Stagger>>) {
        let Some((wanted, felt)) = wanted.zip(felt) else {
            if wanted.is_none() && self.hit.outcome == Outcome::Landed {
                self.knock(1.0);
            }
            return;
        };
        let is_whole = wanted.name == felt.name;
        let mut lift = self.blow.damage.lift.filter(|it| is_whole && it.is_finite());
        lift = lift.or((felt.lift != 0.0).then_some(felt.lift));
        if felt.until == Until::Release {
            self.victim.motor.knock(Vec2::ZERO);
            (self.victim.motor.leap, self.victim.motor.rise) = (None, 0.0);
            return self.stagger(felt.name());
        }
        self.knock(if is_whole { 1.0 } else { felt.level as f32 / wanted.level.max(1) as f32 });
        let is_released = matches!(self.blow.means, Means::Release(_));
        let is_juggled = self.defence.is_airborne && !is_released;
        let is_juggled = is_juggled && (is_whole || self.victim.is_tossed());
        if is_juggled {
            let motor = &mut self.victim.motor;
            motor.juggles += 1;
            self.hit.modifiers.push(Modifier::Juggle { count: motor.juggles });
            if motor.juggles > self.victim.moveset.stats().juggles {
                return self.stagger("fall");
            }
            lift = lift.or(Some(JUGGLE_LIFT));
        }
        self.victim.motor.leap = lift.or(self.victim.motor.leap);
        if is_juggled && felt.until == Until::Time {
            self.stagger("launch");
        } else if !self.is_in_worse_than(felt) {
            self.stagger(felt.name());
        }
    }

    /// Whether the victim's stagger is stronger, and lasts at least as long. A jab must not free it.
    fn is_in_worse_than(&self, new: &Stagger) -> bool {
        let State::Stagger(old) = &self.victim.state else { return false };
        let left = old.duration.ticks().saturating_sub(self.victim.age());
        let is_longer = old.next.is_some() || left >= new.duration.ticks();
        old.level > new.level
            && new.until == Until::Time
            && is_longer
            && old.until != Until::Release
    }

    /// One who is in the air or held is stunned once it is back on its feet.
    fn fill_stun_gauge(&mut self) -> Option<Shared<Stagger>> {
        let (before, size) = (self.victim.stun, self.victim.stats().stun);
        let is_stunned = self.victim.stagger().is_some_and(|name| name == "stunned");
        if self.blow.damage.stun > 0.0 && !is_stunned {
            self.victim.stun = (before + self.blow.damage.stun).min(size);
            self.hit.modifiers.push(Modifier::Stun { before, after: self.victim.stun });
            if self.victim.is_stun_full() && !self.victim.is_tossed() && !self.victim.is_airborne()
            {
                self.victim.stun = 0.0;
                self.hit.reason = Reason::StunGauge;
                return self.stun();
            }
        }
        None
    }

    fn stun(&mut self) -> Option<Shared<Stagger>> {
        self.stagger("stunned");
        self.force("stunned")
    }

    fn stagger(&mut self, name: &str) {
        let theirs: &'a Moveset = &self.blow.moveset;
        let Some(stagger) = self.victim.stagger_named(name, theirs) else { return };
        let next = |it: &&'a Shared<Stagger>| theirs.shared_stagger(it.next.as_ref()?);
        let chain = std::iter::successors(theirs.shared_stagger(name), next).skip(1);
        let Fighter { borrowed, moveset, .. } = &mut *self.victim;
        borrowed.clear();
        borrowed.extend(chain.filter(|it| moveset.stagger(it.name()).is_none()).cloned());

        self.hit.stagger = Some(stagger.name().clone());
        self.victim.face(-self.blow.direction);
        self.victim.enter(State::Stagger(stagger));
    }

    fn knock(&mut self, share: f32) {
        let push = self.blow.direction * (self.blow.damage.knockback * share);
        if push != Vec2::ZERO && push.is_finite() {
            self.victim.motor.knock(push);
        }
    }

    /// The attacker's stagger of a name.
    fn force(&self, name: &str) -> Option<Shared<Stagger>> {
        self.blow.moveset.shared_stagger(name).cloned()
    }

    fn conclude(&mut self, outcome: Outcome, reason: Reason) {
        (self.hit.outcome, self.hit.reason) = (outcome, reason);
    }
}
