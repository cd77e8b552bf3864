//! Keeps the members of crowds in step with their entities.

use nut_components::Entity;
use nut_draw::Textures;
use nut_math::Vec2;
use nut_scene::{ClipEvent, Crowd, NodeId};
use nut_timescale::ZoneId;
use nut_vat::{CrowdSight, Member, MemberId, MemberRef, NewMember, Visual};

use super::Stage;
use crate::Ties;

/// Members of crowds.
impl Stage {
    /// An entity's member of a crowd.
    #[inline]
    pub fn member(&mut self, entity: Entity) -> Option<Member<'_>> {
        self.crowds.member(self.ties(entity)?.member?)
    }

    /// An entity's member of a crowd, to read.
    #[inline]
    pub fn member_ref(&self, entity: Entity) -> Option<MemberRef<'_>> {
        self.crowds.member_ref(self.ties(entity)?.member?)
    }

    /// Makes an entity a member of a crowd, in place of any that it is, and where it stands now.
    /// Gives `None` if the entity is gone.
    ///
    /// # Panics
    /// If the node is not a [`Crowd`].
    #[track_caller]
    pub fn set_member<'a>(
        &mut self,
        entity: Entity,
        crowd: NodeId,
        member: impl Into<NewMember<'a>>,
    ) -> Option<Member<'_>> {
        let zone = self.ties(entity)?.zone;
        let position = self.position(entity);
        self.remove_member(entity);
        let id = self.register(entity, crowd, zone, member.into());
        self.entities.get_mut::<Ties>(entity)?.member = Some(id);
        position.and_then(|position| self.teleport_member(entity, position));
        self.crowds.member(id)
    }

    /// Takes an entity out of its crowd, and leaves the rest of it. Returns whether it was in one.
    /// The next tick raises the end of any range that it was in.
    pub fn remove_member(&mut self, entity: Entity) -> bool {
        let member = self.entities.get_mut::<Ties>(entity).and_then(|ties| ties.member.take());
        member.is_some_and(|member| self.crowds.retire(member))
    }

    /// How many entities are members of crowds.
    pub fn member_count(&self) -> usize {
        self.crowds.len()
    }

    /// Takes on a model and its notifies, in place of any of that name. Members carry on in the
    /// clips of the same names, and a history that was made with the old one is cleared. In a game
    /// the app does this for every model that it loads.
    pub fn reload_model(&mut self, visual: &Visual) {
        if self.crowds.learn(visual) {
            #[cfg(feature = "combat")]
            self.retime_model(visual);
            self.clear_history();
        }
    }

    #[track_caller]
    pub(crate) fn register(
        &mut self,
        entity: Entity,
        crowd: NodeId,
        zone: ZoneId,
        member: NewMember<'_>,
    ) -> MemberId {
        assert!(self.graph.content::<Crowd>(crowd).is_some(), "node {crowd:?} is not a crowd");
        self.crowds.add(crowd.to_bits(), entity.to_bits(), zone, member)
    }

    /// The members of the crowds at and below a node that have no node of their own.
    pub(super) fn bare_members_below(&self, node: NodeId) -> impl Iterator<Item = Entity> {
        let crowds =
            self.graph.subtree(node).filter(|&it| self.graph.content::<Crowd>(it).is_some());
        let owners = crowds.flat_map(|crowd| self.crowds.owners_in(crowd.to_bits()));
        owners.filter_map(Entity::from_bits).filter(|&entity| self.node_id(entity).is_none())
    }

    pub(super) fn advance_members(&mut self) {
        let Self { crowds, clocks, entities, clip_events, .. } = self;
        crowds.tick(clocks, |notice| {
            let ids = Entity::from_bits(notice.owner).zip(NodeId::from_bits(notice.crowd));
            if let Some((entity, crowd)) = ids {
                let node = entities.get(entity).and_then(Ties::node).unwrap_or(crowd);
                clip_events.push(entity, ClipEvent::of_member(node, notice.crossing, notice.name));
            }
        });
    }

    /// Puts each member where its entity's node is, or else its body.
    pub(super) fn lead_members(&mut self) {
        if self.crowds.is_empty() || (self.owners.is_empty() && !self.has_bodies()) {
            return;
        }
        let Self { crowds, graph, entities, .. } = self;
        for (_, ties) in entities.iter::<Ties>() {
            let leader = ties.member.filter(|_| ties.node.is_some() || ties.body.is_some());
            let Some(mut member) = leader.and_then(|id| crowds.member(id)) else { continue };
            let Some(crowd) = NodeId::from_bits(member.crowd()) else { continue };
            let place = ties.node.and_then(|node| graph.stand_in(crowd, node));
            #[cfg(feature = "physics")]
            let place = place.or_else(|| {
                let body = self.physics.get(ties.body?)?;
                let ground = graph.world_transform(crowd)?.inverse()?.point(body.position());
                Some((ground, body.is_mirrored(), false))
            });
            let Some((ground, is_mirrored, has_jumped)) = place else { continue };
            member.follow(is_mirrored, ties.node.is_none_or(|node| graph.is_shown(node)));
            if has_jumped {
                member.teleport(ground);
            } else {
                member.set_position(ground);
            }
        }
    }

    pub(super) fn draw_members(&mut self, textures: &mut Textures) {
        let Self { graph, crowds, clocks, .. } = self;
        graph.fill_crowds(|id, crowd, materials, group| {
            let sight = CrowdSight { detail: crowd.detail, materials, textures, clocks };
            crowds.draw(id.to_bits(), group, sight);
        });
    }

    pub(super) fn member_position(&self, member: MemberId) -> Option<Vec2> {
        let member = self.crowds.member_ref(member)?;
        let to_world = self.graph.world_transform(NodeId::from_bits(member.crowd())?)?;
        Some(to_world.point(member.position()))
    }

    /// Puts an entity's member at a point of the world.
    pub(crate) fn teleport_member(&mut self, entity: Entity, position: Vec2) -> Option<()> {
        let crowd = NodeId::from_bits(self.member(entity)?.crowd())?;
        let ground = self.graph.world_transform(crowd)?.inverse()?.point(position);
        self.member(entity)?.teleport(ground);
        Some(())
    }
}
