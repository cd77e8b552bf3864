//! The first phase: find what touches, and what will before the step is out.

use nut_math::glam::vec4;
use nut_math::{Rect, Vec2, prefetch};

use super::{Phase, Scratch, World, one_way, seams};
use crate::error::check;
use crate::geometry::{Manifold, collide, sweep};
use crate::lanes::{Kernel, Lanes};
use crate::pairs::{Grip, Pair};
use crate::part::Part;
use crate::solver::Meeting;
use crate::store::Pool;
use crate::tuning::{AHEAD, MAX_SPEED, NEAR};
use crate::{BodyKind, PendingContact};

impl World {
    /// The first phase of a [`step`](Self::step) of `dt` seconds: finds the contacts, which
    /// [`pending_contacts`](Self::pending_contacts) can then veto or change.
    ///
    /// # Panics
    /// If the last step was not finished.
    #[track_caller]
    pub fn collide(&mut self, dt: f32) {
        self.begin_phase(Phase::Collide, Phase::Solve);
        self.scratch.dt = match check("time step", dt, 0.0..=1.0) {
            Ok(dt) if dt > 1e-6 => dt,
            Ok(_) => 0.0,
            Err(error) => {
                log::warn!("the world stands still for this step: {error}");
                0.0
            }
        };
        self.prepare_joints();
        let mut next = self.state.awake.next(0);
        while let Some(slot) = next {
            self.state.prefetch_body(slot as usize + AHEAD);
            self.predict(slot, |_| 0.0);
            next = self.state.awake.next(slot + 1);
        }
        self.predict_motors();

        let scratch = &mut self.scratch;
        scratch.grounded.clear();
        scratch.stale_meetings = false;
        scratch.pending.clear();
        if !self.examine_on_threads() {
            self.scratch.meetings.clear();
            self.scratch.pending.extend(self.state.pairs.active.iter());
        }
        self.examine_pending();
    }

