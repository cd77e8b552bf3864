//! Chooses the mode, and samples every frame in it.

use std::collections::HashMap;

use glam::{Mat4, Vec3};
use nut_model::{Bounds, Clip, Mesh, Mode, Model, TEXTURE_SIDE};

use super::geometry::Point;
use super::gltf::Gltf;
use super::source::{Source, Space};
use super::{Outcome, lod, materials};
use crate::parallel;

const MAX_TEXELS: usize = (TEXTURE_SIDE * TEXTURE_SIDE) as usize;

/// How far rounding the matrices may move a vertex, as a share of the bounds' diagonal. Rounding
/// the weights takes the rest of one ten-thousandth.
const MAX_ROUNDING: f32 = 7e-5;

/// Bakes in `mode`, or else in the smaller one that holds the model.
pub fn bake(gltf: &Gltf, source: &Source, mode: Option<Mode>) -> Outcome<Model> {
    let mut modes = mode.map_or(vec![Mode::Bone, Mode::Vertex], |mode| vec![mode]);
    modes.sort_by_key(|&mode| texels_per_frame(source, mode));
    let (mut mesh, mut refusals) = (None, Vec::new());
    for mode in modes {
        let mut refusal = obstacle(source, mode);
        if refusal.is_none() {
            let mesh = match &mesh {
                Some(mesh) => mesh,
                None => &*mesh.insert(shared_mesh(gltf, source)?),
            };
            let model = sample(source, mesh.clone(), mode)?;
            refusal = imprecision(&model);
            if refusal.is_none() {
                return Ok(model);
            }
        }
        let name = if mode == Mode::Bone { "bone" } else { "vertex" };
        refusals.extend(refusal.map(|why| format!("{name} mode cannot hold it: {why}")));
    }
    Err(refusals.join(", and "))
}

fn texels_per_frame(source: &Source, mode: Mode) -> usize {
    match mode {
        Mode::Vertex => source.points().count(),
        _ => source.bones.len() * 3,
    }
}

/// Why the model cannot be baked in `mode`, as far as that shows without trying.
fn obstacle(source: &Source, mode: Mode) -> Option<String> {
    if mode == Mode::Bone {
        for piece in &source.pieces {
            let (points, label) = (&piece.geometry.points, &piece.label);
            if points.iter().any(|point| !point.morphs.is_empty()) {
                return Some(format!("{label} has animated morph targets, which need vertex mode"));
            }
            if let Some(joints @ 5..) = points.iter().map(|point| point.influences.len()).max() {
                return Some(format!(
                    "a vertex of {label} follows {joints} joints, and more than 4 need vertex mode"
                ));
            }
        }
        if source.bones.len() > 1 << 16 {
            return Some("it has more than 65536 bones".into());
        }
    }
    let (frames, per_frame) = (source.frames().count(), texels_per_frame(source, mode));
    (frames.saturating_mul(per_frame) > MAX_TEXELS).then(|| {
        format!(
            "its {frames} frames take {per_frame} texels each, so that a texture of \
             {TEXTURE_SIDE} by {TEXTURE_SIDE} has room for only {} (bake fewer clips, \
             fewer frames a second, or in the other mode)",
            MAX_TEXELS / per_frame
        )
    })
}

fn imprecision(model: &Model) -> Option<String> {
    let rounding = model.animation().step().element_sum() / 2.0;
    let is_coarse = rounding > MAX_ROUNDING * model.bounds().size().length();
    (model.animation().mode() == Mode::Bone && is_coarse).then(|| {
        "16 bits are too few for its bones, as when it stands far from its origin; \
         vertex mode is exact enough"
            .into()
    })
}

fn shared_mesh(gltf: &Gltf, source: &Source) -> Outcome<Mesh> {
    let mut used = Vec::new();
    let number = |material| {
        used.iter().position(|&other| other == material).unwrap_or_else(|| {
            used.push(material);
            used.len() - 1
        })
    };
    let material_of_piece: Vec<_> =
        source.pieces.iter().map(|piece| piece.material).map(number).collect();
    let mut mesh = Mesh::new(source.points().map(|point| point.vertex).collect(), Vec::new());
    (mesh.materials, mesh.textures) = materials::read(gltf, &used)?;
    (mesh.indices, mesh.lods) = lod::build(source, &material_of_piece)?;
    Ok(mesh)
}

fn sample(source: &Source, mut mesh: Mesh, mode: Mode) -> Outcome<Model> {
    let clips: Vec<Clip> = source.takes.iter().map(|take| take.clip.clone()).collect();
    let frames: Vec<_> = source.frames().collect();
    let model = match mode {
        Mode::Vertex => {
            let poses = parallel::map(&frames, |&(take, time)| source.pose(take, time));
            Model::from_poses(mesh, clips, &poses.concat())
        }
        _ => {
            let cubes = cubes(source);
            for (vertex, point) in mesh.vertices.iter_mut().zip(source.points()) {
                let (center, radius) = cubes[point.influences[0].0];
                vertex.position = (vertex.position - center) / radius;
                vertex.normal = vertex.normal.normalize_or(Vec3::Z);
                (vertex.bones, vertex.weights) = slots(point);
            }
            let from_unit_cube = |(matrix, &(center, radius)): (Mat4, &(Vec3, f32))| {
                matrix * Mat4::from_translation(center) * Mat4::from_scale(Vec3::splat(radius))
            };
            let matrices = parallel::map(&frames, |&(take, time)| {
                source
                    .matrices(take, time)
                    .into_iter()
                    .zip(&cubes)
                    .map(from_unit_cube)
                    .collect::<Vec<_>>()
            });
            Model::from_bones(mesh, clips, &matrices.concat())
        }
    };
    model.map_err(|cause| cause.to_string())
}

/// For each bone, the centre and half the side of a cube around the vertices of its space. With
/// vertices relative to it, all numbers of all matrices are about as large as the model, whatever
/// units its parts were made in, so that one 16-bit scale suits them all.
fn cubes(source: &Source) -> Vec<(Vec3, f32)> {
    let mut boxes = HashMap::<Space, Bounds>::new();
    for point in source.points() {
        let at = Bounds::around([point.vertex.position]);
        let bounds = boxes.entry(source.bones[point.influences[0].0].space).or_insert(at);
        *bounds = bounds.union(at);
    }
    let cube = |bounds: Bounds| (bounds.center(), (bounds.size().max_element() / 2.0).max(1e-9));
    source.bones.iter().map(|bone| cube(boxes[&bone.space])).collect()
}

/// The heaviest weight takes up the rounding of the others.
fn slots(point: &Point) -> ([u16; 4], [u16; 4]) {
    let (mut bones, mut weights) = ([point.influences[0].0 as u16; 4], [u16::MAX, 0, 0, 0]);
    for (slot, &(bone, weight)) in point.influences.iter().enumerate().skip(1) {
        (bones[slot], weights[slot]) = (bone as u16, (weight * 65535.0 + 0.5) as u16);
        weights[0] -= weights[slot];
    }
    (bones, weights)
}
