//! Lays a table out in ticks.

use std::ops::Range;

use super::Parts;
use super::ruler::{Ruler, spelling};
use crate::shared::Shared;
use crate::skills::{Report, Section};
use crate::{
    ClipTiming, Cue, Damage, HitShape, Hitbox, Name, Phase, Skill, SkillError, SkillsBuilder,
    Stagger, Timeline, Timing, Until, Volume,
};

pub(super) fn resolve(
    table: &SkillsBuilder,
    moveset: &Name,
    rate: u32,
    clips: &[ClipTiming],
) -> Result<Parts, SkillError> {
    let mut ruler = Ruler::new(Report::new(table), rate, clips);
    let mut parts = Parts { stats: table.stats.clone(), ..Parts::default() };
    for name in [&mut parts.stats.idle, &mut parts.stats.run, &mut parts.stats.air] {
        *name = ruler.spell(name);
    }
    ruler.follow(&mut None, &table.stats.idle);
    ruler.optional("buffer", &mut parts.stats.buffer);
    for (index, skill) in table.skills.iter().enumerate() {
        ruler.report.enter(Section::Skill, index, &skill.name);
        let timeline = ruler.skill(skill.clone());
        parts.timelines.extend(timeline.map(|it| Shared::new(moveset, &skill.name, it)));
    }
    for (index, stagger) in table.staggers.iter().enumerate() {
        ruler.report.enter(Section::Stagger, index, &stagger.name);
        parts.staggers.push(Shared::new(moveset, &stagger.name, ruler.stagger(stagger.clone())));
    }
    for (index, mut buff) in table.buffs.iter().cloned().enumerate() {
        ruler.report.enter(Section::Buff, index, &buff.name);
        ruler.follow(&mut None, &buff.name);
        ruler.lifetime(&mut buff.duration);
        ruler.interval("every", &mut buff.every);
        ruler.damage(&mut buff.damage);
        buff.damage.buff = Some(buff.name.clone());
        parts.buffs.push(Shared::new(moveset, &buff.name.clone(), buff));
    }
    for (index, mut shot) in table.projectiles.iter().cloned().enumerate() {
        ruler.report.enter(Section::Projectile, index, &shot.name);
        ruler.follow(&mut shot.animation, &shot.name);
        ruler.lifetime(&mut shot.duration);
        ruler.damage(&mut shot.damage);
        shot.on_hit.iter_mut().for_each(|cue| ruler.cue("on_hit", cue));
        shot.damage.projectile = Some(shot.name.clone());
        parts.projectiles.push(Shared::new(moveset, &shot.name.clone(), shot));
    }
    ruler.report.finish()?;

    let of_skills = parts.timelines.iter().flat_map(|it| &it.hurtboxes).map(|(_, volume)| volume);
    let reach = |it: &Volume| it.near.abs().max(it.far.abs()) + it.width / 2.0;
    let boxes = parts.stats.hurtboxes.iter().chain(of_skills);
    parts.hurt_reach = boxes.map(reach).fold(parts.stats.radius * 2.0, f32::max);
    Ok(parts)
}

