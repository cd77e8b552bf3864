//! The hierarchy of nodes, and where each is at a time.

use glam::Mat4;

use super::Outcome;
use super::animation::{Property, Track, rotation};
use super::gltf::{Gltf, item, schema};

pub struct Rig {
    /// Every node and its parent, each after its parent.
    order: Vec<(usize, Option<usize>)>,
    /// The nodes of the default scene, in that order.
    pub shown: Vec<usize>,
    pub rest: Vec<Local>,
}

/// A node's own state.
#[derive(Clone)]
pub struct Local {
    /// Stands in for the next three, until a track moves the node.
    matrix: Option<Mat4>,
    translation: [f32; 3],
    rotation: [f32; 4],
    scale: [f32; 3],
    /// One for each morph target of its mesh.
    pub weights: Vec<f32>,
}

/// All nodes at one time.
pub struct Posture {
    pub locals: Vec<Local>,
    /// To the scene's space.
    pub transforms: Vec<Mat4>,
}

impl Rig {
    pub fn read(gltf: &Gltf) -> Outcome<Self> {
        let (root, nodes) = (&gltf.root, &gltf.root.nodes);
        let mut parents = vec![None; nodes.len()];
        for (parent, node) in nodes.iter().enumerate() {
            for &child in &node.children {
                if item(&parents, child, "node")?.is_some() {
                    return Err(format!("node {child} has two parents"));
                }
                parents[child] = Some(parent);
            }
        }
        let mut order = Vec::new();
        let mut pending: Vec<_> =
            (0..nodes.len()).rev().filter(|&at| parents[at].is_none()).collect();
        while let Some(node) = pending.pop() {
            order.push((node, parents[node]));
            pending.extend(nodes[node].children.iter().rev());
        }
        if order.len() < nodes.len() {
            return Err("a node is its own ancestor".into());
        }

        let mut is_shown = vec![root.scenes.is_empty(); nodes.len()];
        if !root.scenes.is_empty() {
            for &node in &item(&root.scenes, root.scene.unwrap_or(0), "scene")?.nodes {
                item(nodes, node, "node")?;
                is_shown[node] = true;
            }
        }
        for &(node, parent) in &order {
            is_shown[node] |= parent.is_some_and(|parent| is_shown[parent]);
        }
        let shown = order.iter().map(|&(node, _)| node).filter(|&node| is_shown[node]).collect();
        let rest = nodes.iter().map(|node| Local::read(root, node)).collect::<Outcome<_>>()?;
        Ok(Self { order, shown, rest })
    }

    pub fn posture(&self, tracks: &[Track], time: f32) -> Posture {
        let mut locals = self.rest.clone();
        for track in tracks {
            let local = &mut locals[track.node];
            let value: &mut [f32] = match track.property {
                Property::Translation => &mut local.translation,
                Property::Rotation => &mut local.rotation,
                Property::Scale => &mut local.scale,
                Property::Weights => &mut local.weights,
            };
            track.sample(time, value);
            local.matrix.take_if(|_| track.property != Property::Weights);
        }
        let mut transforms: Vec<_> = locals.iter().map(Local::transform).collect();
        for &(node, parent) in &self.order {
            if let Some(parent) = parent {
                transforms[node] = transforms[parent] * transforms[node];
            }
        }
        Posture { locals, transforms }
    }
}

impl Local {
    fn read(root: &schema::Root, node: &schema::Node) -> Outcome<Self> {
        let mut weights = Vec::new();
        if let Some(mesh) = node.mesh {
            let mesh = item(&root.meshes, mesh, "mesh")?;
            let given = node.weights.as_ref().unwrap_or(&mesh.weights).iter().copied();
            weights = given.chain(std::iter::repeat(0.0)).take(mesh.target_count()).collect();
        }
        let matrix = node.matrix.as_ref().map(Mat4::from_cols_array);
        let (scale, rotation, translation) =
            match matrix.filter(|matrix| matrix.determinant() != 0.0) {
                Some(matrix) => {
                    let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
                    (scale.into(), rotation.into(), translation.into())
                }
                None => (
                    node.scale.unwrap_or([1.0; 3]),
                    node.rotation.unwrap_or_default(),
                    node.translation,
                ),
            };
        Ok(Self { matrix, translation, rotation, scale, weights })
    }

    fn transform(&self) -> Mat4 {
        self.matrix.unwrap_or_else(|| {
            let (scale, translation) = (self.scale.into(), self.translation.into());
            Mat4::from_scale_rotation_translation(scale, rotation(&self.rotation), translation)
        })
    }
}
