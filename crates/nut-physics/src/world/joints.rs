use std::ops::{Index, IndexMut, Range};

use nut_math::Vec2;

use super::{State, World};
use crate::joint::Attached;
use crate::pose::wrap;
use crate::{BodyKind, Joint, JointId, PhysicsError};

impl World {
    /// Adds a joint, which takes hold of its bodies where they are now.
    ///
    /// # Errors
    /// If it does not name two different bodies of this world, or [refused](Joint::refused) a value.
    pub fn add_joint(&mut self, joint: Joint) -> Result<JointId, PhysicsError> {
        if let Some(error) = joint.refused() {
            return Err(error.clone());
        }
        self.settle();
        let state = &mut self.state;
        let bodies = match joint.bodies.map(|id| state.slot_of(id)) {
            [Some(a), Some(b)] if a != b => [a, b],
            _ => return Err(PhysicsError::BadJointBodies),
        };
        let ends = bodies.map(|slot| &state.bodies[slot]);
        let attached = Attached {
            bodies,
            anchors: [0, 1].map(|side| ends[side].pose().to_local(joint.anchors[side])),
            rest_angle: ends[1].rotation() - ends[0].rotation(),
            rest_length: joint.anchors[0].distance(joint.anchors[1]),
            force: Vec2::ZERO,
            torques: [0.0; 3],
            joint,
        };
        let id = state.joint_ids.allocate();
        self.put_joint(id.index() as u32, attached);
        Ok(id)
    }

    /// Takes a joint out. Removing either of its bodies does so too.
    pub fn remove_joint(&mut self, id: JointId) -> Option<Joint> {
        self.settle();
        let (state, index) = (&mut self.state, id.index() as u32);
        if !state.joint_ids.free(id) {
            return None;
        }
        let attached = state.joints.take(index);
        state.joined.retain(|link| link.1 != index);
        self.rejoin(attached.bodies);
        Some(attached.joint)
    }

    /// A joint, unless it was removed.
    pub fn joint(&self, id: JointId) -> Option<&Joint> {
        Some(&self.attached(id)?.joint)
    }

    /// A joint to change, unless it was removed.
    pub fn joint_mut(&mut self, id: JointId) -> Option<&mut Joint> {
        self.state.joint_ids.contains(id).then(|| &mut self.state.joints[id.index() as u32].joint)
    }

    /// Every joint, in a repeatable order.
    pub fn joints(&self) -> impl Iterator<Item = (JointId, &Joint)> {
        self.state.joint_ids.iter().map(|id| (id, &self[id]))
    }

    /// Where the joint holds each of its bodies now, in the world.
    pub fn joint_anchors(&self, id: JointId) -> Option<[Vec2; 2]> {
        let Attached { bodies, anchors, .. } = self.attached(id)?;
        Some([0, 1].map(|side| self.state.bodies[bodies[side]].pose().to_world(anchors[side])))
    }

    /// How far the second body has turned against the first since the joint was added, from -π to π.
    pub fn joint_angle(&self, id: JointId) -> Option<f32> {
        self.attached(id).map(|joint| self.state.angle_of(joint))
    }

    fn attached(&self, id: JointId) -> Option<&Attached> {
        self.state.joints.get(id.index() as u32).filter(|_| self.state.joint_ids.contains(id))
    }

    pub(super) fn put_joint(&mut self, index: u32, attached: Attached) {
        let (state, bodies) = (&mut self.state, attached.bodies);
        state.joints.put(index, attached);
        for link in bodies.map(|slot| (slot, index)) {
            if let Err(place) = state.joined.binary_search(&link) {
                state.joined.insert(place, link);
            }
        }
        self.rejoin(bodies);
    }

    fn rejoin(&mut self, bodies: [u32; 2]) {
        let movable = usize::from(self.state.bodies[bodies[0]].kind() == BodyKind::Static);
        self.review_pairs(bodies[movable]);
        for slot in bodies {
            self.state.bodies[slot].motion.shared_clock = None;
            self.wake_if_dynamic(slot);
        }
    }

    pub(super) fn remove_joints_of(&mut self, slot: u32) {
        while let Some(link) = self.state.joints_of(slot).next() {
            let id = self.state.joint_ids.at(self.state.joined[link].1 as usize);
            id.and_then(|id| self.remove_joint(id));
        }
    }

