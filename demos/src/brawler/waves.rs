//! The way through the court: six fights, each at its own place.

use nut_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::Kind::{self, Fox, Lord, Oni, Warden};
use super::cast::Cast;
use super::court::BELT;
use super::{Foe, effects};
use crate::sound;

/// From the middle of one fight to the next.
pub(super) const STRIDE: f32 = 800.0;
/// From the middle of a fight to its edge.
const REACH: f32 = 500.0;
/// The health that a won fight gives back.
const BREATHER: f32 = 45.0;

/// One fight.
pub struct Wave {
    pub(super) title: &'static str,
    pub(super) hint: &'static str,
    /// In the order in which they come.
    pub foes: &'static [Kind],
    /// How many stand in the court at once.
    at_once: usize,
    /// How many may attack at once.
    pub turns: usize,
}

/// All the fights.
pub const WAVES: [Wave; 6] = [
    Wave {
        title: "Uninvited guests",
        hint: "Cut three times for a combo. Launch, then cut, to juggle.",
        foes: &[Oni, Oni, Oni, Oni],
        at_once: 3,
        turns: 1,
    },
    Wave {
        title: "Clubs",
        hint: "Just after a gold glint, parry to counter, or dodge to slow time.",
        foes: &[Oni, Oni, Oni, Oni, Oni, Oni],
        at_once: 4,
        turns: 2,
    },
    Wave {
        title: "Shields",
        hint: "Throw a warden, or break his guard: cut, cut, launch.",
        foes: &[Warden, Oni, Warden, Oni, Warden],
        at_once: 3,
        turns: 2,
    },
    Wave {
        title: "Foxfire",
        hint: "Dodge through the fire. If it burns you, rewind.",
        foes: &[Fox, Oni, Fox, Oni, Warden, Fox, Oni],
        at_once: 4,
        turns: 2,
    },
    Wave {
        title: "The night parade",
        hint: "Dodge as you land to roll out of a knockdown.",
        foes: &[Oni, Warden, Fox, Oni, Oni, Warden, Fox, Oni, Oni, Warden],
        at_once: 5,
        turns: 2,
    },
    Wave {
        title: "The Oni Lord",
        hint: "Only a third cut or a counter moves him. A red glint breaks your guard: dodge it.",
        foes: &[Lord, Oni, Fox, Oni],
        at_once: 1,
        turns: 2,
    },
];

/// A resource with how far the hero has come.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Progress {
    /// The player's entity.
    pub hero: Entity,
    /// The index of the fight that he is in, or on his way to.
    pub wave: usize,
    /// How long he has been in it, or `None` on the way.
    pub seconds: Option<f32>,
    /// How many of its foes have come.
    arrived: usize,
    /// The seconds until another may.
    lull: f32,
    /// How long ago the game was won or lost.
    pub(super) since_end: f32,
}

impl Progress {
    pub(super) fn new(hero: Entity, wave: usize) -> Self {
        Self { hero, wave, seconds: None, arrived: 0, lull: 0.0, since_end: 0.0 }
    }

    /// A copy of the stage's.
    pub fn of(stage: &Stage) -> Self {
        *stage.entities.resource().expect("the set-up inserts it")
    }

    pub(super) fn middle(&self) -> f32 {
        self.wave as f32 * STRIDE
    }

    /// Where fighters may stand. On the way to a fight, that takes in the last one's place.
    pub(super) fn bounds(&self) -> Rect {
        let behind = if self.seconds.is_none() && self.wave > 0 { STRIDE } else { 0.0 };
        let (left, right) = (self.middle() - REACH - behind, self.middle() + REACH);
        Rect::from_corners(vec2(left, BELT.start), vec2(right, BELT.end))
    }

    /// Starts and ends fights, and calls foes in.
    pub(super) fn advance(stage: &mut Stage, cast: &Cast, dt: f32) {
        let mut it = Self::of(stage);
        let wave = &WAVES[it.wave];
        let foes = || stage.entities.iter_with::<Foe, Fighter>().map(|(_, _, foe)| foe);
        let standing = foes().filter(|foe| !foe.is_defeated()).count();
        let guards = if foes().any(|foe| foe.has_buff("rage")) { 2 } else { 0 };
        let hero = stage.fighter(it.hero).expect("he is never despawned");
        let (feet, is_cleared) = (hero.position(), standing == 0 && it.arrived == wave.foes.len());

        it.seconds = it.seconds.map(|seconds| seconds + dt);
        it.lull -= dt;
        if hero.is_defeated() || (is_cleared && it.wave == WAVES.len() - 1) {
            if !hero.is_defeated() && hero.skill().is_none_or(|skill| skill != "cheer") {
                hero.request("cheer");
            }
            it.since_end += dt;
        } else if it.seconds.is_none() {
            if feet.x > it.middle() - 260.0 {
                (it.seconds, it.lull) = (Some(0.0), 0.5);
            }
        } else if is_cleared {
            hero.health = (hero.health + BREATHER).min(hero.stats().health);
            stage.play(sound::CHECKPOINT);
            it = Self::new(it.hero, it.wave + 1);
        } else if it.lull <= 0.0 && standing < wave.at_once + guards && it.arrived < wave.foes.len()
        {
            let place = it.entrance(feet, &mut stage.rng);
            cast.spawn_foe(stage, wave.foes[it.arrived], place);
            effects::smoke(stage, place);
            (it.arrived, it.lull) = (it.arrived + 1, 0.45);
        }
        stage.combat().bounds = Some(it.bounds());
        stage.entities.insert_resource(it);
    }

    /// In view, and on each side of the hero in turn where there is room.
    fn entrance(&self, hero: Vec2, rng: &mut Rng) -> Vec2 {
        let step =
            rng.range(300.0..420.0) * if self.arrived.is_multiple_of(2) { 1.0 } else { -1.0 };
        let has_room = (hero.x + step - self.middle()).abs() < REACH;
        vec2(hero.x + if has_room { step } else { -step }, rng.range(BELT))
    }
}
