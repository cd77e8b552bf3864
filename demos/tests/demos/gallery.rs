//! The gallery, and the way from it into each demo and back.

use std::time::Duration;

use nut_demos::gallery::{self, Gallery};
use nut_demos::{DEMOS, brawler, pinball, platformer};
use nut_engine::prelude::*;

/// Longer than any fade.
const SETTLE: u32 = 80;

/// Down, confirm, pause, and leave from the pause screen.
type Buttons = [Button; 4];

pub fn start() -> Headless {
    let mut game = gallery::app().headless(Gallery::new).unwrap();
    game.run(1).unwrap();
    game
}

fn keys() -> Buttons {
    [Key::Down, Key::Enter, Key::Escape, Key::Q].map(Button::from)
}

fn tap(game: &mut Headless, button: impl Into<Button>) {
    game.tap(button).run(SETTLE).unwrap();
}

fn chosen(game: &Headless) -> &'static str {
    game.scene::<Gallery>().expect("the gallery is on top").chosen().name
}

fn open(game: &mut Headless, name: &str, [down, confirm, ..]: Buttons) {
    for _ in DEMOS {
        if chosen(game) != name {
            game.tap(down).run(2).unwrap();
        }
    }
    assert_eq!(chosen(game), name);
    tap(game, confirm);
    assert!(game.scene::<Gallery>().is_none(), "{name} did not start");
}

fn visit_every_demo(buttons @ [down, confirm, pause, leave]: Buttons) {
    let mut game = start();
    for demo in DEMOS {
        open(&mut game, demo.name, buttons);
        let way_back: &[Button] = match demo.name {
            "brawler" | "platformer" => &[down, down, confirm],
            "controls" => &[],
            _ => &[pause, leave],
        };
        way_back.iter().for_each(|&button| tap(&mut game, button));
        if way_back.is_empty() {
            game.press(leave).press(pause).run(SETTLE).unwrap().release(leave).release(pause);
        }
        assert_eq!(chosen(&game), demo.name);
    }
    tap(&mut game, down);
    tap(&mut game, confirm);
    assert!(!game.is_running());
}

#[test]
fn the_keys_lead_into_every_demo_and_back_to_the_same_place() {
    visit_every_demo(keys());
}

#[test]
fn so_does_a_pad() {
    use PadButton::{Down, Select, South, Start};
    visit_every_demo([Down, South, Start, Select].map(Button::from));
}

#[test]
fn pointing_shows_a_demo_and_a_click_starts_it() {
    let mut game = start();
    let mut seen = vec![chosen(&game)];
    for y in (120..700).step_by(10) {
        game.move_mouse((150.0, y as f32)).run(1).unwrap();
        seen.push(chosen(&game));
        if chosen(&game) == "pinball" {
            break;
        }
    }
    seen.dedup();
    assert_eq!(seen, ["brawler", "platformer", "shooter", "pinball"]);
    tap(&mut game, MouseButton::Left);
    assert!(game.scene::<pinball::Pinball>().is_some());
}

#[test]
fn a_demo_has_its_own_bindings_and_tick_rate() {
    let mut game = start();
    open(&mut game, "brawler", keys());
    assert_eq!(game.input().bindings().label(brawler::Act::Attack, Scheme::Keyboard), "J");
    let mut game = start();
    open(&mut game, "platformer", keys());
    assert_eq!(game.input().bindings().label(platformer::Act::Slide, Scheme::Keyboard), "Z");

    let ticks_in_a_second = |game: &mut Headless| {
        let before = game.ticks();
        (0..60).for_each(|_| _ = game.frame(Duration::from_secs(1) / 60).unwrap());
        game.ticks() - before
    };
    let mut game = start();
    open(&mut game, "pinball", keys());
    assert!((119..=120).contains(&ticks_in_a_second(&mut game)));
    tap(&mut game, Key::Escape);
    tap(&mut game, Key::Q);
    assert!((59..=60).contains(&ticks_in_a_second(&mut game)));
}

#[test]
fn a_demo_leaves_no_grab_or_player_behind() {
    let mut game = start();
    open(&mut game, "controls", keys());
    [Key::Enter, Key::Tab, Key::F1].into_iter().for_each(|key| tap(&mut game, key));
    assert_eq!(
        (game.window().cursor_grab(), game.input().players().count()),
        (CursorGrab::Confined, 1)
    );
    tap(&mut game, Key::Escape);
    assert_eq!(
        (game.window().cursor_grab(), game.input().players().count()),
        (CursorGrab::Free, 0)
    );
    assert!(game.window().is_cursor_visible());
}
