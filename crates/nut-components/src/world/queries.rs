use std::any::TypeId;

use crate::column::Column;
use crate::{Entity, Host, Query, World};

/// Queries. All go by rising [`Entity::index`].
impl<H: Host> World<H> {
    /// Every live entity.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.ids.iter().map(Entity)
    }

    /// For a debugger: the name of each of an entity's components, with what the host
    /// [makes of it](crate::Hosts::describe).
    pub fn describe(&self, entity: Entity) -> impl Iterator<Item = (&'static str, String)> {
        let kinds = self.components.all.iter().filter_map(|table| self.kinds.get(&table.id));
        kinds.filter_map(move |kind| Some((kind.name, (kind.describe)(self, entity)?)))
    }

    /// How many entities have a `T`.
    pub fn count<T: 'static>(&self) -> usize {
        self.components.get(TypeId::of::<T>()).map_or(0, |table| table.column.len())
    }

    /// Every `T`.
    pub fn iter<T: 'static>(&self) -> impl Iterator<Item = (Entity, &T)> {
        self.components.column().into_iter().flat_map(Column::iter)
    }

    /// Every `T`, for changing.
    pub fn iter_mut<T: 'static>(&mut self) -> impl Iterator<Item = (Entity, &mut T)> {
        self.components.column_mut().into_iter().flat_map(Column::iter_mut)
    }

    /// Every entity with an `A` and a `B`. Name the rarer type first.
    pub fn iter_with<A: 'static, B: 'static>(&self) -> impl Iterator<Item = (Entity, &A, &B)> {
        let b = self.components.column();
        self.iter().filter_map(move |(entity, a)| Some((entity, a, b?.get(entity)?)))
    }

    /// Every entity with an `A`, a `B` and a `C`. Name the rarest type first.
    pub fn iter_with_both<A: 'static, B: 'static, C: 'static>(
        &self,
    ) -> impl Iterator<Item = (Entity, &A, &B, &C)> {
        let c = self.components.column();
        self.iter_with().filter_map(move |(entity, a, b)| Some((entity, a, b, c?.get(entity)?)))
    }

    /// Every entity with a `T`, for changing that and its siblings together.
    pub fn query<T: 'static>(&mut self) -> Query<'_, T> {
        Query::new(&mut self.components, false)
    }

    /// The same without the `T`s that were added during this update: those that a batch is to
    /// update.
    pub fn due<T: 'static>(&mut self) -> Query<'_, T> {
        Query::new(&mut self.components, true)
    }

    /// Visits each entity that has a `T` now and still has one when its turn comes. `visit` gets
    /// the whole host, so it may spawn, despawn, add and remove.
    pub fn for_each<T: 'static>(host: &mut H, mut visit: impl FnMut(&mut H, Entity)) {
        let world = host.world();
        let mut entities = world.spare_lists.pop().unwrap_or_default();
        entities.extend(world.iter::<T>().map(|(entity, _)| entity));
        for entity in entities.drain(..) {
            if host.world().has::<T>(entity) {
                visit(host, entity);
            }
        }
        host.world().spare_lists.push(entities);
    }
}
