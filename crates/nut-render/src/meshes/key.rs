use nut_draw::Shaders;
use nut_draw::internal::DataLayout;
use nut_model::{MeshMaterial, Mode};

use crate::batches::Members;
use crate::materials::Variant;

/// All that tells one pipeline for meshes from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MeshKey {
    pub mode: Mode,
    pub layout: DataLayout,
    pub variant: Variant,
    pub faces: Faces,
    /// Whether the group's own transform turns every triangle over.
    pub is_reflected: bool,
    pub is_overlay: bool,
    pub is_cutout: bool,
    pub has_base_texture: bool,
    pub has_emission_texture: bool,
    pub has_lights: bool,
    pub has_times: bool,
    /// The name and the serial number of a game's shader.
    pub shader: Option<(u64, u64)>,
}

/// Which sides of triangles are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Faces {
    Front,
    /// Mirrored instances wind the other way, so the fragment shader must do the culling.
    FrontOfEach,
    Both,
}

impl MeshKey {
    /// For a batch's triangles of one material, without a shader.
    pub fn new(
        mode: Mode,
        material: &MeshMaterial,
        members: &Members,
        variant: Variant,
        is_reflected: bool,
    ) -> Self {
        Self {
            mode,
            layout: members.key.layout,
            variant,
            faces: match (material.double_sided, members.has_mirrored) {
                (true, _) => Faces::Both,
                (false, true) => Faces::FrontOfEach,
                (false, false) => Faces::Front,
            },
            is_reflected,
            is_overlay: members.key.is_overlay,
            is_cutout: material.alpha_cutoff.is_some(),
            has_base_texture: material.base_texture.is_some(),
            has_emission_texture: material.emission_texture.is_some(),
            has_lights: !members.columns[2].is_empty(),
            has_times: !members.columns[3].is_empty(),
            shader: None,
        }
    }

    /// The same with the current version of a shader, if that is loaded.
    pub fn with_shader(self, name: Option<u64>, shaders: &Shaders) -> Self {
        Self { shader: name.and_then(|name| Some((name, shaders.program(name)?.serial))), ..self }
    }
}
