mod error;
mod requests;
mod rewind;
mod saving;
mod scale_request;
mod tick;
mod tree;
mod zone;

use nut_math::{FormatVersion, Ids};
use serde::{Deserialize, Serialize};

pub use self::error::ClockError;
use self::error::checked_scale;
use self::requests::Request;
pub use self::requests::RequestId;
pub use self::scale_request::{ScaleRequest, Span};
pub use self::zone::ZoneId;
use self::zone::{Links, Zone};
use crate::Time;

/// A tree of time zones, each of which runs at its own speed.
///
/// Call [`tick`](Self::tick) at the start of each fixed tick. Every change waits for the next
/// such call, so a zone has one delta for a whole tick, whoever reads it and in whatever order.
/// A zone that was removed reads as standing still.
///
/// ```
/// use nut_timescale::{Clocks, ZoneId};
///
/// let mut clocks = Clocks::new(60);
/// let [hero, zombie] = [(); 2].map(|()| clocks.add(ZoneId::GLOBAL));
/// clocks.bullet_time(hero, 0.25, 3.0)?;
///
/// clocks.tick();
/// assert_eq!(clocks.dt(hero), 1.0 / 60.0);
/// assert_eq!(clocks.dt(zombie), 0.25 / 60.0);
/// # Ok::<(), nut_timescale::ClockError>(())
/// ```
#[derive(Debug, Serialize, Deserialize)]
#[serde(try_from = "saving::Stored")]
pub struct Clocks {
    version: FormatVersion<1>,
    /// The length of a tick at full speed.
    step: Time,
    ticks: u64,
    ids: Ids<Zone>,
    zones: Vec<Zone>,
    /// Sorted by id, which puts those of one zone together.
    requests: Vec<Request>,
    next_serial: u64,
    /// Each zone's delta in seconds, in a column of its own because every entity reads it.
    #[serde(skip)]
    dts: Vec<f32>,
    #[serde(skip)]
    links: Vec<Links>,
    #[serde(skip)]
    stale: Vec<u32>,
    /// One bit for each slot, or empty.
    #[serde(skip)]
    changed: Vec<u64>,
    #[serde(skip)]
    frame_dt: f32,
}

impl Clocks {
    /// The highest scale. A product of scales stops here too.
    pub const MAX_SCALE: f32 = 1000.0;

    /// The global and the unscaled zone, for a game that ticks `rate` times a second.
    ///
    /// # Panics
    /// If the rate is zero.
    #[track_caller]
    pub fn new(rate: u32) -> Self {
        assert!(rate > 0, "the tick rate must be at least 1");
        let step = Time::from_seconds(1.0 / rate as f32).max(Time::UNIT);
        let mut clocks = Self { step, ..Self::empty() };
        for _root in [ZoneId::GLOBAL, ZoneId::UNSCALED] {
            let slot = clocks.ids.allocate().index();
            clocks.fit_columns();
            clocks.place(slot, Zone::PLAIN, 0);
        }
        clocks
    }

    /// The local seconds that pass in a zone on this tick.
    #[inline]
    pub fn dt(&self, zone: ZoneId) -> f32 {
        if self.contains(zone) { self.dts[zone.index()] } else { 0.0 }
    }

    /// [`dt`](Self::dt) in fixed point.
    #[inline]
    pub fn delta(&self, zone: ZoneId) -> Time {
        self.zone(zone).map_or(Time::ZERO, |zone| self.delta_of(zone))
    }

    /// The local time since the zone was added, this tick's delta included.
    pub fn elapsed(&self, zone: ZoneId) -> Time {
        self.zone(zone).map_or(Time::ZERO, |zone| Time(self.elapsed_units(zone)))
    }

    /// How fast a zone runs on this tick: its effective scale, or 0 while it or a zone above it
    /// is paused.
    #[inline]
    pub fn speed(&self, zone: ZoneId) -> f32 {
        self.zone(zone).map_or(0.0, Zone::speed)
    }

    /// The product of the scales and winning requests from the root down to a zone, on this tick.
    /// A pause leaves it as it is.
    pub fn effective_scale(&self, zone: ZoneId) -> f32 {
        self.zone(zone).map_or(0.0, |zone| zone.effective_scale)
    }

