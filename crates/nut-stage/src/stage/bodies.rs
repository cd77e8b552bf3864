//! Keeps bodies in step with their clocks and their nodes.

mod access;

use nut_math::{Transform, Vec2};
use nut_physics::{Body, BodyKind};
use nut_scene::{Graph, NodeId};
use nut_timescale::ZoneId;

use super::Stage;
use super::entities::into_parent;
use crate::Ties;

/// The fastest clock that a body can follow. A zone may be faster.
const MAX_BODY_SPEED: f32 = 100.0;

impl Stage {
    /// Runs `hook` in every physics step, after contacts are found and before they are solved, to
    /// veto or change them through `stage.physics.pending_contacts()`. It must not take a snapshot.
    pub fn set_contact_hook(&mut self, hook: fn(&mut Self)) {
        self.contact_hook = Some(hook);
    }

    pub(super) fn step_physics(&mut self) {
        if self.has_bodies() {
            self.brief_tied_bodies();
        }
        self.brief_loose_bodies();
        self.physics.collide(self.dt);
        if let Some(hook) = self.contact_hook {
            hook(self);
        }
        self.physics.solve();
        self.physics.report();
    }

    /// Puts each node on its body, also one at rest, whose node a parent may have carried off.
    pub(super) fn follow_bodies(&mut self) {
        if !self.has_bodies() {
            return;
        }
        let Self { graph, physics, entities, scratch, .. } = self;
        for (_, ties) in entities.iter::<Ties>() {
            let Some((node, id)) = ties.node.zip(ties.body) else { continue };
            let Some(body) = physics.get(id) else { continue };
            match graph.lineage(node).count() {
                0..=2 => follow(graph, node, body),
                depth => scratch.nested.push((depth, node, id)),
            }
        }
        // A parent must be in place before its children are placed within it.
        scratch.nested.sort_unstable();
        scratch.nested.drain(..).for_each(|(_, node, body)| follow(graph, node, &physics[body]));
    }

    pub(super) fn body_speed(&self, zone: ZoneId) -> f32 {
        self.clocks.speed(zone).min(MAX_BODY_SPEED)
    }

    /// A stage without any, such as a crowd's, need not walk through its entities for them.
    pub(super) fn has_bodies(&self) -> bool {
        self.physics.bodies().next().is_some()
    }

    /// Gives each entity's body the speed of its clock and the facing of its node.
    fn brief_tied_bodies(&mut self) {
        let is_rewinding = self.is_rewinding();
        for (_, ties) in self.entities.iter::<Ties>() {
            let Some((id, body)) = ties.body.and_then(|id| Some((id, self.physics.get(id)?)))
            else {
                continue;
            };
            let speed =
                if is_rewinding && !ties.is_exempt { 0.0 } else { self.body_speed(ties.zone) };
            let node = ties.node.filter(|&node| self.graph.contains(node));
            let is_mirrored =
                node.map_or(body.is_mirrored(), |it| is_turned_round(&self.graph, it));
            let (new_speed, new_facing) =
                (speed != body.time_scale(), is_mirrored != body.is_mirrored());
            if new_speed {
                self.physics[id].set_time_scale(speed);
            }
            if new_facing {
                self.physics[id].set_mirrored(is_mirrored);
            }
        }
    }

    /// Puts the bodies that belong to no entity on the global clock.
    fn brief_loose_bodies(&mut self) {
        let speed = if self.is_rewinding() { 0.0 } else { self.body_speed(ZoneId::GLOBAL) };
        if std::mem::replace(&mut self.loose_speed, speed) == 1.0 && speed == 1.0 {
            return;
        }
        let mut loose = std::mem::take(&mut self.scratch.bodies);
        let lags = |body: &Body| body.kind() != BodyKind::Static && body.time_scale() != speed;
        let lagging = self.physics.bodies().filter(|(_, body)| lags(body)).map(|(id, _)| id);
        loose.extend(lagging.filter(|&id| self.owner_of_body(id).is_none()));
        loose.drain(..).for_each(|id| self.physics[id].set_time_scale(speed));
        self.scratch.bodies = loose;
    }
}

/// Whether an odd number of a node and its ancestors are mirrored.
fn is_turned_round(graph: &Graph, node: NodeId) -> bool {
    graph.lineage(node).fold(false, |is_turned, node| is_turned != graph[node].is_mirrored())
}

/// Puts a node where its body is. The node of a body that cannot turn keeps its own rotation.
pub(super) fn follow(graph: &mut Graph, id: NodeId, body: &Body) {
    let Some(node) = graph.get(id) else { return };
    let into_parent = into_parent(graph, id);
    let position = into_parent.point(body.position());
    let rotation = if body.rotates() {
        let angle = angle_within(&into_parent, body.rotation());
        // A mirrored node turns the other way.
        if node.is_mirrored() { -angle } else { angle }
    } else {
        node.rotation()
    };
    // A node that is written to is drawn anew.
    let (has_moved, has_turned) = (position != node.position(), rotation != node.rotation());
    if has_moved {
        graph[id].set_position(position);
    }
    if has_turned {
        graph[id].set_rotation(rotation);
    }
}

/// The rotation within a parent that looks like this angle in the world.
fn angle_within(into_parent: &Transform, angle: f32) -> f32 {
    if (into_parent.x_axis, into_parent.y_axis) == (Vec2::X, Vec2::Y) {
        return angle;
    }
    // Under a mirrored parent it faces the other way, and is not upside down.
    let facing = into_parent.determinant().signum();
    into_parent.vector(Vec2::from_angle(angle) * facing).to_angle()
}
