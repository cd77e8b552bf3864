//! Who fights: each kind is a table, a folder of animations and a few habits.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::controls::Player;
use super::foe::Foe;
use super::looks::{self, Looks};
use super::{ART_SCALE, GRAVITY, art};

/// A kind of foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Swings a slow club.
    Oni,
    /// Blocks from the front.
    Warden,
    /// Spits fire from afar.
    Fox,
    /// The boss.
    Lord,
}

pub(super) struct Habits {
    pub name: &'static str,
    /// The skills that it picks from, before and after it is enraged.
    pub attacks: [&'static [&'static str]; 2],
    /// How far from the hero it waits for its turn.
    pub distance: f32,
    /// The seconds between its turns, on average.
    pub rest: f32,
}

impl Kind {
    pub(super) const fn habits(self) -> Habits {
        match self {
            Self::Oni => {
                Habits { name: "Oni", attacks: [&["swing"]; 2], distance: 215.0, rest: 0.8 }
            }
            Self::Warden => {
                Habits { name: "Warden", attacks: [&["bash"]; 2], distance: 170.0, rest: 2.6 }
            }
            Self::Fox => {
                Habits { name: "Fox", attacks: [&["spit"]; 2], distance: 410.0, rest: 2.8 }
            }
            Self::Lord => Habits {
                name: "Oni Lord",
                attacks: [&["swing", "swing", "slam"], &["swing", "slam", "charge", "charge"]],
                distance: 240.0,
                rest: 0.55,
            },
        }
    }
}

/// What fighters are made from. It never changes, so it need not be in the stage.
pub(super) struct Cast {
    hero: Moveset,
    /// By [`Kind`].
    foes: [Moveset; 4],
    /// The y-sorted group that they stand in.
    pub floor: NodeId,
}

impl Cast {
    pub fn load(cx: &mut Context) -> Result<Self> {
        let mut load = |table: &str, art| -> Result<Moveset> {
            let skills = cx.assets.skills(table)?;
            Ok(cx.stage.moveset(&skills, FighterArt::from(art).with_scale(ART_SCALE))?)
        };
        let hero = load("brawler/hero.toml", art::hero::ALL)?;
        let foes = [
            load("brawler/oni.csv", art::oni::ALL)?,
            load("brawler/warden.csv", art::warden::ALL)?,
            load("brawler/fox.csv", art::fox::ALL)?,
            load("brawler/lord.toml", art::lord::ALL)?,
        ];
        cx.stage.combat().gravity = GRAVITY;
        Ok(Self { hero, foes, floor: cx.stage.graph.add(Group.with_z(1).y_sorted()) })
    }

    pub fn spawn_hero(&self, stage: &mut Stage, feet: Vec2) -> Entity {
        let fighter = Fighter::new(&self.hero).with_name("Hero").with_team(1);
        let hero = stage.spawn_fighter(fighter).under(self.floor).at(feet).with(Player).id();
        Looks::add(stage, hero, looks::PLAIN_SKIN, false);
        hero
    }

    pub fn spawn_foe(&self, stage: &mut Stage, kind: Kind, feet: Vec2) -> Entity {
        let fighter = Fighter::new(&self.foes[kind as usize]).with_name(kind.habits().name);
        let mind = Foe::new(kind, &mut stage.rng);
        let foe =
            stage.spawn_fighter(fighter.with_team(2)).under(self.floor).at(feet).with(mind).id();
        match kind {
            Kind::Lord => Looks::add(stage, foe, looks::LORDS_SKIN, false),
            _ => Looks::add(stage, foe, looks::PLAIN_SKIN, true),
        }
        foe
    }
}
