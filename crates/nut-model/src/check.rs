//! What every model keeps to, whether it was made in code or read from a file.

use std::collections::BTreeSet;

use crate::{AnimationTexture, Clip, Mesh, MeshMaterial, Mode, ModelError, TEXTURE_SIDE, Vertex};

/// The most frames of a model, over all clips. An `f32` can still tell 256 steps between the last
/// two.
pub const MAX_FRAMES: u32 = 1 << 16;

/// The most bytes that a model takes in memory.
pub(crate) const MAX_BYTES: usize = 256 << 20;

pub(crate) fn require(holds: bool, otherwise: &str) -> Result<(), ModelError> {
    if holds { Ok(()) } else { Err(ModelError::Invalid(otherwise.to_owned())) }
}

/// How many frames the clips have together.
pub(crate) fn frames(clips: &[Clip]) -> Result<usize, ModelError> {
    require(!clips.is_empty(), "a model needs a clip")?;
    let mut names = BTreeSet::new();
    for clip in clips {
        require(
            clip.duration().is_finite() && clip.duration() >= 0.0,
            "a clip's length is no time",
        )?;
        require(clip.fps().is_finite() && clip.fps() > 0.0, "a clip's frame rate is not above 0")?;
        if !names.insert(clip.name()) {
            return Err(ModelError::Invalid(format!("two clips are named {:?}", clip.name())));
        }
    }
    let frames: u64 = clips.iter().map(|clip| u64::from(clip.frame_count())).sum();
    let too_many = format!("the clips have {frames} frames, and the limit is {MAX_FRAMES}");
    require(frames <= u64::from(MAX_FRAMES), &too_many).map(|()| frames as usize)
}

/// How many texels the frames take.
pub(crate) fn texels(frames: usize, per_frame: usize) -> Result<usize, ModelError> {
    let (texels, most) = (frames.saturating_mul(per_frame), (TEXTURE_SIDE * TEXTURE_SIDE) as usize);
    let too_many = format!("the frames take {texels} texels, and the limit is {most}");
    require(texels <= most, &too_many).map(|()| texels)
}

pub(crate) fn animation(
    texture: &AnimationTexture,
    mesh: &Mesh,
    frames: usize,
) -> Result<(), ModelError> {
    let per_frame = texture.texels_per_frame as usize;
    let padded = texels(frames, per_frame)?.next_multiple_of(TEXTURE_SIDE as usize);
    require(texture.texels.len() == padded, "the frames do not match the clips")?;
    let moved_by_bones = |vertex: &Vertex| {
        vertex.bones.iter().all(|&bone| usize::from(bone) < per_frame / 3)
            && vertex.weights.iter().copied().map(u32::from).sum::<u32>() == 65535
    };
    match texture.mode {
        Mode::Vertex => {
            require(per_frame == mesh.vertices.len(), "the frames do not match the mesh")
        }
        Mode::Bone => require(
            per_frame.is_multiple_of(3) && mesh.vertices.iter().all(moved_by_bones),
            "a vertex follows a missing bone, or its weights do not add up to 65535",
        ),
    }?;
    require((texture.origin + texture.step * 65535.0).is_finite(), "the frames are not finite")
}

pub(crate) fn mesh(mesh: &Mesh) -> Result<(), ModelError> {
    let finite =
        |at: &Vertex| at.position.is_finite() && at.normal.is_finite() && at.uv.is_finite();
    require(mesh.vertices.iter().all(finite), "a vertex is not finite")?;
    require(!mesh.indices.is_empty() && !mesh.lods.is_empty(), "a model needs a triangle")?;
    let known = |&index: &u32| (index as usize) < mesh.vertices.len();
    require(mesh.indices.iter().all(known), "a triangle names a missing vertex")?;

    let errors = || mesh.lods.iter().map(|lod| lod.error);
    let rising = mesh.lods[0].error == 0.0 && errors().is_sorted() && errors().all(f32::is_finite);
    require(rising, "the errors of the levels of detail do not rise from 0")?;
    for part in mesh.lods.iter().flat_map(|lod| &lod.parts) {
        let indices = mesh.indices.get(part.indices.start as usize..part.indices.end as usize);
        let whole = indices.is_some_and(|indices| indices.len().is_multiple_of(3));
        require(whole, "a part is not a range of whole triangles")?;
        require(part.material < mesh.materials.len(), "a part names a missing material")?;
    }
    mesh.materials.iter().try_for_each(|each| material(each, mesh.textures.len()))?;

    let mut bytes = size_of_val(&mesh.vertices[..]) + size_of_val(&mesh.indices[..]);
    for texture in &mesh.textures {
        let fits =
            [texture.width, texture.height].iter().all(|side| (1..=TEXTURE_SIDE).contains(side));
        require(fits, "a texture's side is not from 1 to 2048 pixels")?;
        let size = (texture.width * texture.height * 4) as usize;
        require(texture.rgba.len() == size, "a texture's pixels do not match its size")?;
        bytes += size;
    }
    // The rest is for the frames, which take 32 MiB at most, and the tables.
    require(bytes <= MAX_BYTES / 4 * 3, "the mesh and its textures take more than 192 MiB")
}

fn material(material: &MeshMaterial, textures: usize) -> Result<(), ModelError> {
    let numbers = [material.metallic, material.roughness, material.alpha_cutoff.unwrap_or(0.0)];
    let colors = material.base_color.is_finite() && material.emission.is_finite();
    require(colors && numbers.iter().all(|number| number.is_finite()), "a material is not finite")?;
    let mut used = [material.base_texture, material.emission_texture].into_iter().flatten();
    require(used.all(|texture| texture < textures), "a material names a missing texture")
}
