//! Skill tables.

use nut_combat::{Fight, Fighter, Skills};

use super::MODEST;
use crate::{Parser, Verdict};

pub const CSV: Parser = Parser {
    name: "skills_csv",
    samples: || {
        files!["crates/nut-combat/tests/it/tables/version_1.csv", "demos/assets/brawler/oni.csv"]
    },
    read: |bytes| read("hero.csv", bytes),
    memory: MODEST,
};

pub const TOML: Parser = Parser {
    name: "skills_toml",
    samples: || {
        files!["crates/nut-combat/tests/it/tables/version_1.toml", "xtask/fuzz/samples/skills.toml"]
    },
    read: |bytes| read("hero.toml", bytes),
    memory: MODEST,
};

fn read(file: &str, bytes: &[u8]) -> Verdict {
    let skills = Skills::parse(file, bytes)
        .inspect_err(|error| assert!(error.to_string().starts_with(file), "{error}"))?;
    // A table that is timed by animations cannot fight without them.
    let Ok(moves) = skills.moveset(60, &[]) else { return Ok(()) };
    let mut fight = Fight::new(60);
    let red = fight.add(Fighter::new(&moves));
    let blue = fight.add(Fighter::new(&moves).at([30.0, 0.0]).with_facing([-1.0, 0.0]));
    for tick in 0..60 {
        if tick % 6 == 0 {
            fight[red].press(["attack", "heavy", "throw"][tick / 6 % 3]);
            fight[blue].press(["block", "attack", "dodge", "heavy"][tick / 6 % 4]);
        }
        fight.step();
    }
    assert!(fight.iter().all(|(_, fighter)| fighter.health.is_finite()));
    Ok(())
}