    /// Wakes what a changed joint or a moving body pulls on, and puts joined bodies on one clock.
    pub(super) fn prepare_joints(&mut self) {
        let mut uneven = false;
        for link in 0..self.state.joined.len() {
            let ((slot, index), state) = (self.state.joined[link], &mut self.state);
            let body = &mut state.bodies[slot];
            body.motion.shared_clock = None;
            let pulls = body.kind() != BodyKind::Character || state.moved.contains(slot);
            let Attached { joint, bodies, .. } = &mut state.joints[index];
            let (changed, bodies) = (std::mem::take(&mut joint.changed), *bodies);
            uneven |= state.bodies[bodies[0]].time_scale() != state.bodies[bodies[1]].time_scale();
            let pulls = pulls && state.awake.contains(slot);
            for body in bodies {
                if changed || (pulls && !self.state.awake.contains(body)) {
                    self.wake_if_dynamic(body);
                }
            }
        }
        // The slowest clock spreads from joint to joint.
        let State { joints, bodies, .. } = &mut self.state;
        while std::mem::take(&mut uneven) {
            for (_, joint) in joints.iter() {
                let [a, b] = joint.bodies.map(|slot| &bodies[slot]);
                if [a.kind(), b.kind()] == [BodyKind::Dynamic; 2] && a.clock() != b.clock() {
                    let slowest = Some(a.clock().min(b.clock()));
                    joint
                        .bodies
                        .iter()
                        .for_each(|&slot| bodies[slot].motion.shared_clock = slowest);
                    uneven = true;
                }
            }
        }
    }

    /// A motor can swing a body far within one step from a standstill, so contacts must be ready.
    pub(super) fn predict_motors(&mut self) {
        for link in 0..self.state.joined.len() {
            let (state, (slot, index)) = (&self.state, self.state.joined[link]);
            let (body, joint) = (&state.bodies[slot], &state.joints[index]);
            let turns = body.inverse_inertia() > 0.0 && state.awake.contains(slot);
            let Some(speed) = joint.joint.settings.motor.filter(|_| turns) else { continue };
            let [lower, upper] =
                joint.joint.settings.limits.map_or([-1.0, 1.0], |limits| {
                    limits.map(|limit| limit - state.angle_of(joint))
                });
            let dt = self.scratch.dt * body.clock();
            let planned = (speed * dt).clamp(lower.min(0.0), upper.max(0.0));
            let side = usize::from(joint.bodies[1] == slot);
            let sign = if side == 1 { 1.0 } else { -1.0 };
            let surprise = (planned * sign - body.angular_velocity() * dt).abs();
            let arm = joint.anchors[side].distance(body.mass.center);
            self.predict(slot, |part| surprise * (arm + part.traits.lever));
        }
    }
}

impl State {
    /// A body's stretch of [`joined`](Self::joined).
    pub(super) fn joints_of(&self, slot: u32) -> Range<usize> {
        let end_of = |slot: u32| self.joined.partition_point(|link| link.0 < slot);
        end_of(slot)..end_of(slot + 1)
    }

    /// Whether a joint keeps two bodies from colliding.
    pub(super) fn are_joined(&self, a: u32, b: u32) -> bool {
        self.joined[self.joints_of(a)].iter().any(|link| {
            let attached = &self.joints[link.1];
            attached.bodies.contains(&b) && !attached.joint.settings.collides
        })
    }

    fn angle_of(&self, joint: &Attached) -> f32 {
        let [a, b] = joint.bodies.map(|slot| self.bodies[slot].rotation());
        wrap(b - a - joint.rest_angle)
    }
}

/// # Panics
/// If the joint was removed. [`World::joint`] does not.
impl Index<JointId> for World {
    type Output = Joint;

    #[track_caller]
    fn index(&self, id: JointId) -> &Joint {
        self.joint(id).expect("the id names a joint that was removed")
    }
}

impl IndexMut<JointId> for World {
    #[track_caller]
    fn index_mut(&mut self, id: JointId) -> &mut Joint {
        self.joint_mut(id).expect("the id names a joint that was removed")
    }
}
