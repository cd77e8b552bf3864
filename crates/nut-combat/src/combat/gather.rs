//! Finds a tick's blows, and changes nothing that another blow depends on.

use nut_components::Entity;
use nut_math::Vec2;

use super::blow::{Blow, Means, Touch};
use super::{Combat, Field, Scratch};
use crate::fighter::{State, TICK};
use crate::{Damage, Fighter, LiveBox};

impl Combat {
    pub(super) fn gather(&mut self, fighters: &mut [Fighter]) {
        let mut busy = std::mem::take(&mut self.scratch.busy);
        self.scratch.field.survey(fighters, self.view, |index, fighter| {
            let is_owed = fighter.progress.released.is_some() || !fighter.pending.is_empty();
            if is_owed || fighter.hitboxes().next().is_some() {
                busy.push(index);
            }
        });
        for index in busy.drain(..) {
            if fighters[index].hitboxes().next().is_some() {
                self.gather_skill(fighters, index);
            }
            self.gather_release(fighters, index);
            if !fighters[index].pending.is_empty() {
                self.gather_pending(fighters, index);
            }
        }
        self.scratch.busy = busy;
        self.gather_shots(fighters);
    }

    fn gather_skill(&mut self, fighters: &mut [Fighter], index: usize) {
        let Scratch { field, blows, found, .. } = &mut self.scratch;
        let attacker = &fighters[index];
        let State::Skill(timeline) = &attacker.state else { return };
        let (progress, id) = (&attacker.progress, field.all[index].id);
        let repeat = timeline.skill.repeat.as_ref().map(|it| u64::from(it.ticks()) * TICK);
        let now = progress.elapsed;
        let is_recent = |when: u64| repeat.is_none_or(|repeat| now - when < repeat);
        let is_new = |victim| !progress.struck.iter().any(|it| it.0 == victim && is_recent(it.1));
        found.clear();
        for hitbox in attacker.hitboxes() {
            field.touches(&hitbox, (id, attacker.team), fighters, is_new, found);
        }
        for &touch in found.iter() {
            let between = fighters[touch.victim].position() - attacker.position();
            let direction = self.view.facing(between).unwrap_or(attacker.facing());
            let (serial, tick) = (progress.serial, attacker.age());
            let means = Means::Skill { timeline: timeline.clone(), serial, tick };
            let damage = timeline.skill.damage.clone();
            blows.push(Blow::new(fighters, Some(index), touch, means, damage, direction));
        }
        let struck = &mut fighters[index].progress.struck;
        struck.retain(|&(_, when)| is_recent(when));
        struck.extend(found.iter().map(|touch| (field.all[touch.victim].id, now)));
    }

    fn gather_shots(&mut self, fighters: &[Fighter]) {
        let Scratch { field, blows, found, .. } = &mut self.scratch;
        for shot in &mut self.shots {
            found.clear();
            let is_new = |victim| !shot.struck.contains(&victim);
            field.touches(&shot.swept(), (shot.owner, shot.team), fighters, is_new, found);
            let facing = shot.hitbox.facing;
            let ahead = |touch: &Touch| field.all[touch.victim].position.dot(facing);
            found.sort_unstable_by(|a, b| {
                ahead(a).total_cmp(&ahead(b)).then(a.victim.cmp(&b.victim))
            });
            for &touch in found.iter() {
                if shot.is_spent() {
                    break;
                }
                shot.struck.push(field.all[touch.victim].id);
                shot.hits += u32::from(!fighters[touch.victim].is_invulnerable());
                let (source, skill) = (Some(shot.owner), shot.skill.clone());
                let damage = Damage { source, skill, ..shot.projectile.damage.clone() };
                let (owner, means) =
                    (field.index_of(shot.owner), Means::Shot(shot.projectile.clone()));
                blows.push(Blow {
                    attacker_name: shot.owner_name.clone(),
                    moveset: shot.moveset.clone(),
                    ..Blow::new(fighters, owner, touch, means, damage, facing)
                });
            }
        }
        self.shots.retain(|shot| !shot.is_spent());
    }

    fn gather_pending(&mut self, fighters: &mut [Fighter], victim: usize) {
        let mut pending = std::mem::take(&mut fighters[victim].pending);
        for damage in pending.drain(..).filter(|_| !fighters[victim].is_defeated()) {
            let attacker = damage.source.and_then(|source| self.scratch.field.index_of(source));
            let from = attacker.filter(|_| damage.buff.is_none()).map(|it| fighters[it].position());
            let direction = from.and_then(|it| self.view.facing(fighters[victim].position() - it));
            let (touch, direction) =
                (Touch::middle_of(fighters, victim), direction.unwrap_or(Vec2::ZERO));
            self.scratch.blows.push(Blow::new(
                fighters,
                attacker,
                touch,
                Means::Other,
                damage,
                direction,
            ));
        }
        fighters[victim].pending = pending;
    }
}

impl Field {
    /// Adds the enemies that a hitbox meets, unless they are there already.
    fn touches(
        &self,
        hitbox: &LiveBox,
        (owner, team): (Entity, u32),
        fighters: &[Fighter],
        is_new: impl Fn(Entity) -> bool,
        found: &mut Vec<Touch>,
    ) {
        let earlier = found.len();
        self.within_reach(hitbox.center, hitbox.reach(), |victim| {
            let presence = &self.all[victim];
            if !presence.is_enemy_of(owner, team) || !is_new(presence.id) {
                return;
            }
            let heights =
                fighters[victim].hurtboxes().find_map(|it| hitbox.overlap(&it, self.view));
            let heights = heights.filter(|_| found[..earlier].iter().all(|it| it.victim != victim));
            found.extend(heights.map(|it| Touch { victim, height: (it.start + it.end) / 2.0 }));
        });
    }
}
