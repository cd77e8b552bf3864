use std::collections::BTreeMap;

use nut_sound::Bus;

use super::Audio;
use crate::playing::within;

/// The volumes that have been set.
#[derive(Default)]
pub(super) struct Buses(BTreeMap<Bus, f32>);

impl Buses {
    /// What the samples on a bus are multiplied by.
    pub fn gain(&self, bus: Bus) -> f32 {
        let own = if bus == Bus::MASTER { 1.0 } else { self.volume(bus) };
        let volume = own * self.volume(Bus::MASTER);
        // Loudness grows about as the root of the gain, so this makes a slider's steps sound even.
        volume * volume
    }

    fn volume(&self, bus: Bus) -> f32 {
        self.0.get(&bus).copied().unwrap_or(1.0)
    }
}

/// Buses.
impl Audio {
    /// Sets a bus's volume, from 0 for silence to 1, straight from a slider: 0.5 sounds about half
    /// as loud, which takes a quarter of the gain.
    pub fn set_bus_volume(&mut self, bus: Bus, volume: f32) {
        self.buses.0.insert(bus, within(volume, 0.0, 1.0, 1.0));
    }

    /// A bus's volume. It starts at 1.
    pub fn bus_volume(&self, bus: Bus) -> f32 {
        self.buses.volume(bus)
    }
}
