use crate::{Entity, Host, World};

/// Rewinding: going back to a snapshot while some entities carry on.
impl<H: Host> World<H> {
    /// Keeps the slot of each entity that is despawned from now on empty for this many calls of
    /// [`tick`](Self::tick). It is 0 at first. Make it as long as the longest rewind, so that an
    /// exempt entity finds its slot empty in the past, and no id is given out twice.
    pub fn set_reuse_delay(&mut self, ticks: u32) {
        self.ids.set_reuse_delay(ticks);
    }

    /// Counts one tick of the reuse delay.
    pub fn tick(&mut self) {
        self.ids.tick();
    }

    /// Makes this restored past follow `present`. Exempt entities are as they are there: with
    /// the same ids, components and waiting hooks, or gone if they have been despawned. All else
    /// stays as it was, no hook runs, and no id that `present` gave out is given out again.
    ///
    /// `is_exempt` is asked about entities of both worlds, so it must remember despawned ones. If
    /// the [reuse delay](Self::set_reuse_delay) is too short, an exempt entity may find its slot
    /// taken, and is then left out.
    pub fn carry_over(&mut self, present: &Self, is_exempt: impl Fn(Entity) -> bool) {
        self.prepare_to_follow(present);
        for slot in 0..self.ids.slots() {
            let missing = self.ids.at(slot).filter(|&id| !present.ids.contains(id));
            if let Some(id) = missing.filter(|&id| is_exempt(Entity(id))) {
                self.ids.free(id);
            }
        }
        self.ids.carry_over(&present.ids, |id| is_exempt(Entity(id)));

        let has_place = |Entity(id)| self.ids.contains(id) || !present.ids.contains(id);
        let is_carried = |entity| is_exempt(entity) && has_place(entity);
        for table in &mut self.components.all {
            let source = present.components.get(table.id).map(|source| &*source.column);
            table.column.copy_chosen(source, &is_carried);
            if !table.is_used && !table.column.is_blank() {
                (table.is_used, self.is_sorted) = (true, false);
            }
        }
        for (hooks, present) in
            [(&mut self.additions, &present.additions), (&mut self.removals, &present.removals)]
        {
            hooks.retain(|&(_, entity)| !is_carried(entity));
            hooks.extend(present.iter().filter(|&&(_, entity)| is_carried(entity)));
        }
    }

    /// Makes the exempt resources what they are in `present`, or absent if they are absent there.
    /// `is_exempt` gets each one's [`type_name`](std::any::type_name).
    pub fn carry_over_resources(&mut self, present: &Self, is_exempt: impl Fn(&str) -> bool) {
        self.prepare_to_follow(present);
        self.resources.copy_from(&present.resources, is_exempt);
    }

    fn prepare_to_follow(&mut self, present: &Self) {
        for world in [&*self, present] {
            world.assert_idle();
            world.assert_linked();
        }
        self.learn(present);
    }
}
