//! What can be checked without the animations. Times are checked when a moveset is made.

use super::{Report, Section};
use crate::{
    Cue, Damage, Flags, HitShape, Name, Skill, SkillError, SkillsBuilder, Stagger, Stance, Until,
    Volume,
};

/// Of each kind. Names are found by searching.
const MOST_ITEMS: usize = 2000;
/// Keeps every sum and product in a fight finite.
const LARGEST: f32 = 1e9;

pub(super) fn check(table: &SkillsBuilder) -> Result<(), SkillError> {
    let mut report = Report::new(table);
    let SkillsBuilder { skills, staggers, buffs, projectiles, .. } = table;
    if skills.len().max(staggers.len()).max(buffs.len()).max(projectiles.len()) > MOST_ITEMS {
        report.add("table", format_args!("it may have at most {MOST_ITEMS} entries of each kind"));
        return report.finish();
    }
    let of_a_hit = Flags::INTERRUPT | Flags::IGNORE_GUARD | Flags::GUARD_BREAK;
    let of_a_fighter = of_a_hit | Flags::ARMOR | Flags::BLOCK | Flags::NO_COLLISION;
    report.stats();
    report.flags(table.stats.flags, of_a_fighter);
    for (index, skill) in skills.iter().enumerate() {
        report.item(Section::Skill, &skill.name, skills[..index].iter().map(|it| &it.name));
        report.skill(skill);
        report.links(skill, &skills[..index]);
    }
    for (index, stagger) in staggers.iter().enumerate() {
        report.item(Section::Stagger, &stagger.name, staggers[..index].iter().map(|it| &it.name));
        report.stagger(stagger);
    }
    for (index, buff) in buffs.iter().enumerate() {
        report.item(Section::Buff, &buff.name, buffs[..index].iter().map(|it| &it.name));
        report.sizes([("dealt", buff.dealt), ("taken", buff.taken)]);
        report.damage(&buff.damage);
        report.flags(buff.flags, of_a_fighter);
        if buff.every.is_none() && buff.damage.amount > 0.0 {
            report.add("damage", "it is never dealt without an interval in the field every");
        }
    }
    for (index, shot) in projectiles.iter().enumerate() {
        let earlier = projectiles[..index].iter().map(|it| &it.name);
        report.item(Section::Projectile, &shot.name, earlier);
        report.sizes([("speed", shot.speed)]);
        report.volume("hitbox", &shot.hitbox);
        report.damage(&shot.damage);
        report.flags(shot.damage.flags, of_a_hit);
        shot.on_hit.iter().for_each(|cue| report.cue("on_hit", cue));
    }
    report.finish()
}

