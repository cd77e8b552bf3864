//! The second half of a tick: blows are gathered, and only then applied.

use nut_timescale::{Clocks, Span};

use super::Combat;
use super::blow::{Blow, Means};
use super::judge::{Defence, Judge};
use crate::fighter::{Hold, State};
use crate::{Damage, Fighter, Hit, Outcome, Reason, Stagger, Timing};

impl Combat {
    /// Runs the part of a tick that comes after everything has moved, on the same fighters as
    /// [`act`](Self::act) or on fewer or more.
    #[doc(hidden)]
    pub fn strike(&mut self, fighters: &mut [Fighter], clocks: &mut Clocks) {
        self.gather(fighters);
        let mut blows = std::mem::take(&mut self.scratch.blows);
        blows.iter_mut().enumerate().for_each(|(number, blow)| blow.number = number);
        // The strongest lands last, and so has the last word. Who was added first has none.
        let strength = |blow: &Blow| {
            let stagger = blow.damage.stagger.as_ref().and_then(|it| blow.moveset.stagger(it));
            let frontal = -blow.direction.dot(fighters[blow.victim].facing());
            let level = stagger.map_or(0.0, |it| it.level as f32);
            let Damage { amount, knockback, stun, guard_break, .. } = blow.damage;
            [level, amount, knockback, stun, guard_break, frontal, blow.direction.y]
        };
        blows.sort_unstable_by(|a, b| {
            let by_strength = || {
                let pairs = strength(a).into_iter().zip(strength(b));
                pairs.map(|(a, b)| a.total_cmp(&b)).find(|it| it.is_ne())
            };
            a.victim.cmp(&b.victim).then_with(|| by_strength().unwrap_or(a.number.cmp(&b.number)))
        });
        for blows in blows.chunk_by_mut(|a, b| a.victim == b.victim) {
            self.receive(blows, fighters, clocks);
        }
        // Attackers hear of their hits last, so that no victim's fate depends on them.
        for (index, blow) in blows.iter().enumerate() {
            if self.hits()[index].outcome != Outcome::Missed {
                self.credit(blow, self.hits()[index].outcome, fighters, clocks);
            }
        }
        blows.clear();
        self.scratch.blows = blows;

        let events = self.events_mut();
        events.by_source.extend(0..events.hits.len() as u32);
        events.by_source.sort_unstable_by_key(|&it| (events.hits[it as usize].damage.source, it));
    }

    /// Applies all the blows on one victim.
    fn receive(&mut self, blows: &mut [Blow], fighters: &mut [Fighter], clocks: &mut Clocks) {
        let index = blows[0].victim;
        let (defence, state) = (Defence::of(&fighters[index]), fighters[index].state.clone());
        let (serial, mut counters) = (fighters[index].progress.serial, false);
        for blow in blows {
            let victim = &mut fighters[index];
            let mut hit = self.open_hit(blow, victim);
            let before = victim.progress.serial;
            let felt = Judge { blow, defence: &defence, victim, hit: &mut hit }.decide();
            hit.health_after = victim.health;
            if hit.outcome == Outcome::Landed && victim.stagger().is_some() {
                victim.streak += 1;
            }
            hit.streak = victim.streak;
            if hit.is_fatal() && !victim.is_tossed() {
                victim.enter_own_stagger(if victim.is_airborne() { "launch" } else { "defeated" });
                hit.stagger = victim.stagger().cloned();
            }
            if let (Outcome::Blocked, State::Skill(block)) = (hit.outcome, &state) {
                counters |= hit.reason == Reason::Counter;
                victim.progress.has_hit = true;
                for cue in &block.skill.on_hit {
                    self.fire(cue, (hit.point, blow.height, -hit.direction), victim, clocks);
                }
            }
            if victim.progress.serial != before {
                self.catch(blow, fighters);
            }
            if hit.outcome != Outcome::Missed {
                hit.shake = jolt(blow, felt.as_deref(), fighters, clocks);
            }
            self.log.push(&hit);
            self.events_mut().hits.push(hit);
        }
        let victim = &mut fighters[index];
        let answer = victim.timeline().filter(|_| counters && victim.progress.serial == serial);
        let answer =
            answer.and_then(|it| victim.moveset.shared_timeline(it.skill.counter.as_ref()?));
        if let Some(answer) = answer.cloned() {
            victim.enter(State::Skill(answer));
        }
    }

    fn open_hit(&self, blow: &mut Blow, victim: &Fighter) -> Hit {
        Hit {
            tick: self.tick,
            attacker: blow.attacker_name.clone(),
            victim: self.scratch.field.all[blow.victim].id,
            victim_name: victim.name.clone(),
            damage: blow.damage.clone(),
            modifiers: std::mem::take(&mut blow.modifiers),
            amount: 0.0,
            health_before: victim.health,
            health_after: victim.health,
            outcome: Outcome::Landed,
            reason: Reason::Clean,
            stagger: None,
            streak: 0,
            point: blow.point,
            direction: blow.direction,
            shake: 0.0,
        }
    }

    fn credit(
        &mut self,
        blow: &Blow,
        outcome: Outcome,
        fighters: &mut [Fighter],
        clocks: &mut Clocks,
    ) {
        let Some(index) = blow.attacker else { return };
        if outcome != Outcome::Blocked {
            for cue in blow.on_hit() {
                self.fire(
                    cue,
                    (blow.point, blow.height, blow.direction),
                    &mut fighters[index],
                    clocks,
                );
            }
        }
        if let Means::Skill { serial, .. } = blow.means
            && fighters[index].progress.serial == serial
        {
            let is_holding = |hold: Hold| Some(hold.holder) == fighters[index].id;
            if fighters[blow.victim].progress.hold.is_some_and(is_holding) {
                fighters[index].follow_up();
            }
            fighters[index].progress.has_hit = true;
        }
    }
}

/// Freezes both sides, and gives the shake. A blow that staggered nobody feels like a light one,
/// unless nothing struck it.
fn jolt(blow: &Blow, felt: Option<&Stagger>, fighters: &[Fighter], clocks: &mut Clocks) -> f32 {
    let is_struck = !matches!(blow.means, Means::Other);
    let felt = felt.or_else(|| blow.moveset.stagger("light").filter(|_| is_struck));
    let mut freeze = |index: usize, own: &Option<Timing>, usual: Option<&Timing>| {
        let span = match own.as_ref().or(usual) {
            Some(Timing::Seconds(seconds)) => Span::Seconds(*seconds),
            Some(Timing::Ticks(ticks @ 1..)) => Span::Ticks(*ticks),
            _ => return,
        };
        clocks.local_hit_stop([(fighters[index].zone, span)]);
    };
    freeze(blow.victim, &blow.damage.victim_stop, felt.map(|it| &it.victim_stop));
    if let (Some(attacker), Means::Skill { .. } | Means::Release(_)) = (blow.attacker, &blow.means)
    {
        freeze(attacker, &blow.damage.attacker_stop, felt.map(|it| &it.attacker_stop));
    }
    blow.damage.shake.or(felt.map(|it| it.shake)).unwrap_or(0.0)
}
