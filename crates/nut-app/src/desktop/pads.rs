//! Gamepads, through gilrs.

mod motors;
#[cfg(test)]
mod tests;
mod translator;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};
use nut_input::{Input, InputEvent, Motors};

use self::motors::Shaker;
use self::translator::Translator;

pub(super) struct Pads {
    gilrs: Gilrs,
    translator: Translator,
    /// For the pads that have motors, each with its number in the game.
    shakers: Vec<(u8, Shaker)>,
}

impl Pads {
    /// Tells of the pads that are there already. Without a backend, the game goes on without any.
    pub fn open(mut send: impl FnMut(InputEvent)) -> Option<Self> {
        // Its own dead zones would lie under the game's, and could not be changed or recorded.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build();
        let gilrs =
            gilrs.inspect_err(|cause| log::warn!("gamepads will not work: {cause}")).ok()?;
        let present: Vec<_> = gilrs.gamepads().map(|(id, _)| id).collect();
        let mut pads = Self { gilrs, translator: Translator::default(), shakers: Vec::new() };
        present.into_iter().for_each(|id| pads.connect(id, &mut send));
        Some(pads)
    }

    /// Sends all that has happened since the last call.
    pub fn poll(&mut self, mut send: impl FnMut(InputEvent)) {
        while let Some(event) =
            self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)
        {
            // The filter goes by the state, so that has to follow what comes out of it.
            self.gilrs.update(&event);
            match event.event {
                EventType::Connected => self.connect(event.id, &mut send),
                EventType::Disconnected => {
                    let number = self.translator.disconnect(event.id.into(), &mut send);
                    self.shakers.retain(|(pad, _)| Some(*pad) != number);
                }
                other => self.translator.translate(event.id.into(), other, &mut send),
            }
        }
        self.translator.flush(&mut send);
    }

    /// Most systems report pads to every program, so a game in the background has to look away.
    pub fn set_focused(&mut self, is_focused: bool, mut send: impl FnMut(InputEvent)) {
        self.poll(&mut send);
        self.translator.set_focused(is_focused, &mut send);
    }

    pub fn rumble(&mut self, input: &Input, is_wanted: bool) {
        for (pad, shaker) in &mut self.shakers {
            shaker.run(if is_wanted { input.motors(*pad) } else { Motors::default() });
        }
    }

    fn connect(&mut self, id: GamepadId, send: &mut impl FnMut(InputEvent)) {
        let model = self.gilrs.gamepad(id).uuid();
        if let Some(number) = self.translator.connect(id.into(), model, send) {
            self.shakers.extend(Shaker::new(&mut self.gilrs, id).map(|shaker| (number, shaker)));
        }
    }
}
