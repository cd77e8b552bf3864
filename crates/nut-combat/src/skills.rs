mod checks;
mod report;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use self::report::{Report, Section};
use crate::{Buff, Name, Projectile, Skill, SkillError, Stagger, Stats};

/// A checked table: one kind of fighter with its skills, staggers, buffs and projectiles.
///
/// It knows animations only by name. [`moveset`](Self::moveset) times it by them. Clones share it.
#[derive(Clone, Debug)]
pub struct Skills(pub(crate) Arc<SkillsBuilder>);

/// A table that is being put together.
#[derive(Clone, Debug)]
#[must_use]
pub struct SkillsBuilder {
    pub(crate) name: Name,
    pub(crate) stats: Stats,
    pub(crate) skills: Vec<Skill>,
    pub(crate) staggers: Vec<Stagger>,
    pub(crate) buffs: Vec<Buff>,
    pub(crate) projectiles: Vec<Projectile>,
    /// The line and column of each field, by section and number within it. The field `name` stands
    /// in for one that is missing.
    pub(crate) positions: BTreeMap<(Section, usize, &'static str), (u32, u32)>,
}

impl Skills {
    /// Starts a table. Saved fights refer to it by this name, and so does a reload.
    pub fn builder(name: impl Into<Name>) -> SkillsBuilder {
        SkillsBuilder {
            name: name.into(),
            stats: Stats::default(),
            skills: Vec::new(),
            staggers: Vec::new(),
            buffs: Vec::new(),
            projectiles: Vec::new(),
            positions: BTreeMap::new(),
        }
    }

    /// Its name, which is that of its file if it has one.
    pub fn name(&self) -> &Name {
        &self.0.name
    }

    /// What its fighters have in common.
    pub fn stats(&self) -> &Stats {
        &self.0.stats
    }

    /// Its skills, in the order in which they were written.
    pub fn skills(&self) -> &[Skill] {
        &self.0.skills
    }

    /// Its own staggers, and then the built-in ones that it left alone.
    pub fn staggers(&self) -> &[Stagger] {
        &self.0.staggers
    }

    /// Its buffs.
    pub fn buffs(&self) -> &[Buff] {
        &self.0.buffs
    }

    /// Its projectiles.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.0.projectiles
    }
}

/// Tables are equal if they say the same, whatever their names and wherever they say it.
impl PartialEq for Skills {
    fn eq(&self, other: &Self) -> bool {
        (self.stats(), self.skills(), self.staggers(), self.buffs(), self.projectiles())
            == (other.stats(), other.skills(), other.staggers(), other.buffs(), other.projectiles())
    }
}

impl SkillsBuilder {
    /// Sets what its fighters have in common.
    pub fn stats(self, stats: Stats) -> Self {
        Self { stats, ..self }
    }

    /// Adds a skill.
    pub fn skill(mut self, skill: Skill) -> Self {
        self.skills.push(skill);
        self
    }

    /// Adds a stagger, or replaces a built-in one.
    pub fn stagger(mut self, stagger: Stagger) -> Self {
        self.staggers.push(stagger);
        self
    }

    /// Adds a buff.
    pub fn buff(mut self, buff: Buff) -> Self {
        self.buffs.push(buff);
        self
    }

    /// Adds a projectile.
    pub fn projectile(mut self, projectile: Projectile) -> Self {
        self.projectiles.push(projectile);
        self
    }

    /// Checks the table.
    ///
    /// # Errors
    /// With every name that leads nowhere or is used twice, every number that is out of range,
    /// flags that contradict each other, and staggers that follow each other for ever.
    pub fn build(mut self) -> Result<Skills, SkillError> {
        for &name in Stagger::BUILT_IN {
            if self.staggers.iter().all(|stagger| stagger.name != name) {
                self.staggers.push(Stagger::new(name));
            }
        }
        checks::check(&self)?;
        Ok(Skills(Arc::new(self)))
    }
}
