//! A character's step. It comes after the solver, so platforms are already where they will be.

use nut_math::{Vec2, exact};

use super::slide::{Bump, Obstacle, Slide};
use super::{World, one_way};
use crate::character::Walker;
use crate::pairs::Role;
use crate::tuning::{NEAR, SLIVER};
use crate::{BodyKind, Support};

impl World {
    pub(super) fn move_character(&mut self, slot: u32) {
        let earlier = self.state.bodies[slot].velocity();
        let Some(dt) = self.accelerate_character(slot) else { return };
        let (state, body) = (&self.state, &self.state.bodies[slot]);
        let Some(&walker) = body.walker() else { return };
        let (start, velocity, settings) = (body.position(), body.velocity(), walker.settings);
        let ground = walker.ground.and_then(|ground| state.slot_of(ground.body));
        let foothold = ground.map(|ground| state.bodies[ground].pose().to_world(walker.foothold));
        let carried_to = foothold.map_or(start, |foothold| foothold + walker.stance);

        let rise = settings.up * settings.up.dot(velocity);
        let stride = (velocity - rise) * dt;
        let descent = settings.step_height + stride.length() * exact::tan(settings.max_slope);
        let knock = self.knock_on(slot, ground);
        let reach = start.distance(carried_to)
            + knock.map_or(0.0, |(_, push)| push.length())
            + velocity.abs().max(earlier.abs()).length() * dt
            + descent
            + 2.0 * NEAR;
        self.gather_obstacles(slot, reach, ground.map(|ground| (ground, carried_to - start)));

        let mut shoves = std::mem::take(&mut self.scratch.shoves);
        let mut slide =
            Slide::new(&self.state.parts, &self.scratch.obstacles, settings, velocity, &mut shoves);
        let on_foot = ground.is_some() && settings.up.dot(earlier + velocity) <= 0.0;
        if let Some(ground) = ground {
            slide.ride(carried_to - start, ground);
        }
        if let Some((pusher, push)) = knock {
            slide.ride(push, pusher);
        }
        slide.push_out();
        slide.walk(stride, on_foot);
        // At the mean of the speeds before and after gravity, a jump has the same arc on any clock.
        slide.fall(settings.up * settings.up.dot(earlier.midpoint(velocity)) * dt);
        if on_foot && slide.ground.is_none() {
            slide.ground = slide.settle(descent);
            if slide.ground.is_some() {
                slide.velocity -= rise;
            }
        }

        let met = [slide.ground, slide.wall, slide.ceiling];
        let (mut position, remaining) = (start + slide.shift, slide.velocity);
        let [stands_on, wall, ceiling] = met.map(|bump| bump.map(|bump| self.surface(&bump)));
        let mut walker = Walker { ground: stands_on, wall, ceiling, ..walker };
        if let Some(bump) = met[0] {
            // Keeping the old foothold while it stands still keeps rounding from adding up.
            let stands_still = stride == Vec2::ZERO && position.distance(carried_to) < SLIVER;
            if stands_still && Some(bump.body) == ground {
                position = carried_to;
            } else {
                let pose = self.state.bodies[bump.body].pose();
                walker.foothold = pose.to_local(bump.point);
                walker.stance = position - pose.to_world(walker.foothold);
            }
        }
        let body = &mut self.state.bodies[slot];
        body.displace(position - start, 0.0);
        body.store_velocity(remaining, 0.0);
        body.extra_mut().walker = Some(walker);
        self.place_parts(slot, position - start, 0.0);
        if position != start {
            self.state.moving.insert(slot);
            self.wake_neighbours(slot);
        }
        shoves.drain(..).for_each(|bump| self.shove(slot, velocity, &bump));
        self.scratch.shoves = shoves;
    }

    /// Adds gravity and forces, and gives the length of the step on the character's clock.
    fn accelerate_character(&mut self, slot: u32) -> Option<f32> {
        let (dt, gravity) = (self.scratch.dt, self.state.gravity);
        let body = self.lend(slot);
        let dt = dt * body.clock();
        let gravity = if body.walker()?.settings.up == Vec2::ZERO { Vec2::ZERO } else { gravity };
        match body.behavior() {
            Some(behavior) => behavior.integrate(body, gravity, dt),
            None => body.integrate(gravity, dt),
        }
        (body.motion.force, body.motion.torque) = (Vec2::ZERO, 0.0);
        self.settle();
        Some(dt)
    }

    pub(super) fn gather_obstacles(&mut self, slot: u32, reach: f32, carry: Option<(u32, Vec2)>) {
        self.update_parts(slot, |part, _| part.placed().bounds().grown(reach));
        self.scratch.obstacles.clear();
        self.for_pairs_of(slot, |world, index, pair| {
            let (state, side) = (&mut world.state, pair.side_of(slot));
            let obstacle = Obstacle { own: pair.parts[side], other: pair.parts[1 - side] };
            let (own, other) = (&state.parts[obstacle.own], &state.parts[obstacle.other]);
            // Seen from a platform that has moved already, the character began over here.
            let moved = carry.filter(|(ground, _)| *ground == other.body).map(|(_, by)| by);
            let began = own.placed().shifted(moved.unwrap_or(other.travel));
            let dropping = &mut state.pairs.pool[index].dropping;
            let solid = !other.traits.one_way || one_way::may_land(other, began, dropping);
            if pair.role != Role::Sensed && solid {
                world.scratch.obstacles.push(obstacle);
            }
        });
    }

    fn surface(&self, bump: &Bump) -> Support {
        let owner = self.state.bodies[bump.body].owner();
        Support { body: self.state.id_of(bump.body), owner, normal: bump.normal }
    }

    /// Gives a dynamic body the impulse of a dead collision with the character.
    fn shove(&mut self, slot: u32, velocity: Vec2, bump: &Bump) {
        let (character, other) = (&self.state.bodies[slot], &self.state.bodies[bump.body]);
        if other.kind() != BodyKind::Dynamic || other.clock() == 0.0 {
            return;
        }
        let [own_clock, clock] = [character.clock(), other.clock()];
        let rides = character.ground().is_some_and(|it| it.body.index() as u32 == bump.body);
        let escape = if rides { Vec2::ZERO } else { other.velocity_at(bump.point) * clock };
        let closing = bump.normal.dot(escape - velocity * own_clock);
        let arm = (bump.point - other.center_of_mass()).perp_dot(bump.normal);
        let give = character.inverse_mass() * own_clock * own_clock
            + (other.inverse_mass() + other.inverse_inertia() * arm * arm) * clock * clock;
        let mut impulse = closing / give * clock;
        if clock < own_clock && !rides {
            // A slowed body never gets out of the way, and would be shoved faster on every step.
            let lag = bump.normal.dot(other.velocity_at(bump.point) - velocity);
            impulse =
                impulse.min(lag / (other.inverse_mass() + other.inverse_inertia() * arm * arm));
        }
        if impulse > 0.0 {
            self.lend(bump.body).apply_impulse_at(-bump.normal * impulse, bump.point);
            self.settle();
        }
    }
}
