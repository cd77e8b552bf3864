use nut_input::InputEvent::{KeyDown, KeyUp, MouseDown, MouseMoved, Text, Wheel};
use nut_input::{Button, InputEvent, Key, MouseButton};
use nut_math::{Vec2, vec2};

use crate::{after, tick};

#[test]
fn current_and_previous_state_follow_a_key() {
    let mut input = after([KeyDown(Key::A)]);
    assert!(input[Key::A] && !input[Key::B] && !input.was_down(Key::A));
    tick(&mut input, [KeyUp(Key::A)]);
    assert!(!input[Key::A] && input.was_down(Key::A));
    input.advance();
    assert!(!input.was_down(Key::A) && !input.released(Key::A));
}

#[test]
fn several_buttons_are_asked_about_at_once() {
    let mut input = after([KeyDown(Key::LeftCtrl), MouseDown(MouseButton::Left)]);
    tick(&mut input, [KeyDown(Key::S)]);
    assert!(input.all_down([Key::LeftCtrl, Key::S]) && !input.all_down([Key::S, Key::Z]));
    assert!(input.all_up([Key::X, Key::Z]) && !input.all_up([Key::S, Key::Z]));
    assert!(input.any_down([Button::from(Key::Z), MouseButton::Left.into()]));
    assert!(input.any_pressed(Key::ALL) && !input.any_pressed([Key::LeftCtrl, Key::Z]));
}

#[test]
fn held_buttons_are_listed_in_the_order_they_went_down() {
    let back = MouseButton::Back;
    let input =
        after([KeyDown(Key::Z), KeyDown(Key::M), MouseDown(back), KeyDown(Key::A), KeyUp(Key::M)]);
    assert!(input.held_keys().eq([Key::Z, Key::A]));
    assert!(input.held().eq([Key::Z.into(), Button::Mouse(back), Key::A.into()]));
}

#[test]
fn directions_have_y_down_and_diagonals_are_no_faster() {
    assert_eq!(after([KeyDown(Key::Down)]).arrows(), Vec2::Y);
    assert_eq!(after([KeyDown(Key::A)]).wasd(), Vec2::NEG_X);
    assert_eq!(after([KeyDown(Key::Left), KeyDown(Key::Right)]).arrows(), Vec2::ZERO);
    let diagonal = after([KeyDown(Key::W), KeyDown(Key::D)]).wasd();
    assert!(diagonal.abs_diff_eq(vec2(1.0, -1.0) / 2_f32.sqrt(), 1e-6) && diagonal.length() <= 1.0);
}

#[test]
fn a_quick_tap_moves_an_axis_for_one_tick() {
    let mut input = after([KeyDown(Key::Q), KeyUp(Key::Q)]);
    assert_eq!(input.axis(Key::Q, Key::E), -1.0);
    input.advance();
    assert_eq!(input.axis(Key::Q, Key::E), 0.0);
}

#[test]
fn keys_are_physical_and_text_is_a_separate_stream() {
    for typed in ['w', 'z', 'ц'] {
        let mut input = after([KeyDown(Key::W), Text(typed), Text('\u{8}')]);
        assert_eq!((input.wasd(), input.text()), (Vec2::NEG_Y, typed.to_string().as_str()));
        assert!(input.held_keys().eq([Key::W]));
        input.advance();
        assert_eq!(input.text(), "");
    }
}

#[test]
fn pointer_and_wheel_movement_add_up_over_one_tick() {
    let mut input = after([MouseMoved(vec2(100.0, 50.0))]);
    assert_eq!(input.mouse_delta(), Vec2::ZERO, "appearing is not moving");

    let to = |x| MouseMoved(vec2(x, 50.0));
    tick(&mut input, [to(101.0), to(104.0), Wheel(Vec2::Y), Wheel(Vec2::ONE), to(110.0)]);
    assert_eq!(input.events(), [to(104.0), Wheel(vec2(1.0, 2.0)), to(110.0)]);
    assert_eq!((input.mouse_delta(), input.wheel()), (vec2(10.0, 0.0), vec2(1.0, 2.0)));

    input.advance();
    assert_eq!((input.mouse_delta(), input.wheel()), (Vec2::ZERO, Vec2::ZERO));
    assert_eq!(input.mouse_position(), vec2(110.0, 50.0));
}

#[test]
fn a_locked_pointer_moves_without_going_anywhere() {
    let by = InputEvent::MouseMovedBy(vec2(3.0, -1.0));
    let input = after([MouseMoved(Vec2::ONE), by, by]);
    assert_eq!((input.mouse_position(), input.mouse_delta()), (Vec2::ONE, vec2(6.0, -2.0)));
}

#[test]
fn movement_that_is_not_finite_is_dropped() {
    let input = after([MouseMoved(Vec2::ONE), MouseMoved(Vec2::NAN), Wheel(Vec2::INFINITY)]);
    assert_eq!((input.mouse_position(), input.wheel()), (Vec2::ONE, Vec2::ZERO));
}
