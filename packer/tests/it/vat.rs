//! Tests of baking, mostly on glTF files that they generate.

mod build_script;
mod command;
mod files;
mod generate;
mod limits;
mod looks;
mod motion;
mod real_models;
mod refusals;
mod skins;

use glam::Vec3;
use nut_model::{Mode, Model, PosedVertex};

const MODES: [Mode; 2] = [Mode::Vertex, Mode::Bone];

fn pose(model: &Model, clip: usize, time: f32) -> Vec<PosedVertex> {
    model.pose(model.clips()[clip].frame_at(time))
}

/// The vertices of the first clip at `time` are within 1/10,000 of the bounds of those `expected`.
#[track_caller]
fn assert_pose(model: &Model, time: f32, expected: &[impl Into<Vec3> + Copy]) {
    let (pose, tolerance) = (pose(model, 0, time), model.bounds().size().length() * 1e-4);
    assert_eq!(pose.len(), expected.len());
    for (index, (vertex, &expected)) in pose.iter().zip(expected).enumerate() {
        let (at, expected) = (vertex.position, expected.into());
        assert!(at.distance(expected) <= tolerance, "vertex {index}: {at}, not {expected}");
    }
}

/// The triangles of a level of detail, as vertex numbers.
fn triangles(model: &Model, level: usize) -> Vec<[usize; 3]> {
    let parts = model.mesh().lods[level].parts.iter();
    let indices = parts.flat_map(|part| part.indices.clone());
    let indices: Vec<_> = indices.map(|at| model.mesh().indices[at as usize] as usize).collect();
    indices.as_chunks().0.to_vec()
}

/// Each normal is that of its triangle's front.
#[track_caller]
fn assert_normals_follow_faces(model: &Model, time: f32) {
    let pose = pose(model, 0, time);
    for triangle in triangles(model, 0) {
        let [a, b, c] = triangle.map(|index| pose[index].position);
        let front = (b - a).cross(c - a).normalize();
        for normal in triangle.map(|index| pose[index].normal) {
            assert!(normal.distance(front) < 0.02, "{normal}, not {front}");
        }
    }
}
