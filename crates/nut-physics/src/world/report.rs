//! The third phase: what happened becomes events, hooks run, and resting bodies fall asleep.

use super::{Phase, World, detours, one_way};
use crate::geometry::{Manifold, collide};
use crate::pairs::{Role, Touch};
use crate::tuning::TOUCHING;

impl World {
    /// The last phase of a [`step`](Self::step): checks sensors, makes the
    /// [`contacts`](Self::contacts), runs the [`Behavior`](crate::Behavior) hooks, and puts resting
    /// bodies to sleep.
    ///
    /// # Panics
    /// Unless [`solve`](Self::solve) was the last phase.
    #[track_caller]
    pub fn report(&mut self) {
        self.begin_phase(Phase::Report, Phase::Collide);
        self.drop_stale_meetings();
        self.state.steps += 1;
        self.state.ids.tick();
        self.state.joint_ids.tick();
        self.remember_meetings();
        let mut next = self.state.pairs.watched.next(0);
        while let Some(index) = next {
            self.watch(index);
            next = self.state.pairs.watched.next(index + 1);
        }
        self.state.publish_events();
        self.sleep_resting_islands();
        self.run_hooks();
        std::mem::swap(&mut self.state.moved, &mut self.state.moving);
        self.state.moving.clear();
    }

    /// Looks at a pair that the solver does not, now that both have moved.
    fn watch(&mut self, index: u32) {
        let state = &mut self.state;
        let pair = &state.pairs.pool[index];
        let [a, b] = pair.parts.map(|part| &state.parts[part]);
        let (origin, parted) = (a.pose.position, !a.roomy.overlaps(b.roomy));
        let idle = !state.awake.contains(a.body) && !state.awake.contains(b.body);
        let mut crossed = None;
        let touching = if pair.role == Role::Sensed {
            let now = collide(a.placed(), b.placed(), 0.0).filter(|it| it.separation < 0.0);
            if now.is_none() && pair.touch.is_none() {
                crossed = detours::crossing(a, b, &self.scratch.detours);
            }
            now
        } else {
            let stands = |it: &Manifold| {
                let on_top = it.normal.dot(one_way::top_of(a)) >= one_way::LANDING;
                on_top && it.separation > -TOUCHING && state.bodies[b.body].ground().is_some()
            };
            collide(a.placed(), b.placed(), TOUCHING)
                .filter(|it| it.count > 0 && (!a.traits.one_way || stands(it)))
        };
        if let Some(manifold) = touching.or(crossed) {
            let (normal, point) = (manifold.normal, origin + manifold.point());
            let depth = manifold.separation.min(0.0).abs();
            state.keep_touch(index, Touch { normal, point, depth, impulse: 0.0, since: 0 });
        }
        if touching.is_none() {
            state.end_touch(index);
        }
        if parted {
            self.remove_pair(index);
        } else if idle {
            state.pairs.watched.remove(index);
        }
    }

    fn run_hooks(&mut self) {
        let mut contacts = std::mem::take(&mut self.scratch.hooked);
        let mut next = self.state.scripted.next(0);
        while let Some(slot) = next {
            contacts.extend(self.contacts_of(self.state.id_of(slot)));
            let dt = self.scratch.dt;
            let body = self.lend(slot);
            for contact in contacts.drain(..) {
                body.behavior().inspect(|behavior| behavior.on_contact(body, &contact));
            }
            body.behavior().inspect(|behavior| behavior.after_step(body, dt * body.clock()));
            self.settle();
            next = self.state.scripted.next(slot + 1);
        }
        self.scratch.hooked = contacts;
    }
}
