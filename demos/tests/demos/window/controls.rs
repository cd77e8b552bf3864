//! The cursor and typed text, in the `controls` demo.

use nut_engine::input::Recording;
use nut_engine::prelude::*;
use tempfile::TempDir;

use super::desktop::Desktop;

const SIGHT: Color = Color::hex(0xffcf8f);
/// On the screen, and outside the window.
const FAR_CORNER: &str = "x:1390 y:790 ";

/// Plays in a small window at half scale, and returns what the game was told.
fn events_of(play: impl FnOnce(&mut Desktop)) -> Vec<InputEvent> {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("run.nutrec");
    let mut desktop = Desktop::start("controls", "vulkan", &["--record", file.to_str().unwrap()]);
    desktop.run(&format!("xdotool windowsize --sync {} 640 360 mousemove 500 200", desktop.window));
    sees_sight_at(&mut desktop, vec2(500.0, 200.0));
    play(&mut desktop);
    desktop.run("xdotool key Escape");
    assert!(desktop.wait_for_exit().success());
    let recording = Recording::load(&file).unwrap();
    (0..recording.ticks()).flat_map(|tick| recording.events(tick)).collect()
}

#[track_caller]
fn sees_sight_at(desktop: &mut Desktop, pixel: Vec2) {
    desktop.wait_for(&format!("the sight at {pixel}"), |desktop| {
        // The cursor may cover its middle.
        desktop.find(SIGHT).iter().any(|it| it.distance(pixel) < 4.0).then_some(())
    });
}

#[track_caller]
fn wait_until_confined(desktop: &mut Desktop, is_confined: bool) {
    desktop.wait_for(&format!("a cursor with is_confined = {is_confined}"), |desktop| {
        desktop.run("xdotool mousemove 1390 790");
        (desktop.run("xdotool getmouselocation").starts_with(FAR_CORNER) != is_confined)
            .then_some(())
    });
}

#[test]
fn a_confined_cursor_stays_in_the_window_only_while_it_has_the_focus() {
    events_of(|desktop| {
        desktop.run("xdotool key Tab");
        wait_until_confined(desktop, true);
        let root = desktop.run("xdotool search --maxdepth 0 --name ^$");
        desktop.run(&format!("xdotool windowfocus {}", root.trim()));
        wait_until_confined(desktop, false);
        desktop.run(&format!("xdotool windowfocus {}", desktop.window));
        wait_until_confined(desktop, true);
        desktop.run("xdotool key Tab key Tab");
        wait_until_confined(desktop, false);
    });
}

#[test]
fn a_locked_cursor_is_hidden_and_reports_motion_past_the_edge_of_the_window() {
    let events = events_of(|desktop| {
        wait_until_cursor(desktop, true);
        desktop.run("xdotool key Tab key Tab");
        wait_until_cursor(desktop, false);
        desktop.run("xdotool mousemove_relative 150 15 mousemove_relative 150 15");
        // The demo's sight wraps around.
        sees_sight_at(desktop, vec2(160.0, 230.0));
        desktop.run("xdotool key Tab");
        wait_until_cursor(desktop, true);
        sees_sight_at(desktop, vec2(500.0, 200.0));
    });
    let motion = events.iter().map(|event| match event {
        InputEvent::MouseMovedBy(delta) => *delta,
        _ => Vec2::ZERO,
    });
    assert_eq!(motion.sum::<Vec2>(), vec2(600.0, 60.0));
}

/// Xvfb paints the cursor into its picture, and nothing else near the sight is white.
#[track_caller]
fn wait_until_cursor(desktop: &mut Desktop, is_visible: bool) {
    desktop.wait_for(&format!("a cursor with is_visible = {is_visible}"), |desktop| {
        let is_seen =
            desktop.find(Color::WHITE).iter().any(|it| it.distance(vec2(500.0, 200.0)) < 30.0);
        (is_seen == is_visible).then_some(())
    });
}

#[test]
fn the_cursor_is_hidden_and_shown() {
    events_of(|desktop| {
        for is_visible in [true, false, true] {
            wait_until_cursor(desktop, is_visible);
            desktop.run("xdotool key F1");
        }
    });
}

#[test]
fn text_follows_the_layout_and_dead_keys_and_leaves_shortcuts_out() {
    let events = events_of(|desktop| {
        desktop.run("xdotool key shift+h i ctrl+s");
        desktop.run("setxkbmap -layout de");
        desktop.run("xdotool key odiaeresis dead_acute e");
    });
    let mut input = Input::new();
    let mut typed = String::new();
    for event in events {
        input.push(event);
        input.advance();
        typed += input.text();
    }
    assert_eq!(typed, "Hiöé");
}
