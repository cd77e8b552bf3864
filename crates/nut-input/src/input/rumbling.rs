use serde::{Deserialize, Serialize};

use super::Input;
use crate::rumble::Reach;
use crate::{Device, Motors, Rumble};

/// A rumble under way on one pad.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Shake {
    pub pad: u8,
    motors: Motors,
    ticks_left: u32,
}

/// Rumble.
impl Input {
    /// Starts a rumble on those of its gamepads that are plugged in.
    pub fn rumble(&mut self, rumble: Rumble) {
        if rumble.seconds.is_nan() || rumble.seconds <= 0.0 {
            return;
        }
        let ticks_left = ((rumble.seconds * self.tick_rate as f32).round() as u32).max(1);
        for (pad, analog) in (0..=u8::MAX).zip(&self.pads) {
            let is_reached = match rumble.reach {
                Reach::Everyone => true,
                Reach::Player(player) => self.player(player).device() == Some(Device::Pad(pad)),
                Reach::Device(device) => device == Device::Pad(pad),
            };
            if is_reached && analog.is_some() {
                self.shakes.push(Shake { pad, motors: rumble.motors, ticks_left });
            }
        }
    }

    /// Ends every rumble, as a pause menu might.
    pub fn stop_rumble(&mut self) {
        self.shakes.clear();
    }

    /// How hard a gamepad should shake now. Where rumbles overlap, each motor takes the strongest.
    pub fn motors(&self, pad: u8) -> Motors {
        let strongest = |of: fn(&Motors) -> f32| {
            let shakes = self.shakes.iter().filter(|shake| shake.pad == pad);
            shakes.map(|it| of(&it.motors)).fold(0.0, f32::max) * self.bindings.rumble_scale()
        };
        Motors { strong: strongest(|it| it.strong), weak: strongest(|it| it.weak) }
    }

    pub(super) fn age_shakes(&mut self) {
        self.shakes.retain_mut(|shake| {
            shake.ticks_left = shake.ticks_left.saturating_sub(1);
            shake.ticks_left > 0
        });
    }
}
