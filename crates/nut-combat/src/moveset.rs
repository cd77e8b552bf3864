mod clip_timing;
mod resolve;
mod ruler;
mod timeline;

use serde::{Deserialize, Serialize};

pub use self::clip_timing::ClipTiming;
pub use self::timeline::Timeline;
use crate::shared::Shared;
use crate::{Buff, Name, Projectile, SkillError, Skills, Stagger, Stats};

/// A table that has been timed by a fighter's animations, so that all its times are in ticks.
///
/// Clones share it, and it is saved as its name alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moveset(pub(crate) Shared<Parts>);

#[derive(Default)]
pub(crate) struct Parts {
    pub stats: Stats,
    pub timelines: Vec<Shared<Timeline>>,
    pub staggers: Vec<Shared<Stagger>>,
    pub buffs: Vec<Shared<Buff>>,
    pub projectiles: Vec<Shared<Projectile>>,
    /// How far from a fighter's feet any of its hurtboxes reaches along the floor.
    pub hurt_reach: f32,
}

impl Skills {
    /// Times the table for so many ticks a second, by the animations that it names. A table whose
    /// times are all in ticks or seconds needs none. The moveset has the table's name.
    ///
    /// # Errors
    /// With every animation, event or box that is missing, and every time that is out of order.
    pub fn moveset(&self, tick_rate: u32, clips: &[ClipTiming]) -> Result<Moveset, SkillError> {
        self.moveset_named(self.name().clone(), tick_rate, clips)
    }

    /// Like [`moveset`](Self::moveset), for a table that is timed by several sets of animations.
    /// Each needs its own name.
    ///
    /// # Errors
    /// The same.
    pub fn moveset_named(
        &self,
        name: impl Into<Name>,
        tick_rate: u32,
        clips: &[ClipTiming],
    ) -> Result<Moveset, SkillError> {
        let name = name.into();
        let parts = resolve::resolve(&self.0, &name, tick_rate, clips)?;
        Ok(Moveset(Shared::new(&name, &Name::default(), parts)))
    }
}

impl Moveset {
    /// Its name.
    pub fn name(&self) -> &Name {
        self.0.moveset()
    }

    /// What its fighters have in common.
    #[inline]
    pub fn stats(&self) -> &Stats {
        &self.0.stats
    }

    /// Its skills, in the table's order.
    pub fn timelines(&self) -> impl ExactSizeIterator<Item = &Timeline> + Clone {
        self.0.timelines.iter().map(|timeline| &**timeline)
    }

    /// The skill of this name.
    pub fn timeline(&self, skill: &str) -> Option<&Timeline> {
        self.shared_timeline(skill).map(|timeline| &**timeline)
    }

    /// The stagger of this name.
    pub fn stagger(&self, name: &str) -> Option<&Stagger> {
        self.shared_stagger(name).map(|stagger| &**stagger)
    }

    /// Whether the two are clones of each other.
    #[doc(hidden)]
    pub fn is(&self, other: &Self) -> bool {
        self.0.is(&other.0)
    }

    /// Becomes its namesake among these. Returns whether there is one.
    pub(crate) fn link(&mut self, movesets: &[Self]) -> bool {
        let namesake = movesets.iter().find(|it| it.name() == self.name());
        namesake.map(|it| self.clone_from(it)).is_some()
    }

    pub(crate) fn shared_timeline(&self, name: &str) -> Option<&Shared<Timeline>> {
        Shared::find(&self.0.timelines, name)
    }

    pub(crate) fn shared_stagger(&self, name: &str) -> Option<&Shared<Stagger>> {
        Shared::find(&self.0.staggers, name)
    }
}

impl<T: Default> Shared<T> {
    /// Becomes its namesake in the moveset that it came from, if that is one of these. If that no
    /// longer has it, it becomes blank, and a blank ends at once.
    pub fn link(&mut self, movesets: &[Moveset], part: fn(&Parts) -> &[Self]) {
        if let Some(moveset) = movesets.iter().find(|it| it.name() == self.moveset()) {
            let found = Self::find(part(&moveset.0), self.name()).cloned();
            *self = found.unwrap_or_else(|| Self::new(self.moveset(), self.name(), T::default()));
        }
    }
}