    /// The contacts between [`collide`](Self::collide) and [`solve`](Self::solve), to veto or
    /// change. At other times there are none. Sensors and characters' own moves are not among them.
    ///
    /// ```
    /// # use nut_physics::{Body, Collider, World};
    /// # let mut world = World::new();
    /// # let belt = world.add(Body::fixed(Collider::aabb(100.0, 10.0)))?;
    /// world.collide(1.0 / 60.0);
    /// for mut contact in world.pending_contacts().filter(|contact| contact.involves(belt)) {
    ///     contact.set_surface_speed(60.0);
    /// }
    /// world.solve();
    /// world.report();
    /// # Ok::<(), nut_physics::PhysicsError>(())
    /// ```
    pub fn pending_contacts(&mut self) -> impl Iterator<Item = PendingContact<'_>> {
        let open = self.scratch.phase == Phase::Solve;
        if open {
            self.refresh_meetings();
        }
        let state = &self.state;
        self.scratch.meetings.iter_mut().take_while(move |_| open).map(|meeting| PendingContact {
            bodies: meeting.bodies.map(|slot| state.id_of(slot)),
            owners: meeting.bodies.map(|slot| state.bodies[slot].owner()),
            meeting,
        })
    }

    /// Works out where a body's parts are heading, with `more_swing` for what velocity cannot tell.
    #[inline]
    pub(super) fn predict(&mut self, slot: u32, more_swing: impl Fn(&Part) -> f32) {
        let body = &self.state.bodies[slot];
        // A character moves after the solver, to which it is a wall.
        let dt =
            if body.kind() == BodyKind::Character { 0.0 } else { self.scratch.dt * body.clock() };
        let (acceleration, angular) = body.total_acceleration(self.state.gravity);
        let limit = Vec2::splat(MAX_SPEED);
        let travel = (body.velocity() + acceleration * dt).clamp(-limit, limit) * dt;
        let turn = ((body.angular_velocity() + angular * dt) * dt).abs().min(2.0);
        self.update_parts(slot, |part, _| {
            (part.travel, part.swing) = (travel, turn * part.traits.lever + more_swing(part));
            swept(part.placed().bounds(), travel).grown(NEAR + part.swing)
        });
    }

    /// Catches up with what was added, removed or woken since the contacts were found.
    pub(super) fn refresh_meetings(&mut self) {
        self.settle();
        self.drop_stale_meetings();
        let pairs = &self.state.pairs;
        self.scratch.pending.retain(|&index| pairs.active.contains(index));
        self.scratch.pending.sort_unstable();
        self.scratch.pending.dedup();
        self.examine_pending();
    }

    pub(super) fn drop_stale_meetings(&mut self) {
        let (state, scratch) = (&self.state, &mut self.scratch);
        if std::mem::take(&mut scratch.stale_meetings) {
            // A new pair in the same slot has no grip yet.
            let pair_of = |meeting: &Meeting| state.pairs.pool.get(meeting.pair);
            scratch.meetings.retain(|meeting| pair_of(meeting).is_some_and(|it| it.grip.is_some()));
            scratch.grounded.clear();
            for (index, meeting) in (0..).zip(&scratch.meetings) {
                let [first, second] = state.pairs.pool[meeting.pair].parts;
                if !state.parts[first].is_dynamic() {
                    scratch.grounded.push((second, index));
                }
            }
        }
    }

    fn examine_pending(&mut self) {
        self.scratch.solver.simd.run(ExaminePending(self));
    }

    /// Looks at a pair. If it has a meeting, `keep` must see that that gets the number `place`.
    #[inline(always)]
    pub(super) fn examine(
        &mut self,
        index: u32,
        place: usize,
        keep: impl FnOnce(&mut Scratch, Meeting),
    ) {
        let (state, scratch) = (&mut self.state, &mut self.scratch);
        let pair = &mut state.pairs.pool[index];
        let (a, b) = (&state.parts[pair.parts[0]], &state.parts[pair.parts[1]]);
        let a_awake = a.traits.kind != BodyKind::Character && state.awake.contains(a.body);
        let b_awake = state.awake.contains(b.body);
        if !a_awake && !b_awake {
            return state.pairs.active.remove(index);
        }
        let plain = !(a.traits.one_way || b.traits.one_way);
        let found = if plain { approach(a, b) } else { one_way::approach(a, b, pair) };
        let found = found.filter(|(manifold, _)| {
            !(is_swing(a, b, manifold)
                && (state.is_out_of_reach(a, b) || state.is_out_of_reach(b, a)))
        });
        let pair = &mut state.pairs.pool[index];
        let Some((manifold, ahead)) = found else {
            pair.grip = None;
            if !a.roomy.overlaps(b.roomy) {
                self.remove_pair(index);
            } else if pair.touch.is_some() {
                state.end_touch(index);
            }
            return;
        };
        if !a.is_dynamic() {
            scratch.grounded.push((pair.parts[1], place as u32));
        }
        keep(scratch, meeting(index, [a, b], &manifold, ahead, &mut pair.grip));
        let sleeper = if b_awake { (!a_awake && a.is_dynamic()).then_some(a) } else { Some(b) };
        if let Some(body) = sleeper.map(|part| part.body) {
            self.wake(body);
        }
    }
}

/// It computes in no lanes, but gains from the shorter code of the widest instruction set.
struct ExaminePending<'a>(&'a mut World);

impl Kernel for ExaminePending<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        // Waking a body adds to the list.
        let (world, mut done) = (self.0, 0);
        while let Some(&index) = world.scratch.pending.get(done) {
            prefetch(&world.state.pairs.pool.slots, index as usize + 3 * AHEAD);
            let ahead = world.scratch.pending.get(done + AHEAD);
            let pair = ahead.and_then(|&index| world.state.pairs.pool.get(index));
            prefetch_parts(pair, &world.state.parts);
            let place = world.scratch.meetings.len();
            world.examine(index, place, |scratch, meeting| scratch.meetings.push(meeting));
            done += 1;
        }
        world.scratch.pending.clear();
    }
}

