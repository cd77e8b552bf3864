//! Where nodes were before they changed, for drawing between two ticks. It is not simulation state.

use nut_math::Vec2;

use super::{Node, Pose};

/// The part that lies in a node. A frame of many nodes is bound by their size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub from: Vec2,
    /// The graph's last tick on which the node was borrowed for writing, and the two flags below.
    tick: u32,
}

/// It has come to be where it is with no way there.
const JUMPED: u32 = 1 << 31;
/// Its axes may differ from its entry in [`Departures`].
const TURNED: u32 = 1 << 30;

impl Motion {
    /// A graph's count of ticks starts again after this.
    pub const LAST_TICK: u32 = TURNED - 1;

    /// Of a node that came to be where it is on this tick, with no way there.
    pub const fn jumped(tick: u32) -> Self {
        Self { from: Vec2::ZERO, tick: tick | JUMPED | TURNED }
    }

    /// Forgets the way here. The node must have been touched on this tick.
    pub fn jump(&mut self) {
        self.tick |= JUMPED;
    }

    #[inline]
    pub fn turn(&mut self) {
        self.tick |= TURNED;
    }

    #[inline]
    pub fn is_touched_on(&self, tick: u32) -> bool {
        self.tick & Self::LAST_TICK == tick
    }

    /// Whether frames after this tick show the node on its way.
    #[inline]
    pub fn is_under_way_on(&self, tick: u32) -> bool {
        self.tick & !TURNED == tick
    }

    /// Whether the node was added, teleported or given another parent on this tick.
    pub fn has_jumped_on(&self, tick: u32) -> bool {
        self.tick & !TURNED == tick | JUMPED
    }
}

impl Default for Motion {
    fn default() -> Self {
        Self::jumped(0)
    }
}

/// The rest, by slot. It is read and written only for nodes that turn, scale or lean.
#[derive(Default)]
pub(crate) struct Departures(Vec<Axes>);

#[derive(Clone, Copy, Default)]
struct Axes {
    rotation: f32,
    scale: Vec2,
    shear: f32,
}

impl Departures {
    #[inline]
    pub fn fit(&mut self, slots: usize) {
        self.0.resize(slots, Axes::default());
    }

    /// Notes the pose of a node that is about to change for the first time on this tick.
    #[inline]
    pub fn note(&mut self, slot: usize, node: &mut Node, tick: u32) {
        if node.motion.tick & TURNED != 0 {
            let Pose { rotation, scale, shear, .. } = node.pose;
            self.0[slot] = Axes { rotation, scale, shear };
        }
        node.motion = Motion { from: node.pose.position, tick };
    }

    /// The pose that a node has left on this tick, or else the one that it has.
    #[inline]
    pub fn pose_on(&self, tick: u32, slot: usize, node: &Node) -> Pose {
        if !node.motion.is_under_way_on(tick) {
            return node.pose;
        }
        let position = node.motion.from;
        if node.motion.tick & TURNED == 0 {
            return Pose { position, ..node.pose };
        }
        let Axes { rotation, scale, shear } = self.0[slot];
        Pose { position, rotation, scale, shear }
    }
}