impl Report<'_> {
    fn item<'n>(
        &mut self,
        section: Section,
        name: &Name,
        mut earlier: impl ExactSizeIterator<Item = &'n Name>,
    ) {
        self.enter(section, earlier.len(), name);
        if name.is_empty() {
            self.add("name", "it is empty");
        } else if earlier.any(|it| it == name) {
            self.add("name", "it is used twice");
        }
    }

    fn stats(&mut self) {
        let stats = &self.table.stats;
        self.sizes([
            ("health", stats.health),
            ("guard", stats.guard),
            ("guard_recovery", stats.guard_recovery),
            ("stun", stats.stun),
            ("stun_drain", stats.stun_drain),
            ("speed", stats.speed),
            ("radius", stats.radius),
            ("height", stats.height),
            ("sight", stats.sight),
        ]);
        if stats.health == 0.0 {
            self.add("health", "it must be above 0");
        }
        self.within("chip", stats.chip, 0.0, 1.0);
        stats.hurtboxes.iter().for_each(|volume| self.volume("hurtboxes", volume));
    }

    fn flags(&mut self, flags: Flags, heeded: Flags) {
        for (name, _) in Flags::NAMED.iter().filter(|it| flags.has(it.1) && !heeded.has(it.1)) {
            self.add("flags", format_args!("{name} does nothing here; give it to a skill"));
        }
    }

    fn skill(&mut self, skill: &Skill) {
        self.sizes([("range", skill.range)]);
        self.within("steering", skill.steering, 0.0, 1.0);
        self.damage(&skill.damage);
        for (field, boxes) in [("hitboxes", &skill.hitboxes), ("hurtboxes", &skill.hurtboxes)] {
            for hitbox in boxes {
                match &hitbox.shape {
                    HitShape::Fixed(volume) => self.volume(field, volume),
                    HitShape::Frames { width, .. } => self.sizes([(field, *width)]),
                }
            }
        }
        skill.motions.iter().for_each(|it| self.offsets("motions", [it.forward, it.lift]));
        skill.carry.iter().for_each(|it| self.offsets("carry", [it.forward, it.up]));
        skill.cues.iter().for_each(|(_, cue)| self.cue("cues", cue));
        skill.on_hit.iter().for_each(|cue| self.cue("on_hit", cue));

        let flags = skill.flags;
        for allows in [Flags::FORCE_CANCEL, Flags::EVADE_CANCEL, Flags::RUN_CANCEL] {
            if flags.has(Flags::NO_CANCEL) && flags.has(allows) {
                self.add("flags", format_args!("no_cancel cannot go with {allows}"));
            }
        }
        if flags.has(Flags::COUNTER) && !flags.has(Flags::BLOCK) {
            self.add("flags", "counter answers a blocked hit, so it needs the flag block");
        }
        match (flags.has(Flags::COUNTER), &skill.counter) {
            (true, None) => self.add("flags", "counter needs a skill to answer with"),
            (false, Some(_)) => self.add("counter", "it needs the flag counter"),
            _ => {}
        }
    }

    fn links(&mut self, skill: &Skill, earlier: &[Skill]) {
        let skills = self.table.skills.iter().map(|it| &it.name);
        let staggers = self.table.staggers.iter().map(|it| &it.name);
        for (index, combo) in skill.combos.iter().enumerate() {
            self.expect("combos", "skill", &combo.skill, skills.clone());
            let named = |name: &Name| self.table.skills.iter().find(|it| it.name == *name);
            let stance = |name| named(name).map(|it| it.stance);
            let mut others = skill.combos[..index].iter().filter(|it| it.button == combo.button);
            if others.any(|it| !it.needs_hit && stance(&it.skill) == stance(&combo.skill)) {
                self.add("combos", format_args!("button {:?} leads to two skills", combo.button));
            }
        }
        for (field, name) in [("counter", &skill.counter), ("throw", &skill.throw)] {
            name.iter().for_each(|name| self.expect(field, "skill", name, skills.clone()));
        }
        let holds = |it: &Stagger| it.until == Until::Release;
        let mut own =
            self.table.staggers.iter().filter(|it| Some(&it.name) == skill.damage.stagger.as_ref());
        if skill.throw.is_some() && !own.any(holds) {
            self.add("throw", "it needs a stagger that holds the victim, such as thrown");
        }
        for exception in &skill.cancels {
            let name = &exception.name;
            match exception.phase {
                Some(_) => self.expect("cancels", "skill", name, skills.clone()),
                None => {
                    let both = skills.clone().chain(staggers.clone());
                    self.expect("cancels", "skill or stagger", name, both);
                }
            }
        }
        if skill.stance == Stance::Cancel && skill.cancels.is_empty() {
            self.add("stance", "it could never start, since it cancels nothing");
        }
        let hides_it = |other: &&Skill| {
            let covers = other.stance == skill.stance || other.stance == Stance::Any;
            let is_told_by_holding = skill.is_held && !other.is_held;
            other.button == skill.button
                && covers
                && !is_told_by_holding
                && skill.stance != Stance::Cancel
        };
        if let Some((button, other)) = skill.button.as_ref().zip(earlier.iter().find(hides_it)) {
            self.add("button", format_args!("{button:?} already starts {:?}", other.name));
        }
    }

    fn stagger(&mut self, stagger: &Stagger) {
        self.offsets("lift", [stagger.lift]);
        self.sizes([("shake", stagger.shake)]);
        stagger.cues.iter().for_each(|(_, cue)| self.cue("cues", cue));
        if stagger.level == 0 {
            self.add("level", "it must be at least 1");
        }
        self.chain("next", stagger, |it| it.next.as_ref());
        self.chain("weaker", stagger, |it| it.weaker.as_ref());
    }

    fn chain(&mut self, field: &'static str, first: &Stagger, link: fn(&Stagger) -> Option<&Name>) {
        const LONGEST: usize = 64;
        let all = &self.table.staggers;
        if let Some(name) = link(first) {
            self.expect(field, "stagger", name, all.iter().map(|it| &it.name));
        }
        let follow = |it: &&Stagger| link(it).and_then(|to| all.iter().find(|it| it.name == *to));
        if std::iter::successors(Some(first), follow).nth(LONGEST).is_some() {
            self.add(field, format_args!("it leads in a circle, or through over {LONGEST} others"));
        }
    }

    fn damage(&mut self, damage: &Damage) {
        let Damage { amount, stun, guard_break, knockback, lift, shake, .. } = *damage;
        self.sizes([("damage", amount), ("stun", stun), ("guard_break", guard_break)]);
        self.sizes(shake.map(|shake| ("shake", shake)));
        self.offsets("knockback", [knockback]);
        self.offsets("lift", lift);
        if let Some(name) = &damage.stagger {
            self.expect("stagger", "stagger", name, self.table.staggers.iter().map(|it| &it.name));
        }
        if let Some(name) = &damage.inflicts {
            self.expect("inflicts", "buff", name, self.table.buffs.iter().map(|it| &it.name));
        }
    }

    fn cue(&mut self, field: &'static str, cue: &Cue) {
        let SkillsBuilder { buffs, projectiles, .. } = self.table;
        match cue {
            Cue::Shake(pixels) => self.sizes([(field, *pixels)]),
            Cue::Blast { speed, radius } => {
                self.offsets(field, [*speed]);
                self.sizes([(field, *radius)]);
            }
            Cue::Buff(name) => self.expect(field, "buff", name, buffs.iter().map(|it| &it.name)),
            Cue::Projectile(name) => {
                self.expect(field, "projectile", name, projectiles.iter().map(|it| &it.name));
            }
            Cue::Sound(_) | Cue::Effect(_) | Cue::HitStop(_) => {}
        }
    }

    fn volume(&mut self, field: &'static str, volume: &Volume) {
        let Volume { near, far, bottom, top, width } = *volume;
        self.offsets(field, [near, far, bottom, top, width]);
        if near >= far || bottom >= top || width <= 0.0 {
            let sizes = format_args!("{near} to {far} ahead, {bottom} to {top} up, {width} wide");
            self.add(field, format_args!("the box is empty: {sizes}"));
        }
    }

    fn sizes(&mut self, fields: impl IntoIterator<Item = (&'static str, f32)>) {
        fields.into_iter().for_each(|(field, value)| self.within(field, value, 0.0, LARGEST));
    }

    fn offsets(&mut self, field: &'static str, values: impl IntoIterator<Item = f32>) {
        values.into_iter().for_each(|value| self.within(field, value, -LARGEST, LARGEST));
    }

    fn within(&mut self, field: &'static str, value: f32, least: f32, most: f32) {
        if !(least..=most).contains(&value) {
            self.add(field, format_args!("{value} is not between {least} and {most}"));
        }
    }
}
