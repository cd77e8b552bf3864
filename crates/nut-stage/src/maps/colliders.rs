use nut_components::Entity;
use nut_input::Input;
use nut_math::{IVec2, Transform, Vec2};
use nut_physics::{BodyId, PhysicsMaterial, World};
use nut_scene::{NodeId, Solidity, TileMap};
use serde::{Deserialize, Serialize};

use super::shapes::{Shapes, body_of};
use crate::{Component, Stage, Ties, Update};

/// A chunk has a body for each of these that it needs.
const KINDS: [Solidity; 2] = [Solidity::Solid, Solidity::OneWay];

/// Makes the solid tiles of its entity's [`TileMap`] node collide.
///
/// Each chunk gets static bodies, in which neighbouring tiles are joined. They follow edits, and the
/// node's place in the world, before each physics step. They carry nothing along when they move, so
/// use a kinematic body for a lift.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TileColliders {
    solidity: Option<Solidity>,
    material: Option<PhysicsMaterial>,
    layers: Option<(u32, u32)>,
    /// The digest of the cells and the node's transform, as the bodies have them.
    made_for: Option<(u64, Transform)>,
    /// Row by row.
    chunks: Vec<Chunk>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Chunk {
    first_cell: IVec2,
    digest: Option<u64>,
    bodies: [Option<BodyId>; 2],
}

impl TileColliders {
    /// Leaves it to the tileset which tiles are solid.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every tile at least this solid, as a layer's properties do.
    #[must_use]
    pub fn with_solidity(self, solidity: impl Into<Option<Solidity>>) -> Self {
        Self { solidity: solidity.into(), ..self }
    }

    /// With a material for all its bodies.
    #[must_use]
    pub fn with_material(self, material: PhysicsMaterial) -> Self {
        Self { material: Some(material), ..self }
    }

    /// With [layers and a mask](nut_physics::Body::set_layers) for all its bodies.
    #[must_use]
    pub fn with_layers(self, layers: u32, mask: u32) -> Self {
        Self { layers: Some((layers, mask)), ..self }
    }

    /// Removes the bodies, which are then made anew.
    pub(super) fn clear(&mut self, physics: &mut World) {
        self.chunks.drain(..).for_each(|chunk| chunk.remove_bodies(physics));
        self.made_for = None;
    }

    fn follow(
        &mut self,
        entity: Entity,
        tiles: &TileMap,
        to_world: Transform,
        physics: &mut World,
    ) {
        let before = self.made_for.replace((tiles.digest(), to_world)).map(|(_, it)| it);
        let axes = Transform { translation: Vec2::ZERO, ..to_world };
        let keeps_shapes =
            before.is_some_and(|it| Transform { translation: Vec2::ZERO, ..it } == axes);
        let mut old = std::mem::take(&mut self.chunks).into_iter().peekable();
        let row_first = |cell: IVec2| (cell.y, cell.x);

        for (first_cell, digest) in tiles.chunk_digests() {
            while let Some(gone) =
                old.next_if(|it| row_first(it.first_cell) < row_first(first_cell))
            {
                gone.remove_bodies(physics);
            }
            let new = Chunk { first_cell, digest: None, bodies: [None; 2] };
            let mut chunk = old.next_if(|it| it.first_cell == first_cell).unwrap_or(new);
            let position = to_world.point(tiles.cell_rect(first_cell).min);
            if chunk.digest.replace(digest) != Some(digest) || !keeps_shapes {
                let mut shapes = [Shapes::default(), Shapes::default()];
                tiles.solids_of_chunk(first_cell, self.solidity, |shape, place, solidity| {
                    shapes[usize::from(solidity == Solidity::OneWay)].add(shape, axes * place);
                });
                for ((body, shapes), kind) in chunk.bodies.iter_mut().zip(shapes).zip(KINDS) {
                    *body = self.reshape(*body, shapes, kind, (entity, position), physics);
                }
            }
            if before != Some(to_world) {
                for &id in chunk.bodies.iter().flatten() {
                    physics.get_mut(id).into_iter().for_each(|body| body.set_position(position));
                }
            }
            self.chunks.push(chunk);
        }
        old.for_each(|gone| gone.remove_bodies(physics));
    }

    /// A body that is there already is kept, and with it the contacts that still make sense.
    fn reshape(
        &self,
        old: Option<BodyId>,
        shapes: Shapes,
        kind: Solidity,
        (entity, position): (Entity, Vec2),
        physics: &mut World,
    ) -> Option<BodyId> {
        let colliders = shapes.into_colliders(kind);
        if let Some(id) = old.filter(|&id| physics.contains(id)) {
            if colliders.is_empty() {
                physics.remove(id);
                return None;
            }
            if physics[id].colliders() != colliders {
                physics[id].set_colliders(colliders);
            }
            return Some(id);
        }
        let mut body = body_of(colliders, kind)?.at(position).with_owner(entity.to_bits());
        self.material.inspect(|&material| body.set_material(material));
        self.layers.inspect(|&(layers, mask)| body.set_layers(layers, mask));
        physics.add(body).inspect_err(|error| log::error!("tiles have no collider: {error}")).ok()
    }
}

impl Chunk {
    fn remove_bodies(self, physics: &mut World) {
        self.bodies.into_iter().flatten().for_each(|id| _ = physics.remove(id));
    }
}

impl Component for TileColliders {
    fn name() -> &'static str {
        "nut_stage::TileColliders"
    }

    fn update_all(_: &mut Stage, _: &Input) {}

    fn removed(&mut self, cx: &mut Update) {
        self.clear(&mut cx.stage.physics);
    }
}

impl Stage {
    /// The tile map that a body was made for. With a contact's point and normal, that leads to the
    /// tile that was hit.
    pub fn tile_map_of_body(&self, body: BodyId) -> Option<NodeId> {
        let entity = Entity::from_bits(self.physics.get(body)?.owner())?;
        let mut chunks = self.entities.get::<TileColliders>(entity)?.chunks.iter();
        self.node_id(entity).filter(|_| chunks.any(|chunk| chunk.bodies.contains(&Some(body))))
    }

    pub(super) fn update_tile_colliders(&mut self) {
        let Self { graph, physics, entities, .. } = self;
        let tiles_of = |ties: &Ties| {
            let node = ties.node?;
            Some((graph.content::<TileMap>(node)?, graph.world_transform(node)?))
        };
        let is_behind = |(_, colliders, ties): &(Entity, &TileColliders, &Ties)| {
            colliders.made_for != tiles_of(ties).map(|(tiles, to_world)| (tiles.digest(), to_world))
        };
        let behind =
            entities.iter_with().filter(is_behind).map(|(entity, _, ties)| (entity, *ties));
        for (entity, ties) in behind.collect::<Vec<_>>() {
            let Some(colliders) = entities.get_mut::<TileColliders>(entity) else { continue };
            match tiles_of(&ties).filter(|(_, to_world)| to_world.is_finite()) {
                Some((tiles, to_world)) => colliders.follow(entity, tiles, to_world, physics),
                None => colliders.clear(physics),
            }
        }
    }
}
