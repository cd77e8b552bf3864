//! Maps as nodes and colliders.

#[cfg(feature = "physics")]
mod colliders;
mod layers;
#[cfg(feature = "physics")]
mod shapes;
#[cfg_attr(not(feature = "physics"), path = "maps/no_solids.rs")]
mod solids;

use nut_components::Entity;
use nut_input::Input;
use nut_math::Vec2;
use nut_scene::{Group, Map, NodeId};
use serde::{Deserialize, Serialize};

#[cfg(feature = "physics")]
pub use self::colliders::TileColliders;
use self::layers::PlacedLayer;
use crate::{Component, Stage};

/// What a map's entity remembers, so that the map can be swapped.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct PlacedMap {
    name: String,
    /// The classes of the objects that the game spawns itself.
    taken: Vec<String>,
    layers: Vec<PlacedLayer>,
    /// Where in the world the bodies of its solid objects take it to be.
    origin: Vec2,
}

impl Component for PlacedMap {
    fn name() -> &'static str {
        "nut_stage::PlacedMap"
    }

    fn update_all(_: &mut Stage, _: &Input) {}
}

/// Maps that were made in an editor.
impl Stage {
    /// Puts a map at the world's origin: a node for each layer, pictures for its tile and text
    /// objects, and colliders for what is solid. Queries find those at once.
    ///
    /// Despawn the entity to remove it all, with whatever was spawned under its layers, or
    /// [`teleport`](Self::teleport) it to move it all.
    pub fn add_map(&mut self, map: &Map) -> Entity {
        let entity = self.spawn().with_node(Group).with(PlacedMap::default()).id();
        self.replace_map(entity, map);
        entity
    }

    /// The node of the first layer of this name, in a map that was [added](Self::add_map). That of
    /// a tile layer shows a [`TileMap`](nut_scene::TileMap).
    ///
    /// What is put under it is drawn with that layer. An object layer's node is at the map's origin.
    pub fn map_layer(&self, map: Entity, name: &str) -> Option<NodeId> {
        let mut layers = self.entities.get::<PlacedMap>(map)?.layers.iter();
        layers.find(|it| it.name == name && self.graph.contains(it.node)).map(|layer| layer.node)
    }

    /// Swaps a map that was [added](Self::add_map) for another version. Edits to its tiles are lost.
    ///
    /// A layer that both have keeps its node, and the game's own nodes are never removed. Returns
    /// false if the entity is not a map.
    pub fn replace_map(&mut self, entity: Entity, map: &Map) -> bool {
        self.follow_tile_edits();
        let Some(root) = self.node_id(entity) else { return false };
        let Some(placed) = self.entities.get_mut::<PlacedMap>(entity) else { return false };
        let mut old = std::mem::take(&mut placed.layers);
        old.iter_mut().for_each(|layer| layer.strip(self, root));
        old.retain(|layer| self.graph.contains(layer.node));

        let mut layers: Vec<PlacedLayer> = Vec::new();
        // Below 0, so that what the game puts beside the layers is in front of them.
        for (layer, z) in map.layers.iter().zip(-(map.layers.len() as i32)..) {
            let mut placed = match old.iter().position(|it| it.can_become(self, layer)) {
                Some(index) => old.remove(index),
                None => PlacedLayer::new(self, root, layer),
            };
            let group = layer.group.and_then(|index| layers.get(index));
            placed.dress(self, map, layer, group.map_or(root, |group| group.node), z);
            layers.push(placed);
        }
        old.into_iter().for_each(|layer| layer.remove(self, root));

        let origin = self.graph.world_position(root).unwrap_or_default();
        if let Some(placed) = self.entities.get_mut::<PlacedMap>(entity) {
            *placed =
                PlacedMap { name: map.name.clone(), taken: map.taken.clone(), layers, origin };
        }
        self.follow_tile_edits();
        true
    }

    /// Swaps every map that was loaded by the same name as this one, and returns how many there
    /// were. If there were any, the history is cleared. An app does this when the file changes.
    pub fn reload_map(&mut self, map: &Map) -> usize {
        let same = self.entities.iter::<PlacedMap>().filter(|(_, placed)| placed.name == map.name);
        let same: Vec<_> = same.map(|(entity, placed)| (entity, placed.taken.clone())).collect();
        for (entity, taken) in &same {
            let mut map = map.clone();
            taken.iter().for_each(|class| _ = map.take_objects(class));
            self.replace_map(*entity, &map);
            self.clear_history();
        }
        same.len()
    }
}
