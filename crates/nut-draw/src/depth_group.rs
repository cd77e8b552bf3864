//! One frame of a crowd: meshes and the sprites among them, which share a depth buffer.

mod batch;
mod detail;
mod lens;
mod view;

use bytemuck::{Pod, Zeroable};
use nut_math::glam::Vec3;
use nut_math::{Color, Transform, Vec2};

pub use self::batch::{BatchKey, DataLayout, Instance, InstanceLights, MeshBatch};
pub use self::detail::CrowdDetail;
pub use self::lens::{Lens, Stand};
pub use self::view::CrowdView;
use crate::quad::Quad;
use crate::states::Shading;
use crate::{Lighting, Textures};

/// It is filled anew for every frame, and keeps its memory. It is drawn where its list has the quad
/// that [`Painter::depth_group`](crate::internal::Painter::depth_group) makes for its key.
#[derive(Default)]
pub struct DepthGroup {
    /// Tells it from the others of its list.
    pub key: u32,
    /// From its 3D space to its node's coordinates.
    pub lens: Lens,
    /// From its node's coordinates to the list's.
    pub to_world: Transform,
    /// How far the frame lies before the last tick, in ticks.
    pub lag: f32,
    /// The seconds that its materials and shaders read, or `None` for the layer's.
    pub time: Option<f32>,
    /// What lights its meshes.
    pub lighting: Lighting,
    /// Multiplies its meshes and shadows.
    pub tint: Color,
    /// The colour that its meshes turn, by as much as its alpha.
    pub flash: Color,
    /// Some may be empty.
    pub batches: Vec<MeshBatch>,
    /// They lie under all meshes.
    pub shadows: Vec<Shadow>,
    /// In its node's coordinates, back to front.
    pub sprites: Vec<Quad>,
    /// For each of those, the depth at y = 0 and how much each unit of y adds.
    pub sprite_depths: Vec<Vec2>,
    /// How many of the sprites lie under the shadows and meshes, whatever their depth.
    pub underlay: usize,
    /// How many batches have been asked for in this frame.
    claimed: usize,
}

/// A soft disc on the ground.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Shadow {
    /// Its centre, from [`Lens::place`].
    pub position: Vec3,
    /// Where it has faded to nothing.
    pub radius: f32,
    /// sRGB with straight alpha.
    pub color: [u8; 4],
}

impl DepthGroup {
    /// Empties it for a new frame.
    pub fn begin(&mut self, key: u32, lens: Lens, to_world: Transform) {
        (self.key, self.lens, self.to_world) = (key, lens, to_world);
        (self.tint, self.flash) = (Color::WHITE, Color::TRANSPARENT);
        (self.lag, self.time, self.underlay, self.claimed) = (0.0, None, 0, 0);
        self.batches.iter_mut().for_each(MeshBatch::clear);
        self.shadows.clear();
        self.sprites.clear();
        self.sprite_depths.clear();
    }

    /// The index in [`batches`](Self::batches) of the one with this key, which is added if need be.
    pub fn batch(&mut self, key: BatchKey, textures: &mut Textures) -> usize {
        let known = self.batches[..self.claimed].iter().position(|batch| batch.key == key);
        known.unwrap_or_else(|| {
            match self.batches.get_mut(self.claimed) {
                Some(spare) => spare.key = key,
                None => self.batches.push(MeshBatch::new(key)),
            }
            self.batches[self.claimed].shading = key.shader.map(|it| Shading::new(&it, textures));
            self.claimed += 1;
            self.claimed - 1
        })
    }

    /// Adds quads, in the node's coordinates, that stand upright at their feet. Add the farthest
    /// first, since they do not write depth.
    pub fn stand(&mut self, stand: &Stand, quads: impl IntoIterator<Item = Quad>) {
        let placed = |quad: Quad| Quad { corners: quad.corners_under(&stand.transform), ..quad };
        self.sprites.extend(quads.into_iter().map(placed));
        self.sprite_depths.resize(self.sprites.len(), stand.depths);
    }
}
