use serde::{Deserialize, Serialize};

use super::{Command, Pipeline};
use crate::fighter::TICK;
use crate::shared::Shared;
use crate::{Fighter, Moveset, Name, Skill, Stance, Timeline};

/// A skill that has ended, and whose combos are still open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Chain {
    last: Shared<Timeline>,
    has_hit: bool,
    time: u64,
}

impl Chain {
    pub(super) fn link(&mut self, movesets: &[Moveset]) {
        self.last.link(movesets, |it| &it.timelines);
    }
}

impl Pipeline {
    pub fn open_chain(&mut self, last: &Shared<Timeline>, has_hit: bool) {
        let is_open = !last.skill.combos.is_empty() && last.skill.combo_window.ticks() > 0;
        self.chain = is_open.then(|| Chain { last: last.clone(), has_hit, time: 0 });
    }

    pub(super) fn age_chain(&mut self, step: u64) {
        self.chain.take_if(|chain| {
            chain.time += step;
            chain.time >= u64::from(chain.last.skill.combo_window.ticks()) * TICK
        });
    }
}

impl Fighter {
    /// Turns the button into a skill.
    pub(super) fn combo(&self, command: &mut Command) {
        if command.skill.is_some() {
            return;
        }
        let skill = match (&command.button, &command.held) {
            (Some(button), _) => (self.on_button(button, |it| it.stance == Stance::Cancel))
                .or_else(|| self.next_in_chain(button))
                .or_else(|| self.on_button(button, |_| true)),
            (None, Some(held)) => {
                self.on_button(held, |it| it.is_held && self.skill() != Some(&it.name))
            }
            (None, None) => None,
        };
        command.skill = skill.map(|skill| skill.name.clone());
    }

    /// Whether it is where the skill can start.
    pub(crate) fn fits(&self, skill: &Skill) -> bool {
        match skill.stance {
            Stance::Ground => !self.is_airborne(),
            Stance::Air => self.is_airborne(),
            Stance::Any => true,
            Stance::Cancel => {
                self.skill().or(self.stagger()).is_some_and(|it| skill.lists(it, self.phase()))
            }
        }
    }

    pub(super) fn on_button(
        &self,
        button: &Name,
        is_wanted: impl Fn(&Skill) -> bool,
    ) -> Option<&Skill> {
        let mut skills = self.moveset.timelines().map(|timeline| &timeline.skill);
        let is_on = |skill: &Skill| skill.button.as_ref().is_some_and(|it| it.is_like(button));
        skills.find(|it| is_wanted(it) && self.fits(it) && is_on(it))
    }

    fn next_in_chain(&self, button: &Name) -> Option<&Skill> {
        let current = self.timeline().map(|timeline| (timeline, self.progress.has_hit));
        let ended = || self.pipeline.chain.as_ref().map(|chain| (&*chain.last, chain.has_hit));
        let (last, has_hit) = current.or_else(ended)?;
        let open =
            last.skill.combos.iter().filter(|it| it.button.is_like(button) && it.is_open(has_hit));
        let skills = open.filter_map(|combo| self.moveset.timeline(&combo.skill));
        skills.map(|timeline| &timeline.skill).find(|skill| self.fits(skill))
    }
}