/// A pair's parts lie anywhere in memory, and in a large world waiting for them is half the work.
#[inline(always)]
pub(super) fn prefetch_parts(pair: Option<&Pair>, parts: &Pool<Part>) {
    if let Some(&Pair { parts: [a, b], .. }) = pair {
        prefetch(&parts.slots, a as usize);
        prefetch(&parts.slots, b as usize);
    }
}

/// Whether two parts that are still apart may meet only because one of them turns.
#[inline(always)]
pub(super) fn is_swing(a: &Part, b: &Part, manifold: &Manifold) -> bool {
    manifold.separation > NEAR && a.swing.max(b.swing) > NEAR
}

#[inline]
pub(super) fn swept(bounds: Rect, travel: Vec2) -> Rect {
    Rect { min: bounds.min + travel.min(Vec2::ZERO), max: bounds.max + travel.max(Vec2::ZERO) }
}

/// How two parts meet in this step, if they do, and how far `b` moves against `a` until then.
///
/// A contact for parts that are still apart is taken where they would hit. That stops fast bodies
/// at the right spot and with the right normal, and leaves alone those that only pass close by.
#[inline(always)]
pub(super) fn approach(a: &Part, b: &Part) -> Option<(Manifold, Vec2)> {
    let (travel, swing) = (b.travel - a.travel, a.swing + b.swing);
    let now = collide(a.placed(), b.placed(), NEAR + swing + travel.abs().element_sum())?;
    let (manifold, ahead) = if now.count > 0 && now.separation <= NEAR + swing {
        (now, Vec2::ZERO)
    } else if now.separation + now.normal.dot(travel) > swing {
        return None;
    } else {
        let (fraction, then) = sweep(a.placed(), b.placed(), travel, swing)?;
        (then, travel * fraction)
    };
    let manifold = seams::smooth_chain(a, b, ahead, manifold)?;
    (manifold.count > 0).then_some((manifold, ahead))
}

#[inline(always)]
pub(super) fn meeting(
    pair: u32,
    [a, b]: [&Part; 2],
    manifold: &Manifold,
    ahead: Vec2,
    grip: &mut Option<Grip>,
) -> Meeting {
    let Manifold { normal, mut points, mut gaps, .. } = *manifold;
    let reach = 4.0 * NEAR + a.swing + b.swing;
    let two_points = manifold.count == 2
        && (a.traits.turns || b.traits.turns)
        && (gaps[0] - gaps[1]).abs() < reach;
    if !two_points && manifold.count == 2 {
        (points, gaps) = ([manifold.point(); 2], [gaps[0].min(gaps[1]); 2]);
    }
    let old = grip.get_or_insert(Grip { pressure: [0.0; 2], friction: 0.0, two_points });
    let [first, second] = old.pressure;
    let pressure = match (old.two_points, two_points) {
        (true, false) => [first + second; 2],
        (false, true) if gaps[0] < gaps[1] => [first, 0.0],
        (false, true) => [0.0, first],
        _ => old.pressure,
    };
    let [at_rest, sliding, restitution] = a.traits.material.mix(&b.traits.material);
    let offset = (b.pose.position - a.pose.position) + (b.arm - a.arm) + ahead;
    let (p, q, closed) = (points[0] - a.arm, points[1] - a.arm, normal.dot(ahead));
    Meeting {
        surface: vec4(normal.x, normal.y, at_rest, sliding),
        frame: vec4(offset.x, offset.y, 0.0, old.friction),
        points: [
            vec4(p.x, p.y, gaps[0] - closed, pressure[0]),
            vec4(q.x, q.y, gaps[1] - closed, pressure[1]),
        ],
        pair,
        bodies: [a.body, b.body],
        restitution,
        origin: a.pose.position + a.arm,
        end_gap: f32::MAX,
        two_points,
        ..Meeting::NOTHING
    }
}
