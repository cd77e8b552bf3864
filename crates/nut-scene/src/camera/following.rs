use nut_math::{Rect, Transform, Vec2, exact};

use super::{Camera, CameraPose};
use crate::{Graph, NodeId};

impl Camera {
    /// Keeps up with a node, while the node is there, until this is called with `None`. It jumps to
    /// a new node and to one that was teleported, and otherwise moves as
    /// [`dead_zone`](Self::dead_zone) and [`smoothing`](Self::smoothing) say. To look ahead of a
    /// character, follow a child of it.
    pub fn follow(&mut self, node: impl Into<Option<NodeId>>) {
        let node = node.into();
        self.is_target_new |= node != self.target;
        self.target = node;
    }

    /// Starts a tick of `dt` seconds, or with 0 comes to rest. A graph does this for its first camera.
    #[doc(hidden)]
    pub fn begin_tick(&mut self, dt: f32) {
        (self.previous, self.dt) = (Some(self.pose()), dt);
    }

    /// Ends a tick. A graph does this for its first camera.
    #[doc(hidden)]
    pub fn catch_up(&mut self, graph: &Graph) {
        let dt = std::mem::take(&mut self.dt);
        if let Some((target, goal)) =
            self.target.and_then(|it| Some((it, graph.world_position(it)?)))
        {
            if std::mem::take(&mut self.is_target_new) || graph.has_jumped(target) {
                self.teleport(goal);
            } else {
                self.position = self.step_towards(goal, dt);
            }
        }
        self.position = self.within_bounds(self.pose());
    }

    /// The node that it follows, if nothing lets it lag behind.
    pub(crate) fn rigid_target(&self) -> Option<NodeId> {
        self.target.filter(|_| self.smoothing <= 0.0 && self.dead_zone == Vec2::ZERO)
    }

    /// The nearest position from which a pose shows nothing outside the bounds.
    pub(crate) fn within_bounds(&self, pose: CameraPose) -> Vec2 {
        let to_view = Transform { translation: Vec2::ZERO, ..self.transform(pose) };
        let Some((bounds, to_world)) = self.bounds.zip(to_view.inverse()) else {
            return pose.position;
        };
        let half = self.area_in_view().size() * 0.5;
        let reach = to_world.bounds(Rect { min: -half, max: half }).max;
        let middle = bounds.center();
        pose.position.max((bounds.min + reach).min(middle)).min((bounds.max - reach).max(middle))
    }

    fn step_towards(&self, target: Vec2, dt: f32) -> Vec2 {
        let slack = self.dead_zone.abs() * 0.5;
        let goal = self.position.max(target - slack).min(target + slack);
        if self.smoothing > 0.0 {
            self.position + (goal - self.position) * (1.0 - exact::powf(0.5, dt / self.smoothing))
        } else {
            goal
        }
    }
}