impl Ruler<'_> {
    fn skill(&mut self, mut skill: Skill) -> Option<Timeline> {
        self.follow(&mut skill.animation, &skill.name);
        let startup = self.phase_from(0, Phase::Startup, &mut skill.startup)?;
        let active = self.phase_from(startup.end, Phase::Active, &mut skill.active)?;
        let recovery = self.phase_from(active.end, Phase::Recovery, &mut skill.recovery)?;
        let ticks = recovery.end;
        if ticks == 0 || (skill.is_held && active.is_empty()) {
            self.report.add("active", "it must last at least one tick");
            return None;
        }
        self.phases = Some([startup.clone(), active.clone(), recovery.clone()]);

        let invulnerable = match &mut skill.invulnerable {
            Some((from, until)) => self.fix_span("invulnerable", (from, until), ticks),
            None if skill.is_dodge => active.clone(),
            None => 0..0,
        };
        let is_length = is_length(&skill.perfect);
        let perfect = self.fix("perfect", &mut skill.perfect);
        let perfect_end = if is_length { invulnerable.start + perfect } else { perfect };
        let perfect = invulnerable.start..perfect_end.min(invulnerable.end);
        skill.perfect = (perfect.len() as u32).into();

        for motion in &mut skill.motions {
            let from = self.fix_within("motions", &mut motion.from, ticks);
            let until = self.fix("motions", &mut motion.until);
            if until < from {
                self.report.add("motions", format_args!("it ends at {until}, before tick {from}"));
            }
            motion.until = until.clamp(from + 1, ticks).into();
        }
        for point in &mut skill.carry {
            self.fix_within("carry", &mut point.at, ticks);
        }
        skill.carry.sort_by_key(|point| point.at.ticks());
        self.fix("combo_window", &mut skill.combo_window);
        self.interval("repeat", &mut skill.repeat);
        self.damage(&mut skill.damage);
        skill.damage.skill = Some(skill.name.clone());
        skill.damage.flags |= skill.flags;
        skill.on_hit.iter_mut().for_each(|cue| self.cue("on_hit", cue));
        self.cues(&mut skill.cues, ticks);
        Some(Timeline {
            hitboxes: self.boxes("hitboxes", &mut skill.hitboxes, ticks),
            hurtboxes: self.boxes("hurtboxes", &mut skill.hurtboxes, ticks),
            cues: skill.cues.iter().map(|(at, cue)| (at.ticks(), cue.clone())).collect(),
            skill,
            startup,
            active,
            recovery,
            invulnerable,
            perfect,
        })
    }

    fn phase_from(&mut self, start: u32, phase: Phase, timing: &mut Timing) -> Option<Range<u32>> {
        let ticks = self.ticks(phase.name(), timing)?;
        let end = if is_length(timing) { start + ticks } else { ticks };
        if end < start {
            let message = format_args!("it would end at tick {end}, before it starts at {start}");
            self.report.add(phase.name(), message);
            return None;
        }
        *timing = Timing::Ticks(end - start);
        Some(start..end)
    }

    fn stagger(&mut self, mut stagger: Stagger) -> Stagger {
        self.follow(&mut stagger.animation, &stagger.name);
        let duration = self.fix("duration", &mut stagger.duration);
        self.fix("attacker_stop", &mut stagger.attacker_stop);
        self.fix("victim_stop", &mut stagger.victim_stop);
        self.cues(
            &mut stagger.cues,
            if stagger.until == Until::Time { duration } else { u32::MAX },
        );
        stagger
    }

    fn boxes(
        &mut self,
        field: &'static str,
        boxes: &mut [Hitbox],
        ticks: u32,
    ) -> Vec<(Range<u32>, Volume)> {
        let mut laid_out = Vec::new();
        for Hitbox { shape, from, until } in boxes {
            let span = self.fix_span(field, (from, until), ticks);
            match shape {
                HitShape::Fixed(volume) => laid_out.push((span, *volume)),
                HitShape::Frames { name, width } => {
                    laid_out.extend(self.frame_boxes(field, name, *width, span));
                }
            }
        }
        laid_out
    }

    fn frame_boxes(
        &mut self,
        field: &'static str,
        name: &Name,
        width: f32,
        span: Range<u32>,
    ) -> Vec<(Range<u32>, Volume)> {
        let Some(clip) = self.clip() else { return Vec::new() };
        let name = spelling(name, clip.boxes.iter().map(|(name, ..)| name));
        let what = format!("box in animation {:?} called", clip.name);
        self.report.expect(field, &what, name, clip.boxes.iter().map(|(name, ..)| name));
        let named = clip.boxes.iter().filter(|(it, ..)| it == name);
        let lay_out = |(_, seconds, rect): &(Name, Range<f32>, nut_math::Rect)| {
            let shown = self.ticks_showing(seconds);
            let volume = Volume::new(rect.min.x, rect.max.x, -rect.max.y, -rect.min.y);
            (shown.start.max(span.start)..shown.end.min(span.end), Volume { width, ..volume })
        };
        let boxes: Vec<_> = named.clone().map(lay_out).filter(|it| !it.0.is_empty()).collect();
        if boxes.is_empty() && named.count() > 0 && !span.is_empty() {
            self.report.add(field, format_args!("no frame in ticks {span:?} has the box {name:?}"));
        }
        boxes
    }

    /// A cue at an event happens each time that the animation has it.
    fn cues(&mut self, cues: &mut Vec<(Timing, Cue)>, ticks: u32) {
        for (at, mut cue) in std::mem::take(cues) {
            self.cue("cues", &mut cue);
            let moments = match &at {
                Timing::Event(name) => {
                    self.events("cues", name).iter().map(|it| it.start.into()).collect()
                }
                _ => vec![at],
            };
            for mut at in moments {
                self.fix_within("cues", &mut at, ticks);
                cues.push((at, cue.clone()));
            }
        }
        cues.sort_by_key(|(at, _)| at.ticks());
    }

    fn cue(&mut self, field: &'static str, cue: &mut Cue) {
        if let Cue::HitStop(length) = cue {
            self.fix(field, length);
        }
    }

    fn damage(&mut self, damage: &mut Damage) {
        self.optional("attacker_stop", &mut damage.attacker_stop);
        self.optional("victim_stop", &mut damage.victim_stop);
    }

    fn lifetime(&mut self, duration: &mut Timing) {
        let mut fixed = Some(duration.clone());
        self.interval("duration", &mut fixed);
        *duration = fixed.unwrap_or_default();
    }

    fn interval(&mut self, field: &'static str, timing: &mut Option<Timing>) {
        if self.optional(field, timing) == Some(0) {
            self.report.add(field, "it must be at least one tick");
        }
    }

    fn optional(&mut self, field: &'static str, timing: &mut Option<Timing>) -> Option<u32> {
        let ticks = self.ticks(field, timing.as_ref()?)?;
        *timing = Some(ticks.into());
        Some(ticks)
    }
}

/// Whether it is a length, as opposed to a moment of the animation or the skill.
fn is_length(timing: &Timing) -> bool {
    matches!(timing, Timing::Ticks(_) | Timing::Seconds(_))
}
