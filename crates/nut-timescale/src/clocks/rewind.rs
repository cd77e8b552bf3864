use std::iter::successors;

use super::zone::{Zone, ZoneId};
use crate::Clocks;

/// For a world that is rewound while some of its zones carry on.
impl Clocks {
    /// Keeps the slot of each zone that is removed from now on empty for this many ticks. Set it
    /// to the longest rewind, so that an exempt zone always finds its slot free in the past.
    pub fn set_reuse_delay(&mut self, ticks: u32) {
        self.ids.set_reuse_delay(ticks);
    }

    /// Makes this restored past fit to follow `present`. Exempt zones and the requests on them
    /// become as they are in the present, or go if they are gone. No id that `present` gave out
    /// is given out again.
    ///
    /// `is_exempt` is asked about the zones of both times, the roots too. An exempt zone whose
    /// parent does not exist in the past goes below its nearest ancestor that does. It keeps its
    /// present speed until the next tick, which reports any change in [`changed`](Self::changed).
    pub fn carry_over(&mut self, present: &Self, is_exempt: impl Fn(ZoneId) -> bool) {
        for slot in 0..self.ids.slots() {
            match self.ids.at(slot).map(ZoneId).filter(|&it| !it.is_root() && is_exempt(it)) {
                Some(zone) if !present.contains(zone) => _ = self.remove(zone),
                _ => {}
            }
        }
        self.ids.carry_over(&present.ids, |id| is_exempt(ZoneId(id)));
        self.fit_columns();

        // All of them leave their old parents before any gets its new one, or a cycle could show
        // up that exists in neither time.
        let carried = || present.zones().filter(|&zone| is_exempt(zone));
        for zone in carried() {
            if self.contains(zone) {
                let state = &present.zones[zone.index()];
                self.place(
                    zone.index(),
                    Zone { parent: 0, ..*state },
                    present.elapsed_units(state),
                );
            }
        }
        self.relink();
        for zone in carried() {
            for parent in successors(present.parent(zone), |&it| present.parent(it)) {
                if self.set_parent(zone, parent).is_ok() {
                    break;
                }
            }
        }

        self.requests.retain(|request| !is_exempt(request.id.zone));
        let is_carried = |zone: ZoneId| is_exempt(zone) && self.ids.contains(zone.0);
        self.requests.extend(present.requests.iter().filter(|it| is_carried(it.id.zone)));
        self.requests.sort_unstable_by_key(|request| request.id);
        self.next_serial = self.next_serial.max(present.next_serial);
        self.frame_dt = present.frame_dt;
    }
}
