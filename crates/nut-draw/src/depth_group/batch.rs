use bytemuck::{Pod, Zeroable};
use nut_math::Vec2;
use nut_math::glam::Vec3;

use crate::states::Shading;
use crate::{Material, ModelId, Shader};

/// The members of a crowd that are drawn together. Each column goes to the GPU as it is.
pub struct MeshBatch {
    /// What they have in common.
    pub key: BatchKey,
    /// The key's shader, with its image found.
    pub shading: Option<Shading>,
    instances: Vec<Instance>,
    data: Vec<f32>,
    /// One for each instance if the material has object lights, and otherwise none.
    pub lights: Vec<InstanceLights>,
    /// The seconds on each instance's clock, or none if the group's will do.
    pub times: Vec<f32>,
    has_mirrored: bool,
}

/// All that tells one batch from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BatchKey {
    /// A model that is not loaded draws nothing.
    pub model: ModelId,
    /// The level of detail. Past the model's last, that one counts.
    pub level: u8,
    /// Where the frames are in each instance's floats.
    pub layout: DataLayout,
    /// How it is shaded.
    pub material: Material,
    /// What gives it its base colour.
    pub shader: Option<Shader>,
    /// Whether it is blended over the same members, as another batch has drawn them.
    pub is_overlay: bool,
}

/// The floats that each instance has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DataLayout {
    /// How many, up to [`MAX_FLOATS`](Self::MAX_FLOATS).
    pub floats: u8,
    /// Where the absolute frame is. Its fraction leads towards the next frame.
    pub frame_offset: u8,
    /// Whether a second frame follows the first, and then the weight of the first.
    pub blends: bool,
}

/// Where one member is, and its colours.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Instance {
    /// Of the model's origin, from [`Lens::place`](super::Lens::place).
    pub position: Vec3,
    /// The node's units for each of the model's. A negative one mirrors the model's x.
    pub scale: f32,
    /// The sine and the cosine of its heading. At 0 it faces the viewer, and at a quarter turn right.
    pub facing: Vec2,
    /// Multiplies its base colour. sRGB with straight alpha.
    pub tint: [u8; 4],
    /// The colour of its rim light.
    pub rim: [u8; 4],
}

/// The two lights that belong to one instance.
pub type InstanceLights = [[f32; 4]; 4];

impl DataLayout {
    /// Four vertex attributes hold this many.
    pub const MAX_FLOATS: usize = 16;

    /// Whether the frames lie within the floats, and those are not too many.
    pub fn is_valid(&self) -> bool {
        let end = usize::from(self.frame_offset) + if self.blends { 3 } else { 1 };
        (end..=Self::MAX_FLOATS).contains(&self.floats.into())
    }
}

impl MeshBatch {
    pub(super) fn new(key: BatchKey) -> Self {
        let (instances, data, lights, times) = Default::default();
        Self { key, shading: None, instances, data, lights, times, has_mirrored: false }
    }

    pub(super) fn clear(&mut self) {
        self.instances.clear();
        self.data.clear();
        self.lights.clear();
        self.times.clear();
        self.has_mirrored = false;
    }

    /// Adds a member, with as many floats as the layout has.
    #[inline]
    pub fn push(&mut self, instance: Instance, data: &[f32]) {
        debug_assert_eq!(data.len(), usize::from(self.key.layout.floats));
        self.has_mirrored |= instance.scale < 0.0;
        self.instances.push(instance);
        // A copy of a length that is not known here would be a call.
        match *data {
            [frame] => self.data.push(frame),
            [a, b, weight] => self.data.extend([a, b, weight]),
            _ => self.data.extend_from_slice(data),
        }
    }

    /// The members, in the order in which they were added.
    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    /// Their floats, end to end.
    pub fn data(&self) -> &[f32] {
        &self.data
    }

    /// Whether the triangles of some member wind the other way.
    pub fn has_mirrored(&self) -> bool {
        self.has_mirrored
    }
}
