use nut_input::InputEvent::{self, *};
use nut_input::{Input, Key, MouseButton, PadButton, Stick, Trigger};
use nut_math::{Rng, vec2};

use crate::tick;

const EVERY_KIND: [InputEvent; 19] = [
    KeyDown(Key::A),
    KeyUp(Key::A),
    KeyRepeat(Key::Space),
    KeyAlreadyDown(Key::F24),
    MouseDown(MouseButton::Other(9)),
    MouseUp(MouseButton::Other(9)),
    MouseMoved(vec2(1.0, 2.0)),
    Wheel(vec2(0.0, -1.0)),
    Text('é'),
    FocusLost,
    MouseMovedBy(vec2(1.0, 2.0)),
    PadConnected(1),
    PadDisconnected(1),
    PadDown(1, PadButton::South),
    PadUp(1, PadButton::South),
    PadAlreadyDown(1, PadButton::RightStickDown),
    PadStick(1, Stick::Right, vec2(0.0, -1.0)),
    PadStick(1, Stick::Right, vec2(0.0, 1.0)),
    PadTrigger(1, Trigger::Left, 1.0),
];

fn random_events(rng: &mut Rng) -> Vec<InputEvent> {
    (0..rng.range(0..12_usize)).map(|_| EVERY_KIND[rng.range(0..EVERY_KIND.len())]).collect()
}

#[test]
fn every_key_is_read_back_from_its_name() {
    for &key in Key::ALL {
        assert_eq!(key.to_string().parse(), Ok(key));
        assert_eq!(serde_json::to_value(key).unwrap(), key.name());
    }
    assert_eq!(" leftshift\r\n".parse(), Ok(Key::LeftShift));
    assert!("Spcae".parse::<Key>().unwrap_err().to_string().contains("\"Spcae\""));
}

#[test]
fn stored_events_keep_their_meaning() {
    let stored = b"\x13\0\0\x01\0\x02\x28\x03\x78\x04\x05\x09\x05\x05\x09\
        \x06\0\0\x80\x3f\0\0\0\x40\x07\0\0\0\0\0\0\x80\xbf\x08\x02\xc3\xa9\x09\
        \x0a\0\0\x80\x3f\0\0\0\x40\x0b\x01\x0c\x01\x0d\x01\0\x0e\x01\0\x0f\x01\x18\
        \x10\x01\x01\0\0\0\0\0\0\x80\xbf\x10\x01\x01\0\0\0\0\0\0\x80\x3f\x11\x01\0\0\0\x80\x3f";
    assert_eq!(postcard::from_bytes::<Vec<InputEvent>>(stored).unwrap(), EVERY_KIND);
}

#[test]
fn a_restored_input_carries_on_like_the_original() {
    let (mut rng, mut input) = (Rng::new(1), crate::playing([]));
    for _ in 0..500 {
        let saved = postcard::to_stdvec(&input).unwrap();
        let mut restored: Input = postcard::from_bytes(&saved).unwrap();
        let events = random_events(&mut rng);
        tick(&mut input, events.clone());
        tick(&mut restored, events);
        assert_eq!(restored, input);
    }
}

#[test]
fn replaying_each_ticks_events_gives_the_same_answers() {
    let answers = |input: &Input| {
        let edges = [Key::A, Key::Space, Key::F24]
            .map(|key| (input.pressed(key), input.released(key), input.repeated(key)));
        let pad = [PadButton::South, PadButton::RightStickDown, PadButton::LeftTrigger]
            .map(|it| (input.pressed(it), input.released(it), input.value(it)));
        let held: Vec<_> = input.held().collect();
        (edges, pad, held, input.text().to_owned(), input.mouse_position(), input.wheel())
    };
    let (mut rng, mut live, mut replay) = (Rng::new(2), Input::new(), Input::new());
    for _ in 0..2000 {
        tick(&mut live, random_events(&mut rng));
        tick(&mut replay, live.events().iter().copied());
        assert_eq!(answers(&replay), answers(&live));
    }
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut input = Input::new();
    let mut play = || (0..100).for_each(|_| tick(&mut input, EVERY_KIND));
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
