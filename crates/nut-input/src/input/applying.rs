//! What each event does to the state.

use super::{Held, Input, Switch};
use crate::analog::{Analog, Travel};
use crate::{Button, Device, InputEvent, Key, PadButton};

impl Input {
    /// Whether `event` would make an edge that this tick has already reported.
    pub(super) fn makes_second_edge(&self, event: InputEvent) -> bool {
        let is_second = |(switch, goes_down): (Switch, bool)| {
            let edges = if goes_down { &self.tick.pressed } else { &self.tick.released };
            edges.contains(&switch) && self.is_held(switch) != goes_down
        };
        if let Some((pad, analog)) = self.movement(event) {
            return Travel::all().any(|it| is_second(self.position_of(pad, analog, it)));
        }
        let mut dropped = self.held.iter().filter(|held| lets_go_of(event, held.switch));
        edge(event).is_some_and(is_second) || dropped.any(|held| is_second((held.switch, false)))
    }

    pub(super) fn apply(&mut self, event: InputEvent) {
        if let Some(pad) = event.pad()
            && event != InputEvent::PadDisconnected(pad)
        {
            self.connect(pad);
        }
        let event = self.as_meant(event);
        let is_news = match (self.movement(event), edge(event)) {
            (Some((pad, analog)), _) => self.move_to(pad, analog),
            (None, Some((switch, goes_down))) => self.set(switch, goes_down),
            (None, None) => self.apply_other(event),
        };
        if is_news {
            self.tick.events.push(event);
        }
    }

    fn as_meant(&self, event: InputEvent) -> InputEvent {
        let is_held = |key: Key| self.is_held(Switch::on_desk(key));
        match event {
            InputEvent::KeyDown(key) if is_held(key) => InputEvent::KeyRepeat(key),
            // Some systems make up no press on focus, and a repeat is the first sign of the key.
            InputEvent::KeyRepeat(key) if !is_held(key) => InputEvent::KeyAlreadyDown(key),
            _ => event,
        }
    }

    /// Returns whether the event changed anything, as do the others here.
    fn apply_other(&mut self, event: InputEvent) -> bool {
        match event {
            InputEvent::KeyRepeat(key) => return self.repeat(Switch::on_desk(key)),
            InputEvent::KeyAlreadyDown(key) => return self.hold(Switch::on_desk(key), true),
            InputEvent::PadAlreadyDown(pad, it) => return self.hold(Switch::on_pad(pad, it), true),
            InputEvent::MouseMoved(position) => {
                self.tick.mouse_delta += position - self.pointer.unwrap_or(position);
                self.pointer = Some(position);
            }
            InputEvent::MouseMovedBy(delta) => self.tick.mouse_delta += delta,
            InputEvent::Wheel(lines) => self.tick.wheel += lines,
            // Enter, Backspace and their like are keys, although systems also send them as text.
            InputEvent::Text(character) if !character.is_control() => {
                self.tick.text.push(character)
            }
            InputEvent::FocusLost => {
                self.let_go(event);
                self.pads.iter_mut().flatten().for_each(|analog| *analog = Analog::default());
            }
            InputEvent::PadDisconnected(pad) if self.analog(pad).is_some() => {
                self.let_go(event);
                self.pads[usize::from(pad)] = None;
                self.shakes.retain(|shake| shake.pad != pad);
            }
            _ => return false,
        }
        true
    }

    fn connect(&mut self, pad: u8) {
        if self.analog(pad).is_none() {
            self.pads.resize(self.pads.len().max(usize::from(pad) + 1), None);
            self.pads[usize::from(pad)] = Some(Analog::default());
            self.tick.events.push(InputEvent::PadConnected(pad));
        }
    }

    /// The pad whose stick or trigger an event moves, and where that leaves them.
    fn movement(&self, event: InputEvent) -> Option<(u8, Analog)> {
        let pad = event.pad()?;
        Some((pad, self.analog(pad).unwrap_or_default().after(event)?))
    }

    /// Whether the button of a stick or a trigger would be down.
    fn position_of(
        &self,
        pad: u8,
        analog: Analog,
        (button, travel): (PadButton, Travel),
    ) -> (Switch, bool) {
        let switch = Switch::on_pad(pad, button);
        let value = analog.value(travel, self.in_force.dead_zone());
        (switch, value >= travel.threshold(self.is_held(switch)))
    }

    fn move_to(&mut self, pad: u8, analog: Analog) -> bool {
        let mut is_news = self.pads[usize::from(pad)].replace(analog) != Some(analog);
        for it in Travel::all() {
            let (switch, is_down) = self.position_of(pad, analog, it);
            is_news |= self.set(switch, is_down);
        }
        is_news
    }

    fn set(&mut self, switch: Switch, goes_down: bool) -> bool {
        if goes_down { self.hold(switch, false) } else { self.release(switch) }
    }

    fn hold(&mut self, switch: Switch, silent: bool) -> bool {
        if self.is_held(switch) {
            return false;
        }
        self.held.push(Held { switch, silent, age: 0 });
        if !silent {
            self.tick.pressed.push(switch);
            self.last_device = switch.pad.map_or(Device::Keyboard, Device::Pad);
        }
        true
    }

    fn release(&mut self, switch: Switch) -> bool {
        let Some(index) = self.held.iter().position(|it| it.switch == switch) else { return false };
        if !self.held.remove(index).silent {
            self.tick.released.push(switch);
        }
        true
    }

    fn repeat(&mut self, switch: Switch) -> bool {
        let is_heard = self.held.iter().any(|held| held.switch == switch && !held.silent);
        if is_heard {
            self.tick.repeated.push(switch);
        }
        is_heard
    }

    fn let_go(&mut self, cause: InputEvent) {
        while let Some(&Held { switch, .. }) =
            self.held.iter().find(|held| lets_go_of(cause, held.switch))
        {
            self.release(switch);
            self.tick.events.extend(match (switch.button, switch.pad) {
                // Sticks and triggers are listed by their movements alone.
                _ if switch.has_travel() => None,
                (Button::Pad(button), Some(pad)) => Some(InputEvent::PadUp(pad, button)),
                (button, _) => Some(InputEvent::release(button)),
            });
        }
    }
}

/// The button that an event is about, and whether it goes down.
fn edge(event: InputEvent) -> Option<(Switch, bool)> {
    Some(match event {
        InputEvent::KeyDown(key) => (Switch::on_desk(key), true),
        InputEvent::KeyUp(key) => (Switch::on_desk(key), false),
        InputEvent::MouseDown(button) => (Switch::on_desk(button), true),
        InputEvent::MouseUp(button) => (Switch::on_desk(button), false),
        InputEvent::PadDown(pad, button) => (Switch::on_pad(pad, button), true),
        InputEvent::PadUp(pad, button) => (Switch::on_pad(pad, button), false),
        _ => return None,
    })
}

fn lets_go_of(event: InputEvent, switch: Switch) -> bool {
    event == InputEvent::FocusLost || switch.pad.map(InputEvent::PadDisconnected) == Some(event)
}
