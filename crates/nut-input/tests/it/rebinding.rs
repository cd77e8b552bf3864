use nut_input::InputEvent::*;
use nut_input::Scheme::{Keyboard, Pad, SecondKeyboard};
use nut_input::{Bindings, Button, Input, Key, MouseButton, PadButton, SavedBindings, Stick};
use nut_math::vec2;

use crate::{bindings, playing, tick};

const VERSION_1: &str = include_str!("samples/bindings-1.json");

fn loaded(defaults: Bindings, json: &str) -> Bindings {
    let mut input = Input::new().with_bindings(defaults);
    input.load_bindings(&serde_json::from_str(json).unwrap());
    input.bindings().clone()
}

/// The bindings that the sample holds.
fn changed() -> Bindings {
    let mut bindings = bindings();
    bindings.rebind("jump", Keyboard, MouseButton::Other(9));
    bindings.set_buttons("fire", Pad, ());
    bindings.set_dead_zone(0.25);
    bindings.set_rumble_scale(0.5);
    bindings
}

#[test]
fn the_next_press_is_captured_and_is_no_edge_of_its_new_action() {
    let mut input = playing([PadStick(0, Stick::Right, vec2(0.3, -0.9)), KeyDown(Key::J)]);
    assert_eq!(input.captured(Pad), Some(PadButton::RightStickUp.into()));
    let key = input.captured(Keyboard).unwrap();
    input.bindings_mut().rebind("jump", Keyboard, key);
    assert!(!input.pressed("jump"));

    tick(&mut input, [KeyRepeat(Key::J), KeyUp(Key::J), KeyDown(Key::Space)]);
    assert!(!input.repeated("jump") && !input.released("jump") && input.captured(Pad).is_none());
    tick(&mut input, [KeyDown(Key::J)]);
    assert!(input.pressed("jump"));
}

#[test]
fn a_conflict_is_reported_and_rebinding_settles_it_by_an_exchange() {
    let mut bindings = bindings();
    assert_eq!(bindings.conflicts("jump", Keyboard, Key::X), [("fire", Keyboard)]);
    assert_eq!(bindings.conflicts("jump", Keyboard, Key::Up), [("jump", SecondKeyboard)]);
    bindings.rebind("jump", Keyboard, Key::X);
    assert_eq!(bindings.buttons("jump", Keyboard), [Key::X.into()]);
    assert_eq!(bindings.buttons("fire", Keyboard), [Key::Space.into(), MouseButton::Left.into()]);

    bindings.rebind("fire", Keyboard, MouseButton::Left);
    assert_eq!(bindings.buttons("fire", Keyboard), [MouseButton::Left.into(), Key::Space.into()]);
    bindings.rebind("fire", SecondKeyboard, Key::X);
    assert_eq!(bindings.label("jump", Keyboard), "", "there was nothing to give in exchange");
}

#[test]
fn actions_that_share_a_default_do_not_conflict() {
    let mut bindings = bindings().with_action("confirm", (Key::Space, Key::Enter));
    assert!(bindings.conflicts("jump", Keyboard, Key::Enter).is_empty());
    bindings.rebind("jump", Keyboard, Key::Enter);
    assert_eq!(bindings.buttons("confirm", Keyboard), [Key::Space.into(), Key::Enter.into()]);
}

#[test]
fn one_action_or_all_go_back_to_their_defaults() {
    let mut player = changed();
    player.reset_action("jump");
    assert_eq!([player.label("jump", Keyboard), player.label("fire", Pad)], ["Space", ""]);
    player.reset();
    assert_eq!((player.label("fire", Pad).as_str(), player.dead_zone()), ("Right Trigger", 0.25));
}

#[test]
#[should_panic = "Space is not a button of the gamepad"]
fn a_key_cannot_be_bound_on_a_pad() {
    bindings().rebind("jump", Pad, Key::Space);
}

#[test]
fn labels_are_for_people() {
    let keys = [Key::LeftShift, Key::Digit4, Key::Numpad4, Key::F12].map(Button::from);
    assert_eq!(keys.map(|it| it.to_string()), ["Left Shift", "4", "Numpad 4", "F12"]);
    assert_eq!(Button::from(MouseButton::Other(9)).to_string(), "Mouse 9");
    assert_eq!(bindings().label("jump", Pad), "Pad A");
}

#[test]
fn a_file_of_version_1_opens_whole_and_is_what_is_written() {
    assert_eq!(loaded(bindings(), VERSION_1), changed());
    let sample: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    assert_eq!(serde_json::to_value(changed().saved()).unwrap(), sample);
}

#[test]
fn every_button_survives_text_and_binary_formats() {
    use MouseButton::*;
    let mut all = bindings();
    all.set_buttons("jump", Keyboard, Key::ALL.iter().map(Button::from).collect::<Vec<_>>());
    all.set_buttons("jump", Pad, PadButton::ALL.iter().map(Button::from).collect::<Vec<_>>());
    all.set_buttons("fire", Keyboard, [Left, Right, Middle, Back, Forward, Other(700)]);
    assert_eq!(loaded(bindings(), &serde_json::to_string(&all.saved()).unwrap()), all);
    assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&all.saved()).unwrap()), Ok(all.saved()));
}

#[test]
fn a_later_build_keeps_the_defaults_that_it_added_and_passes_over_what_it_dropped() {
    let later = Bindings::new().with_action("dash", Key::C).with_action("jump", Key::Space);
    let later = later.with_action("fire", PadButton::West).with_second_keyboard("fire", Key::M);
    let later = loaded(later, VERSION_1);
    assert!(later.actions().eq(["dash", "jump", "fire"]));
    assert_eq!([later.label("dash", Keyboard), later.label("jump", Keyboard)], ["C", "Mouse 9"]);
    assert_eq!([later.label("fire", SecondKeyboard), later.label("fire", Pad)], ["M", ""]);
}

#[test]
fn a_file_that_was_edited_by_hand_may_be_partial_and_in_any_case() {
    let edited = loaded(changed(), r#"{"pad": {"jump": [" padnorth"]}, "dead_zone": 40}"#);
    assert_eq!([edited.label("jump", Pad), edited.label("jump", Keyboard)], ["Pad Y", "Space"]);
    assert_eq!((edited.dead_zone(), edited.rumble_scale()), (0.9, 0.5));
}

#[test]
fn a_bad_file_says_what_is_wrong() {
    for (json, expected) in [
        (r#"{"version": 2, "wheels": []}"#, "version 2, from a newer NutEngine"),
        (r#"{"keyboard": {"jump": ["Spcae"]}}"#, r#"of the keyboard is called "Spcae""#),
        (r#"{"pad": {"jump": ["Space"]}}"#, r#"of the gamepad is called "Space""#),
        (r#"{"keybord": {}}"#, "unknown field `keybord`"),
    ] {
        let message = serde_json::from_str::<SavedBindings>(json).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
