use nut_draw::Image;
use nut_draw::internal::{DepthGroup, MaterialTable};
use nut_math::Vec2;

use super::Graph;
use crate::content::Content;
use crate::{Catalog, Crowd, LinkError, NodeId};

/// Crowd nodes.
impl Graph {
    /// A node's crowd.
    ///
    /// # Panics
    /// If the node is gone or is not a crowd. [`content_mut`](Self::content_mut) does not.
    #[track_caller]
    pub fn crowd(&mut self, id: NodeId) -> &mut Crowd {
        self.content_mut(id).expect("the node is gone, or is not a crowd")
    }

    /// The point of the world at which a crowd draws what is at a height above a point of its
    /// ground. Gives `None` if that is behind its camera, or the node is no crowd.
    pub fn ground_to_world(&self, crowd: NodeId, ground: Vec2, height: f32) -> Option<Vec2> {
        let point = self.content::<Crowd>(crowd)?.view.project(ground, height)?;
        Some(self.world_transform(crowd)?.point(point))
    }

    /// The point of a crowd's ground that is drawn at a point of the world, such as the cursor.
    /// Gives `None` if that is above the horizon, or the node is no crowd.
    pub fn world_to_ground(&self, crowd: NodeId, point: Vec2) -> Option<Vec2> {
        let point = self.world_transform(crowd)?.inverse()?.point(point);
        self.content::<Crowd>(crowd)?.view.ground_at(point)
    }

    /// Where a node stands in a crowd's coordinates, whether it is mirrored there, and whether it
    /// has jumped on this tick.
    #[doc(hidden)]
    pub fn stand_in(&self, crowd: NodeId, id: NodeId) -> Option<(Vec2, bool, bool)> {
        let node = self.get(id)?;
        if self.parent(id) == Some(crowd) {
            let is_mirrored = node.is_mirrored() != (node.scale().element_product() < 0.0);
            return Some((node.position(), is_mirrored, node.motion.has_jumped_on(self.tick)));
        }
        let ground = self.world_transform(crowd)?.inverse()?.point(self.world_position(id)?);
        Some((ground, self.facing(id) != self.facing(crowd), self.has_jumped(id)))
    }

    /// Has `fill` add the members of each crowd that was [prepared](Self::prepare) last.
    #[doc(hidden)]
    pub fn fill_crowds(
        &mut self,
        mut fill: impl FnMut(NodeId, &Crowd, &MaterialTable, &mut DepthGroup),
    ) {
        let Self { state, retained, .. } = self;
        for group in retained.groups() {
            let slot = group.key as usize;
            if let (Some(id), Content::Crowd(crowd)) = (state.ids.at(slot), &state.contents[slot]) {
                group.lighting = state.materials.lighting;
                fill(id, crowd, &state.materials, group);
            }
        }
    }
}

#[doc(hidden)]
impl Catalog {
    /// Adds the atlases that the shaders of members name.
    pub fn learn_images<'a>(&mut self, images: impl Iterator<Item = &'a mut Image>) {
        images.for_each(|image| self.learn_image(image));
    }

    /// Gives those back to deserialised members.
    pub fn link_images<'a>(
        &self,
        mut images: impl Iterator<Item = &'a mut Image>,
    ) -> Result<(), LinkError> {
        images.try_for_each(|image| self.link_image(image))
    }
}
