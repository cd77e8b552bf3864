//! Tests of baked models, through the public API.

mod clips;
mod file;
mod poses;

use glam::{Mat4, Vec2, Vec3};
use nut_model::{Clip, Mesh, Mode, Model};

const MODES: [Mode; 2] = [Mode::Vertex, Mode::Bone];

/// A unit square whose x is the time in the clip, and whose y is ten times the clip's index.
fn sliding(mode: Mode, clips: Vec<Clip>) -> Model {
    let slide = |clip, time| Mat4::from_translation(Vec3::new(time, 10.0 * clip as f32, 0.0));
    Model::rigid(Mesh::quad(Vec2::ZERO, Vec2::ONE), mode, clips, slide).unwrap()
}
