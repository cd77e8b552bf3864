//! The nodes and entities of one layer of a map.

use nut_components::Entity;
use nut_draw::{Image, Pivot, Sprite};
use nut_math::Vec2;
use nut_scene::{
    Group, IntoNode, LayerContent, Map, MapLayer, MapObject, NewNode, NodeId, Parallax,
    RepeatingSprite, TileMap,
};
use serde::{Deserialize, Serialize};

use crate::Stage;

/// A layer on the stage. Its entity and its node outlast a change of the map, and its parts do not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PlacedLayer {
    pub id: u32,
    pub name: String,
    pub entity: Entity,
    pub node: NodeId,
    /// Any parallax node above it, and the pictures below it.
    parts: Vec<NodeId>,
    pub solid_objects: Vec<Entity>,
}

impl PlacedLayer {
    pub fn new(stage: &mut Stage, root: NodeId, layer: &MapLayer) -> Self {
        let node = layer.tiles().map_or(Group.into_node(), |tiles| tiles.clone().into_node());
        let node = stage.spawn().with_node(node).under(root).node_id();
        let entity = stage.owner_of_node(node).expect("it has just been spawned");
        let (parts, solid_objects) = Default::default();
        Self { id: layer.id, name: layer.name.clone(), entity, node, parts, solid_objects }
    }

    /// Whether that layer is a new version of this one. Old files have no ids.
    pub fn can_become(&self, stage: &Stage, layer: &MapLayer) -> bool {
        let has_tiles = stage.graph.content::<TileMap>(self.node).is_some();
        self.id == layer.id
            && (layer.id != 0 || self.name == layer.name)
            && has_tiles == layer.tiles().is_some()
    }

    /// Leaves only its node, directly under `root`, with what the game has put there.
    pub fn strip(&mut self, stage: &mut Stage, root: NodeId) {
        _ = stage.graph.reparent(self.node, root);
        self.parts.drain(..).for_each(|part| _ = stage.graph.remove(part));
        self.solid_objects.drain(..).for_each(|object| _ = stage.despawn(object));
        self.clear_colliders(stage);
    }

    /// Removes a stripped layer, but not what the game has put under it.
    pub fn remove(self, stage: &mut Stage, root: NodeId) {
        for child in stage.graph.children(self.node).collect::<Vec<_>>() {
            _ = stage.graph.reparent_in_place(child, root);
        }
        stage.despawn(self.entity);
    }

    /// Makes a new or stripped layer into one of a map, under `parent` and at `z`.
    pub fn dress(
        &mut self,
        stage: &mut Stage,
        map: &Map,
        layer: &MapLayer,
        parent: NodeId,
        z: i32,
    ) {
        self.name.clone_from(&layer.name);
        let (mut parent, mut position) = (parent, Vec2::ZERO);
        // A group's offset and speed are part of those of its layers.
        if layer.parallax != Vec2::ONE && !matches!(layer.content, LayerContent::Group) {
            let mut parallax = Parallax::new(1.0);
            parallax.speed = layer.parallax;
            parent = self.add_part(stage, parent, parallax.with_z(z));
            position = (layer.parallax - 1.0) * map.parallax_origin;
        }
        if matches!(layer.content, LayerContent::Tiles(_) | LayerContent::Image { .. }) {
            position += layer.offset;
        }
        _ = stage.graph.reparent(self.node, parent);
        let node = stage.graph[self.node].teleport(position).set_z(z);
        node.set_tint(layer.tint).set_opacity(layer.opacity).set_visible(layer.is_visible);
        node.set_blend(layer.blend);

        match &layer.content {
            LayerContent::Tiles(tiles) => {
                stage.graph.tile_map(self.node).clone_from(tiles);
                self.set_solidity(stage, layer.solidity);
            }
            &LayerContent::Image { image, repeats } => {
                self.add_part(stage, self.node, backdrop(image, repeats).with_z(-1));
            }
            &LayerContent::Objects { ref objects, is_y_sorted } => {
                stage.graph[self.node].set_y_sorted(is_y_sorted);
                for object in objects {
                    // Unsorted pictures stay behind what the game adds, also after a reload.
                    self.add_picture(stage, map, object, if is_y_sorted { 0 } else { -1 });
                    self.add_body(stage, map, object, layer.solidity);
                }
            }
            _ => {}
        }
    }

    fn add_part(&mut self, stage: &mut Stage, parent: NodeId, part: NewNode) -> NodeId {
        *self.parts.push_mut(stage.graph.add_to(parent, part))
    }

    fn add_picture(&mut self, stage: &mut Stage, map: &Map, object: &MapObject, z: i32) {
        let Some(picture) = object.picture(&map.tileset).filter(|_| object.is_visible) else {
            return;
        };
        let holder = Group.at(object.position).rotated(object.rotation).with_z(z);
        let holder = self.add_part(stage, self.node, holder);
        stage.graph[holder].set_opacity(object.opacity);
        stage.graph.add_to(holder, picture);
    }
}

fn backdrop(image: Image, repeats: [bool; 2]) -> NewNode {
    match repeats {
        [false, false] => Sprite::new(image).with_pivot(Pivot::TOP_LEFT).into_node(),
        [true, false] => RepeatingSprite::endless_x(image).into_node(),
        [false, true] => RepeatingSprite::endless_y(image).into_node(),
        [true, true] => RepeatingSprite::endless(image).into_node(),
    }
}
