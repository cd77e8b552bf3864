//! The fields of each kind of entry, and how each is read.

use super::value::{Result, Value};
use crate::skills::Section;
use crate::{Buff, Damage, Phase, Projectile, Skill, Stagger, Stance, Stats, Timing, Until};

/// A field's name, and what puts its value in place.
pub(super) type Column<T> = (&'static str, fn(&mut T, Value<'_>) -> Result<()>);

const STANCES: &[(&str, Stance)] = &[
    ("ground", Stance::Ground),
    ("air", Stance::Air),
    ("any", Stance::Any),
    ("cancel", Stance::Cancel),
];

const ENDINGS: &[(&str, Until)] = &[
    ("time", Until::Time),
    ("apex", Until::Apex),
    ("landing", Until::Landing),
    ("release", Until::Release),
    ("revival", Until::Revival),
];

pub(super) const SKILL: &[Column<Skill>] = &[
    ("animation", |it, cell| set(&mut it.animation, cell.verbatim().map(Some))),
    ("button", |it, cell| set(&mut it.button, cell.name().map(Some))),
    ("stance", |it, cell| set(&mut it.stance, cell.one_of("stance", STANCES))),
    // Before the phases, each of which may then say otherwise.
    ("timed_by", |it, cell| cell.verbatim().map(|event| *it = it.clone().timed_by(event))),
    ("startup", |it, cell| set(&mut it.startup, cell.time())),
    ("active", |it, cell| set(&mut it.active, cell.time())),
    ("recovery", |it, cell| set(&mut it.recovery, cell.time())),
    ("held", |it, cell| set(&mut it.is_held, cell.yes())),
    ("dodge", |it, cell| set(&mut it.is_dodge, cell.yes())),
    ("invulnerable", |it, cell| set(&mut it.invulnerable, cell.span().map(Some))),
    ("perfect", |it, cell| set(&mut it.perfect, cell.time())),
    ("hitboxes", |it, cell| set(&mut it.hitboxes, cell.list(|it| it.hitbox()))),
    ("hurtboxes", |it, cell| set(&mut it.hurtboxes, cell.list(|it| it.hitbox()))),
    ("repeat", |it, cell| set(&mut it.repeat, cell.time().map(Some))),
    ("motions", |it, cell| set(&mut it.motions, cell.list(|it| it.motion()))),
    ("steering", |it, cell| set(&mut it.steering, cell.share())),
    ("range", |it, cell| set(&mut it.range, cell.number())),
    ("priority", |it, cell| set(&mut it.priority, cell.whole())),
    ("flags", |it, cell| set(&mut it.flags, cell.flags())),
    ("cues", |it, cell| set(&mut it.cues, cell.list(|it| it.timed_cue(Phase::Active.into())))),
    ("on_hit", |it, cell| set(&mut it.on_hit, cell.list(|it| it.hit_cue()))),
    ("combos", |it, cell| set(&mut it.combos, cell.list(|it| it.combo()))),
    ("combo_window", |it, cell| set(&mut it.combo_window, cell.time())),
    ("cancels", |it, cell| set(&mut it.cancels, cell.list(|it| it.exception()))),
    ("counter", |it, cell| set(&mut it.counter, cell.name().map(Some))),
    ("throw", |it, cell| set(&mut it.throw, cell.name().map(Some))),
    ("carry", |it, cell| set(&mut it.carry, cell.list(|it| it.carry()))),
];

/// Skills, buffs and projectiles all have these.
pub(super) const DAMAGE: &[Column<Damage>] = &[
    ("damage", |it, cell| set(&mut it.amount, cell.number())),
    ("stun", |it, cell| set(&mut it.stun, cell.number())),
    ("guard_break", |it, cell| set(&mut it.guard_break, cell.number())),
    ("stagger", |it, cell| set(&mut it.stagger, cell.name_or_none())),
    ("knockback", |it, cell| set(&mut it.knockback, cell.number())),
    ("lift", |it, cell| set(&mut it.lift, cell.number().map(Some))),
    ("attacker_stop", |it, cell| set(&mut it.attacker_stop, cell.time().map(Some))),
    ("victim_stop", |it, cell| set(&mut it.victim_stop, cell.time().map(Some))),
    ("shake", |it, cell| set(&mut it.shake, cell.number().map(Some))),
    ("inflicts", |it, cell| set(&mut it.inflicts, cell.name().map(Some))),
];

