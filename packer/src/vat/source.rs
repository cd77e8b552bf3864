//! A glTF scene as pieces of geometry that bones move, and its exact pose in any frame.

use std::collections::HashMap;

use glam::{Mat3, Mat4, Vec3};
use nut_model::PosedVertex;

use super::animation::Property;
use super::clips::{self, Take};
use super::geometry::{Geometry, Point, Usage};
use super::gltf::{Gltf, item, label, schema};
use super::materials::Mapping;
use super::rig::{Posture, Rig};
use super::{Outcome, limits};

pub struct Source {
    rig: Rig,
    pub takes: Vec<Take>,
    pub pieces: Vec<Piece>,
    /// Only those that move a vertex.
    pub bones: Vec<Bone>,
}

/// One primitive as one node shows it. Its influences are indices into the bones.
pub struct Piece {
    pub geometry: Geometry,
    pub material: Option<usize>,
    pub label: String,
    node: usize,
}

pub struct Bone {
    node: usize,
    inverse_bind: Mat4,
    pub space: Space,
}

/// What the vertices of a bone are relative to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    Skin(usize),
    Node(usize),
}

impl Source {
    pub fn read(gltf: &Gltf, wanted: &[String], fps: f32) -> Outcome<Self> {
        limits::check_nodes(gltf)?;
        let rig = Rig::read(gltf)?;
        limits::check_size(gltf, &rig.shown)?;
        let takes = clips::read(gltf, &rig, wanted, fps)?;
        let (rest, shown) = (rig.posture(&[], 0.0), rig.shown.clone());
        let mut source = Self { rig, takes, pieces: Vec::new(), bones: Vec::new() };
        let mut known = HashMap::new();
        for node in shown {
            let Some(index) = gltf.root.nodes[node].mesh else { continue };
            let mesh = &gltf.root.meshes[index];
            let label = label("mesh", index, &mesh.name);
            for primitive in &mesh.primitives {
                let geometry = source.geometry(gltf, node, primitive, &rest, &mut known);
                let geometry = geometry.map_err(|cause| format!("{label}: {cause}"))?;
                let (material, label) = (primitive.material, label.clone());
                source.pieces.push(Piece { geometry, material, label, node });
            }
        }
        source.pieces.retain(|piece| !piece.geometry.indices.is_empty());
        if source.pieces.is_empty() {
            return Err("its scene has no triangles".into());
        }
        let tracks = source.takes.iter().map(|take| take.tracks.len()).max().unwrap_or(0);
        let nodes: usize = source.rig.rest.iter().map(|node| 1 + node.weights.len()).sum();
        let moving = source.points().count() + nodes + source.bones.len() + tracks;
        limits::check_work(source.frames().count(), moving)?;
        Ok(source)
    }

    /// `known` has the bone for each joint that has been met.
    fn geometry(
        &mut self,
        gltf: &Gltf,
        node: usize,
        primitive: &schema::Primitive,
        rest: &Posture,
        known: &mut HashMap<(Space, usize), usize>,
    ) -> Outcome<Geometry> {
        let skin =
            gltf.root.nodes[node].skin.filter(|_| primitive.attributes.contains_key("JOINTS_0"));
        let weights = &self.rig.rest[node].weights[..];
        let mut tracks = self.takes.iter().flat_map(|take| &take.tracks);
        let morphs = !weights.is_empty()
            && tracks.any(|track| {
                (track.node, track.property) == (node, Property::Weights)
                    && track.constant() != Some(weights)
            });
        let usage = Usage {
            mapping: Mapping::of_material(gltf, primitive.material)?,
            is_skinned: skin.is_some(),
            fixed_weights: (!morphs).then_some(weights),
        };
        let mut geometry = Geometry::read(gltf, primitive, &usage)?;

        // A skinned mesh follows its joints alone: the transform of its own node does not count.
        let (space, joints) = match skin {
            Some(skin) => (Space::Skin(skin), joints(gltf, item(&gltf.root.skins, skin, "skin")?)?),
            None => (Space::Node(node), vec![(node, Mat4::IDENTITY)]),
        };
        for (joint, _) in geometry.points.iter_mut().flat_map(|point| &mut point.influences) {
            let &(node, inverse_bind) = item(&joints, *joint, "joint")?;
            *joint = *known.entry((space, *joint)).or_insert_with(|| {
                self.bones.push(Bone { node, inverse_bind, space });
                self.bones.len() - 1
            });
        }

        // A mirror turns triangles inside out, and with them the normals that a bone gives.
        let bone = geometry.points.first().map(|point| &self.bones[point.influences[0].0]);
        if bone.is_some_and(|bone| bone.matrix(rest).determinant() < 0.0) {
            geometry.indices.chunks_mut(3).for_each(|triangle| triangle.swap(1, 2));
            for point in &mut geometry.points {
                point.vertex.normal *= -1.0;
                point.morphs.iter_mut().for_each(|[_, normal]| *normal *= -1.0);
            }
        }
        Ok(geometry)
    }

    /// In the order of the vertex buffer.
    pub fn points(&self) -> impl Iterator<Item = &Point> {
        self.pieces.iter().flat_map(|piece| &piece.geometry.points)
    }

    /// The take and the time of every frame.
    pub fn frames(&self) -> impl Iterator<Item = (&Take, f32)> {
        self.takes.iter().flat_map(|take| take.clip.frame_times().map(move |time| (take, time)))
    }

    pub fn matrices(&self, take: &Take, time: f32) -> Vec<Mat4> {
        let posture = self.rig.posture(&take.tracks, time);
        self.bones.iter().map(|bone| bone.matrix(&posture)).collect()
    }

    pub fn pose(&self, take: &Take, time: f32) -> Vec<PosedVertex> {
        let posture = self.rig.posture(&take.tracks, time);
        let bones: Vec<_> = self.bones.iter().map(|bone| bone.matrix(&posture)).collect();
        let pose = |point: &Point, weights| {
            let [position, normal] = point.morphed(weights);
            let matrix: Mat4 =
                point.influences.iter().map(|&(bone, weight)| bones[bone] * weight).sum();
            let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(matrix);
            let normal = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * normal;
            let position = (matrix * position.extend(1.0)).truncate();
            PosedVertex { position, normal: normal.normalize_or(Vec3::Z) }
        };
        let mut posed = Vec::new();
        for piece in &self.pieces {
            let weights = &posture.locals[piece.node].weights[..];
            posed.extend(piece.geometry.points.iter().map(|point| pose(point, weights)));
        }
        posed
    }
}

impl Bone {
    fn matrix(&self, posture: &Posture) -> Mat4 {
        posture.transforms[self.node] * self.inverse_bind
    }
}

/// The node and the inverse bind matrix of each joint.
fn joints(gltf: &Gltf, skin: &schema::Skin) -> Outcome<Vec<(usize, Mat4)>> {
    let matrices =
        skin.inverse_bind_matrices.map(|accessor| gltf.elements(accessor)).transpose()?;
    let joint = |(index, &node)| {
        item(&gltf.root.nodes, node, "node")?;
        let matrix =
            matrices.as_ref().map(|all| item(all, index, "inverse bind matrix")).transpose()?;
        Ok((node, matrix.map_or(Mat4::IDENTITY, Mat4::from_cols_array)))
    };
    skin.joints.iter().enumerate().map(joint).collect()
}
