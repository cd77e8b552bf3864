use nut_components::Entity;
use nut_math::vec2;
use nut_timescale::{Clocks, ZoneId};
use serde::{Deserialize, Serialize};

use super::Combat;
use crate::fighter::TICK;
use crate::shared::Shared;
use crate::{Fighter, LiveBox, Moveset, Name, Projectile};

/// A [`Projectile`] in flight. It runs on the global clock, and outlives whoever fired it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shot {
    /// Counts the shots of a fight, from 0.
    pub number: u64,
    /// Who fired it.
    pub owner: Entity,
    /// Where it is.
    pub hitbox: LiveBox,
    pub(super) projectile: Shared<Projectile>,
    pub(super) moveset: Moveset,
    pub(super) owner_name: Name,
    pub(super) team: u32,
    pub(super) skill: Option<Name>,
    /// Whom it has met, and how many of those it did not miss.
    pub(super) struck: Vec<Entity>,
    pub(super) hits: u32,
    /// How far it flew on this tick.
    travel: f32,
    time: u64,
}

impl Shot {
    /// What kind it is.
    pub fn projectile(&self) -> &Projectile {
        &self.projectile
    }

    /// The moveset that it is from.
    pub fn moveset(&self) -> &Moveset {
        &self.moveset
    }

    /// All that it passed through on this tick, so that a fast one skips nobody.
    pub(super) fn swept(&self) -> LiveBox {
        let LiveBox { center, facing, half_size, .. } = self.hitbox;
        let half = self.travel / 2.0;
        LiveBox {
            center: center - facing * half,
            half_size: half_size + vec2(half, 0.0),
            ..self.hitbox
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.hits > self.projectile.pierces
    }

    pub(super) fn link(&mut self, movesets: &[Moveset]) {
        self.projectile.link(movesets, |it| &it.projectiles);
        self.moveset.link(movesets);
    }
}

impl Combat {
    pub(super) fn shoot(&mut self, projectile: &Shared<Projectile>, fighter: &Fighter) {
        let Some(owner) = fighter.id else { return };
        self.shots.push(Shot {
            number: self.shots_fired,
            owner,
            hitbox: fighter.place(&projectile.hitbox),
            projectile: projectile.clone(),
            moveset: fighter.moveset.clone(),
            owner_name: fighter.name.clone(),
            team: fighter.team,
            skill: fighter.skill().cloned(),
            struck: Vec::new(),
            hits: 0,
            travel: 0.0,
            time: 0,
        });
        self.shots_fired += 1;
    }

    pub(super) fn fly_shots(&mut self, clocks: &Clocks) {
        let step = super::act::step_of(clocks, ZoneId::GLOBAL);
        self.shots.retain_mut(|shot| {
            shot.time += step;
            shot.travel = shot.projectile.speed * clocks.dt(ZoneId::GLOBAL);
            shot.hitbox.center += shot.hitbox.facing * shot.travel;
            shot.time < u64::from(shot.projectile.duration.ticks()) * TICK
        });
    }
}
