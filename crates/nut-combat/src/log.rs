use std::io;
use std::ops::{Bound, RangeBounds};

use nut_components::Entity;
use serde::{Deserialize, Serialize};

use crate::{Hit, Name, Outcome};

/// The latest hits of a fight. It is saved and rewound with the fight, so it is bounded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CombatLog {
    /// A ring, so that a new hit changes few of the bytes that a rewind history compares.
    hits: Vec<Hit>,
    oldest: usize,
    limit: usize,
}

/// Which hits of a [`CombatLog`] to show. Each method narrows it further.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct LogFilter {
    source: Option<Entity>,
    victim: Option<Entity>,
    either: Option<Entity>,
    cause: Option<Name>,
    outcome: Option<Outcome>,
    ticks: Option<(Bound<u64>, Bound<u64>)>,
}

impl CombatLog {
    /// The hits that it holds, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Hit> + Clone {
        let (newer, older) = self.hits.split_at(self.oldest.min(self.hits.len()));
        older.iter().chain(newer)
    }

    /// Those that pass a filter, oldest first.
    pub fn filter(&self, filter: LogFilter) -> impl DoubleEndedIterator<Item = &Hit> + Clone {
        self.iter().filter(move |hit| filter.passes(hit))
    }

    /// Writes those that pass a filter, one JSON object to a line.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_json_lines(&self, filter: LogFilter, mut to: impl io::Write) -> io::Result<()> {
        self.filter(filter).try_for_each(|hit| writeln!(to, "{}", hit.to_json()))
    }

    /// How many hits it holds.
    pub fn len(&self) -> usize {
        self.hits.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.hits.is_empty()
    }

    /// Forgets all hits.
    pub fn clear(&mut self) {
        self.hits.clear();
        self.oldest = 0;
    }

    /// Sets how many hits it keeps. The default is 256, and 0 turns it off.
    pub fn set_limit(&mut self, hits: usize) {
        let oldest = std::mem::take(&mut self.oldest).min(self.hits.len());
        self.hits.rotate_left(oldest);
        self.hits.drain(..self.hits.len().saturating_sub(hits));
        self.limit = hits;
    }

    pub(crate) fn push(&mut self, hit: &Hit) {
        if self.hits.len() < self.limit {
            self.hits.push(hit.clone());
        } else if let Some(oldest) = self.hits.get_mut(self.oldest) {
            *oldest = hit.clone();
            self.oldest = (self.oldest + 1) % self.hits.len();
        }
    }
}

impl Default for CombatLog {
    fn default() -> Self {
        Self { hits: Vec::new(), oldest: 0, limit: 256 }
    }
}

impl Hit {
    /// One line of JSON: `"version": 1`, and the fields of this struct under their own names.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            version: u32,
            #[serde(flatten)]
            hit: &'a Hit,
        }
        serde_json::to_string(&Line { version: 1, hit: self }).expect("all its keys are texts")
    }
}

impl LogFilter {
    /// Passes every hit.
    pub fn all() -> Self {
        Self::default()
    }

    /// Only those that a fighter dealt.
    pub fn by(self, fighter: Entity) -> Self {
        Self { source: Some(fighter), ..self }
    }

    /// Only those that a fighter took.
    pub fn on(self, fighter: Entity) -> Self {
        Self { victim: Some(fighter), ..self }
    }

    /// Only those that a fighter dealt or took.
    pub fn involving(self, fighter: Entity) -> Self {
        Self { either: Some(fighter), ..self }
    }

    /// Only those of a skill, a projectile or a buff.
    pub fn with_cause(self, name: impl Into<Name>) -> Self {
        Self { cause: Some(name.into()), ..self }
    }

    /// Only those with an outcome.
    pub fn with_outcome(self, outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    /// Only those on some ticks.
    pub fn during(self, ticks: impl RangeBounds<u64>) -> Self {
        Self { ticks: Some((ticks.start_bound().cloned(), ticks.end_bound().cloned())), ..self }
    }

    /// Whether it lets a hit through.
    pub fn passes(&self, hit: &Hit) -> bool {
        let damage = &hit.damage;
        let mut causes = [&damage.skill, &damage.projectile, &damage.buff].into_iter().flatten();
        self.source.is_none_or(|it| damage.source == Some(it))
            && self.victim.is_none_or(|it| hit.victim == it)
            && self.either.is_none_or(|it| hit.victim == it || damage.source == Some(it))
            && self.cause.as_ref().is_none_or(|cause| causes.any(|it| it.is_like(cause)))
            && self.outcome.is_none_or(|it| hit.outcome == it)
            && self.ticks.is_none_or(|it| it.contains(&hit.tick))
    }
}
