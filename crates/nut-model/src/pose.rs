//! Decoding on the CPU, which the renderer's vertex shader agrees with.

use glam::{Vec3, Vec4};

use crate::{Mode, Model, Vertex, split_frame};

/// A vertex in some pose, in the model's scene space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PosedVertex {
    /// Where it is.
    pub position: Vec3,
    /// Which way its surface faces, with length 1.
    pub normal: Vec3,
}

impl Model {
    /// Every vertex at an absolute, fractional `frame`, such as
    /// [`Clip::frame_at`](crate::Clip::frame_at) gives. A frame outside the model is clamped.
    pub fn pose(&self, frame: f32) -> Vec<PosedVertex> {
        self.blended_pose(frame, frame, 1.0)
    }

    /// Every vertex in a blend of two frames: all `b` at `weight` 0, and all `a` at 1.
    pub fn blended_pose(&self, a: f32, b: f32, weight: f32) -> Vec<PosedVertex> {
        let last = (self.frame_count() - 1) as f32;
        let [(a0, a1, a), (b0, b1, b)] = [a, b].map(|at| split_frame(at.max(0.0).min(last)));
        let rest = 1.0 - weight;
        let shares =
            [(a0, weight * (1.0 - a)), (a1, weight * a), (b0, rest * (1.0 - b)), (b1, rest * b)];
        let (texture, vertices) = (self.animation(), &self.mesh().vertices);
        match texture.mode() {
            Mode::Vertex => (0..vertices.len())
                .map(
                    |index| mix(shares.map(|(frame, share)| (texture.vertex(frame, index), share))),
                )
                .collect(),
            Mode::Bone => {
                let bones: Vec<_> = (0..self.bone_count())
                    .map(
                        |bone| sum(shares.map(|(frame, share)| (texture.bone(frame, bone), share))),
                    )
                    .collect();
                vertices.iter().map(|vertex| transform(vertex, skin(vertex, &bones))).collect()
            }
        }
    }

    /// The positions of one stored frame. It skips the normals, which take most of the time.
    pub(crate) fn positions(&self, frame: u32) -> impl Iterator<Item = Vec3> {
        let texture = self.animation();
        let bones: Vec<_> = (0..self.bone_count()).map(|bone| texture.bone(frame, bone)).collect();
        self.mesh().vertices.iter().enumerate().map(move |(index, vertex)| match texture.mode() {
            Mode::Vertex => texture.vertex(frame, index).position,
            Mode::Bone => position(vertex, skin(vertex, &bones)),
        })
    }
}

fn mix(shares: [(PosedVertex, f32); 4]) -> PosedVertex {
    let position = shares.iter().map(|(vertex, share)| vertex.position * share).sum();
    let normal: Vec3 = shares.iter().map(|(vertex, share)| vertex.normal * share).sum();
    PosedVertex { position, normal: normal.normalize_or(Vec3::Z) }
}

#[inline]
fn sum(matrices: [([Vec4; 3], f32); 4]) -> [Vec4; 3] {
    let mut sum = [Vec4::ZERO; 3];
    for ([x, y, z], share) in matrices {
        sum = [sum[0] + x * share, sum[1] + y * share, sum[2] + z * share];
    }
    sum
}

#[inline]
fn skin(vertex: &Vertex, bones: &[[Vec4; 3]]) -> [Vec4; 3] {
    let influence = |slot: usize| {
        (bones[usize::from(vertex.bones[slot])], f32::from(vertex.weights[slot]) / 65535.0)
    };
    sum([influence(0), influence(1), influence(2), influence(3)])
}

#[inline]
fn position(vertex: &Vertex, [x, y, z]: [Vec4; 3]) -> Vec3 {
    let point = vertex.position.extend(1.0);
    Vec3::new(x.dot(point), y.dot(point), z.dot(point))
}

fn transform(vertex: &Vertex, rows: [Vec4; 3]) -> PosedVertex {
    // The cofactor matrix keeps normals upright on a surface that is squashed.
    let [x, y, z] = rows.map(Vec4::truncate);
    let normal = [y.cross(z), z.cross(x), x.cross(y)].map(|row| row.dot(vertex.normal));
    PosedVertex {
        position: position(vertex, rows),
        normal: Vec3::from(normal).normalize_or(Vec3::Z),
    }
}
