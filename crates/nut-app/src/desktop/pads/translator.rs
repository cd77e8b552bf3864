//! gilrs's events, as the game's.

use std::mem;

use gilrs::{Axis, Button, EventType};
use nut_input::{InputEvent, PadButton, Stick, Trigger};
use nut_math::Vec2;

/// A pad may report a thousand times a second. A smaller move than this waits for the end of the
/// frame; a larger one is sent at once, so that a flick between two frames is not lost.
const STEP: f32 = 0.1;
const STICKS: [Stick; 2] = [Stick::Left, Stick::Right];
const TRIGGERS: [Trigger; 2] = [Trigger::Left, Trigger::Right];

#[derive(Default)]
pub(super) struct Translator {
    /// By the pad's number in the game. A place is kept while its pad is away.
    places: Vec<Place>,
    is_unfocused: bool,
}

#[derive(Default)]
struct Place {
    number: u8,
    /// gilrs's name for the pad, which not every system keeps over an absence.
    id: usize,
    model: [u8; 16],
    is_connected: bool,
    held: Vec<PadButton>,
    now: Travel,
    sent: Travel,
}

#[derive(Clone, Copy, Default)]
struct Travel {
    sticks: [Vec2; 2],
    triggers: [f32; 2],
}

impl Translator {
    /// Returns the pad's number, unless it has one already or all 256 are taken.
    pub fn connect(
        &mut self,
        id: usize,
        model: [u8; 16],
        send: &mut impl FnMut(InputEvent),
    ) -> Option<u8> {
        if self.place(id).is_some() {
            return None;
        }
        let vacant = self.places.iter().filter(|it| !it.is_connected && it.model == model);
        let number = match vacant.min_by_key(|place| place.id != id) {
            Some(place) => place.number,
            None => u8::try_from(self.places.len()).ok()?,
        };
        let place = Place { number, id, model, is_connected: true, ..Place::default() };
        match self.places.get_mut(usize::from(number)) {
            Some(old) => *old = place,
            None => self.places.push(place),
        }
        send(InputEvent::PadConnected(number));
        Some(number)
    }

    /// Returns the number that the pad had.
    pub fn disconnect(&mut self, id: usize, send: &mut impl FnMut(InputEvent)) -> Option<u8> {
        let place = self.place(id)?;
        place.is_connected = false;
        send(InputEvent::PadDisconnected(place.number));
        Some(place.number)
    }

    pub fn translate(&mut self, id: usize, event: EventType, send: &mut impl FnMut(InputEvent)) {
        let is_focused = !self.is_unfocused;
        let Some(place) = self.place(id) else { return };
        let edge = place.note(event);
        if is_focused {
            // A button goes out after the aim that it was pressed with.
            place.send_moves(if edge.is_some() { 0.0 } else { STEP }, send);
            edge.into_iter().for_each(send);
        }
    }

    /// Sends the moves that were too small to send at once.
    pub fn flush(&mut self, send: &mut impl FnMut(InputEvent)) {
        if !self.is_unfocused {
            self.connected().for_each(|place| place.send_moves(0.0, send));
        }
    }

    pub fn set_focused(&mut self, is_focused: bool, send: &mut impl FnMut(InputEvent)) {
        if mem::replace(&mut self.is_unfocused, !is_focused) && is_focused {
            self.connected().for_each(|place| place.send_all(send));
        }
    }

    fn connected(&mut self) -> impl Iterator<Item = &mut Place> {
        self.places.iter_mut().filter(|place| place.is_connected)
    }

    fn place(&mut self, id: usize) -> Option<&mut Place> {
        self.connected().find(|place| place.id == id)
    }
}

impl Place {
    /// Returns the press or the release, if the event is one.
    fn note(&mut self, event: EventType) -> Option<InputEvent> {
        let Travel { sticks: [left, right], triggers } = &mut self.now;
        match event {
            EventType::ButtonPressed(theirs, _) => {
                let button = button(theirs).filter(|button| !self.held.contains(button))?;
                self.held.push(button);
                return Some(InputEvent::PadDown(self.number, button));
            }
            EventType::ButtonReleased(theirs, _) => {
                let button = button(theirs)?;
                self.held.retain(|&held| held != button);
                return Some(InputEvent::PadUp(self.number, button));
            }
            EventType::ButtonChanged(Button::LeftTrigger2, pull, _) => triggers[0] = pull,
            EventType::ButtonChanged(Button::RightTrigger2, pull, _) => triggers[1] = pull,
            EventType::AxisChanged(Axis::LeftStickX, x, _) => left.x = x,
            EventType::AxisChanged(Axis::RightStickX, x, _) => right.x = x,
            // gilrs has y up.
            EventType::AxisChanged(Axis::LeftStickY, y, _) => left.y = -y,
            EventType::AxisChanged(Axis::RightStickY, y, _) => right.y = -y,
            _ => {}
        }
        None
    }

    fn send_moves(&mut self, beyond: f32, send: &mut impl FnMut(InputEvent)) {
        for (index, (stick, trigger)) in STICKS.into_iter().zip(TRIGGERS).enumerate() {
            let (position, pull) = (self.now.sticks[index], self.now.triggers[index]);
            if position.distance(self.sent.sticks[index]) > beyond {
                self.sent.sticks[index] = position;
                send(InputEvent::PadStick(self.number, stick, position));
            }
            if (pull - self.sent.triggers[index]).abs() > beyond {
                self.sent.triggers[index] = pull;
                send(InputEvent::PadTrigger(self.number, trigger, pull));
            }
        }
    }

    /// The loss of focus let go of everything. What is held now was pressed for someone else.
    fn send_all(&mut self, send: &mut impl FnMut(InputEvent)) {
        let Travel { sticks, triggers } = self.now;
        self.held.iter().for_each(|&it| send(InputEvent::PadAlreadyDown(self.number, it)));
        // Each is followed by its true position, which lets go of it if it is not far enough.
        for (stick, position) in STICKS.into_iter().zip(sticks) {
            let pushed = stick.directions().into_iter().filter(|(_, way)| position.dot(*way) > 0.0);
            pushed.for_each(|(button, _)| send(InputEvent::PadAlreadyDown(self.number, button)));
            send(InputEvent::PadStick(self.number, stick, position));
        }
        for (trigger, pull) in TRIGGERS.into_iter().zip(triggers).filter(|(_, pull)| *pull > 0.0) {
            send(InputEvent::PadAlreadyDown(self.number, trigger.button()));
            send(InputEvent::PadTrigger(self.number, trigger, pull));
        }
        self.sent = self.now;
    }
}

/// Triggers are left out: they go by their travel, which gilrs reports even for a mere switch.
fn button(theirs: Button) -> Option<PadButton> {
    Some(match theirs {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::Mode => PadButton::Home,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        _ => return None,
    })
}
