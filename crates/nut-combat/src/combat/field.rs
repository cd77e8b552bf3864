use std::ops::Range;

use nut_components::Entity;
use nut_math::Vec2;

use crate::grid::Grid;
use crate::{Fighter, Flags, Until, Viewpoint};

/// How fast two fighters that overlap are eased apart, in pixels a second.
const PARTING_SPEED: f32 = 180.0;
/// The size of a cell of the grid, in radii of an average fighter.
const CELL_RADII: f32 = 6.0;

/// Where everyone was at one moment. Fighters look at this and not at each other, so the order in
/// which they act does not matter.
#[derive(Default)]
pub(crate) struct Field {
    pub view: Viewpoint,
    /// One for each fighter, in the same order.
    pub(super) all: Vec<Presence>,
    /// What must be added to each one's stride to keep it out of the others.
    pub(super) pushes: Vec<Vec2>,
    grid: Grid,
    largest_radius: f32,
    longest_stride: f32,
    hurt_reach: f32,
}

pub(crate) struct Presence {
    pub id: Entity,
    pub position: Vec2,
    pub radius: f32,
    team: u32,
    is_standing: bool,
    facing: Vec2,
    stride: Vec2,
    /// The seconds that it moves for on this tick.
    dt: f32,
    /// The heights at which it is in another's way. Empty if it never is.
    solid: Range<f32>,
}

impl Presence {
    pub fn is_enemy_of(&self, id: Entity, team: u32) -> bool {
        self.is_standing && self.id != id && (team == 0 || team != self.team)
    }
}

impl Field {
    /// `also` sees each fighter and its number, which spares the caller a pass of its own.
    pub(super) fn survey(
        &mut self,
        fighters: &[Fighter],
        view: Viewpoint,
        mut also: impl FnMut(usize, &Fighter),
    ) {
        (self.view, self.largest_radius, self.hurt_reach) = (view, 0.0, 0.0);
        self.longest_stride = 0.0;
        self.all.clear();
        let mut radii = 0.0;
        for (index, fighter) in fighters.iter().enumerate() {
            also(index, fighter);
            let radius = fighter.radius();
            radii += radius.max(1.0);
            self.largest_radius = self.largest_radius.max(radius);
            self.hurt_reach = self.hurt_reach.max(fighter.moveset.0.hurt_reach * fighter.scale);
            self.all.push(Presence {
                id: fighter.id.expect("its host has enrolled it"),
                position: fighter.position(),
                radius,
                team: fighter.team,
                is_standing: !fighter.is_defeated(),
                facing: fighter.facing(),
                stride: Vec2::ZERO,
                dt: 0.0,
                solid: 0.0..0.0,
            });
        }
        let places = self.all.iter().map(|it| view.on_floor(it.position));
        self.grid.fill(radii / fighters.len().max(1) as f32 * CELL_RADII, places);
    }

    pub fn index_of(&self, id: Entity) -> Option<usize> {
        self.all.binary_search_by_key(&id, |it| it.id).ok()
    }

    /// The target that a fighter has chosen, or else the nearest enemy, if it can see that one.
    pub fn target_of(&self, fighter: &Fighter) -> Option<&Presence> {
        if let Some(target) = fighter.target {
            return self.visible_to(fighter, target);
        }
        let mut best: Option<((f32, f32), &Presence)> = None;
        self.around(fighter.position(), Vec2::splat(fighter.stats().sight), |index| {
            let other = &self.all[index];
            let between = other.position - fighter.position();
            // Of two that are equally near, the one ahead.
            let rank = (between.length_squared(), -between.dot(fighter.facing()));
            if sees(fighter, other) && best.is_none_or(|(least, _)| rank < least) {
                best = Some((rank, other));
            }
        });
        best.map(|(_, nearest)| nearest)
    }

    pub fn visible_to(&self, fighter: &Fighter, target: Entity) -> Option<&Presence> {
        Some(&self.all[self.index_of(target)?]).filter(|other| sees(fighter, other))
    }

    /// Visits everyone whose hurtboxes may lie within `reach` of a place.
    pub(super) fn within_reach(&self, place: Vec2, reach: Vec2, mut visit: impl FnMut(usize)) {
        let reach = reach + self.hurt_reach;
        self.around(place, reach, |index| {
            // Most of a cell is out of reach, and a visit costs a trip to the fighter's memory.
            let between = self.view.on_floor(self.all[index].position - place);
            if between.abs().cmple(reach + 1.0).all() {
                visit(index);
            }
        });
    }

    /// Notes where a fighter means to go.
    pub(super) fn announce(&mut self, index: usize, fighter: &Fighter) {
        let is_lying = fighter.until() == Some(Until::Time) && fighter.is_invulnerable();
        let is_ghost = fighter.active_flags().has(Flags::NO_COLLISION);
        let own = &mut self.all[index];
        (own.stride, own.dt) = (fighter.motor.stride, fighter.dt);
        if own.is_standing && !is_lying && !is_ghost && !fighter.is_tossed() {
            let feet = self.view.ground(own.position) + fighter.height();
            own.solid = feet..feet + fighter.stats().height * fighter.scale;
            self.longest_stride = self.longest_stride.max(own.stride.abs().max_element());
        }
    }

    /// Goes cell by cell, so that one fighter's neighbours are still at hand for the next.
    pub(super) fn find_pushes(&mut self) {
        self.pushes.resize(self.all.len(), Vec2::ZERO);
        for index in self.grid.by_cell() {
            self.pushes[index] = self.push_on(index);
        }
    }

    fn push_on(&self, index: usize) -> Vec2 {
        let own = &self.all[index];
        let mut push = Vec2::ZERO;
        if own.dt > 0.0 && !own.solid.is_empty() {
            let reach = own.stride.abs() + (own.radius + self.largest_radius + self.longest_stride);
            self.around(own.position, reach, |other| {
                if other != index {
                    push += self.push_from(own, &self.all[other], reach);
                }
            });
        }
        push
    }

    #[inline]
    fn push_from(&self, own: &Presence, other: &Presence, reach: Vec2) -> Vec2 {
        let before = self.view.on_floor(own.position - other.position);
        let is_level = own.solid.start.max(other.solid.start) < own.solid.end.min(other.solid.end);
        if before.abs().cmpgt(reach).any() || !is_level {
            return Vec2::ZERO;
        }
        // They part towards the sides that they came from, so a dash does not pass through.
        let by_id = if own.id < other.id { Vec2::NEG_X } else { Vec2::X };
        let away = (before.try_normalize()).or((other.facing - own.facing).try_normalize());
        let away = away.unwrap_or(by_id);
        let closing = own.stride - other.stride;
        let (after, apart) = (before + closing, own.radius + other.radius);
        let aside = away.perp_dot(after);
        if aside.abs() >= apart {
            return Vec2::ZERO;
        }
        let overlap = (apart * apart - aside * aside).sqrt() - away.dot(after);
        let most = closing.length() + PARTING_SPEED * own.dt;
        // One that is frozen cannot give way.
        away * (overlap.min(most).max(0.0) * own.dt / (own.dt + other.dt))
    }

    #[inline]
    fn around(&self, place: Vec2, reach: Vec2, visit: impl FnMut(usize)) {
        self.grid.around(self.view.on_floor(place), self.view.on_floor(reach), visit);
    }
}

fn sees(fighter: &Fighter, other: &Presence) -> bool {
    let sight = fighter.stats().sight;
    fighter.id.is_some_and(|id| other.is_enemy_of(id, fighter.team))
        && other.position.distance_squared(fighter.position()) <= sight * sight
}
