use std::fmt::Display;

use crate::error::nearest;
use crate::{Name, Problem, SkillError, SkillsBuilder};

/// Enough to go on with. Finding the nearest name for thousands would take long.
const MOST_PROBLEMS: usize = 100;

/// A part of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Stats,
    Skill,
    Stagger,
    Buff,
    Projectile,
}

/// Gathers a table's problems, each at the place where it was written.
pub(crate) struct Report<'a> {
    pub table: &'a SkillsBuilder,
    item: (Section, usize, Name),
    problems: Vec<Problem>,
}

impl<'a> Report<'a> {
    pub fn new(table: &'a SkillsBuilder) -> Self {
        Self { table, item: (Section::Stats, 0, Name::default()), problems: Vec::new() }
    }

    /// Says what the following problems are in.
    pub fn enter(&mut self, section: Section, index: usize, name: &Name) {
        self.item = (section, index, name.clone());
    }

    pub fn add(&mut self, field: &'static str, message: impl Display) {
        self.push(field, message, || None);
    }

    /// Reports a name that is not one of `names`.
    pub fn expect<'n>(
        &mut self,
        field: &'static str,
        what: &str,
        name: &str,
        names: impl Iterator<Item = &'n Name> + Clone,
    ) {
        if names.clone().all(|it| it != name) {
            let message = format_args!("there is no {what} {name:?}");
            self.push(field, message, || nearest(name, names.map(Name::as_str)));
        }
    }

    pub fn finish(mut self) -> Result<(), SkillError> {
        self.problems.dedup();
        if self.problems.is_empty() { Ok(()) } else { Err(SkillError(self.problems)) }
    }

    fn push(
        &mut self,
        field: &'static str,
        message: impl Display,
        nearest: impl FnOnce() -> Option<String>,
    ) {
        if self.problems.len() == MOST_PROBLEMS {
            return;
        }
        let (section, index, name) = &self.item;
        let item = match section {
            Section::Stats => "the fighter".to_owned(),
            Section::Skill => format!("skill {name:?}"),
            Section::Stagger => format!("stagger {name:?}"),
            Section::Buff => format!("buff {name:?}"),
            Section::Projectile => format!("projectile {name:?}"),
        };
        let at = |field| self.table.positions.get(&(*section, *index, field)).copied();
        self.problems.push(Problem {
            file: self.table.name.clone(),
            position: at(field).or_else(|| at("name")),
            message: format!("{field} of {item}: {message}"),
            nearest: nearest(),
        });
    }
}
