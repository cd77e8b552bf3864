use nut_input::InputEvent::*;
use nut_input::PadButton::South;
use nut_input::{Device, Input, Key, Rumble, Stick};
use nut_math::Vec2;

use crate::{playing, tick};

fn joined(input: &mut Input) -> Vec<(usize, Device)> {
    let players: Vec<_> = std::iter::from_fn(|| input.join("jump")).collect();
    players.into_iter().map(|it| (it, input.player(it).device().unwrap())).collect()
}

#[test]
fn each_device_joins_once_by_a_press_that_is_then_spent() {
    let mut input = playing([PadDown(2, South), PadConnected(0), KeyDown(Key::X)]);
    assert_eq!(joined(&mut input), [(0, Device::Pad(2))]);
    assert!(!input.player(0).pressed("jump") && input.player(0).down("jump"));

    tick(&mut input, [PadUp(2, South), PadDown(2, South), PadDown(0, South), KeyDown(Key::Space)]);
    assert_eq!(joined(&mut input), [(1, Device::Keyboard), (2, Device::Pad(0))]);
    assert!(input.player(0).pressed("jump") && !input.player(0).released("jump"));
    assert!(input.player(1).down("fire") && input.player(2).up("fire"));
}

#[test]
fn two_players_share_one_keyboard() {
    let mut input = playing([KeyDown(Key::Space), KeyDown(Key::Up)]);
    assert_eq!(joined(&mut input), [(0, Device::Keyboard), (1, Device::SecondKeyboard)]);
    tick(&mut input, [KeyDown(Key::D), KeyDown(Key::Left)]);
    assert_eq!([0, 1, 2].map(|it| input.player(it).value("run")), [1.0, -1.0, 0.0]);
}

#[test]
fn a_plain_key_never_seats_a_second_player_at_the_keyboard() {
    let mut input = playing([KeyDown(Key::Enter)]);
    assert_eq!(input.join(Key::Enter), Some(0));
    tick(&mut input, [KeyUp(Key::Enter), KeyDown(Key::Enter)]);
    assert_eq!(input.join(Key::Enter), None);
}

#[test]
fn a_player_keeps_their_place_while_their_pad_is_away() {
    let mut input = playing([PadDown(1, South)]);
    joined(&mut input);
    tick(&mut input, [PadDisconnected(1), PadDown(0, South)]);
    assert!(!input.player(0).is_connected() && input.player(0).up("jump"));
    assert_eq!(joined(&mut input), [(1, Device::Pad(0))]);
    tick(&mut input, [PadStick(1, Stick::Left, Vec2::X)]);
    assert!(input.player(0).is_connected());
    assert_eq!([0, 1].map(|it| input.player(it).arrows()), [Vec2::X, Vec2::ZERO]);
    assert_eq!([0, 1].map(|it| input.player(it).stick(Stick::Left)), [Vec2::X, Vec2::ZERO]);
}

#[test]
fn a_device_has_one_player_and_a_place_that_is_left_is_filled_first() {
    let mut input = playing([PadDown(5, South)]);
    input.seat(0, Device::Keyboard);
    input.seat(1, Device::Pad(0));
    input.seat(2, Device::Keyboard);
    input.leave(1);
    assert!(input.players().eq([2]));
    assert_eq!(joined(&mut input), [(0, Device::Pad(5))]);
}

#[test]
fn a_rumble_reaches_its_pads_and_lasts_its_time() {
    let mut input = playing([PadConnected(0), PadConnected(1)]);
    input.seat(0, Device::Pad(1));
    input.rumble(Rumble::new(0.25, 0.1));
    input.rumble(Rumble::new(0.0, 0.05).with_motors(3.0, f32::NAN).for_player(0));
    input.rumble(Rumble::new(1.0, 1.0).for_player(7));
    input.rumble(Rumble::new(1.0, 1.0).for_device(Device::Keyboard));
    input.rumble(Rumble::new(1.0, f32::NAN));
    assert_eq!([0, 1, 2].map(|pad| input.motors(pad).weak), [0.25, 0.25, 0.0]);
    let strengths = [(); 7].map(|()| {
        let strength = input.motors(1).strong;
        input.advance();
        strength
    });
    assert_eq!(strengths, [1.0, 1.0, 1.0, 0.25, 0.25, 0.25, 0.0]);
}

#[test]
fn a_rumble_obeys_the_players_scale_and_ends_when_stopped_or_unplugged() {
    let mut input = playing([PadConnected(0), PadConnected(1)]);
    input.bindings_mut().set_rumble_scale(0.5);
    input.rumble(Rumble::new(1.0, f32::INFINITY));
    tick(&mut input, [PadDisconnected(0), PadConnected(0)]);
    assert_eq!([0, 1].map(|pad| input.motors(pad).strong), [0.0, 0.5]);
    input.stop_rumble();
    assert_eq!(input.motors(1).strong, 0.0);
}
