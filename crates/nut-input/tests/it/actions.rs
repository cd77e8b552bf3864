use nut_input::InputEvent::*;
use nut_input::PadButton::{LeftStickRight, South};
use nut_input::{Bindings, Input, InputEvent, Key, MouseButton, Stick, Trigger, actions};
use nut_math::{Rng, Vec2, vec2};

use crate::{playing, tick};

#[test]
fn an_action_answers_to_keys_the_mouse_and_every_pad() {
    let trigger = PadTrigger(3, Trigger::Right, 1.0);
    for event in [KeyDown(Key::X), MouseDown(MouseButton::Left), trigger] {
        let mut input = playing([event]);
        assert!(input.pressed("fire") && input["fire"] && input.up("jump"));
        input.advance();
        assert!(input.was_down("fire") && !input.pressed("fire") && input.value("fire") == 1.0);
    }
}

#[test]
fn n_presses_of_an_action_give_n_edges_at_any_frame_rate() {
    let pull = |pull| PadTrigger(0, Trigger::Right, pull);
    let flick = |x| PadStick(0, Stick::Left, vec2(x, 0.0));
    for (action, tap) in [
        ("jump", [KeyDown(Key::Space), KeyUp(Key::Space)]),
        ("jump", [PadDown(1, South), PadUp(1, South)]),
        ("fire", [pull(1.0), pull(0.0)]),
        ("right", [flick(1.0), flick(0.0)]),
    ] {
        for fps in [10, 30, 60, 144, 240] {
            let (mut rng, mut input) = (Rng::new(fps), playing([]));
            let mut script = tap.into_iter().cycle().take(200);
            let (mut pressed, mut released) = (0, 0);
            for frame in 0..20 * fps {
                let burst = (0..240 / fps).filter(|_| rng.range(0..8) == 0).count();
                script.by_ref().take(burst).for_each(|event| input.push(event));
                for _ in frame * 60 / fps..(frame + 1) * 60 / fps {
                    input.advance();
                    pressed += usize::from(input.pressed(action));
                    released += usize::from(input.released(action));
                }
            }
            assert_eq!((pressed, released), (100, 100), "{tap:?} at {fps} fps");
        }
    }
}

#[test]
fn an_action_is_released_by_the_last_of_its_buttons() {
    let mut input = playing([KeyDown(Key::Space)]);
    tick(&mut input, [PadDown(0, South)]);
    assert!(input.pressed("jump"));
    tick(&mut input, [KeyUp(Key::Space)]);
    assert!(input.down("jump") && !input.released("jump"));
    tick(&mut input, [FocusLost]);
    assert!(input.up("jump") && input.released("jump"));
}

#[test]
fn repeats_and_made_up_presses_are_no_edge_of_an_action() {
    let mut input = playing([KeyDown(Key::Space), KeyAlreadyDown(Key::X)]);
    assert!(input.down("fire") && !input.pressed("fire"));
    tick(&mut input, [KeyRepeat(Key::Space)]);
    assert!(input.repeated("jump") && !input.pressed("jump"));
}

#[test]
fn an_action_goes_by_the_place_of_a_key_and_not_by_its_letter() {
    assert!(playing([KeyDown(Key::D), Text('в')]).down("right"));
    assert!(playing([KeyDown(Key::H), Text('d')]).up("right"));
}

#[test]
fn the_action_that_changed_the_scene_makes_no_edge_in_the_new_one() {
    let mut input = playing([PadDown(0, South)]);
    input.clear_edges();
    assert!(input.down("jump") && !input.pressed("jump"));
    tick(&mut input, [PadUp(0, South)]);
    assert!(input.up("jump") && !input.released("jump"));
}

#[test]
fn an_axis_is_gradual_on_a_stick_and_whole_on_keys() {
    let mut input = playing([PadStick(0, Stick::Left, vec2(0.4, 0.0))]);
    assert!((input.value("run") - 0.25).abs() < 1e-6 && input.up(LeftStickRight));
    assert_eq!(input.value("run"), input.axis("left", "right"));
    tick(&mut input, [PadStick(0, Stick::Left, Vec2::ZERO), KeyDown(Key::A), KeyDown(Key::X)]);
    assert_eq!(input.value("run"), -1.0);
    assert!(input.vector("left", "right", "jump", "fire").abs_diff_eq(vec2(-0.707, 0.707), 1e-3));
}

#[test]
fn a_games_own_enum_names_actions() {
    actions! { enum Act { Jump, Duck } }
    let bindings = Bindings::new().with_action(Act::Jump, Key::W).with_action(Act::Duck, Key::S);
    let mut input = Input::new().with_bindings(bindings);
    tick(&mut input, [KeyDown(Key::W)]);
    assert!(input.pressed(Act::Jump) && input.pressed("Jump") && input.up(Act::Duck));
}

#[test]
#[should_panic = r#"no action is called "jmup"; there are ["jump", "fire", "left", "right""#]
fn a_misspelt_action_panics_even_for_a_player_who_has_not_joined() {
    playing([]).player(3).value("jmup");
}

#[test]
#[should_panic = r#""run" is an axis"#]
fn an_axis_cannot_be_pressed() {
    playing([]).pressed("run");
}

#[test]
fn bindings_that_were_just_set_can_be_asked_about_and_count_from_the_next_tick() {
    let mut input = crate::after([KeyDown(Key::Space)]);
    input.set_bindings(crate::bindings());
    assert!(input.up("jump") && input.value("run") == 0.0);
    input.advance();
    assert!(input.down("jump"));
}

#[test]
fn pads_actions_and_players_allocate_nothing_in_a_steady_tick() {
    let mut input = playing([PadDown(0, South)]);
    input.join("jump");
    let flick = |x| PadStick(0, Stick::Left, vec2(x, 0.0));
    let events: [InputEvent; 4] = [PadUp(0, South), flick(1.0), PadDown(0, South), flick(0.0)];
    let mut play = || {
        for _ in 0..100 {
            tick(&mut input, events);
            input.rumble(nut_input::Rumble::new(1.0, 0.1));
            assert!(input.join("jump").is_none() && input.player(0).pressed("jump"));
            assert_eq!((input.value("run"), input.menu_step()), (1.0, Vec2::X));
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
