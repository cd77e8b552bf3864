use nut_components::{Entity, World};
use nut_math::{Transform, Vec2};
use nut_scene::{ClipEvent, Graph, Node, NodeId};
use nut_timescale::ZoneId;

use super::Stage;
use crate::{Component, Spawn, Ties};

/// Entities, and what is tied to them. Their components are in [`entities`](Self::entities).
impl Stage {
    /// Starts an entity with a clock of its own:
    /// `stage.spawn().with_node(sprite).with_body(body).with(Health(3)).at(position)`.
    pub fn spawn(&mut self) -> Spawn<'_> {
        Spawn::new(self)
    }

    /// Removes an entity at once, with its components, node, body and clock, and with the entities
    /// whose nodes are below its own. Returns whether it was there.
    pub fn despawn(&mut self, entity: Entity) -> bool {
        if let Some(&ties) = self.ties(entity) {
            self.release(ties);
        }
        self.entities.despawn(entity)
    }

    /// Visits each entity that has a `T`. `visit` may do anything to the stage.
    pub fn for_each<T: Component>(&mut self, visit: impl FnMut(&mut Self, Entity)) {
        World::for_each::<T>(self, visit);
    }

    /// The id of an entity's node.
    #[inline]
    pub fn node_id(&self, entity: Entity) -> Option<NodeId> {
        self.ties(entity)?.node.filter(|&node| self.graph.contains(node))
    }

    /// An entity's node.
    #[inline]
    pub fn node(&mut self, entity: Entity) -> Option<&mut Node> {
        self.graph.get_mut(self.ties(entity)?.node?)
    }

    /// An entity's time zone, or the global one if it has none.
    #[inline]
    pub fn zone(&self, entity: Entity) -> ZoneId {
        self.ties(entity).map_or(ZoneId::GLOBAL, Ties::zone)
    }

    /// Where an entity's body is in the world, or else its node, or else its member of a crowd.
    pub fn position(&self, entity: Entity) -> Option<Vec2> {
        let ties = self.ties(entity)?;
        let of_body = ties.body.and_then(|body| self.body_position(body));
        let of_node = || self.graph.world_position(ties.node?);
        of_body.or_else(of_node).or_else(|| self.member_position(ties.member?))
    }

    /// Puts an entity's node, body and member at a point of the world, and no frame shows the way
    /// there.
    pub fn teleport(&mut self, entity: Entity, position: impl Into<Vec2>) {
        let position = position.into();
        self.teleport_body(entity, position);
        if let Some(node) = self.node_id(entity) {
            let local = into_parent(&self.graph, node).point(position);
            self.graph[node].teleport(local);
        }
        self.teleport_member(entity, position);
    }

    /// The entity that a node is part of: the one that it, or else its nearest ancestor, is tied to.
    pub fn owner_of_node(&self, node: NodeId) -> Option<Entity> {
        self.owners.nearest(&self.graph, node).map(|owner| owner.entity)
    }

    /// The events that an entity's member, and the animations at or below its node, raised on this
    /// tick.
    pub fn clip_events(&self, entity: Entity) -> impl Iterator<Item = &ClipEvent> {
        self.clip_events.of(entity)
    }

    /// The next of all entities' [`clip_events`](Self::clip_events), with the entity that raised
    /// it: for a scene's update. Components still see them all.
    pub fn next_clip_event(&mut self) -> Option<(Entity, ClipEvent)> {
        let Self { clip_events, entities, .. } = self;
        std::iter::from_fn(|| clip_events.read_next()).find(|(it, _)| entities.contains(*it))
    }

    #[inline]
    pub(crate) fn ties(&self, entity: Entity) -> Option<&Ties> {
        self.entities.get(entity)
    }

    /// Removes all that an entity was tied to. Doing so twice is harmless.
    pub(crate) fn release(&mut self, ties: Ties) {
        let mut below = std::mem::take(&mut self.scratch.entities);
        if let Some(node) = ties.node {
            let owners = self.graph.subtree(node).skip(1).filter_map(|it| self.owners.at(it));
            below.extend(owners.map(|owner| owner.entity).chain(self.bare_members_below(node)));
            self.graph.remove(node);
        }
        ties.body.map(|body| self.physics.remove(body));
        ties.member.map(|member| self.crowds.remove(member));
        self.clocks.remove(ties.zone);
        for entity in below.drain(..) {
            self.despawn(entity);
        }
        self.scratch.entities = below;
    }
}

/// From the world to the coordinates that a node's position is in.
pub(super) fn into_parent(graph: &Graph, node: NodeId) -> Transform {
    let parent = graph.parent(node).and_then(|parent| graph.world_transform(parent));
    parent.filter(|it| *it != Transform::IDENTITY).and_then(|it| it.inverse()).unwrap_or_default()
}
