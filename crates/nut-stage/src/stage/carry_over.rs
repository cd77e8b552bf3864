//! Joins a restored past with the part of the present that is exempt from the rewind.

use nut_components::Entity;
use nut_scene::{Graph, NodeId};

use super::owners::is_on_screen;
use super::saving::Past;
use super::{Owners, Stage};
use crate::Ties;

/// The exempt entities, by rising id, each with its ties. One that is in both times is there twice.
struct Exempt(Vec<(Entity, Ties)>);

impl Exempt {
    /// Those that are exempt now, or were when they were despawned.
    fn new(present: &Stage, past: &Past) -> Self {
        let now = || present.entities.iter::<Ties>().filter(|(_, ties)| ties.is_exempt);
        let gone = present.rewinder.exempt_gone.iter().map(|&(entity, _)| entity);
        let either = now().map(|(entity, _)| entity).chain(gone);
        let then = either.filter_map(|entity| Some((entity, past.entities.get::<Ties>(entity)?)));
        let mut exempt = Self(Vec::new());
        exempt.extend(now().chain(then));
        exempt
    }

    fn extend<'a>(&mut self, more: impl Iterator<Item = (Entity, &'a Ties)>) {
        self.0.extend(more.map(|(entity, ties)| (entity, *ties)));
        self.0.sort_by_key(|(entity, _)| *entity);
    }

    fn has(&self, entity: Entity) -> bool {
        self.0.binary_search_by_key(&entity, |(entity, _)| *entity).is_ok()
    }

    fn has_node(&self, owners: &Owners, graph: &Graph, node: NodeId) -> bool {
        match owners.nearest(graph, node) {
            Some(owner) => self.has(owner.entity),
            None => is_on_screen(graph, node),
        }
    }

    /// One kind of id from all their ties, sorted for searching.
    fn sorted<T: Ord>(&self, id: impl Fn(&Ties) -> Option<T>) -> Vec<T> {
        let mut ids: Vec<_> = self.0.iter().filter_map(|(_, ties)| id(ties)).collect();
        ids.sort_unstable();
        ids
    }
}

impl Stage {
    pub(super) fn go_back_to(&mut self, mut past: Past) {
        let mut exempt = Exempt::new(self, &past);
        let past_owners = Owners::of(past.entities.iter());
        let was_exempt = |graph: &Graph, node| exempt.has_node(&past_owners, graph, node);
        let is_exempt = |graph: &Graph, node| exempt.has_node(&self.owners, graph, node);

        past.tweens
            .retain(|it| !was_exempt(&past.graph, it.node) && !is_exempt(&self.graph, it.node));
        past.tweens.extend(self.tweens.drain(..).filter(|it| is_exempt(&self.graph, it.node)));
        past.tweens.sort_by_key(|tween| tween.node);
        let has_node = |graph: &Graph, ties: &Ties| ties.node.is_some_and(|it| graph.contains(it));
        let despawned = past.entities.iter().filter(|(it, _)| !self.entities.contains(*it));
        let despawned: Vec<_> = despawned.filter(|(_, ties)| has_node(&past.graph, ties)).collect();
        self.graph.rewind_to(past.graph, was_exempt, is_exempt);
        // What was below an exempt node that is gone has no place to come back to.
        exempt.extend(despawned.into_iter().filter(|(_, ties)| !has_node(&self.graph, ties)));

        let zones = exempt.sorted(|ties| Some(ties.zone));
        let bodies = exempt.sorted(|ties| ties.body);
        past.clocks.carry_over(&self.clocks, |zone| zones.binary_search(&zone).is_ok());
        past.physics.carry_over(&self.physics, |body| bodies.binary_search(&body).is_ok());
        past.crowds
            .carry_over(&self.crowds, |it| Entity::from_bits(it).is_some_and(|it| exempt.has(it)));
        past.entities.carry_over(&self.entities, |entity| exempt.has(entity));
        for (entity, ties) in past.entities.iter_mut::<Ties>() {
            ties.is_exempt = ties.is_exempt && exempt.has(entity);
        }
        let resources = &self.rewinder.exempt_resources;
        past.entities.carry_over_resources(&self.entities, |name| resources.contains(&name));

        (self.ticks, self.rng, self.background) = (past.ticks, past.rng, past.background);
        // A copy keeps the present world's threads and working memory.
        self.physics.clone_from(&past.physics);
        (self.clocks, self.entities) = (past.clocks, past.entities);
        (self.tweens, self.crowds, self.loose_speed) = (past.tweens, past.crowds, past.loose_speed);
        self.owners = Owners::of(self.entities.iter());
    }
}
