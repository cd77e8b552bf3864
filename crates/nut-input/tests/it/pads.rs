use nut_input::InputEvent::{self, *};
use nut_input::PadButton::{self, *};
use nut_input::{Device, Input, Key, Stick, Trigger};
use nut_math::{Rng, Vec2, vec2};

use crate::{after, tick};

fn left_stick(x: f32, y: f32) -> InputEvent {
    PadStick(0, Stick::Left, vec2(x, y))
}

/// A button, a stick and a trigger, each with the events that press it and let it go.
fn each_kind() -> [(PadButton, InputEvent, InputEvent); 3] {
    let pull = |pull| PadTrigger(0, Trigger::Right, pull);
    [
        (South, PadDown(0, South), PadUp(0, South)),
        (LeftStickDown, left_stick(0.1, 0.9), left_stick(0.0, 0.1)),
        (RightTrigger, pull(0.8), pull(0.0)),
    ]
}

#[test]
fn a_tap_or_a_flick_between_two_ticks_is_pressed_and_released_and_a_second_one_waits() {
    for (button, down, up) in each_kind() {
        let mut input = after([down, up, down, up]);
        for _ in 0..2 {
            assert!(input.pressed(button) && input.released(button) && input.up(button));
            assert_eq!(input.value(button), 1.0);
            input.advance();
        }
        assert!(!input.pressed(button) && input.value(button) == 0.0);
    }
}

#[test]
fn losing_the_focus_or_the_pad_releases_what_was_held_exactly_once() {
    for loss in [FocusLost, PadDisconnected(0)] {
        for (button, down, _) in each_kind() {
            let mut input = after([down]);
            tick(&mut input, [loss]);
            assert!(input.released(button) && input.up(button) && input.value(button) == 0.0);
            tick(&mut input, [loss, PadUp(0, button)]);
            assert!(!input.released(button) && input.stick(Stick::Left) == Vec2::ZERO);
        }
    }
}

#[test]
fn pads_are_separate_and_unplugging_one_leaves_the_rest() {
    let mut input = after([PadDown(2, South), PadDown(0, South), PadConnected(1), KeyDown(Key::A)]);
    assert!(input.pads().eq([0, 1, 2]) && input.device(Device::Pad(1)).up(South));
    tick(&mut input, [PadDisconnected(2)]);
    assert_eq!(input.events(), [PadUp(2, South), PadDisconnected(2)]);
    assert!(input.device(Device::Pad(2)).released(South) && input.pads().eq([0, 1]));
    assert!(input.down(South) && !input.released(South) && input.down(Key::A));
}

#[test]
fn a_button_that_was_down_already_or_changed_the_scene_makes_no_edge() {
    for (button, down, up) in each_kind() {
        let mut spent = after([down]);
        spent.clear_edges();
        for mut input in [spent, after([PadAlreadyDown(0, button), down])] {
            for _ in 0..60 {
                assert!(input.down(button) && !input.repeated(button));
                tick(&mut input, [down]);
            }
            tick(&mut input, [up]);
            assert!(input.up(button) && !input.released(button));
        }
    }
}

#[test]
fn the_dead_zone_is_round_bends_no_direction_and_has_no_step_at_its_rim() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let (way, reach) = (rng.direction(), rng.range(0.0..1.0_f32));
        let input = after([PadStick(0, Stick::Left, way * reach)]);
        let expected = way * ((reach - 0.2) / 0.8).max(0.0);
        assert!(input.stick(Stick::Left).abs_diff_eq(expected, 1e-5), "{way} by {reach}");
        assert!(input.arrows().abs_diff_eq(expected, 1e-5), "{way} by {reach}");
    }
}

#[test]
fn the_dead_zone_is_a_setting() {
    let mut input = after([left_stick(0.5, 0.0)]);
    for (radius, expected) in [(0.0, 0.5), (0.5, 0.0), (7.0, 0.0), (f32::NAN, 0.5)] {
        input.bindings_mut().set_dead_zone(radius);
        input.advance();
        assert_eq!(input.stick(Stick::Left).x, expected);
    }
}

#[test]
fn wild_values_are_clamped_or_dropped() {
    let wild = [left_stick(1e30, 1e30), left_stick(f32::NAN, 0.0)];
    assert!((after(wild).stick(Stick::Left).length() - 1.0).abs() < 1e-6);
    let wild = [9.0, f32::NAN].map(|pull| PadTrigger(255, Trigger::Left, pull));
    assert_eq!(after(wild).value(LeftTrigger), 1.0);
}

#[test]
fn a_stick_that_trembles_at_the_threshold_is_one_press() {
    let mut input = Input::new();
    let presses = [0.58, 0.62].repeat(20).into_iter().filter(|&x| {
        tick(&mut input, [left_stick(x, 0.0)]);
        input.pressed(LeftStickRight)
    });
    assert_eq!(presses.count(), 1);
}

#[test]
fn the_d_pad_and_the_stick_repeat_for_menus_at_any_tick_rate() {
    for (rate, expected) in [(60, [0, 24, 30, 36]), (120, [0, 48, 60, 72])] {
        for event in [PadDown(0, Down), left_stick(0.2, 0.9)] {
            let mut input = Input::new().with_tick_rate(rate);
            input.push(event);
            let steps = (0..rate * 2 / 3).filter(|&tick| {
                input.advance();
                assert_eq!(input.any_pressed(PadButton::ALL), tick == 0);
                input.menu_step() == Vec2::Y
            });
            assert_eq!(steps.collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn arrows_follow_the_d_pad_and_two_devices_are_no_faster_than_one() {
    assert_eq!(after([PadDown(3, Up)]).arrows(), Vec2::NEG_Y);
    let input = after([PadDown(0, Right), left_stick(1.0, 0.0), KeyDown(Key::Right)]);
    assert_eq!((input.arrows(), input.wasd()), (Vec2::X, Vec2::ZERO));
}

#[test]
fn pressing_a_direction_of_a_stick_moves_the_stick() {
    let mut input = after([PadDown(0, LeftStickLeft)]);
    assert_eq!(input.stick(Stick::Left), Vec2::NEG_X);
    tick(&mut input, [PadDown(0, LeftStickRight), PadUp(0, LeftStickLeft)]);
    assert!(input.stick(Stick::Left) == Vec2::X && input.released(LeftStickLeft));
}

#[test]
fn the_last_device_is_the_one_that_was_last_pressed_and_not_one_that_drifts() {
    let mut input = after([PadDown(1, South)]);
    assert_eq!(input.last_device(), Device::Pad(1));
    tick(&mut input, [KeyDown(Key::A), left_stick(0.3, 0.0)]);
    assert_eq!(input.last_device(), Device::Keyboard);
}
