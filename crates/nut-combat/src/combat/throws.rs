//! A victim that is caught follows its holder until it is let go.

use nut_math::{Vec2, vec2};

use super::Combat;
use super::blow::{Blow, Means, Touch};
use crate::fighter::{Hold, State, TICK};
use crate::shared::Shared;
use crate::{Fighter, Footing, Timeline, Until};

impl Combat {
    /// Ties a victim that has just been put in a throw to the attacker.
    pub(super) fn catch(&self, blow: &Blow, fighters: &mut [Fighter]) {
        let (Some(holder), &Means::Skill { serial, tick, .. }) = (blow.attacker, &blow.means)
        else {
            return;
        };
        let (victim, thrower) = (&fighters[blow.victim], &fighters[holder]);
        if victim.until() == Some(Until::Release) {
            let ahead = (victim.position() - thrower.position()).dot(thrower.facing());
            let offset = vec2(ahead, self.level_of(victim) - self.level_of(thrower));
            let holder = self.scratch.field.all[holder].id;
            fighters[blow.victim].progress.hold = Some(Hold { holder, serial, tick, offset });
        }
    }

    pub(super) fn carry_if_held(&self, fighters: &mut [Fighter], index: usize) {
        let Some(hold) = fighters[index].progress.hold else { return };
        let holder = self.scratch.field.index_of(hold.holder);
        let holder = holder.filter(|&it| fighters[it].progress.serial == hold.serial);
        match holder.map(|it| (it, fighters[it].state.clone())) {
            Some((holder, State::Skill(timeline))) => {
                self.carry(fighters, (holder, index), hold, &timeline);
                if fighters[holder].age() >= timeline.release() {
                    release(fighters, (holder, index), &timeline);
                }
            }
            _ => fighters[index].finish_stagger(),
        }
    }

    fn carry(
        &self,
        all: &mut [Fighter],
        (holder, victim): (usize, usize),
        hold: Hold,
        skill: &Timeline,
    ) {
        let holder = &all[holder];
        let since = if holder.progress.is_follow_up { 0 } else { hold.tick };
        let now = holder.progress.time as f32 / TICK as f32;
        let (mut from, mut offset) = (since as f32, hold.offset);
        for point in skill.skill.carry.iter().filter(|point| point.at.ticks() >= since) {
            let at = point.at.ticks() as f32;
            let share = if now >= at { 1.0 } else { ((now - from) / (at - from)).max(0.0) };
            offset = offset.lerp(vec2(point.forward, point.up) * holder.scale, share);
            if now < at {
                break;
            }
            from = at;
        }
        let place = holder.position() + holder.motor.stride + holder.facing() * offset.x;
        let level = self.level_of(holder) + offset.y;

        let victim = &mut all[victim];
        let climb = level - self.level_of(victim);
        let motor = &mut victim.motor;
        motor.stride = self.view.on_floor(place - motor.position);
        if !matches!(motor.footing, Footing::Platforms { .. }) {
            motor.height = (motor.height + climb).max(0.0);
            motor.is_grounded = motor.height == 0.0;
        } else if victim.dt > 0.0 {
            motor.rise = climb / victim.dt;
        }
        self.keep_in_bounds(victim);
    }

    fn level_of(&self, fighter: &Fighter) -> f32 {
        self.view.ground(fighter.position()) + fighter.height()
    }

    /// Adds the blows of the throws that were let go on this tick.
    pub(super) fn gather_release(&mut self, fighters: &mut [Fighter], victim: usize) {
        let Some((holder, timeline)) = fighters[victim].progress.released.take() else { return };
        let Some(holder) = self.scratch.field.index_of(holder) else { return };
        let mut damage = timeline.skill.damage.clone();
        let is_hold = |name: &str| {
            fighters[holder].moveset.stagger(name).is_some_and(|it| it.until == Until::Release)
        };
        damage.stagger = damage.stagger.filter(|name| !is_hold(name.as_str()));
        let (touch, facing) = (Touch::middle_of(fighters, victim), fighters[holder].facing());
        let means = Means::Release(timeline);
        self.scratch.blows.push(Blow::new(fighters, Some(holder), touch, means, damage, facing));
    }
}

/// Sends the victim flying. A skill that took the throw over has yet to deal its damage.
fn release(all: &mut [Fighter], (holder, victim): (usize, usize), timeline: &Shared<Timeline>) {
    let (damage, holder) = (&timeline.skill.damage, &all[holder]);
    let push: Vec2 = holder.facing() * damage.knockback;
    let owes = holder.id.filter(|_| holder.progress.is_follow_up);
    let hold = all[victim].stagger().and_then(|name| holder.moveset.stagger(name));
    let lift = damage.lift.or(hold.map(|it| it.lift));
    let victim = &mut all[victim];
    victim.finish_stagger();
    victim.motor.knock(push);
    victim.motor.leap = lift;
    victim.progress.released = owes.map(|holder| (holder, timeline.clone()));
}

impl Fighter {
    /// Goes on to the skill that takes over a throw, if there is one. Its victims stay held.
    pub(super) fn follow_up(&mut self) {
        let next = self.timeline().filter(|_| !self.progress.is_follow_up);
        let next = next.and_then(|it| self.moveset.shared_timeline(it.skill.throw.as_ref()?));
        if let Some(next) = next.cloned() {
            let serial = self.progress.serial;
            self.enter(State::Skill(next));
            (self.progress.serial, self.progress.is_follow_up) = (serial, true);
        }
    }
}
