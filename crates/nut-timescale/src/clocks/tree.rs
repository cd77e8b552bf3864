use std::iter::successors;

use super::zone::{Links, NONE, Zone, ZoneId};
use crate::{ClockError, Clocks};

/// The tree of zones.
impl Clocks {
    /// Adds a zone that runs with its parent from now on. Its elapsed time starts at zero. If the
    /// parent was removed, it goes below the global zone.
    pub fn add(&mut self, parent: ZoneId) -> ZoneId {
        let parent = if self.contains(parent) { parent } else { ZoneId::GLOBAL }.index();
        let zone = ZoneId(self.ids.allocate());
        self.fit_columns();
        let Zone { effective_scale, is_halted, .. } = self.zones[parent];
        self.place(zone.index(), Zone { effective_scale, is_halted, ..Zone::PLAIN }, 0);
        self.attach(zone.index(), parent);
        zone
    }

    /// Removes a zone and ends its requests. The zones below it move up to its parent. Returns
    /// whether it did so: the two roots stay.
    pub fn remove(&mut self, zone: ZoneId) -> bool {
        if zone.is_root() || !self.ids.free(zone.0) {
            return false;
        }
        let slot = zone.index();
        while self.links[slot].first_child != NONE {
            self.move_below(
                self.links[slot].first_child as usize,
                self.zones[slot].parent as usize,
            );
        }
        self.detach(slot);
        self.requests.drain(self.requests_on(slot));
        (self.zones[slot], self.links[slot]) = (Zone::PLAIN, Links::ALONE);
        true
    }

    /// Moves a zone, with those below it, to another parent. Its elapsed time carries on.
    ///
    /// # Errors
    /// If either zone was removed, or the zone is a root or would lie below itself.
    pub fn set_parent(&mut self, zone: ZoneId, parent: ZoneId) -> Result<(), ClockError> {
        if let Some(removed) = [zone, parent].into_iter().find(|&it| !self.contains(it)) {
            return Err(ClockError::Removed(removed));
        }
        if zone.is_root() || self.is_within(parent.index(), zone) {
            return Err(ClockError::Parent { zone, parent });
        }
        self.move_below(zone.index(), parent.index());
        Ok(())
    }

    /// The zone above. A root has none.
    pub fn parent(&self, zone: ZoneId) -> Option<ZoneId> {
        let slot = self.zone(zone).and_then(|_| self.above(zone.index()))?;
        self.ids.at(slot).map(ZoneId)
    }

    /// Whether the zone exists.
    #[inline]
    pub fn contains(&self, zone: ZoneId) -> bool {
        self.ids.contains(zone.0)
    }

    /// All zones, the two roots too, by rising index.
    pub fn zones(&self) -> impl Iterator<Item = ZoneId> + '_ {
        self.ids.iter().map(ZoneId)
    }

    pub(super) fn above(&self, slot: usize) -> Option<usize> {
        (slot > ZoneId::UNSCALED.index()).then(|| self.zones[slot].parent as usize)
    }

    /// A slot and all those above it.
    pub(super) fn lineage(&self, slot: usize) -> impl Iterator<Item = usize> + '_ {
        successors(Some(slot), |&slot| self.above(slot))
    }

    pub(super) fn is_within(&self, slot: usize, zone: ZoneId) -> bool {
        self.contains(zone) && self.lineage(slot).any(|slot| slot == zone.index())
    }

    pub(super) fn fit_columns(&mut self) {
        self.zones.resize(self.ids.slots(), Zone::PLAIN);
        self.links.resize(self.ids.slots(), Links::ALONE);
        self.dts.resize(self.ids.slots(), 0.0);
    }

    pub(super) fn attach(&mut self, slot: usize, parent: usize) {
        let next = std::mem::replace(&mut self.links[parent].first_child, slot as u32);
        if next != NONE {
            self.links[next as usize].previous = slot as u32;
        }
        (self.links[slot].previous, self.links[slot].next) = (NONE, next);
        self.zones[slot].parent = parent as u32;
    }

    fn detach(&mut self, slot: usize) {
        let Links { previous, next, .. } = self.links[slot];
        match previous {
            NONE => self.links[self.zones[slot].parent as usize].first_child = next,
            _ => self.links[previous as usize].next = next,
        }
        if next != NONE {
            self.links[next as usize].previous = previous;
        }
    }

    pub(super) fn move_below(&mut self, slot: usize, parent: usize) {
        self.detach(slot);
        self.attach(slot, parent);
        self.mark_stale(slot);
    }
}
