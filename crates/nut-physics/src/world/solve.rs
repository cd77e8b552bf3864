//! The second phase: forces, contacts and joints become motion.

use nut_math::Vec2;
use nut_math::glam::vec4;

use super::narrow::swept;
use super::{Phase, World};
use crate::BodyKind;
use crate::body::change;
use crate::solver::{SubStep, linear};
use crate::tuning::{AHEAD, NEAR, SLEEP_SPEED};

impl World {
    /// The second phase of a [`step`](Self::step): integrates forces, resolves contacts and joints
    /// with friction, moves the bodies and pushes overlaps apart. Characters move last.
    ///
    /// # Panics
    /// Unless [`collide`](Self::collide) was the last phase.
    #[track_caller]
    pub fn solve(&mut self) {
        self.begin_phase(Phase::Solve, Phase::Solve);
        self.integrate_scripted();
        self.refresh_meetings();
        self.scratch.phase = Phase::Report;
        self.free_mounts();
        self.hide_seams();

        let (count, dt) = (self.state.sub_steps, self.scratch.dt);
        let step = SubStep { seconds: dt / count as f32, rate: count as f32 / dt, count };
        self.gather_bodies(step);
        let (state, scratch) = (&mut self.state, &mut self.scratch);
        if dt > 0.0 {
            let meetings = &mut scratch.meetings;
            let crew = scratch.threads.crew_for(meetings.len());
            scratch.solver.solve(meetings, &mut state.joints, &state.bodies, step, crew);
        }
        self.note_detours();
        self.find_bulldozed();
        self.scratch.fast.clear();
        for row in 0..self.scratch.solver.bodies.slots.len() {
            self.move_body(row);
        }
        self.stop_tunnelling();
        self.slow_bulldozed();
        for index in 0..self.scratch.characters.len() {
            let slot = self.scratch.characters[index];
            if dt * self.state.bodies[slot].clock() > 0.0 {
                self.move_character(slot);
            } else {
                self.carry_frozen(slot);
            }
        }
    }

    /// Asks each behaviour what its body's velocity would become. The solver spreads that change
    /// over its sub-steps, as it does gravity.
    fn integrate_scripted(&mut self) {
        self.scratch.driven.clear();
        let mut next = self.state.scripted.next(0);
        while let Some(slot) = next {
            let (body, gravity) = (&self.state.bodies[slot], self.state.gravity);
            let dt = self.scratch.dt * body.clock();
            let solved = self.state.awake.contains(slot) && body.kind() != BodyKind::Character;
            if let Some(behavior) = body.behavior().filter(|_| solved && dt > 0.0) {
                let body = self.lend(slot);
                let (velocity, spin) = (body.velocity(), body.angular_velocity());
                behavior.integrate(body, gravity, dt);
                let (gain, turn) = (body.velocity() - velocity, body.angular_velocity() - spin);
                body.store_velocity(velocity, if body.rotates() { spin } else { 0.0 });
                // Gathering speed is no reason to stay awake.
                body.unchanged |= change::SPEED;
                let turn = if body.rotates() { turn } else { 0.0 };
                self.settle();
                self.scratch.driven.push((slot, vec4(gain.x, gain.y, turn, 0.0)));
            }
            next = self.state.scripted.next(slot + 1);
        }
    }

    fn gather_bodies(&mut self, step: SubStep) {
        let (state, scratch) = (&mut self.state, &mut self.scratch);
        let bodies = &mut scratch.solver.bodies;
        bodies.clear(state.ids.slots());
        scratch.characters.clear();
        for slot in state.awake.iter() {
            let body = &mut state.bodies[slot];
            let runs = scratch.dt * body.clock() > 0.0;
            if body.kind() == BodyKind::Character {
                scratch.characters.push(slot);
                if runs {
                    continue;
                }
            } else if runs {
                bodies.add(slot, body, state.gravity, step.seconds);
            }
            (body.motion.force, body.motion.torque) = (Vec2::ZERO, 0.0);
        }
        for &(slot, gain) in &scratch.driven {
            bodies.drive(slot, gain / state.sub_steps as f32);
        }
        bodies.seal();
    }

    #[inline]
    fn move_body(&mut self, row: usize) {
        let (solved, dt) = (&self.scratch.solver.bodies, self.scratch.dt);
        let slot = solved.slots[row];
        self.state.prefetch_body(slot as usize + AHEAD);
        let body = &mut self.state.bodies[slot];
        let local_dt = dt * body.clock();
        let velocity = solved.velocities[row + 1] / body.clock();
        let (mut shift, dynamic) = (solved.shifts[row + 1], body.kind() == BodyKind::Dynamic);
        if dynamic && !solved.is_held(row + 1) {
            // Each sub-step moved it at its final speed. In free flight the mean speed is exact.
            let start = body.velocity().extend(body.angular_velocity()).extend(0.0);
            shift -= (velocity - start) * (0.5 * local_dt / self.state.sub_steps as f32);
        }
        let (mut travel, mut turn) = (linear(shift), shift.z);
        if !(velocity + shift).is_finite() {
            log::warn!("a body was stopped, because the forces on it were too great to work out");
            (travel, turn) = (Vec2::ZERO, 0.0);
            body.store_velocity(Vec2::ZERO, 0.0);
        } else {
            body.store_velocity(linear(velocity), velocity.z);
        }

        let (distance, motion) = (travel.length(), &mut body.motion);
        let furthest = distance + turn.abs() * body.mass.radius;
        let speed = motion.velocity.length() + motion.spin.abs() * body.mass.radius;
        let calm = SLEEP_SPEED.max(motion.epsilon);
        let resting = speed < calm && furthest < calm * local_dt;
        motion.rest_time = if resting { motion.rest_time + local_dt } else { 0.0 };
        if furthest == 0.0 || (dynamic && furthest < body.epsilon() * local_dt) {
            (travel, turn) = (Vec2::ZERO, 0.0);
        } else {
            body.displace(travel, turn);
            self.state.moving.insert(slot);
        }

        // Contacts cover the path that was predicted. A fast body that left it needs a second look.
        let limit = 0.5 * body.mass.thickness;
        if dynamic && distance > limit {
            let part = self.state.parts.get(self.state.first_parts[slot as usize]);
            if part.is_some_and(|part| part.travel.distance(travel) > 0.5 * limit) {
                self.scratch.fast.push(slot);
            }
        }
        self.place_parts(slot, travel, turn);
    }

    /// Moves a body's parts to where it has arrived, with pairs for all that it passed.
    #[inline(always)]
    pub(super) fn place_parts(&mut self, slot: u32, travel: Vec2, turn: f32) {
        self.update_parts(slot, |part, body| {
            part.follow(body);
            (part.travel, part.swing) = (travel, turn.abs() * part.traits.lever);
            swept(part.placed().bounds(), -travel).grown(NEAR)
        });
    }
}
