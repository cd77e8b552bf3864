mod act;
mod blow;
mod field;
mod gather;
mod judge;
mod shot;
mod strike;
mod throws;

use std::sync::Arc;

use nut_math::Rect;
use serde::{Deserialize, Serialize};

use self::blow::Blow;
pub(crate) use self::field::{Field, Presence};
pub use self::shot::Shot;
use crate::{CombatLog, FiredCue, Hit, Moveset, Viewpoint};

/// All of a fight but its fighters and clocks: the settings, the projectiles and the log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Combat {
    /// How the game looks at the fight. The default is a belt.
    pub view: Viewpoint,
    /// What pulls fighters back to the floor, in pixels a second squared. The default is 900.
    pub gravity: f32,
    /// The part of the floor that fighters stay in. One that starts outside can walk in. A side
    /// view heeds only its left and right.
    pub bounds: Option<Rect>,
    /// The latest hits.
    pub log: CombatLog,
    tick: u64,
    shots: Vec<Shot>,
    shots_fired: u64,
    /// Shared, so that a game can read them while it changes the world. `None` until the first
    /// tick, since making a blank must not allocate.
    events: Option<Arc<Events>>,
    #[serde(skip)]
    scratch: Scratch,
}

/// What happened on one tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Events {
    /// By victim.
    pub hits: Vec<Hit>,
    /// The numbers of the hits, by source.
    pub by_source: Vec<u32>,
    /// In order.
    pub cues: Vec<FiredCue>,
}

/// Memory that is kept only to be used again.
#[derive(Default)]
struct Scratch {
    field: Field,
    blows: Vec<Blow>,
    found: Vec<blow::Touch>,
    /// The fighters that are held or hold another, and those that have a blow to gather.
    thrown: Vec<usize>,
    busy: Vec<usize>,
}

impl Combat {
    /// The hits of the last tick.
    pub fn hits(&self) -> &[Hit] {
        self.events.as_ref().map_or(&[], |events| &events.hits)
    }

    /// The cues of the last tick.
    pub fn cues(&self) -> &[FiredCue] {
        self.events.as_ref().map_or(&[], |events| &events.cues)
    }

    /// The projectiles in flight, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Removes the projectiles that `keep` refuses, such as those that have met a wall.
    pub fn retain_shots(&mut self, keep: impl FnMut(&Shot) -> bool) {
        self.shots.retain(keep);
    }

    /// The hits and cues of the last tick, to keep.
    #[doc(hidden)]
    pub fn events(&self) -> Option<Arc<Events>> {
        self.events.clone()
    }

    /// Points its projectiles at the movesets with the names that they were saved with.
    #[doc(hidden)]
    pub fn link(&mut self, movesets: &[Moveset]) {
        self.shots.iter_mut().for_each(|shot| shot.link(movesets));
    }

    fn events_mut(&mut self) -> &mut Events {
        Arc::make_mut(self.events.get_or_insert_default())
    }
}

impl Default for Combat {
    fn default() -> Self {
        Self {
            view: Viewpoint::default(),
            gravity: 900.0,
            bounds: None,
            log: CombatLog::default(),
            tick: 0,
            shots: Vec::new(),
            shots_fired: 0,
            events: None,
            scratch: Scratch::default(),
        }
    }
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Scratch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}
