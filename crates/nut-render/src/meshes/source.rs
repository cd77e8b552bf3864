//! Puts the WGSL of a variant together.

use nut_draw::internal::Program;
use nut_model::{Mode, TEXTURE_SIDE};

use super::{Faces, MeshKey};
use crate::pipelines::lines_for;

const GROUP: &str = include_str!("../shaders/group.wgsl");

pub(super) fn shadow_source() -> String {
    [Program::SHARED, GROUP, include_str!("../shaders/shadow.wgsl")].concat()
}

pub(super) fn mesh_source(key: &MeshKey, shader: Option<&Program>) -> String {
    let has = |feature: &str| match feature {
        "vertices" => key.mode == Mode::Vertex,
        "bones" => key.mode == Mode::Bone,
        "blends" => key.layout.blends,
        "lights" => key.has_lights,
        "times" => key.has_times,
        "shader" => shader.is_some(),
        "cutout" => key.is_cutout,
        "base_texture" => key.has_base_texture,
        "emission_texture" => key.has_emission_texture,
        "own_culling" => key.faces == Faces::FrontOfEach,
        "both_sides" => key.faces == Faces::Both,
        _ => unreachable!("mesh.wgsl names the unknown feature {feature:?}"),
    };
    let constants = format!(
        "const NUT_WIDTH = {TEXTURE_SIDE}u;\nconst NUT_FLOATS = {}u;\n\
         const NUT_FRAME_OFFSET = {};\nconst NUT_FRAMES = {};\n",
        key.layout.floats,
        key.layout.frame_offset,
        if key.layout.blends { 4 } else { 2 },
    );
    let shading = &key.variant.source();
    let mut source =
        [&constants, Program::SHARED, GROUP, include_str!("../shaders/pose.wgsl"), shading]
            .concat();
    source += &lines_for(include_str!("../shaders/mesh.wgsl"), has);
    if let Some(shader) = shader {
        source.extend([include_str!("../shaders/mesh_shader.wgsl"), shader.own_source()]);
    }
    source
}
