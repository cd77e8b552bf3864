//! Two fighters face to face, and a table that tests add to.

use nut_combat::*;
use nut_components::Entity;

pub const FIST: Volume = Volume::new(5.0, 45.0, 10.0, 40.0);

/// Changes a value in passing, since these structs cannot be built field by field from outside.
pub fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

/// Ten damage, with no hit-stop to count.
pub fn blow(stagger: &'static str) -> Damage {
    with(Damage::new(10.0).staggering(stagger, 0.0), |it| {
        (it.attacker_stop, it.victim_stop) = (Some(0.into()), Some(0.into()));
    })
}

/// It has the button of its name, is active on its ticks 3 and 4, and lasts for 10.
pub fn attack(name: &'static str, damage: Damage) -> Skill {
    Skill::new(name).on(name).lasting(3, 2, 5).hitting(FIST, damage)
}

pub fn jab() -> Skill {
    attack("jab", blow("light"))
}

/// It is active at once, and for a long time.
pub fn stance(flags: Flags) -> Skill {
    Skill::new("stance").on("stance").lasting(0, 600, 1).with_flags(flags)
}

pub fn dodge() -> Skill {
    with(Skill::new("dodge").on("dodge").lasting(1, 8, 3), |it| {
        (it.is_dodge, it.perfect) = (true, 3.into());
    })
}

pub fn table(skills: impl IntoIterator<Item = Skill>) -> SkillsBuilder {
    skills.into_iter().fold(Skills::builder("test"), SkillsBuilder::skill)
}

pub fn timed(table: SkillsBuilder) -> Moveset {
    table.build().unwrap().moveset(60, &[]).unwrap()
}

pub fn stats(change: impl FnOnce(&mut Stats)) -> Stats {
    with(Stats::default(), change)
}

pub struct Duel {
    pub fight: Fight,
    pub red: Entity,
    pub blue: Entity,
}

impl Duel {
    /// Red is at 0, and blue at 30.
    pub fn between(red: &Moveset, blue: &Moveset) -> Self {
        let mut fight = Fight::new(60);
        let red = fight.add(Fighter::new(red).with_name("Red"));
        let blue = fight
            .add(Fighter::new(blue).with_name("Blue").at([30.0, 0.0]).with_facing([-1.0, 0.0]));
        Self { fight, red, blue }
    }

    pub fn new(table: SkillsBuilder) -> Self {
        let moves = timed(table);
        Self::between(&moves, &moves)
    }

    pub fn of(skills: impl IntoIterator<Item = Skill>) -> Self {
        Self::new(table(skills))
    }

    pub fn red(&mut self) -> &mut Fighter {
        &mut self.fight[self.red]
    }

    pub fn blue(&mut self) -> &mut Fighter {
        &mut self.fight[self.blue]
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.fight.step());
    }

    /// Red presses a button, and the fight runs up to the next hit.
    #[track_caller]
    pub fn strike(&mut self, button: &'static str) -> Hit {
        self.red().press(button);
        self.next_collision()
    }

    #[track_caller]
    pub fn next_collision(&mut self) -> Hit {
        self.until(|duel| !duel.fight.combat.hits().is_empty());
        self.fight.combat.hits()[0].clone()
    }

    /// Runs up to the first tick after which something is so, and gives its number.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> u64 {
        for _ in 0..1000 {
            self.fight.step();
            if is_done(self) {
                return self.fight.ticks();
            }
        }
        panic!("it never happened");
    }

    /// Runs so many ticks, and lists each state that a fighter enters after its tick.
    pub fn story(&mut self, of: Entity, ticks: u32) -> String {
        let mut story = Vec::new();
        let mut last = (String::new(), 0);
        for _ in 0..ticks {
            self.fight.step();
            let now = (doing(&self.fight[of]).to_owned(), self.fight[of].age());
            if now.0 != last.0 || now.1 < last.1 {
                story.push(format!("{} {}", self.fight.ticks(), now.0));
            }
            last = now;
        }
        story.join(", ")
    }

    pub fn log(&self) -> Vec<Hit> {
        self.fight.combat.log.iter().cloned().collect()
    }

    pub fn hit_ticks(&self) -> Vec<u64> {
        self.fight.combat.log.iter().map(|hit| hit.tick).collect()
    }
}

pub fn doing(fighter: &Fighter) -> &str {
    fighter.skill().or(fighter.stagger()).map_or("ready", Name::as_str)
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.02, "{found} is not {expected}");
}
