use std::ops::Range;

use nut_math::{Ease, Lerp};
use serde::{Deserialize, Serialize};

use super::error::checked_scale;
use crate::{ClockError, Clocks, ScaleRequest, Span, ZoneId};

/// Names a request, to withdraw it. It never names another one, even after a rewind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RequestId {
    pub(super) zone: ZoneId,
    serial: u64,
}

/// A request that was granted, with its times in ticks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub id: RequestId,
    pub scales: [f32; 2],
    ease: Ease,
    ramp: u32,
    duration: Option<u32>,
    pub priority: i32,
    pub spared: Option<ZoneId>,
    /// The unpaused ticks that it has been through.
    pub age: u32,
}

impl Request {
    pub fn scale(&self) -> f32 {
        let [from, to] = self.scales;
        if self.age >= self.ramp {
            return to;
        }
        let amount = self.ease.at(self.age as f32 / self.ramp as f32);
        from.lerp(to, amount).clamp(0.0, Clocks::MAX_SCALE)
    }

    /// Whether its scale may differ from that on the tick before.
    pub fn is_moving(&self) -> bool {
        self.ramp > 0 && self.age <= self.ramp
    }

    pub fn is_over(&self) -> bool {
        self.duration.is_some_and(|duration| self.age >= duration)
    }
}

/// Hit-stop, bullet time and other passing changes of speed.
impl Clocks {
    /// Asks for a scale. The winner among a zone's requests multiplies the zone's own scale, and
    /// when it ends the next takes over.
    ///
    /// A request of N ticks holds on the next N ticks on which its zone is not paused. It grows
    /// older on each of them, also while it is outranked or the zone is frozen.
    ///
    /// # Errors
    /// As for [`set_scale`](Self::set_scale).
    pub fn request(&mut self, zone: ZoneId, wish: ScaleRequest) -> Result<RequestId, ClockError> {
        let scales = [checked_scale(wish.scales[0])?, checked_scale(wish.scales[1])?];
        self.edit(zone)?;
        let id = RequestId { zone, serial: self.next_serial };
        self.next_serial += 1;
        let request = Request {
            id,
            scales,
            ease: wish.ease,
            ramp: wish.ramp.ticks(self.step),
            duration: wish.duration.map(|span| span.ticks(self.step)),
            priority: wish.priority,
            spared: wish.spared,
            age: 0,
        };
        self.requests.insert(self.requests_on(zone.index()).end, request);
        Ok(id)
    }

    /// Ends a request, from the next tick on. Returns whether it was live.
    pub fn withdraw(&mut self, request: RequestId) -> bool {
        let Some(position) = self.position(request) else { return false };
        self.requests.remove(position);
        self.mark_stale(request.zone.index());
        true
    }

    /// Whether a request is still to start or holds on this tick, as the winner or not.
    pub fn is_live(&self, request: RequestId) -> bool {
        self.position(request).is_some()
    }

    /// Freezes the whole world. Stops that overlap end with the latest; they do not add up.
    pub fn hit_stop(&mut self, span: impl Into<Span>) {
        self.local_hit_stop([(ZoneId::GLOBAL, span)]);
    }

    /// Freezes each of these zones for its own time: `[(boss, 0.2), (hero, 0.05)]`. A zone that
    /// was removed, or cannot be slowed, is left out.
    pub fn local_hit_stop(&mut self, stops: impl IntoIterator<Item = (ZoneId, impl Into<Span>)>) {
        let freeze = ScaleRequest::constant(0.0).with_priority(ScaleRequest::HIT_STOP_PRIORITY);
        for (zone, span) in stops {
            self.request(zone, freeze.lasting(span)).ok();
        }
    }

    /// Slows the whole world but `hero` and the zones below it. A hit-stop still freezes them.
    ///
    /// # Errors
    /// As for [`request`](Self::request).
    pub fn bullet_time(
        &mut self,
        hero: ZoneId,
        scale: f32,
        span: impl Into<Span>,
    ) -> Result<RequestId, ClockError> {
        self.request(ZoneId::GLOBAL, ScaleRequest::constant(scale).lasting(span).sparing(hero))
    }

    pub(super) fn requests_on(&self, slot: usize) -> Range<usize> {
        let before = |slot| self.requests.partition_point(|it| it.id.zone.index() < slot);
        before(slot)..before(slot + 1)
    }

    fn position(&self, id: RequestId) -> Option<usize> {
        self.requests.binary_search_by_key(&id, |request| request.id).ok()
    }
}
