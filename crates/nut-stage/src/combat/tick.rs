//! The two halves of a fight's tick, which lie on either side of the physics step.

use nut_combat::{Combat, Fighter, Viewpoint};
use nut_components::Entity;
use nut_math::Vec2;
use nut_scene::{Graph, NodeId};

use super::library::Library;
use crate::Stage;

/// A node this near to where its fighter put it has not been moved by the game.
const SAME_PLACE: f32 = 0.01;

/// The fighters side by side, while stand-ins keep their places among the components.
#[derive(Default)]
pub(super) struct Lent {
    entities: Vec<Entity>,
    fighters: Vec<Fighter>,
}

/// It is memory that is kept only to be used again.
impl Clone for Lent {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Stage {
    /// Takes the fighters' input, runs their states, and moves them or tells their bodies to move.
    pub(crate) fn move_fighters(&mut self) {
        self.with_fighters(|stage, combat, library, entities, fighters| {
            for (&entity, fighter) in entities.iter().zip(&mut *fighters) {
                library.meet(fighter);
                stage.read_place(entity, fighter, combat.view);
            }
            combat.act(stage.ticks(), fighters, &mut stage.clocks);
            for (&entity, fighter) in entities.iter().zip(&*fighters) {
                stage.write_place(entity, fighter, combat.view);
            }
        });
    }

    /// Gathers and applies this tick's hits, and shows and sounds what has happened.
    pub(crate) fn resolve_hits(&mut self) {
        self.with_fighters(|stage, combat, library, entities, fighters| {
            for (&entity, fighter) in entities.iter().zip(&mut *fighters) {
                library.meet(fighter);
                stage.read_place(entity, fighter, combat.view);
            }
            if stage.is_rewinding() {
                // They are going back with the rest, and must not hit those who carry on.
                combat.retain_shots(|_| false);
            }
            combat.strike(fighters, &mut stage.clocks);
            for (&entity, fighter) in entities.iter().zip(fighters) {
                stage.show(entity, fighter, library.art(fighter.moveset()));
            }
            stage.show_shots(combat, library);
            stage.feel(combat);
        });
    }

    /// Readies a fighter that has just been given to an entity.
    pub(super) fn admit(&mut self, entity: Entity, fighter: &mut Fighter) {
        let view = self.combat().view;
        self.with_library(|stage, library| {
            library.meet(fighter);
            stage.show(entity, fighter, library.art(fighter.moveset()));
            stage.read_place(entity, fighter, view);
        });
    }

    /// While the stage rewinds, only those who are exempt take part.
    fn with_fighters(
        &mut self,
        visit: impl FnOnce(&mut Self, &mut Combat, &mut Library, &[Entity], &mut [Fighter]),
    ) {
        if self.entities.resource::<Combat>().is_none() {
            return;
        }
        self.with_library(|stage, library| {
            let mut lent = std::mem::take(&mut library.lent);
            lent.entities.clear();
            let takes_part = |entity: &Entity| {
                !stage.is_rewinding() || stage.ties(*entity).is_some_and(|ties| ties.is_exempt)
            };
            lent.entities
                .extend(stage.entities.iter::<Fighter>().map(|it| it.0).filter(takes_part));
            stage.swap_fighters(&mut lent);
            let fighters = &mut lent.fighters[..lent.entities.len()];
            stage.with_resource(|stage, combat| {
                visit(stage, combat, library, &lent.entities, fighters)
            });
            stage.swap_fighters(&mut lent);
            library.lent = lent;
        });
    }

    fn swap_fighters(&mut self, Lent { entities, fighters }: &mut Lent) {
        for (index, &entity) in entities.iter().enumerate() {
            let fighter = self.fighter(entity).expect("nothing removes a fighter while it is lent");
            if index == fighters.len() {
                fighters.push(Fighter::new(fighter.moveset()));
            }
            std::mem::swap(fighter, &mut fighters[index]);
        }
    }

    /// The entity says where it is, unless the game has placed the fighter itself.
    fn read_place(&mut self, entity: Entity, fighter: &mut Fighter, view: Viewpoint) {
        fighter.enrol(entity, self.zone(entity));
        let lift = self.lift_of(entity, fighter);
        if fighter.take_placement() {
            self.teleport(entity, fighter.position() - lift);
        }
        let footing = self.footing(entity, fighter, view);
        let is_moved = |place: &Vec2| {
            self.has_body(entity) || !place.abs_diff_eq(fighter.position(), SAME_PLACE)
        };
        let place = self.position(entity).map(|place| place + lift).filter(is_moved);
        fighter.stand(place.unwrap_or(fighter.position()), footing);
    }

    fn write_place(&mut self, entity: Entity, fighter: &Fighter, view: Viewpoint) {
        let place = fighter.position() - self.lift_of(entity, fighter);
        if self.has_body(entity) {
            self.drive_body(entity, fighter, view);
        } else if let Some(node) = self.node_id(entity) {
            let place = within(&self.graph, self.graph.parent(node), place);
            if self.graph[node].position() != place {
                self.graph[node].set_position(place);
            }
        } else {
            #[cfg(feature = "vat")]
            self.move_member(entity, place);
        }
    }

    /// How far the entity's node is above the fighter's place on the floor.
    fn lift_of(&self, entity: Entity, fighter: &Fighter) -> Vec2 {
        let is_lifted = fighter.height() != 0.0 && self.is_own_figure(entity);
        Vec2::Y * if is_lifted && !self.has_body(entity) { fighter.height() } else { 0.0 }
    }
}

/// A point of the world in a node's coordinates.
pub(super) fn within(graph: &Graph, node: Option<NodeId>, point: Vec2) -> Vec2 {
    let to_world = node.and_then(|node| graph.world_transform(node));
    to_world.and_then(|it| it.inverse()).map_or(point, |it| it.point(point))
}
