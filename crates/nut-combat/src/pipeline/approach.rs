use nut_components::Entity;
use nut_math::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Command;
use crate::combat::{Field, Presence};
use crate::{Fighter, Name, Viewpoint};

/// After so many seconds the target counts as lost: it is behind a wall, or just as fast.
const PATIENCE: f32 = 4.0;
/// How far inside its range a fighter aims, so that rounding does not leave it outside.
const MARGIN: f32 = 0.5;

/// A walk up to a target, with the skill to use on arriving.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Approach {
    skill: Name,
    target: Entity,
    seconds: f32,
}

impl Fighter {
    /// Puts a walk in place of a skill that is out of range, and the skill back once it is in
    /// range. It then gives the target's place.
    pub(super) fn approach(&mut self, command: &mut Command, field: &Field) -> Option<Vec2> {
        // A button that is merely still down from its press is no other input.
        let holds = |held: &Name| self.on_button(held, |it| it.is_held).is_some();
        let is_steered = command.is_pushed() || command.held.as_ref().is_some_and(holds);
        if !self.is_ready() || self.is_airborne() || is_steered {
            self.pipeline.approach = None;
            return None;
        }
        let mut approach = match &command.skill {
            Some(skill) => {
                self.moveset
                    .timeline(skill)
                    .filter(|it| it.skill.range > 0.0 && self.fits(&it.skill))?;
                Approach { skill: skill.clone(), target: field.target_of(self)?.id, seconds: 0.0 }
            }
            None => self.pipeline.approach.take().filter(|it| it.seconds < PATIENCE)?,
        };
        let target = field.visible_to(self, approach.target)?;
        let range = self.moveset.timeline(&approach.skill)?.skill.range;
        let Some(way) = self.way_to(target, range, field.view) else {
            command.skill = Some(approach.skill);
            return Some(target.position);
        };
        let full_stride = self.stats().speed * self.dt;
        if full_stride > 0.0 {
            *command = Command {
                direction: (way / full_stride).clamp_length_max(1.0),
                ..Command::default()
            };
            approach.seconds += self.dt;
            (self.pipeline.buffer, self.pipeline.approach) = (None, Some(approach));
        }
        None
    }

    /// The way to where the target is in range, or `None` if it is already.
    fn way_to(&self, target: &Presence, range: f32, view: Viewpoint) -> Option<Vec2> {
        let touching = self.radius() + target.radius;
        let reach = (range * self.scale + target.radius).max(touching + 2.0 * MARGIN);
        let between = view.on_floor(target.position - self.position());
        if view == Viewpoint::TopDown {
            return (between.length() > reach)
                .then(|| between - between.normalize() * (reach - MARGIN));
        }
        let is_in_lane = between.y.abs() <= target.radius.max(MARGIN);
        let beside = between.x.abs().max(touching).min(reach - MARGIN).copysign(between.x);
        (between.x.abs() > reach || !is_in_lane).then(|| between - vec2(beside, 0.0))
    }
}
