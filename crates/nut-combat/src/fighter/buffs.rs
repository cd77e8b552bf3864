use nut_components::Entity;
use serde::{Deserialize, Serialize};

use super::{Fighter, TICK};
use crate::shared::Shared;
use crate::{Buff, Damage, Name};

/// A buff on a fighter.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Worn {
    pub buff: Shared<Buff>,
    source: Option<Entity>,
    /// Since it was last given.
    time: u64,
    /// Since it last dealt its damage. Giving it again must not put that off for ever.
    pulse: u64,
}

/// Buffs.
impl Fighter {
    /// Gives it a buff of its table, or starts that one's time anew. Returns whether there is one.
    pub fn add_buff(&mut self, name: &str) -> bool {
        let buff = Shared::find(&self.moveset.0.buffs, name).cloned();
        buff.map(|buff| self.wear(buff, self.id)).is_some()
    }

    /// Ends a buff early. Returns whether it had it.
    pub fn remove_buff(&mut self, name: &str) -> bool {
        self.buffs.extract_if(.., |worn| worn.buff.name().is_like(name)).count() > 0
    }

    /// Whether it has a buff.
    pub fn has_buff(&self, name: &str) -> bool {
        self.buffs().any(|(it, _)| it.is_like(name))
    }

    /// Its buffs, each with the ticks that it has left.
    pub fn buffs(&self) -> impl Iterator<Item = (&Name, u32)> {
        let left =
            |worn: &Worn| worn.buff.duration.ticks().saturating_sub((worn.time / TICK) as u32);
        self.buffs.iter().map(move |worn| (worn.buff.name(), left(worn)))
    }

    pub(crate) fn wear(&mut self, buff: Shared<Buff>, source: Option<Entity>) {
        match self.buffs.iter_mut().find(|worn| worn.buff.name() == buff.name()) {
            Some(worn) => *worn = Worn { buff, source, time: 0, pulse: worn.pulse },
            None => self.buffs.push(Worn { buff, source, time: 0, pulse: 0 }),
        }
    }

    pub(super) fn age_buffs(&mut self) {
        self.buffs.retain_mut(|worn| {
            let end = u64::from(worn.buff.duration.ticks()) * TICK;
            let step = self.step.min(end.saturating_sub(worn.time));
            worn.time += step;
            if let Some(every) = worn.buff.every.as_ref().map(|it| u64::from(it.ticks()) * TICK) {
                worn.pulse += step;
                for _ in 0..worn.pulse / every {
                    self.pending.push(Damage { source: worn.source, ..worn.buff.damage.clone() });
                }
                worn.pulse %= every;
            }
            worn.time < end
        });
    }
}
