//! Shows what every device is doing. It is also the quickest way to try a gamepad.

use std::fmt::Write;

use nut_engine::prelude::*;

use crate::launch::Launch;
use crate::palette::{GOLD, INK};
use crate::{Options, gallery, hud};

const HELP: &[(&str, &str)] = &[
    ("Enter / Start", "join"),
    ("Triggers", "rumble"),
    ("Tab", "grab the cursor"),
    ("F1", "hide it"),
    ("Esc / Select + Start", "leave"),
];
/// How many typed characters are kept.
const LINE: usize = 60;

pub(crate) fn run(options: &Options) -> Result<()> {
    Launch { app: || hud::app("controls"), setup, script }.run(options)
}

fn script(game: &mut Headless) {
    if game.ticks() == 0 {
        game.type_text("Hello").tap(Key::Enter).tap_on(1, PadButton::Start);
        game.move_stick(0, Stick::Left, (0.6, -0.8)).press_on(1, PadButton::South);
    }
}

pub(crate) fn setup(cx: &mut Context) -> Result<impl Scene + use<>> {
    cx.input.set_bindings(Bindings::new().with_action("join", (Key::Enter, PadButton::Start)));
    let graph = &mut cx.stage.graph;
    graph.add_to_screen(Shape::rect(Rect { min: Vec2::ZERO, max: hud::VIEW }, INK));
    let report = graph.add_to_screen(hud::label("", 24.0).at((40.0, 40.0)));
    let sight = graph.add_to_screen(Shape::circle(8.0, GOLD));
    hud::add_key_help(cx, HELP);

    let (mut typed, mut aim) = (String::new(), Vec2::ZERO);
    Ok(move |cx: &mut Context| {
        while cx.input.join("join").is_some() {}
        rumble_by_triggers(&mut cx.input);
        work_the_cursor(cx);

        typed.extend(cx.input.text().chars().take(LINE - typed.chars().count()));
        if cx.input.repeated(Key::Backspace) {
            typed.pop();
        }
        aim = match cx.window.cursor_grab() {
            CursorGrab::Locked => (aim + cx.input.mouse_delta()).rem_euclid(hud::VIEW),
            _ => cx.input.mouse_position(),
        };
        cx.stage.graph[sight].set_position(aim);
        let text = describe(cx, &typed);
        cx.stage.graph.label(report).set_text(text);
        if cx.input.pressed(Key::Escape) || cx.input.all_down([PadButton::Select, PadButton::Start])
        {
            gallery::leave(cx);
        }
    })
}

fn rumble_by_triggers(input: &mut Input) {
    for device in input.pads().map(Device::Pad).collect::<Vec<_>>() {
        let pull = |trigger| input.device(device).value(trigger);
        let (strong, weak) = (pull(PadButton::LeftTrigger), pull(PadButton::RightTrigger));
        input.rumble(Rumble::new(0.0, 0.05).with_motors(strong, weak).for_device(device));
    }
}

fn work_the_cursor(cx: &mut Context) {
    if cx.input.pressed(Key::Tab) {
        cx.window.set_cursor_grab(match cx.window.cursor_grab() {
            CursorGrab::Free => CursorGrab::Confined,
            CursorGrab::Confined => CursorGrab::Locked,
            _ => CursorGrab::Free,
        });
    }
    if cx.input.pressed(Key::F1) {
        cx.window.set_cursor_visible(!cx.window.is_cursor_visible());
    }
}

fn describe(cx: &Context, typed: &str) -> String {
    let input = &cx.input;
    let held: Vec<_> = input.held().map(|button| button.to_string()).collect();
    let (held, grab) = (held.join(", "), cx.window.cursor_grab());
    let mut text = format!("Typed: {typed}\nHeld: {held}\nCursor: {grab:?}\n");
    for pad in input.pads() {
        let [left, right] =
            [Stick::Left, Stick::Right].map(|it| input.device(Device::Pad(pad)).stick(it));
        let _ = write!(text, "\nPad {pad}: left stick {left:.2}, right stick {right:.2}");
    }
    for (number, player) in input.players().map(|number| (number, input.player(number))) {
        let note = if player.is_connected() { "" } else { ", unplugged" };
        let _ = write!(text, "\nPlayer {number}: {:?}{note}", player.device().unwrap_or_default());
    }
    text
}
