//! Joins a restored past with the bodies of the present that are exempt from the rewind.

mod contacts;

use super::{Phase, State, World};
use crate::BodyId;
use crate::store::NONE;

/// For a world that is rewound while some of its bodies carry on.
impl World {
    /// Keeps the slot of each body and joint that is removed from now on empty for this many steps.
    /// Set it to the longest rewind, so that an exempt body always finds its slot free in the past.
    pub fn set_reuse_delay(&mut self, steps: u32) {
        self.state.ids.set_reuse_delay(steps);
        self.state.joint_ids.set_reuse_delay(steps);
    }

    /// Makes this restored past fit to follow `present`. Exempt bodies are as they are there, with
    /// their ids, contacts and joints, or gone if they have been removed. No id that `present` gave
    /// out is given out again.
    ///
    /// The [events of](Self::contacts_of) an exempt body go on from the present, and those of any
    /// other from the past. Where the two disagree about a contact, the next step tells each side
    /// what it has missed, so on both every begin has one end. [`contacts`](Self::contacts) takes the
    /// exempt side.
    ///
    /// `is_exempt` is asked about the bodies of both times, removed ones too. A joint to a body that
    /// the past lacks is dropped. If the [reuse delay](Self::set_reuse_delay) is too short, an
    /// exempt body may find its slot taken, and is then left out.
    ///
    /// # Panics
    /// If either world is in the middle of a step.
    #[track_caller]
    pub fn carry_over(&mut self, present: &Self, is_exempt: impl Fn(BodyId) -> bool) {
        present.expect_phase(Phase::Collide);
        self.begin_phase(Phase::Collide, Phase::Collide);
        present.with_settled(|present| {
            let past_touches = self.state.merge_events(present, &is_exempt);
            let unreported = self.state.unreported.len();
            self.take_bodies(present, &is_exempt);
            self.take_joints(present, &is_exempt);
            // The ends that this caused are in neither timeline.
            self.state.unreported.truncate(unreported);
            self.state.note_eventful();
            self.take_contacts(present, &past_touches, &is_exempt);
            // Waking them has reset how long they have rested.
            for id in present.ids.iter().filter(|&id| is_exempt(id)) {
                if let Some(slot) = self.state.slot_of(id) {
                    self.state.bodies[slot].motion = present.bodies[slot].motion;
                }
            }
        });
    }

    fn take_bodies(&mut self, present: &State, is_exempt: &impl Fn(BodyId) -> bool) {
        for id in self.state.ids.iter().filter(|&id| is_exempt(id)).collect::<Vec<_>>() {
            if present.ids.contains(id) {
                self.remove_pairs_of(id.index() as u32, |_, _| true);
            } else {
                self.remove(id);
            }
        }
        self.state.ids.carry_over(&present.ids, is_exempt);
        self.state.fit_columns();

        for id in present.ids.iter().filter(|&id| is_exempt(id)) {
            let Some(slot) = self.state.slot_of(id) else { continue };
            self.state.bodies.put(slot, present.bodies[slot].clone());
            self.catch_up(slot);
            // With the same room around it, it has a pair for each that it had with what is still there.
            let [mut part, mut source] =
                [&self.state, present].map(|state| state.first_parts[slot as usize]);
            while part != NONE {
                self.state.parts[part].roomy = present.parts[source].roomy;
                self.grid.update(part, present.parts[source].roomy);
                (part, source) = (self.state.parts[part].next, present.parts[source].next);
            }
            self.review_pairs(slot);
            if present.moved.contains(slot) {
                self.state.moved.insert(slot);
            }
        }
    }

    fn take_joints(&mut self, present: &State, is_exempt: &impl Fn(BodyId) -> bool) {
        let holds_exempt = |bodies: [BodyId; 2]| bodies.into_iter().any(is_exempt);
        let is_gone = |id, bodies| holds_exempt(bodies) && !present.joint_ids.contains(id);
        let gone = self.joints().filter(|(id, joint)| is_gone(*id, joint.bodies));
        for id in gone.map(|(id, _)| id).collect::<Vec<_>>() {
            self.remove_joint(id);
        }

        let State { ids, joint_ids, .. } = &mut self.state;
        let carries_on = |id: &crate::JointId| {
            let bodies = present.joints[id.index() as u32].joint.bodies;
            holds_exempt(bodies) && bodies.into_iter().all(|body| ids.contains(body))
        };
        let carried: Vec<_> = present.joint_ids.iter().filter(carries_on).collect();
        joint_ids.carry_over(&present.joint_ids, |id| carries_on(&id));
        for id in carried {
            if self.state.joint_ids.contains(id) {
                self.put_joint(id.index() as u32, present.joints[id.index() as u32].clone());
            }
        }
    }
}
