use nut_scene::NodeId;
use nut_timescale::ZoneId;
use nut_vat::NewMember;

use super::Spawn;

impl Spawn<'_> {
    /// Makes it a member of a crowd, which plays on its clock and follows any node or body that it
    /// has. The crowd becomes its parent node, unless it is put [`under`](Self::under) another.
    ///
    /// # Panics
    /// If the node is not a [`Crowd`](nut_scene::Crowd).
    #[track_caller]
    pub fn with_member<'v>(mut self, crowd: NodeId, member: impl Into<NewMember<'v>>) -> Self {
        self.member.map(|earlier| self.stage.crowds.remove(earlier));
        self.member = Some(self.stage.register(self.entity, crowd, ZoneId::GLOBAL, member.into()));
        if self.parent == self.stage.graph.world() {
            self.parent = crowd;
        }
        self
    }

    pub(super) fn place_member(&mut self, zone: ZoneId) -> Option<()> {
        let mut member = self.stage.crowds.member(self.member?)?;
        member.set_zone(zone);
        // The way through the world's coordinates would round it.
        if let Some(position) = self.position.filter(|_| member.crowd() == self.parent.to_bits()) {
            member.teleport(position);
            return Some(());
        }
        let position = self.world_position().or_else(|| self.stage.position(self.entity))?;
        self.stage.teleport_member(self.entity, position)
    }
}
