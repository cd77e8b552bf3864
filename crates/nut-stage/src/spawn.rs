#[cfg(feature = "physics")]
mod body;
#[cfg(feature = "vat")]
mod member;

use nut_components::Entity;
use nut_math::Vec2;
use nut_scene::{Group, IntoNode, NewNode, NodeId};
use nut_timescale::ZoneId;

use crate::optional::MemberId;
use crate::{Component, Stage, Ties};

/// An entity that is being put together. It is complete at the end of the statement.
pub struct Spawn<'a> {
    stage: &'a mut Stage,
    entity: Entity,
    node: Option<NewNode>,
    #[cfg(feature = "physics")]
    body: Option<nut_physics::Body>,
    member: Option<MemberId>,
    position: Option<Vec2>,
    parent: NodeId,
    /// `None` takes the clock that the parent node is on.
    zone: Option<ZoneId>,
    is_exempt: bool,
    is_complete: bool,
}

impl<'a> Spawn<'a> {
    pub(crate) fn new(stage: &'a mut Stage) -> Self {
        let (entity, parent) = (stage.entities.spawn(), stage.graph.world());
        Self {
            stage,
            entity,
            parent,
            node: None,
            #[cfg(feature = "physics")]
            body: None,
            member: None,
            position: None,
            zone: None,
            is_exempt: false,
            is_complete: false,
        }
    }

    /// Gives it a component.
    pub fn with(self, component: impl Component) -> Self {
        self.stage.entities.add(self.entity, component);
        self
    }

    /// Gives it a node, whose animations and tweens run on its clock.
    pub fn with_node(mut self, node: impl IntoNode) -> Self {
        self.node = Some(node.into_node());
        self
    }

    /// Puts its node, its body and its member at a position within the parent node, which by
    /// default is the world.
    pub fn at(mut self, position: impl Into<Vec2>) -> Self {
        self.position = Some(position.into());
        self
    }

    /// Puts its node under another. If that belongs to an entity, this one runs on a clock below
    /// that entity's, and is despawned with it.
    ///
    /// # Panics
    /// If that node was removed.
    #[track_caller]
    pub fn under(mut self, parent: NodeId) -> Self {
        assert!(self.stage.graph.contains(parent), "the parent node {parent:?} was removed");
        self.parent = parent;
        self
    }

    /// Puts its clock below a zone, such as a group of enemies or [`ZoneId::UNSCALED`].
    pub fn in_zone(mut self, zone: ZoneId) -> Self {
        self.zone = Some(zone);
        self
    }

    /// Lets it carry on while the rest of the stage is rewound.
    pub fn exempt(mut self) -> Self {
        self.is_exempt = true;
        self
    }

    /// Completes the entity, and names it.
    pub fn id(self) -> Entity {
        self.entity
    }

    /// Completes the entity, and names its node, for adding children or tweens. One that was given
    /// no node gets a [`Group`].
    pub fn node_id(self) -> NodeId {
        self.ids().1
    }

    /// Gives both its [`id`](Self::id) and its [`node_id`](Self::node_id).
    pub fn ids(mut self) -> (Entity, NodeId) {
        self.node.get_or_insert_with(|| Group.into_node());
        self.complete();
        (self.entity, self.stage.node_id(self.entity).expect("it has just been given one"))
    }

    fn complete(&mut self) {
        self.is_complete = true;
        let Self { entity, parent, position, is_exempt, .. } = *self;
        let stage = &mut *self.stage;
        let zone = self.zone.unwrap_or_else(|| stage.owners.zone_of(&stage.graph, parent));
        let zone = stage.clocks.add(zone);
        let node = self.node.take().map(|node| match position {
            Some(position) => stage.graph.add_to(parent, node.at(position)),
            None => stage.graph.add_to(parent, node),
        });
        let ties = Ties { node, body: None, member: self.member, zone, is_exempt };
        stage.entities.add(entity, ties);
        stage.owners.insert(entity, &ties);
        #[cfg(feature = "physics")]
        self.place_body();
        #[cfg(feature = "vat")]
        self.place_member(zone);
    }

    #[cfg(any(feature = "physics", feature = "vat"))]
    fn world_position(&self) -> Option<Vec2> {
        let position = self.position?;
        Some(self.stage.graph.world_transform(self.parent)?.point(position))
    }
}

impl Drop for Spawn<'_> {
    fn drop(&mut self) {
        if !self.is_complete {
            self.complete();
        }
    }
}

impl std::fmt::Debug for Spawn<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Spawn").field("entity", &self.entity).finish_non_exhaustive()
    }
}
