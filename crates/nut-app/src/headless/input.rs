use nut_input::{Input, InputEvent, Motors, PadButton, Stick, Trigger};
use nut_math::Vec2;

use crate::Headless;

/// Gamepads and text. A pad that is used is plugged in by that, and [`press`](Self::press) takes
/// the buttons of pad 0.
impl Headless {
    /// Plugs a gamepad in.
    pub fn plug_pad(&mut self, pad: u8) -> &mut Self {
        self.send(InputEvent::PadConnected(pad))
    }

    /// Unplugs a gamepad, which lets go of all that is held on it.
    pub fn unplug_pad(&mut self, pad: u8) -> &mut Self {
        self.send(InputEvent::PadDisconnected(pad))
    }

    /// Presses a button of a gamepad, and holds it.
    pub fn press_on(&mut self, pad: u8, button: PadButton) -> &mut Self {
        self.send(InputEvent::PadDown(pad, button))
    }

    /// Lets go of a button of a gamepad.
    pub fn release_on(&mut self, pad: u8, button: PadButton) -> &mut Self {
        self.send(InputEvent::PadUp(pad, button))
    }

    /// Presses a button of a gamepad and lets go, both before the next tick.
    pub fn tap_on(&mut self, pad: u8, button: PadButton) -> &mut Self {
        self.press_on(pad, button).release_on(pad, button)
    }

    /// Holds a stick at a position: from -1 to 1 each way, with y down, before the dead zone.
    pub fn move_stick(&mut self, pad: u8, stick: Stick, position: impl Into<Vec2>) -> &mut Self {
        self.send(InputEvent::PadStick(pad, stick, position.into()))
    }

    /// Holds a trigger somewhere from 0 to 1.
    pub fn pull_trigger(&mut self, pad: u8, trigger: Trigger, pull: f32) -> &mut Self {
        self.send(InputEvent::PadTrigger(pad, trigger, pull))
    }

    /// Types text, without pressing any key.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().map(InputEvent::Text).fold(self, Self::send)
    }

    /// How hard a gamepad shakes now.
    pub fn motors(&self, pad: u8) -> Motors {
        self.input().motors(pad)
    }

    /// The input as the last tick left it, with its bindings and players.
    pub fn input(&self) -> &Input {
        &self.game.host.cx.input
    }
}
