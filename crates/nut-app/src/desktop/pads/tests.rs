use std::collections::BTreeSet;

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType};
use nut_input::{Device, Input, InputEvent, PadButton, Stick};
use nut_math::{Vec2, vec2};

use super::Translator;

const XBOX: [u8; 16] = [1; 16];
const SONY: [u8; 16] = [2; 16];

/// gilrs's events at one end, and the game's input at the other.
#[derive(Default)]
struct Wire {
    translator: Translator,
    input: Input,
}

impl Wire {
    fn with_a_pad() -> Self {
        let mut wire = Self::default();
        wire.connect(0, XBOX);
        wire
    }

    fn connect(&mut self, id: usize, model: [u8; 16]) -> Option<u8> {
        self.translator.connect(id, model, &mut |event| self.input.push(event))
    }

    fn disconnect(&mut self, id: usize) {
        self.translator.disconnect(id, &mut |event| self.input.push(event));
    }

    fn focus(&mut self, is_focused: bool) {
        self.translator.set_focused(is_focused, &mut |event| self.input.push(event));
        if !is_focused {
            self.input.push(InputEvent::FocusLost);
        }
    }

    fn tick(&mut self, id: usize, events: impl IntoIterator<Item = EventType>) -> &Input {
        let mut send = |event| self.input.push(event);
        events.into_iter().for_each(|event| self.translator.translate(id, event, &mut send));
        self.translator.flush(&mut send);
        self.input.advance();
        &self.input
    }
}

/// The system's own number for a control, which the translation never reads.
fn code() -> Code {
    Button::South.to_nec().unwrap()
}

fn press(button: Button) -> EventType {
    EventType::ButtonPressed(button, code())
}

fn tilt(axis: Axis, value: f32) -> EventType {
    EventType::AxisChanged(axis, value, code())
}

fn pull(value: f32) -> EventType {
    EventType::ButtonChanged(Button::RightTrigger2, value, code())
}

#[test]
fn each_button_has_its_own_and_the_upper_triggers_are_bumpers() {
    use Button::*;
    let mut wire = Wire::with_a_pad();
    assert!(wire.tick(0, [press(LeftTrigger)]).held().eq([PadButton::LeftBumper.into()]));
    let faces = [South, East, West, North, DPadUp, DPadDown, DPadLeft, DPadRight];
    let rest = [RightTrigger, Select, Start, Mode, LeftThumb, RightThumb, C, Unknown];
    let input = wire.tick(0, faces.into_iter().chain(rest).map(press));
    assert_eq!(input.held().collect::<BTreeSet<_>>().len(), 15);
    let input = wire.tick(0, [EventType::ButtonReleased(DPadUp, code())]);
    assert!(input.released(PadButton::Up) && input.down(PadButton::Down));
}

#[test]
fn sticks_have_y_down_and_a_trigger_goes_by_its_travel() {
    let mut wire = Wire::with_a_pad();
    let input = wire.tick(0, [tilt(Axis::LeftStickY, 1.0), tilt(Axis::RightStickX, 1.0)]);
    assert_eq!((input.stick(Stick::Left), input.stick(Stick::Right)), (Vec2::NEG_Y, Vec2::X));
    let input = wire.tick(0, [press(Button::RightTrigger2), pull(0.81)]);
    assert!(input.pressed(PadButton::RightTrigger));
    assert!((input.value(PadButton::RightTrigger) - 0.8).abs() < 1e-6);
}

#[test]
fn a_flood_of_small_moves_is_thinned_but_a_flick_is_kept() {
    let mut wire = Wire::with_a_pad();
    let there_and_back = (0..=500).chain((2..500).rev());
    let input = wire.tick(0, there_and_back.map(|it| tilt(Axis::LeftStickX, it as f32 / 500.0)));
    assert!(input.pressed(PadButton::LeftStickRight) && input.released(PadButton::LeftStickRight));
    assert!(input.events().len() <= 22, "{:?}", input.events());
    let last = InputEvent::PadStick(0, Stick::Left, vec2(0.004, 0.0));
    assert_eq!(input.events().last(), Some(&last));
}

#[test]
fn a_pad_that_returns_gets_its_place_back() {
    let mut wire = Wire::with_a_pad();
    assert_eq!([wire.connect(1, XBOX), wire.connect(1, XBOX)], [Some(1), None]);
    wire.tick(1, [press(Button::South)]);
    wire.disconnect(0);
    wire.disconnect(1);
    assert!(wire.tick(1, [press(Button::East)]).released(PadButton::South));
    assert_eq!(wire.input.held().count(), 0);

    assert_eq!(wire.connect(2, SONY), Some(2), "a stranger takes nobody's place");
    assert_eq!(wire.connect(1, XBOX), Some(1));
    assert_eq!(wire.connect(7, XBOX), Some(0), "known by its model, under a new id");
    assert!(wire.tick(7, [press(Button::South)]).device(Device::Pad(0)).pressed(PadButton::South));
}

#[test]
fn what_is_pressed_in_the_background_is_held_on_return_but_makes_no_edge() {
    let mut wire = Wire::with_a_pad();
    wire.focus(false);
    let drift = tilt(Axis::RightStickX, 0.1);
    let events = [press(Button::South), tilt(Axis::LeftStickX, -1.0), pull(1.0), drift];
    assert_eq!(wire.tick(0, events).held().count(), 0);

    wire.focus(true);
    let input = wire.tick(0, []);
    let held = [PadButton::South, PadButton::LeftStickLeft, PadButton::RightTrigger];
    assert!(input.held().eq(held.map(Into::into)) && !input.any_pressed(PadButton::ALL));
    assert_eq!(input.arrows(), Vec2::NEG_X);
}
