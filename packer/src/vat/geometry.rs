//! One glTF primitive as indexed triangles with normals.

use std::collections::HashMap;

use glam::{Vec2, Vec3};
use nut_model::Vertex;

use super::Outcome;
use super::gltf::Gltf;
use super::gltf::schema::{Attributes, Primitive};
use super::materials::Mapping;

/// A vertex, with what does not fit the vertex buffer.
#[derive(Clone)]
pub struct Point {
    pub vertex: Vertex,
    /// Joints or bones and their weights, which add up to 1. The heaviest is first.
    pub influences: Vec<(usize, f32)>,
    /// What each morph target adds to the position and to the normal.
    pub morphs: Vec<[Vec3; 2]>,
}

impl Point {
    pub fn morphed(&self, weights: &[f32]) -> [Vec3; 2] {
        let add = |[position, normal]: [Vec3; 2], (morph, weight): (&[Vec3; 2], &f32)| {
            [position + morph[0] * weight, normal + morph[1] * weight]
        };
        self.morphs.iter().zip(weights).fold([self.vertex.position, self.vertex.normal], add)
    }

    /// Equal for points that will never differ.
    fn key(&self) -> Vec<u32> {
        let Vertex { position, normal, uv, color, .. } = self.vertex;
        let vectors = [position, normal, uv.extend(0.0)].into_iter().chain(self.morphs.concat());
        let influences = self.influences.iter().flat_map(|&(joint, weight)| [joint as f32, weight]);
        let numbers = vectors.flat_map(|vector| vector.to_array()).chain(influences);
        // Adding 0 turns -0 into 0.
        numbers.map(|number| (number + 0.0).to_bits()).chain(color.map(u32::from)).collect()
    }
}

#[derive(Default)]
pub struct Geometry {
    pub points: Vec<Point>,
    pub indices: Vec<u32>,
}

/// How the node that shows a primitive uses it.
pub struct Usage<'a> {
    pub mapping: Option<Mapping>,
    pub is_skinned: bool,
    /// The morph weights, if no clip changes them. They are then applied once and for all.
    pub fixed_weights: Option<&'a [f32]>,
}

impl Geometry {
    pub fn read(gltf: &Gltf, primitive: &Primitive, usage: &Usage) -> Outcome<Self> {
        let Some(&positions) = primitive.attributes.get("POSITION") else {
            return Ok(Self::default());
        };
        let count = gltf.count(positions)?;
        let columns = Columns { gltf, count };
        let mut points = columns.points(primitive, usage)?;
        if let Some(weights) = usage.fixed_weights {
            for point in &mut points {
                [point.vertex.position, point.vertex.normal] = point.morphed(weights);
                point.morphs = Vec::new();
            }
        }

        let (mut welded, mut known) = (Self::default(), HashMap::new());
        let mut add = |point: &Point| {
            *known.entry(point.key()).or_insert_with(|| {
                welded.points.push(point.clone());
                welded.points.len() as u32 - 1
            })
        };
        for triangle in triangles(gltf, primitive, count)? {
            let corners = triangle.map(|index| &points[index]);
            welded.indices.extend(match primitive.attributes.contains_key("NORMAL") {
                true => corners.map(&mut add),
                false => flat(corners).each_ref().map(&mut add),
            });
        }
        Ok(welded)
    }
}

fn triangles(gltf: &Gltf, primitive: &Primitive, vertices: usize) -> Outcome<Vec<[usize; 3]>> {
    let indices: Vec<_> = match primitive.indices {
        Some(accessor) => gltf.numbers(accessor, 1)?.into_iter().map(|at| at as usize).collect(),
        None => (0..vertices).collect(),
    };
    if let Some(index) = indices.iter().find(|&&index| index >= vertices) {
        return Err(format!("it uses vertex {index}, but has only {vertices}"));
    }
    let corners = 0..indices.len().saturating_sub(2);
    let places: Vec<_> = match primitive.mode.unwrap_or(4) {
        4 => corners.step_by(3).map(|at| [at, at + 1, at + 2]).collect(),
        5 => corners.map(|at| [at, at + 1 + at % 2, at + 2 - at % 2]).collect(),
        6 => corners.map(|at| [at + 1, at + 2, 0]).collect(),
        _ => {
            gltf.warn("points and lines are left out".into());
            Vec::new()
        }
    };
    let triangles = places.into_iter().map(|places| places.map(|at| indices[at]));
    Ok(triangles.filter(|[a, b, c]| a != b && b != c && c != a).collect())
}