    /// A zone's own scale, relative to its parent and without requests. It starts at 1.
    pub fn scale(&self, zone: ZoneId) -> f32 {
        self.zone(zone).map_or(0.0, |zone| zone.scale)
    }

    /// Sets a zone's own scale. For an effect that passes, make a [`request`](Self::request)
    /// instead: two effects that each set the scale and put it back will undo each other.
    ///
    /// # Errors
    /// If the scale is not from 0 to [`MAX_SCALE`](Self::MAX_SCALE), or the zone was removed or is
    /// [`ZoneId::UNSCALED`].
    pub fn set_scale(&mut self, zone: ZoneId, scale: f32) -> Result<(), ClockError> {
        let scale = checked_scale(scale)?;
        self.edit(zone).map(|zone| zone.scale = scale)
    }

    /// Whether this zone's own pause flag is set.
    pub fn is_paused(&self, zone: ZoneId) -> bool {
        self.zone(zone).is_some_and(|zone| zone.is_paused)
    }

    /// Stops or restarts a zone and all below it. Unlike a scale of 0, it stops their requests'
    /// timers too.
    ///
    /// # Errors
    /// If the zone was removed or is [`ZoneId::UNSCALED`].
    pub fn set_paused(&mut self, zone: ZoneId, is_paused: bool) -> Result<(), ClockError> {
        self.edit(zone).map(|zone| zone.is_paused = is_paused)
    }

    /// Whether a zone ignores the scales above it.
    pub fn is_independent(&self, zone: ZoneId) -> bool {
        self.zone(zone).is_some_and(|zone| zone.is_independent)
    }

    /// Makes a zone ignore the scales and requests above it, though not a pause: for sparks that
    /// fly on through a hit-stop. To ignore the pause too, put it below [`ZoneId::UNSCALED`].
    ///
    /// # Errors
    /// If the zone was removed or is [`ZoneId::UNSCALED`].
    pub fn set_independent(&mut self, zone: ZoneId, is_on: bool) -> Result<(), ClockError> {
        self.edit(zone).map(|zone| zone.is_independent = is_on)
    }

    /// The local seconds that pass in a zone during this drawn frame. It differs from run to run
    /// and is never saved, so use it only for what the simulation does not read.
    pub fn frame_dt(&self, zone: ZoneId) -> f32 {
        self.frame_dt * self.speed(zone)
    }

    /// Gives the real length of this drawn frame. NaN and negative numbers count as zero.
    pub fn set_frame_dt(&mut self, seconds: f32) {
        self.frame_dt = if seconds.is_finite() { seconds.max(0.0) } else { 0.0 };
    }

    #[inline]
    fn zone(&self, zone: ZoneId) -> Option<&Zone> {
        self.contains(zone).then(|| &self.zones[zone.index()])
    }

    fn edit(&mut self, zone: ZoneId) -> Result<&mut Zone, ClockError> {
        if zone == ZoneId::UNSCALED {
            return Err(ClockError::Unscaled);
        }
        self.zone(zone).ok_or(ClockError::Removed(zone))?;
        self.mark_stale(zone.index());
        Ok(&mut self.zones[zone.index()])
    }

    #[inline]
    fn delta_of(&self, zone: &Zone) -> Time {
        Time((self.step.0 as f64 * f64::from(zone.speed()) + 0.5) as i64)
    }

    fn elapsed_units(&self, zone: &Zone) -> i64 {
        zone.origin.wrapping_add(self.delta_of(zone).0.wrapping_mul(self.ticks as i64))
    }

    /// Stores a zone so that it carries on from `elapsed` at its speed.
    fn place(&mut self, slot: usize, zone: Zone, elapsed: i64) {
        let delta = self.delta_of(&zone);
        let origin = elapsed.wrapping_sub(delta.0.wrapping_mul(self.ticks as i64));
        (self.zones[slot], self.dts[slot]) = (Zone { origin, ..zone }, delta.seconds());
    }
}

/// Ticks 60 times a second.
impl Default for Clocks {
    fn default() -> Self {
        Self::new(60)
    }
}
