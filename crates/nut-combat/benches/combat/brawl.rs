//! A table that uses everything, and a bot that mashes it. The tests share them with the benchmark.

use nut_combat::*;
use nut_math::Rng;

const BUTTONS: [&str; 9] =
    ["attack", "attack", "attack", "heavy", "grab", "dodge", "jump", "shoot", "super"];

fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

fn strike(name: &'static str, stagger: &'static str, flags: Flags) -> Skill {
    let damage = with(Damage::new(4.0).staggering(stagger, 10.0), |it| {
        (it.stun, it.guard_break) = (18.0, 30.0);
    });
    let skill = Skill::new(name).lasting(5, 3, 10).with_flags(flags);
    with(skill.hitting(Volume::new(5.0, 38.0, 5.0, 70.0), damage), |it| {
        it.range = 25.0;
        it.motions.push(Motion::new(4.0));
    })
}

pub fn moveset() -> Moveset {
    let leap = with(Motion::new(0.0), |it| it.lift = 40.0);
    let skills = [
        strike("jab", "light", Flags::RUN_CANCEL | Flags::INTERRUPT)
            .on("attack")
            .then("attack", "cross"),
        strike("cross", "light", Flags::NONE).then("attack", "hook").then("heavy", "upper"),
        strike("hook", "heavy", Flags::GUARD_BREAK | Flags::EVADE_CANCEL),
        strike("upper", "launch", Flags::IGNORE_GUARD),
        with(strike("smash", "launch", Flags::ARMOR | Flags::GUARD_BREAK).on("heavy"), |it| {
            it.priority = 1
        }),
        with(strike("dive", "heavy", Flags::NONE).on("attack"), |it| it.stance = Stance::Air),
        with(
            strike("super", "frozen", Flags::FORCE_CANCEL | Flags::IGNORE_GUARD).on("super"),
            |it| {
                it.damage.inflicts = Some("burn".into());
            },
        ),
        with(strike("grab", "thrown", Flags::NONE).on("grab"), |it| it.throw = Some("toss".into())),
        with(Skill::new("toss").lasting(0, 15, 8).with_flags(Flags::NO_CANCEL), |it| {
            it.carry.push(Carry::new(15, -20.0, 30.0));
            it.damage = Damage::new(8.0).staggering("launch", -30.0);
        }),
        with(Skill::new("dodge").on("dodge").lasting(1, 9, 6), |it| {
            (it.is_dodge, it.perfect, it.flags) = (true, 4.into(), Flags::NO_COLLISION);
            it.motions.push(Motion::new(25.0));
        }),
        with(Skill::new("roll").on("dodge").lasting(0, 10, 2), |it| {
            it.stance = Stance::Cancel;
            it.cancels.push(Exception::new("lie"));
        }),
        with(Skill::new("block").on("block").lasting(1, 3, 4), |it| {
            (it.is_held, it.flags) = (true, Flags::BLOCK | Flags::COUNTER);
            it.counter = Some("cross".into());
        }),
        with(Skill::new("jump").on("jump").lasting(2, 1, 0), |it| it.motions.push(leap)),
        with(Skill::new("shoot").on("shoot").lasting(8, 1, 12).with_flags(Flags::ARMOR), |it| {
            it.cues.push((Phase::Active.into(), Cue::Projectile("bolt".into())));
        }),
    ];
    let bolt =
        with(Projectile::new("bolt"), |it| it.damage = Damage::new(2.0).staggering("light", 2.0));
    let burn = with(Buff::new("burn", 90), |it| {
        (it.taken, it.every, it.damage) = (1.5, Some(30.into()), Damage::new(1.0));
    });
    let table =
        Skills::builder("brawl").projectile(bolt).buff(burn).stagger(Stagger::new("frozen"));
    let table = skills.into_iter().fold(table, SkillsBuilder::skill);
    table.build().and_then(|it| it.moveset(60, &[])).expect("the table is sound")
}

/// What a bot holds for a while.
#[derive(Clone, Copy, Default)]
pub struct Bot {
    stick: nut_math::Vec2,
    blocks: bool,
}

impl Bot {
    pub fn drive(&mut self, fighter: &mut Fighter, rng: &mut Rng) {
        match rng.range(0..120_u32) {
            0 => *self = Self { stick: rng.direction(), blocks: false },
            1 | 2 => *self = Self { blocks: true, ..Self::default() },
            3..10 => *self = Self::default(),
            10..17 => fighter.press(BUTTONS[rng.range(0..BUTTONS.len() as u32) as usize]),
            _ => {}
        }
        fighter.walk(self.stick);
        if self.blocks {
            fighter.hold("block");
        }
        if fighter.is_defeated() && fighter.age() > 60 {
            fighter.health = fighter.stats().health;
        }
    }
}
