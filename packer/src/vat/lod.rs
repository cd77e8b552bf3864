//! Levels of detail: shorter lists of triangles over the same vertices.

use std::collections::{BTreeMap, HashMap};

use glam::Vec3;
use meshopt::{
    SimplifyOptions, SimplifyVertex, optimize_vertex_cache,
    simplify_with_attributes_and_locks_decoder,
};
use nut_model::{Bounds, Lod, MeshPart};

use super::Outcome;
use super::geometry::{Geometry, Point};
use super::source::Source;

/// The errors to try, as shares of the diagonal of a pose.
const ERRORS: [f32; 6] = [0.002, 0.004, 0.008, 0.016, 0.032, 0.064];
/// From this share up, a level is seen so small that a smeared seam of the texture does not show.
const SEAMLESS: f32 = 0.03;
/// A level is kept if it has at most this share of the triangles of the one before.
const WORTHWHILE: f32 = 0.7;

/// The simplifier sees this many poses, so that it keeps an elbow that is straight in one of them.
/// It takes 32 attributes at most.
const POSES: usize = 7;
const POSE_WEIGHT: f32 = 1.5;
/// Of a vertex's normal, texture coordinates and colour.
const LOOK_WEIGHTS: [f32; 8] = [0.1, 0.1, 0.1, 1.0, 1.0, 0.5, 0.5, 0.5];

/// The index buffer, and the levels in it.
pub fn build(source: &Source, material_of_piece: &[usize]) -> Outcome<(Vec<u32>, Vec<Lod>)> {
    let poses = spread_poses(source);
    let size = poses.iter().map(|pose| diagonal(pose)).fold(0.0, f32::max);
    if !size.is_finite() || !poses.iter().flatten().all(|position| position.is_finite()) {
        return Err("its transforms move a vertex to infinity".into());
    }
    let mut first = 0;
    let shapes = source.pieces.iter().zip(material_of_piece).map(|(piece, &material)| {
        let shape = Shape::new(&piece.geometry, material, first, &poses);
        first += piece.geometry.points.len();
        shape
    });
    let shapes: Vec<_> = shapes.collect();

    let (mut indices, mut lods, mut last) = (Vec::new(), Vec::<Lod>::new(), usize::MAX);
    for target in [None].into_iter().chain(ERRORS.map(Some)) {
        let mut error = lods.last().map_or(0.0, |lod| lod.error);
        let mut by_material = BTreeMap::<_, Vec<_>>::new();
        for shape in &shapes {
            by_material
                .entry(shape.material)
                .or_default()
                .extend(shape.triangles(target, size, &mut error));
        }
        by_material.retain(|_, triangles| !triangles.is_empty());
        let count = by_material.values().map(Vec::len).sum();
        if count == 0 || count as f32 > last as f32 * WORTHWHILE {
            continue;
        }
        let part = |(material, triangles): (usize, Vec<u32>)| {
            let start = indices.len() as u32;
            indices.extend(triangles);
            MeshPart::new(material, start..indices.len() as u32)
        };
        lods.push(Lod::new(error, by_material.into_iter().map(part).collect()));
        last = count;
    }
    Ok((indices, lods))
}

/// Steps of the golden ratio spread over the frames without falling in with a cycle's rhythm.
fn spread_poses(source: &Source) -> Vec<Vec<Vec3>> {
    let frames: Vec<_> = source.frames().collect();
    let pose = |index| {
        let (take, time) = frames[((index as f32 * 0.618).fract() * frames.len() as f32) as usize];
        source.pose(take, time).iter().map(|vertex| vertex.position).collect()
    };
    (0..POSES).map(pose).collect()
}

fn diagonal(points: &[Vec3]) -> f32 {
    Bounds::around(points.iter().copied()).size().length()
}

/// Marks where the texture is cut. A triangle across such a seam would show all that lies between.
fn seams(geometry: &Geometry) -> Vec<SimplifyVertex> {
    let mut first_uv = HashMap::new();
    let mark = |Point { vertex, .. }: &Point| {
        let place = (vertex.position + 0.0).to_array().map(f32::to_bits);
        let is_cut = *first_uv.entry(place).or_insert(vertex.uv) != vertex.uv;
        if is_cut { SimplifyVertex::Protect } else { SimplifyVertex::None }
    };
    geometry.points.iter().map(mark).collect()
}

/// A piece as the simplifier sees it. Each is simplified alone, since pieces that touch in one pose
/// may part in another.
struct Shape<'a> {
    indices: &'a [u32],
    material: usize,
    first_vertex: u32,
    positions: Vec<[f32; 3]>,
    attributes: Vec<f32>,
    weights: Vec<f32>,
    seams: Vec<SimplifyVertex>,
}

impl<'a> Shape<'a> {
    fn new(geometry: &'a Geometry, material: usize, first: usize, poses: &[Vec<Vec3>]) -> Self {
        let mut poses: Vec<_> =
            poses.iter().map(|pose| &pose[first..][..geometry.points.len()]).collect();
        // A piece may be scaled to nothing in some poses, so the largest stands for it.
        poses.sort_by(|a, b| diagonal(b).total_cmp(&diagonal(a)));
        let size = diagonal(poses[0]).max(1e-9);
        let mut attributes = Vec::new();
        for (at, point) in geometry.points.iter().enumerate() {
            let vertex = &point.vertex;
            attributes.extend(vertex.normal.normalize_or_zero().to_array());
            attributes.extend(vertex.uv.to_array());
            attributes
                .extend(vertex.color[..3].iter().map(|&channel| f32::from(channel) / 65535.0));
            attributes.extend(
                poses[1..].iter().flat_map(|pose| ((pose[at] - pose[0]) / size).to_array()),
            );
        }
        Self {
            indices: &geometry.indices,
            material,
            first_vertex: first as u32,
            positions: poses[0].iter().map(Vec3::to_array).collect(),
            attributes,
            seams: seams(geometry),
            weights: [&LOOK_WEIGHTS[..], &[POSE_WEIGHT; 3 * (POSES - 1)]].concat(),
        }
    }

    /// As few as stay within the `target` share of `size`, or all. Raises `error` to theirs.
    fn triangles(
        &self,
        target: Option<f32>,
        size: f32,
        error: &mut f32,
    ) -> impl Iterator<Item = u32> + use<> {
        let mut reached = 0.0;
        let no_seams = vec![SimplifyVertex::None; self.seams.len()];
        let simplify = |share: f32| {
            simplify_with_attributes_and_locks_decoder(
                self.indices,
                &self.positions,
                &self.attributes,
                &self.weights,
                size_of_val(&self.weights[..]),
                if share < SEAMLESS { &self.seams } else { &no_seams },
                0,
                share * size,
                // Without `Permissive`, every edge of a flat-shaded mesh would be a seam to keep.
                SimplifyOptions::ErrorAbsolute
                    | SimplifyOptions::Permissive
                    | SimplifyOptions::Prune,
                Some(&mut reached),
            )
        };
        let indices = target.map_or_else(|| self.indices.to_vec(), simplify);
        *error = error.max(reached);
        let first = self.first_vertex;
        optimize_vertex_cache(&indices, self.positions.len())
            .into_iter()
            .map(move |index| index + first)
    }
}
