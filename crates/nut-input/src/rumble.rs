use serde::{Deserialize, Serialize};

use crate::Device;

/// A shake of every gamepad, or of one player's.
///
/// A scene gives it to [`Input::rumble`](crate::Input::rumble). A component emits it from its
/// stage, so that a rollback does not repeat it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use = "a rumble starts when it is given to `Input::rumble` or `Stage::emit`"]
pub struct Rumble {
    pub(crate) motors: Motors,
    pub(crate) seconds: f32,
    pub(crate) reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reach {
    Everyone,
    Player(usize),
    Device(Device),
}

/// How hard a gamepad's two motors run, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Motors {
    /// The heavy one, which thuds.
    pub strong: f32,
    /// The light one, which buzzes.
    pub weak: f32,
}

impl Rumble {
    /// Runs both motors at a strength from 0 to 1. The time is unscaled: it goes on in a hit-stop.
    pub fn new(strength: f32, seconds: f32) -> Self {
        Self { motors: Motors::default(), seconds, reach: Reach::Everyone }
            .with_motors(strength, strength)
    }

    /// Gives the heavy motor and the light one a strength each.
    pub fn with_motors(self, strong: f32, weak: f32) -> Self {
        Self { motors: Motors { strong: unit(strong), weak: unit(weak) }, ..self }
    }

    /// Shakes only this player's device, if it is a gamepad.
    pub fn for_player(self, player: usize) -> Self {
        Self { reach: Reach::Player(player), ..self }
    }

    /// Shakes only this device, if it is a gamepad.
    pub fn for_device(self, device: Device) -> Self {
        Self { reach: Reach::Device(device), ..self }
    }
}

/// Clamps to 0..=1, and takes NaN for 0.
pub(crate) fn unit(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}
