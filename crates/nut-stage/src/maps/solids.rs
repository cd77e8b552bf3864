//! The bodies of a map's solid tiles and objects.

use nut_components::Entity;
use nut_math::{Transform, Vec2};
use nut_scene::{Group, Map, MapObject, Solidity};

use super::shapes::{Shapes, body_of};
use super::{PlacedLayer, PlacedMap, TileColliders};
use crate::{Stage, Ties};

impl PlacedLayer {
    /// The material and the layers that the game may have set are kept.
    pub fn set_solidity(&self, stage: &mut Stage, solidity: Option<Solidity>) {
        match stage.entities.get_mut::<TileColliders>(self.entity) {
            _ if solidity == Some(Solidity::Open) => {
                stage.entities.remove::<TileColliders>(self.entity);
            }
            Some(colliders) => *colliders = std::mem::take(colliders).with_solidity(solidity),
            None => {
                stage.entities.add(self.entity, TileColliders::new().with_solidity(solidity));
            }
        }
    }

    pub fn add_body(
        &mut self,
        stage: &mut Stage,
        map: &Map,
        object: &MapObject,
        of_layer: Option<Solidity>,
    ) {
        let solidity = Solidity::from_properties(&object.properties).max(of_layer);
        let Some(solidity) = solidity.filter(|&it| it != Solidity::Open) else { return };
        let to_world = stage.graph.world_transform(self.node).unwrap_or_default();
        let position = to_world.point(object.position);
        let to_body = Transform::from_translation(-position) * to_world;
        let mut shapes = Shapes::default();
        object.solids(&map.tileset, |shape, place| shapes.add(shape, to_body * place));
        let Some(body) = body_of(shapes.into_colliders(solidity), solidity) else { return };
        let entity = stage.spawn().with_node(Group).under(self.node).at(object.position).id();
        self.solid_objects.push(entity);
        if let Err(error) = stage.set_body(entity, body) {
            log::error!("object {} of {:?} has no collider: {error}", object.id, map.name);
        }
    }

    pub fn clear_colliders(&self, stage: &mut Stage) {
        if let Some(colliders) = stage.entities.get_mut::<TileColliders>(self.entity) {
            colliders.clear(&mut stage.physics);
        }
    }
}

impl Stage {
    /// Brings the colliders of tiles and maps up to date. That happens before each physics step, so
    /// call it only for a query that must see an edit of the same tick.
    pub fn follow_tile_edits(&mut self) {
        self.update_tile_colliders();
        let origin_of = |ties: &Ties| self.graph.world_position(ties.node?);
        let moved =
            self.entities.iter_with::<PlacedMap, Ties>().filter_map(|(entity, map, ties)| {
                Some((entity, origin_of(ties).filter(|&origin| origin != map.origin)?))
            });
        for (entity, origin) in moved.collect::<Vec<_>>() {
            self.move_solid_objects(entity, origin);
        }
    }

    fn move_solid_objects(&mut self, map: Entity, origin: Vec2) {
        let Some(map) = self.entities.get_mut::<PlacedMap>(map) else { return };
        let shift = origin - std::mem::replace(&mut map.origin, origin);
        let objects = map.layers.iter().flat_map(|layer| &layer.solid_objects);
        for object in objects.copied().collect::<Vec<_>>() {
            if let Some(body) = self.body(object) {
                body.set_position(body.position() + shift);
            }
        }
    }
}
