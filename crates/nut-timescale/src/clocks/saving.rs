use nut_math::{FormatVersion, Ids};
use serde::Deserialize;

use super::error::checked_scale;
use super::requests::Request;
use super::zone::{Links, NONE, Zone};
use crate::{Clocks, Time, ZoneId};

/// The fields of [`Clocks`] that are saved, before they are checked.
#[derive(Deserialize)]
#[serde(rename = "Clocks")]
pub(super) struct Stored {
    version: FormatVersion<1>,
    step: Time,
    ticks: u64,
    ids: Ids<Zone>,
    zones: Vec<Zone>,
    requests: Vec<Request>,
    next_serial: u64,
}

impl TryFrom<Stored> for Clocks {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { version, step, ticks, ids, zones, requests, next_serial } = stored;
        let mut clocks =
            Self { version, step, ticks, ids, zones, requests, next_serial, ..Self::empty() };
        if !clocks.has_sound_values() {
            return Err("the saved clocks are damaged: a zone, a scale or a request is not valid");
        }
        clocks.fit_columns();
        clocks.relink();
        if clocks.count_below_roots() != clocks.zones().count() {
            return Err("the saved clocks are damaged: a zone lies below itself");
        }
        for slot in 0..clocks.zones.len() {
            clocks.dts[slot] = clocks.delta_of(&clocks.zones[slot]).seconds();
        }
        Ok(clocks)
    }
}

impl Clocks {
    /// Builds the links from each zone's parent, and has the next tick work everything out.
    pub(super) fn relink(&mut self) {
        self.links.fill(Links::ALONE);
        self.stale.clear();
        for slot in (0..self.zones.len()).rev() {
            match self.above(slot) {
                Some(parent) if self.ids.at(slot).is_some() => self.attach(slot, parent),
                Some(_) => {}
                None => self.mark_stale(slot),
            }
        }
    }

    fn has_sound_values(&self) -> bool {
        let are_scales = |scales: [f32; 2]| scales.iter().all(|&it| checked_scale(it).is_ok());
        let is_zone = |zone: &Zone| {
            self.ids.at(zone.parent as usize).is_some()
                && are_scales([zone.scale, zone.effective_scale])
        };
        (Time::UNIT..=Time::from_seconds(1.0)).contains(&self.step)
            && self.ticks.max(self.next_serial) <= u64::MAX / 2
            && self.zones.len() == self.ids.slots()
            && self.contains(ZoneId::GLOBAL)
            && self.contains(ZoneId::UNSCALED)
            && self.zones.iter().all(is_zone)
            && self.requests.is_sorted_by_key(|request| request.id)
            && self.requests.iter().all(|it| self.contains(it.id.zone) && are_scales(it.scales))
    }

    fn count_below_roots(&self) -> usize {
        let mut waiting = vec![ZoneId::GLOBAL.index(), ZoneId::UNSCALED.index()];
        let mut count = 0;
        while let Some(slot) = waiting.pop() {
            let Links { first_child, next, .. } = self.links[slot];
            let linked = [first_child, next].into_iter().filter(|&link| link != NONE);
            waiting.extend(linked.map(|link| link as usize));
            count += 1;
        }
        count
    }

    pub(super) const fn empty() -> Self {
        Self {
            version: FormatVersion,
            step: Time::UNIT,
            ticks: 0,
            ids: Ids::new(),
            zones: Vec::new(),
            requests: Vec::new(),
            next_serial: 0,
            dts: Vec::new(),
            links: Vec::new(),
            stale: Vec::new(),
            changed: Vec::new(),
            frame_dt: 0.0,
        }
    }
}

impl Clone for Clocks {
    fn clone(&self) -> Self {
        let mut copy = Self::empty();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        (self.step, self.ticks) = (source.step, source.ticks);
        (self.next_serial, self.frame_dt) = (source.next_serial, source.frame_dt);
        self.ids.clone_from(&source.ids);
        self.zones.clone_from(&source.zones);
        self.requests.clone_from(&source.requests);
        self.dts.clone_from(&source.dts);
        self.links.clone_from(&source.links);
        self.stale.clone_from(&source.stale);
        self.changed.clone_from(&source.changed);
    }
}
