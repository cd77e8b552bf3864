//! Whom skills are tried on.

use nut_engine::combat::{Motion, SkillError, Volume};
use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::TICK_RATE;

/// How the dummy takes a hit.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Guard {
    Stand,
    Block,
    Armor,
}

/// It has the table's body, guard and staggers, and can block, hop and cause any stagger.
pub(super) fn moveset(
    skills: &Skills,
    timed: &Moveset,
    height: f32,
) -> Result<Moveset, SkillError> {
    let mut stats = timed.stats().clone();
    (stats.health, stats.resistance, stats.flags) = (1000.0, 0, Flags::NONE);

    let mut block = Skill::new("block").on("block").lasting(0, 8, 0).with_flags(Flags::BLOCK);
    block.is_held = true;
    let (mut hop, mut leap) = (Skill::new("hop").lasting(0, 1, 0), Motion::new(0.0));
    leap.lift = height;
    hop.motions.push(leap);

    let mut table = Skills::builder("the dummy").stats(stats).skill(block).skill(hop);
    for stagger in skills.staggers().iter().filter_map(|it| timed.stagger(&it.name)) {
        let reach = Volume::new(0.0, height * 5.0, 0.0, height * 3.0);
        let damage = Damage::new(10.0).staggering(&stagger.name, height / 4.0);
        let blow = Skill::new(blow(&stagger.name)).lasting(0, 10, 10).hitting(reach, damage);
        let mut stagger = stagger.clone();
        // They could name the table's buffs and projectiles.
        stagger.cues.clear();
        table = table.skill(blow.with_flags(Flags::FORCE_CANCEL)).stagger(stagger);
    }
    table.build()?.moveset(TICK_RATE, &[])
}

/// The name of the skill with which it causes a stagger.
pub(super) fn blow(stagger: &str) -> String {
    format!("{stagger}_blow")
}
