//! How large a model may be.

use super::Outcome;
use super::gltf::Gltf;
use super::gltf::schema::Mesh;

const MAX_VERTICES: usize = 1 << 20;
const MAX_TRIANGLES: usize = 1 << 20;
/// Vertices times morph targets, and nodes times morph targets.
const MAX_MORPHS: usize = 1 << 24;
const MAX_PRIMITIVES: usize = 1 << 16;
const MAX_NODES: usize = 1 << 16;
/// Frames times all that is worked out for each.
const MAX_WORK: usize = 1 << 30;

/// Every node has a weight for each morph target of its mesh, also outside the scene.
pub fn check_nodes(gltf: &Gltf) -> Outcome<()> {
    within(gltf.root.nodes.len(), MAX_NODES, "nodes")?;
    let targets: Vec<_> = gltf.root.meshes.iter().map(Mesh::target_count).collect();
    let weights = gltf.root.nodes.iter().filter_map(|node| targets.get(node.mesh?).copied());
    within(weights.fold(0, usize::saturating_add), MAX_MORPHS, "nodes times morph targets")?;
    Ok(())
}

/// Refuses by the sizes that the file states, before any geometry is read.
pub fn check_size(gltf: &Gltf, shown: &[usize]) -> Outcome<()> {
    let meshes = shown.iter().filter_map(|&node| gltf.root.nodes[node].mesh);
    let (mut vertices, mut triangles, mut morphs) = (0_usize, 0_usize, 0_usize);
    for (index, primitive) in meshes.flat_map(|mesh| &gltf.root.meshes[mesh].primitives).enumerate()
    {
        within(index + 1, MAX_PRIMITIVES, "primitives")?;
        let count = primitive.attributes.get("POSITION").map_or(Ok(0), |&at| gltf.count(at))?;
        let corners = primitive.indices.map_or(Ok(count), |accessor| gltf.count(accessor))?;
        let faces = if primitive.mode.unwrap_or(4) == 4 { corners / 3 } else { corners };
        triangles = within(triangles.saturating_add(faces), MAX_TRIANGLES, "triangles")?;
        // Flat shading gives each corner a vertex of its own.
        let count =
            if primitive.attributes.contains_key("NORMAL") { count } else { count.max(faces * 3) };
        vertices = within(vertices.saturating_add(count), MAX_VERTICES, "vertices")?;
        let offsets = count.saturating_mul(primitive.targets.len());
        morphs =
            within(morphs.saturating_add(offsets), MAX_MORPHS, "vertices times morph targets")?;
    }
    Ok(())
}

/// `per_frame` counts the vertices, nodes, morph weights, bones and tracks.
pub fn check_work(frames: usize, per_frame: usize) -> Outcome<()> {
    if frames.saturating_mul(per_frame) <= MAX_WORK {
        return Ok(());
    }
    Err(format!(
        "its frames times its vertices and nodes pass the limit of {MAX_WORK}; \
         bake fewer clips, or fewer frames a second"
    ))
}

fn within(count: usize, most: usize, what: &str) -> Outcome<usize> {
    match count <= most {
        true => Ok(count),
        false => Err(format!("it has more than the limit of {most} {what}")),
    }
}
