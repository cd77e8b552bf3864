use std::ops::{Index, IndexMut};

use nut_draw::{Lighting, Material, MaterialId};

use super::{Graph, State};
use crate::NodeId;

/// Materials and lighting, which are saved and rewound with the nodes. `graph[id]` reaches a
/// [`Material`] and panics if it is not there. Changing one costs the same however many wear it.
impl Graph {
    /// Adds a material for nodes and members of crowds to wear, in place of any other of that name.
    pub fn add_material(&mut self, name: &str, material: Material) -> MaterialId {
        let id = MaterialId::named(name);
        self.state.materials.insert(id, material);
        id
    }

    /// Takes a material out. Sprites that still name it are drawn as if they had none.
    pub fn remove_material(&mut self, id: MaterialId) -> Option<Material> {
        self.state.materials.remove(id)
    }

    /// A material, if it is there.
    pub fn material(&self, id: MaterialId) -> Option<&Material> {
        self.state.materials.get(id)
    }

    /// A material to change, if it is there.
    pub fn material_mut(&mut self, id: MaterialId) -> Option<&mut Material> {
        self.state.materials.get_mut(id)
    }

    /// The light and the fog of all its materials.
    pub fn lighting(&self) -> &Lighting {
        &self.state.materials.lighting
    }

    /// The same, to change.
    pub fn lighting_mut(&mut self) -> &mut Lighting {
        &mut self.state.materials.lighting
    }

    /// Advances the local time of each node whose own material flows.
    pub(super) fn advance_flows(&mut self, dt_of: impl Fn(&Self, NodeId) -> f32) {
        if self.state.materials.entries().iter().all(|(_, material)| material.flow.is_none()) {
            return;
        }
        for slot in 0..self.state.nodes.len() {
            if let Some(node) = self.state.flows(slot).then(|| self.state.ids.at(slot)).flatten() {
                let dt = dt_of(self, node);
                let outfit = self.state.nodes[slot].outfit_mut();
                (outfit.time, outfit.dt) = (outfit.time + f64::from(dt), dt);
            }
        }
    }
}

impl State {
    /// Whether a node's own material has a flow.
    #[inline]
    fn flows(&self, slot: usize) -> bool {
        let material = self.nodes[slot].material().and_then(|id| self.materials.get(id));
        material.is_some_and(|material| material.flow.is_some())
    }

    /// Whether a node adds anything of its own to the material of the quads at and below it.
    #[inline]
    pub fn is_wearer(&self, slot: usize) -> bool {
        self.nodes[slot].accents().has_any() || self.flows(slot)
    }

    /// After a rewind, gives an exempt node its material back if the past did not have that yet.
    pub(super) fn adopt_material(&mut self, slot: usize, present: &Self) {
        let id = self.nodes[slot].material().filter(|&id| self.materials.get(id).is_none());
        if let Some((id, material)) = id.and_then(|id| Some((id, present.materials.get(id)?))) {
            self.materials.insert(id, *material);
        }
    }
}

impl Index<MaterialId> for Graph {
    type Output = Material;

    #[track_caller]
    fn index(&self, id: MaterialId) -> &Material {
        self.material(id).expect(MISSING)
    }
}

impl IndexMut<MaterialId> for Graph {
    #[track_caller]
    fn index_mut(&mut self, id: MaterialId) -> &mut Material {
        self.material_mut(id).expect(MISSING)
    }
}

const MISSING: &str = "the material is not in this graph: it was removed, or rewound away";
