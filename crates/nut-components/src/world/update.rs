use std::ops::ControlFlow;

use nut_math::Saved;

use crate::column::Column;
use crate::host::Kind;
use crate::{CycleError, Entity, Host, Hosts, World, order};

/// Loading a large level queues far more hooks than any tick does. Room for this many is kept.
const KEPT_HOOKS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Idle,
    Updating,
    Flushing,
}

/// Running components. These take the host and not the world, so that they can pass it on.
impl<H: Host> World<H> {
    /// Flushes, gives each type its turn to update, and flushes again.
    ///
    /// # Errors
    /// If types are ordered in a cycle. Then nothing updates.
    ///
    /// # Panics
    /// If it is called from inside an update or a hook.
    pub fn update(host: &mut H, input: &H::Input) -> Result<(), CycleError> {
        host.world().assert_idle();
        Self::flush(host, input);
        let world = host.world();
        if !world.is_sorted {
            world.turns = world.sorted()?;
            world.is_sorted = true;
        }
        world.phase = Phase::Updating;
        for turn in 0..world.turns.len() {
            let world = host.world();
            let kind = world.turns[turn];
            if world.components.get(kind.id).is_some_and(|table| table.column.len() > 0) {
                (kind.update)(host, input);
                host.world().assert_in(Phase::Updating);
            }
        }
        let world = host.world();
        world.components.all.iter_mut().for_each(|table| table.column.end_update());
        world.phase = Phase::Idle;
        Self::flush(host, input);
        Ok(())
    }

    /// Runs the `added` and `removed` hooks that wait, and any that those cause. From inside an
    /// update or a hook it does nothing, as a flush is coming anyway.
    pub fn flush(host: &mut H, input: &H::Input) {
        let world = host.world();
        world.assert_linked();
        if world.phase != Phase::Idle {
            return;
        }
        world.phase = Phase::Flushing;
        loop {
            let world = host.world();
            world.assert_in(Phase::Flushing);
            if let Some((id, _)) = world.removals.pop_front() {
                (world.kinds[&id].run_removed)(host, input);
            } else if let Some((id, entity)) = world.additions.pop_front() {
                (world.kinds[&id].run_added)(host, entity, input);
            } else {
                world.additions.shrink_to(KEPT_HOOKS);
                world.removals.shrink_to(KEPT_HOOKS);
                world.phase = Phase::Idle;
                return;
            }
        }
    }

    /// Lends each `T` that is due to `update`, with the whole host, until that says to break. A
    /// host that finds `T` to have no update breaks at once, so that it costs nothing per entity.
    ///
    /// # Panics
    /// Unless it is called from [`Hosts::update`], or if `update` calls it for `T` again.
    #[inline]
    pub fn update_each<T: Saved>(
        host: &mut H,
        mut update: impl FnMut(&mut H, Entity, &mut T) -> ControlFlow<()>,
    ) {
        let world = host.world();
        assert!(world.phase == Phase::Updating, "components update only in World::update");
        let Some(mut column) = world.components.column_mut::<T>() else { return };
        let Some(mut hand) = column.take_stand_in() else { return };
        let mut next = column.next_due(0);
        while let Some(entity) = next {
            column.lend(entity, &mut hand);
            let flow = update(host, entity, &mut hand);
            column = host.world().running_column();
            column.end_loan(&mut hand);
            next = flow.continue_value().and_then(|()| column.next_due(entity.index() + 1));
        }
        column.keep_stand_in(hand);
    }

    /// The names of the types that entities have, in the order in which they update.
    ///
    /// # Errors
    /// If types are ordered in a cycle.
    pub fn update_order(&self) -> Result<Vec<&'static str>, CycleError> {
        let tables = self.sorted()?.into_iter().filter_map(|kind| self.components.get(kind.id));
        Ok(tables.filter(|table| table.column.len() > 0).map(|table| table.name).collect())
    }

    pub(crate) fn run_added<T: Saved>(host: &mut H, entity: Entity, input: &H::Input)
    where
        H: Hosts<T>,
    {
        let column = host.world().running_column::<T>();
        if column.announce(entity)
            && let Some(mut hand) = column.take_stand_in()
        {
            column.lend(entity, &mut hand);
            host.added(entity, &mut hand, input);
            let column = host.world().running_column();
            column.end_loan(&mut hand);
            column.keep_stand_in(hand);
        }
    }

    pub(crate) fn run_removed<T: Saved>(host: &mut H, input: &H::Input)
    where
        H: Hosts<T>,
    {
        let Some(mut gone) = host.world().running_column::<T>().departed.pop_front() else {
            return;
        };
        if gone.unannounced {
            host.added(gone.entity, &mut gone.value, input);
        }
        host.removed(gone.entity, &mut gone.value, input);
    }

    fn sorted(&self) -> Result<Vec<Kind<H>>, CycleError> {
        let used = self.components.all.iter().filter(|table| table.is_used);
        order::sort(used.map(|table| self.kinds[&table.id]))
    }

    #[inline]
    fn running_column<T: 'static>(&mut self) -> &mut Column<T> {
        self.components.column_mut().expect(REPLACED)
    }

    fn assert_in(&self, phase: Phase) {
        assert!(self.phase == phase, "{REPLACED}");
    }
}

const REPLACED: &str = "the world was replaced from inside an update or a hook";
