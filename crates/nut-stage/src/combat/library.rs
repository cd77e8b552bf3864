use std::sync::Arc;

use nut_combat::{Fighter, Moveset, Processor, SkillError, Skills};
use serde::{Deserialize, Serialize};

use super::FighterArt;
use crate::Stage;

/// What a saved fighter only names. It is exempt from the rewind, and nothing of it is hashed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Library {
    #[serde(skip)]
    movesets: Vec<Moveset>,
    /// What each of those was made from, if the stage made it.
    #[serde(skip)]
    sources: Vec<Option<Arc<Source>>>,
    #[serde(skip)]
    processors: Vec<Processor>,
    #[serde(skip)]
    pub lent: super::tick::Lent,
}

pub(super) struct Source {
    pub skills: Skills,
    pub art: FighterArt,
}

impl Library {
    pub fn art(&self, moveset: &Moveset) -> Option<&FighterArt> {
        Some(&self.sources[self.find(moveset)?].as_ref()?.art)
    }

    /// Remembers a fighter's moveset and processors, and brings it up to date if it was made from
    /// an older version of that moveset.
    #[inline]
    pub fn meet(&mut self, fighter: &mut Fighter) {
        if !self.movesets.iter().any(|it| it.is(fighter.moveset())) {
            match self.find(fighter.moveset()) {
                Some(index) => fighter.reload(&self.movesets[index]),
                None => self.keep(fighter.moveset(), None),
            }
        }
        for processor in fighter.processors() {
            if self.processors.iter().all(|known| known.name() != processor.name()) {
                self.processors.push(processor.clone());
            }
        }
    }

    fn find(&self, moveset: &Moveset) -> Option<usize> {
        self.movesets.iter().position(|it| it.name() == moveset.name())
    }

    fn keep(&mut self, moveset: &Moveset, source: Option<Arc<Source>>) {
        match self.find(moveset) {
            Some(index) => (self.movesets[index], self.sources[index]) = (moveset.clone(), source),
            None => {
                self.movesets.push(moveset.clone());
                self.sources.push(source);
            }
        }
    }
}

/// Tables.
impl Stage {
    /// Times a table by a fighter's animations, for fighters of this stage. It takes the place of
    /// any that was made from a table and art with the same names.
    ///
    /// # Errors
    /// With every animation, event or box that the table needs and the art lacks.
    pub fn moveset(
        &mut self,
        skills: &Skills,
        art: impl Into<FighterArt>,
    ) -> Result<Moveset, SkillError> {
        let source = Source { skills: skills.clone(), art: art.into() };
        let moveset = self.time(&source)?;
        self.take_up(&moveset, source);
        Ok(moveset)
    }

    /// Puts a table in place of the one with its name, in every moveset that was made from that and
    /// in mid-fight. In a game the app does this when the file changes.
    ///
    /// # Errors
    /// If it does not fit the animations. Nothing has changed then.
    pub fn reload_skills(&mut self, skills: &Skills) -> Result<(), SkillError> {
        self.retime(|old| {
            let is_it = old.skills.name() == skills.name();
            is_it.then(|| Source { skills: skills.clone(), art: old.art.clone() })
        })
    }

    /// Points the fighters that a rewind has brought back at their movesets and processors.
    pub(crate) fn link_fighters(&mut self) {
        if self.is_rewinding() && self.entities.resource::<Library>().is_some() {
            self.with_library(|stage, Library { movesets, processors, .. }| {
                stage.combat().link(movesets);
                let fighters = stage.entities.iter_mut::<Fighter>();
                fighters.for_each(|(_, fighter)| fighter.link(movesets, processors));
            });
        }
    }

    pub(super) fn with_library<T>(
        &mut self,
        visit: impl FnOnce(&mut Self, &mut Library) -> T,
    ) -> T {
        if self.entities.resource::<Library>().is_none() {
            self.exempt_resource::<Library>();
        }
        self.with_resource(visit)
    }

    pub(super) fn retime(
        &mut self,
        renew: impl Fn(&Source) -> Option<Source>,
    ) -> Result<(), SkillError> {
        let sources = self.entities.resource::<Library>().into_iter().flat_map(|it| &it.sources);
        let renewed = sources.flatten().filter_map(|old| renew(old));
        let timed: Vec<_> =
            renewed.map(|it| Ok((self.time(&it)?, it))).collect::<Result<_, _>>()?;
        if !timed.is_empty() {
            self.clear_history();
        }
        timed.into_iter().for_each(|(moveset, source)| self.take_up(&moveset, source));
        Ok(())
    }

    fn time(&self, Source { skills, art }: &Source) -> Result<Moveset, SkillError> {
        let mut name = format!("{}@{}", skills.name(), art.name);
        if art.scale != 1.0 {
            name = format!("{name}*{}", art.scale);
        }
        skills.moveset_named(name, self.dt.recip().round() as u32, &art.timings())
    }

    fn take_up(&mut self, moveset: &Moveset, source: Source) {
        self.with_library(|_, library| library.keep(moveset, Some(Arc::new(source))));
        self.combat().link(std::slice::from_ref(moveset));
        self.entities.iter_mut::<Fighter>().for_each(|(_, fighter)| fighter.reload(moveset));
    }
}
