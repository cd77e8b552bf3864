use std::ops::{Index, IndexMut};

use nut_components::Entity;
use nut_math::{Id, Ids, StableHasher};
use nut_timescale::{Clocks, ZoneId};
use serde::{Deserialize, Serialize};

use crate::{Combat, Fighter, Moveset, Processor};

/// A fight by itself, for a server, a test or another engine. A game with a stage needs none.
///
/// A clone is a snapshot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    /// The settings, the projectiles, the events and the log.
    pub combat: Combat,
    /// Each fighter has its own [`zone`](Self::zone) in these.
    pub clocks: Clocks,
    ticks: u64,
    ids: Ids<Fighter>,
    /// In the order of their ids.
    fighters: Vec<Fighter>,
}

impl Fight {
    /// An empty fight that ticks this many times a second.
    ///
    /// # Panics
    /// If the rate is zero.
    #[track_caller]
    pub fn new(tick_rate: u32) -> Self {
        let (combat, clocks) = (Combat::default(), Clocks::new(tick_rate));
        Self { combat, clocks, ticks: 0, ids: Ids::new(), fighters: Vec::new() }
    }

    /// Adds a fighter with a clock of its own, and names it.
    pub fn add(&mut self, mut fighter: Fighter) -> Entity {
        let id = Entity::from_bits(self.ids.allocate().to_bits()).expect("both are ids");
        fighter.enrol(id, self.clocks.add(ZoneId::GLOBAL));
        self.fighters.insert(self.find(id).unwrap_or_else(|place| place), fighter);
        id
    }

    /// Takes a fighter out.
    pub fn remove(&mut self, id: Entity) -> Option<Fighter> {
        let fighter = self.fighters.remove(self.find(id).ok()?);
        self.ids.free(Id::from_bits(id.to_bits())?);
        self.clocks.remove(fighter.zone);
        Some(fighter)
    }

    /// The fighter that an id names.
    pub fn get(&self, id: Entity) -> Option<&Fighter> {
        Some(&self.fighters[self.find(id).ok()?])
    }

    /// Every fighter with its id.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, &Fighter)> {
        self.fighters.iter().filter_map(|fighter| Some((fighter.id?, fighter)))
    }

    /// Every fighter with its id, to drive. To replace one, [`remove`](Self::remove) it.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Entity, &mut Fighter)> {
        self.fighters.iter_mut().filter_map(|fighter| Some((fighter.id?, fighter)))
    }

    /// A fighter's time zone, or the global one if it is gone.
    pub fn zone(&self, id: Entity) -> ZoneId {
        self.get(id).map_or(ZoneId::GLOBAL, |fighter| fighter.zone)
    }

    /// How many ticks it has run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Runs one tick on the input that the fighters were given since the last.
    ///
    /// # Panics
    /// If a fighter was overwritten with one that was never [added](Self::add).
    pub fn step(&mut self) {
        self.ticks += 1;
        self.clocks.tick();
        self.combat.act(self.ticks, &mut self.fighters, &mut self.clocks);
        self.combat.strike(&mut self.fighters, &mut self.clocks);
    }

    /// Puts a moveset in place of the one with its name, in mid-fight.
    pub fn reload_moveset(&mut self, moveset: &Moveset) {
        self.fighters.iter_mut().for_each(|fighter| fighter.reload(moveset));
        self.combat.link(std::slice::from_ref(moveset));
    }

    /// Readies a fight that was deserialised, which holds only the names of its movesets and
    /// processors. A fighter whose moveset is not among these has no skills.
    pub fn link(&mut self, movesets: &[Moveset], processors: &[Processor]) {
        self.fighters.iter_mut().for_each(|fighter| fighter.link(movesets, processors));
        self.combat.link(movesets);
    }

    /// A hash of all of it, the same on every platform.
    pub fn hash(&self) -> u64 {
        StableHasher::of(&postcard::to_stdvec(self).expect("a fight is plain data"))
    }

    fn find(&self, id: Entity) -> Result<usize, usize> {
        self.fighters.binary_search_by_key(&Some(id), |fighter| fighter.id)
    }
}

/// # Panics
/// If the fighter was removed. [`Fight::get`] does not.
impl Index<Entity> for Fight {
    type Output = Fighter;

    #[track_caller]
    fn index(&self, id: Entity) -> &Fighter {
        self.get(id).expect("the fighter was removed")
    }
}

impl IndexMut<Entity> for Fight {
    #[track_caller]
    fn index_mut(&mut self, id: Entity) -> &mut Fighter {
        let index = self.find(id).expect("the fighter was removed");
        &mut self.fighters[index]
    }
}
