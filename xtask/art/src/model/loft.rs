//! Skinned surfaces, stretched over rings or grids.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::{rig::Bone, texture::Patch};
use crate::math::{ease, fractions, heading};

pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub weights: Weights,
}

/// The bones that move a point, with shares that add up to 1.
pub type Weights = Vec<(Bone, f32)>;

/// A [`Bone`], or a function from position to [`Weights`].
pub trait Binding {
    fn at(&self, point: Vec3) -> Weights;
}

impl Binding for Bone {
    fn at(&self, _: Vec3) -> Weights {
        vec![(*self, 1.)]
    }
}

impl<F: Fn(Vec3) -> Weights> Binding for F {
    fn at(&self, point: Vec3) -> Weights {
        self(point)
    }
}

/// Passes from a bone's parent to the bone, within `reach` above and below its joint.
pub fn bend(bone: Bone, reach: f32) -> impl Binding + Copy {
    let reach = reach.copysign(bone.offset().y);
    move |point: Vec3| {
        let share = ease(-reach, reach, point.y - bone.joint().y);
        vec![(bone.parent().unwrap_or(bone), 1. - share), (bone, share)]
    }
}

/// A ring's height, half its width, half its depth, and how far forward it is.
pub type Ring = [f32; 4];

#[derive(Default)]
pub struct Figure {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u16; 3]>,
    /// Moves what is added next.
    pub place: Affine3A,
}

impl Figure {
    /// A tube through rings, from the top down. The middle of the patch comes to its front.
    pub fn loft(&mut self, patch: Patch, binding: impl Binding, sides: usize, rings: &[Ring]) {
        let around = |&[y, width, depth, z]: &Ring| {
            let point = |u: f32| heading(u.fract() * 360.) * vec2(depth, width);
            fractions(sides).map(point).map(|p| vec3(-p.y, y, z - p.x)).collect()
        };
        self.grid(patch, binding, &rings.iter().map(around).collect::<Vec<_>>());
    }

    /// A smooth sheet through rows of points, which is seen from where they read like a page.
    pub fn grid(&mut self, patch: Patch, binding: impl Binding, rows: &[Vec<Vec3>]) {
        let (first, columns) = (self.vertices.len(), rows[0].len());
        let mut depths = vec![0.];
        for pair in rows.windows(2) {
            depths.push(depths[depths.len() - 1] + pair[0][0].distance(pair[1][0]));
        }
        for (row, depth) in rows.iter().zip(&depths) {
            for (&point, u) in row.iter().zip(fractions(columns - 1)) {
                let position = self.place.transform_point3(point);
                let uv = patch.uv(vec2(u, depth / depths[rows.len() - 1]));
                let weights = binding.at(position);
                self.vertices.push(Vertex { position, normal: Vec3::ZERO, uv, weights });
            }
        }
        for cell in (0..columns * (rows.len() - 1)).filter(|cell| (cell + 1) % columns != 0) {
            let (above, below) = (first + cell, first + cell + columns);
            self.add_triangle(first, [above, below, above + 1]);
            self.add_triangle(first, [above + 1, below, below + 1]);
        }
        self.vertices[first..].iter_mut().for_each(|it| it.normal = it.normal.normalize());
    }

    /// It adds to the normal of every vertex from `first` on that lies at one of its corners, so
    /// that seams and tips are smooth. One without an area is left out.
    fn add_triangle(&mut self, first: usize, corners: [usize; 3]) {
        let points @ [a, b, c] = corners.map(|corner| self.vertices[corner].position);
        let Some(normal) = (b - a).cross(c - a).try_normalize() else { return };
        self.triangles.push(corners.map(|corner| corner as u16));
        for vertex in &mut self.vertices[first..] {
            if let Some(corner) = points.iter().position(|&point| point == vertex.position) {
                let [left, right] = [1, 2].map(|step| points[(corner + step) % 3] - points[corner]);
                vertex.normal += normal * left.angle_between(right);
            }
        }
    }
}