pub(super) const STAGGER: &[Column<Stagger>] = &[
    ("animation", |it, cell| set(&mut it.animation, cell.verbatim().map(Some))),
    ("loops", |it, cell| set(&mut it.loops, cell.yes())),
    ("until", |it, cell| set(&mut it.until, cell.one_of("ending", ENDINGS))),
    ("duration", |it, cell| set(&mut it.duration, cell.time())),
    ("invulnerable", |it, cell| set(&mut it.is_invulnerable, cell.yes())),
    ("next", |it, cell| set(&mut it.next, cell.name_or_none())),
    ("cues", |it, cell| set(&mut it.cues, cell.list(|it| it.timed_cue(Timing::Ticks(0))))),
    ("level", |it, cell| set(&mut it.level, cell.whole())),
    ("weaker", |it, cell| set(&mut it.weaker, cell.name_or_none())),
    ("lift", |it, cell| set(&mut it.lift, cell.number())),
    ("attacker_stop", |it, cell| set(&mut it.attacker_stop, cell.time())),
    ("victim_stop", |it, cell| set(&mut it.victim_stop, cell.time())),
    ("shake", |it, cell| set(&mut it.shake, cell.number())),
];

pub(super) const BUFF: &[Column<Buff>] = &[
    ("duration", |it, cell| set(&mut it.duration, cell.time())),
    ("dealt", |it, cell| set(&mut it.dealt, cell.share())),
    ("taken", |it, cell| set(&mut it.taken, cell.share())),
    ("flags", |it, cell| set(&mut it.flags, cell.flags())),
    ("every", |it, cell| set(&mut it.every, cell.time().map(Some))),
];

pub(super) const PROJECTILE: &[Column<Projectile>] = &[
    ("animation", |it, cell| set(&mut it.animation, cell.verbatim().map(Some))),
    ("hitbox", |it, cell| set(&mut it.hitbox, cell.volume())),
    ("speed", |it, cell| set(&mut it.speed, cell.number())),
    ("duration", |it, cell| set(&mut it.duration, cell.time())),
    ("pierces", |it, cell| set(&mut it.pierces, cell.whole())),
    ("flags", |it, cell| set(&mut it.damage.flags, cell.flags())),
    ("on_hit", |it, cell| set(&mut it.on_hit, cell.list(|it| it.hit_cue()))),
];

pub(super) const FIGHTER: &[Column<Stats>] = &[
    ("health", |it, cell| set(&mut it.health, cell.number())),
    ("guard", |it, cell| set(&mut it.guard, cell.number())),
    ("guard_recovery", |it, cell| set(&mut it.guard_recovery, cell.number())),
    ("chip", |it, cell| set(&mut it.chip, cell.share())),
    ("stun", |it, cell| set(&mut it.stun, cell.number())),
    ("stun_drain", |it, cell| set(&mut it.stun_drain, cell.number())),
    ("speed", |it, cell| set(&mut it.speed, cell.number())),
    ("radius", |it, cell| set(&mut it.radius, cell.number())),
    ("height", |it, cell| set(&mut it.height, cell.number())),
    ("sight", |it, cell| set(&mut it.sight, cell.number())),
    ("resistance", |it, cell| set(&mut it.resistance, cell.whole())),
    ("juggles", |it, cell| set(&mut it.juggles, cell.whole())),
    ("hurtboxes", |it, cell| set(&mut it.hurtboxes, cell.list(|it| it.volume()))),
    ("buffer", |it, cell| set(&mut it.buffer, cell.time().map(Some))),
    ("flags", |it, cell| set(&mut it.flags, cell.flags())),
    ("idle", |it, cell| set(&mut it.idle, cell.verbatim())),
    ("run", |it, cell| set(&mut it.run, cell.verbatim())),
    ("air", |it, cell| set(&mut it.air, cell.verbatim())),
];

pub(super) fn names(section: Section) -> impl Iterator<Item = &'static str> {
    fn of<T>(columns: &[Column<T>]) -> Vec<&'static str> {
        columns.iter().map(|column| column.0).collect()
    }
    match section {
        Section::Stats => of(FIGHTER),
        Section::Stagger => of(STAGGER),
        Section::Skill => [of(SKILL), of(DAMAGE)].concat(),
        Section::Buff => [of(BUFF), of(DAMAGE)].concat(),
        Section::Projectile => [of(PROJECTILE), of(DAMAGE)].concat(),
    }
    .into_iter()
}

/// Whether a column is the designer's own, and is not read.
pub(super) fn is_for_notes(key: &str) -> bool {
    let singular = key.strip_suffix('s').unwrap_or(key);
    key.starts_with('#') || ["note", "comment", "remark", "description"].contains(&singular)
}

fn set<T>(field: &mut T, value: Result<T>) -> Result<()> {
    value.map(|value| *field = value)
}
