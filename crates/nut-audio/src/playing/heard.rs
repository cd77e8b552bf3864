use std::f32::consts::FRAC_PI_2;

use kira::{Frame, Panning};
use nut_math::exact;

use super::{Playing, within};
use crate::output::Output;
use crate::player::{Levels, Player};
use crate::source::Source;

/// The pan of a sound at the side of the view. One ear alone would sound like a fault.
const PAN_AT_EDGE: f32 = 0.7;
const MAX_VOLUME: f32 = 16.0;

impl Playing {
    /// Tells its player how to sound, after starting one if it has none.
    pub fn sound(&mut self, bus_gain: f32, output: &mut Output) {
        let levels = self.levels(bus_gain);
        if let Some(remote) = &self.remote {
            remote.set(levels);
        } else if let Some(data) = &self.data {
            self.remote = output.play(|| {
                let start = data.frame_at(self.seconds_played);
                let loop_start = self.play.loop_start.map(|at| data.frame_at(at.into()));
                Player::new(Source::new(data, start, loop_start), data.rate, levels, start > 0)
            });
        }
    }

    fn levels(&self, bus_gain: f32) -> Levels {
        // With a sine, the powers of two sounds that cross add up to a constant.
        let fade = exact::sin(self.fade * FRAC_PI_2);
        let gain = within(self.play.volume, 0.0, MAX_VOLUME, 0.0) * fade * self.nearness();
        let pan = self.play.pan + self.location.x.clamp(-1.0, 1.0) * PAN_AT_EDGE;
        let gain = Frame::from_mono(gain * bus_gain).panned(Panning(within(pan, -1.0, 1.0, 0.0)));
        Levels { gain, pitch: self.pitch() }
    }
}