/// glTF asks for flat shading where normals are missing, also in each morph target.
fn flat(corners: [&Point; 3]) -> [Point; 3] {
    let facing = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).normalize_or(Vec3::Z);
    let normal = facing(corners.map(|point| point.vertex.position));
    corners.map(|point| {
        let mut point = point.clone();
        point.vertex.normal = normal;
        for (target, morph) in point.morphs.iter_mut().enumerate() {
            morph[1] = facing(corners.map(|at| at.vertex.position + at.morphs[target][0])) - normal;
        }
        point
    })
}

/// Reads the attributes of `count` vertices.
struct Columns<'a> {
    gltf: &'a Gltf,
    count: usize,
}

impl Columns<'_> {
    /// Empty if there is no such attribute.
    fn get<const N: usize>(&self, attributes: &Attributes, name: &str) -> Outcome<Vec<[f32; N]>> {
        let Some(&accessor) = attributes.get(name) else { return Ok(Vec::new()) };
        match self.gltf.count(accessor)? {
            count if count == self.count => self.gltf.elements(accessor),
            count => Err(format!("it has {} vertices, but {count} values of {name}", self.count)),
        }
    }

    fn points(&self, primitive: &Primitive, usage: &Usage) -> Outcome<Vec<Point>> {
        let attributes = &primitive.attributes;
        let vectors =
            |from| Ok::<_, String>([self.get(from, "POSITION")?, self.get(from, "NORMAL")?]);
        let base = vectors(attributes)?;
        let targets = primitive.targets.iter().map(vectors).collect::<Outcome<Vec<_>>>()?;
        let mapping = usage.mapping.unwrap_or_default();
        let uvs = self.get(attributes, &format!("TEXCOORD_{}", mapping.set))?;
        if uvs.is_empty() && usage.mapping.is_some() {
            self.gltf.warn(format!("a textured mesh has no TEXCOORD_{}", mapping.set));
        }
        let colors = self.colors(attributes)?;
        let mut sets = Vec::<[Vec<[f32; 4]>; 2]>::new();
        while usage.is_skinned && attributes.contains_key(&format!("JOINTS_{}", sets.len())) {
            let [joints, weights] =
                ["JOINTS", "WEIGHTS"].map(|name| format!("{name}_{}", sets.len()));
            if !attributes.contains_key(&weights) {
                return Err(format!("it has {joints}, but no {weights}"));
            }
            sets.push([self.get(attributes, &joints)?, self.get(attributes, &weights)?]);
        }

        let point = |at: usize| {
            let pair = |columns: &[Vec<[f32; 3]>; 2]| {
                columns
                    .each_ref()
                    .map(|column| column.get(at).copied().map_or(Vec3::ZERO, Vec3::from))
            };
            let [position, normal] = pair(&base);
            let uv = mapping
                .transform
                .transform_point2(uvs.get(at).copied().map_or(Vec2::ZERO, Vec2::from));
            let mut vertex = Vertex::new(position, normal, uv);
            if let Some(color) = colors.get(at) {
                vertex.color = color.map(|channel| (channel * 65535.0 + 0.5) as u16);
            }
            let given =
                sets.iter().flat_map(|[joints, weights]| joints[at].into_iter().zip(weights[at]));
            Point {
                vertex,
                influences: normalized(given),
                morphs: targets.iter().map(pair).collect(),
            }
        };
        Ok((0..self.count).map(point).collect())
    }

    fn colors(&self, attributes: &Attributes) -> Outcome<Vec<[f32; 4]>> {
        match attributes.get("COLOR_0").map(|&accessor| self.gltf.width(accessor)).transpose()? {
            Some(3) => Ok(self
                .get(attributes, "COLOR_0")?
                .iter()
                .map(|&[r, g, b]| [r, g, b, 1.0])
                .collect()),
            _ => self.get(attributes, "COLOR_0"),
        }
    }
}

/// A vertex with no weight at all follows the first joint that it names.
fn normalized(given: impl Iterator<Item = (f32, f32)>) -> Vec<(usize, f32)> {
    let mut given = given.map(|(joint, weight)| (joint as usize, weight)).peekable();
    let first = given.peek().map_or(0, |&(joint, _)| joint);
    let mut merged = Vec::<(usize, f32)>::new();
    for (joint, weight) in given.filter(|&(_, weight)| weight > 0.0) {
        match merged.iter_mut().find(|other| other.0 == joint) {
            Some(other) => other.1 += weight,
            None => merged.push((joint, weight)),
        }
    }
    if merged.is_empty() {
        merged.push((first, 1.0));
    }
    merged.sort_by(|a, b| b.1.total_cmp(&a.1));
    let total: f32 = merged.iter().map(|&(_, weight)| weight).sum();
    merged.into_iter().map(|(joint, weight)| (joint, weight / total)).collect()
}
