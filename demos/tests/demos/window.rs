//! The `sprites` demo in a real window, played with xdotool and watched on the X server's screen.
//!
//! The hero is found by his scarf, the one thing of its colour. The camera eases after him, so he
//! is further right in the view for as long as he runs that way.

mod controls;
mod desktop;
mod soak;

use nut_engine::input::Recording;
use nut_engine::prelude::*;

use self::desktop::Desktop;
use crate::command::{demos, run};

const SCARF: Color = Color::hex(0xff3d2e);
/// Where the middle of the scarf is in the view.
const STANDING: Rect = Rect::new(482.0, 480.0, 28.0, 50.0);
const FACING_LEFT: Rect = Rect::new(530.0, 480.0, 40.0, 50.0);
const RUNNING_RIGHT: Rect = Rect::new(540.0, 480.0, 80.0, 70.0);
const IN_THE_AIR: Rect = Rect::new(440.0, 300.0, 160.0, 140.0);
/// More pixels than the scarf has, and fewer than the pause menu's disc of the same colour.
const MENU_PIXELS: usize = 5000;

/// The demo, and how its view lies on the screen.
struct Player {
    desktop: Desktop,
    corner: Vec2,
    scale: f32,
}

impl Player {
    fn start(backend: &str) -> Self {
        Self::start_with(backend, &[])
    }

    fn start_with(backend: &str, arguments: &[&str]) -> Self {
        let mut player = Self {
            desktop: Desktop::start("sprites", backend, arguments),
            corner: Vec2::ZERO,
            scale: 1.0,
        };
        player.sees(STANDING);
        player
    }

    /// In a window that is quick to draw, and has bars above and below.
    fn start_small() -> Self {
        let mut player = Self::start("vulkan");
        player.resize(640, 600);
        player
    }

    fn resize(&mut self, width: u32, height: u32) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.desktop.window));
        self.scale = width as f32 / 1280.0;
        self.corner.y = (height as f32 - 720.0 * self.scale) / 2.0;
        self.sees(STANDING);
    }

    fn xdotool(&mut self, arguments: &str) -> &mut Self {
        self.desktop.run(&format!("xdotool {arguments}"));
        self
    }

    #[track_caller]
    fn sees(&mut self, area: Rect) -> &mut Self {
        self.sees_while(area, |_| ())
    }

    #[track_caller]
    fn sees_while(&mut self, area: Rect, act: impl Fn(&Desktop)) -> &mut Self {
        self.desktop.wait_for(&format!("the hero in {area:?}"), |desktop| {
            act(desktop);
            let scarf = desktop.find(SCARF);
            let middle = scarf.iter().sum::<Vec2>() / scarf.len() as f32;
            area.contains((middle - self.corner) / self.scale).then_some(())
        });
        self
    }

    #[track_caller]
    fn runs_right_with(&mut self, key: &str) -> &mut Self {
        self.xdotool(&format!("keydown {key}")).sees(RUNNING_RIGHT);
        self.xdotool(&format!("keyup {key}")).sees(STANDING)
    }
}

fn play_and_quit(backend: &str) {
    let mut player = Player::start(backend);
    player.runs_right_with("Right").resize(640, 600);
    player.sees_while(IN_THE_AIR, |desktop| drop(desktop.run("xdotool key space"))).sees(STANDING);
    player.xdotool("key Left").sees(FACING_LEFT).xdotool("key Escape");

    let is_paused = |desktop: &Desktop| (desktop.find(SCARF).len() > MENU_PIXELS).then_some(());
    player.desktop.wait_for("the pause menu", is_paused);
    assert!(player.xdotool("key q").desktop.wait_for_exit().success());
}

#[test]
fn the_hero_obeys_the_keys_through_a_resize_and_the_game_ends_cleanly_on_vulkan() {
    play_and_quit("vulkan");
}

#[test]
fn the_hero_obeys_the_keys_through_a_resize_and_the_game_ends_cleanly_on_gl() {
    play_and_quit("gl");
}

#[test]
fn a_key_that_is_let_go_while_the_window_has_no_focus_does_not_stay_held() {
    let mut player = Player::start_small();
    let window = player.desktop.window.clone();
    let root = player.desktop.run("xdotool search --maxdepth 0 --name ^$");
    player.xdotool("mousemove 1390 790 keydown Right").sees(RUNNING_RIGHT);
    player.xdotool(&format!("windowfocus {} keyup Right", root.trim())).sees(STANDING);
    // Had he stopped only at the end of the meadow, he could not run on.
    player.xdotool(&format!("windowfocus {window}")).runs_right_with("Right");
}

#[test]
fn the_key_in_the_place_of_d_runs_right_under_any_layout() {
    let mut player = Player::start_small();
    for (layout, key) in [("us", "d"), ("ru", "Cyrillic_ve"), ("us -variant dvorak", "e")] {
        player.desktop.run(&format!("setxkbmap -layout {layout}"));
        player.runs_right_with(key);
    }
}

#[test]
fn a_window_that_was_hidden_or_tiny_draws_again() {
    let mut player = Player::start_small();
    let window = player.desktop.window.clone();
    player.xdotool(&format!("windowunmap {window} windowsize {window} 1 1"));
    player.desktop.wait_for("an empty screen", |it| it.find(SCARF).is_empty().then_some(()));
    player.xdotool(&format!("windowmap --sync {window} windowfocus {window}")).resize(640, 400);
    player.runs_right_with("Right");
}

#[test]
fn a_run_in_a_window_replays_without_one_and_holds_the_mouse_in_view_units() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.nutrec");
    let mut player = Player::start_with("vulkan", &["--hash", "--record", file.to_str().unwrap()]);
    player.resize(640, 600);
    player
        .xdotool("mousemove 100 300 click 1 click 4")
        .runs_right_with("Right")
        .xdotool("key Escape");
    let is_paused = |desktop: &Desktop| (desktop.find(SCARF).len() > MENU_PIXELS).then_some(());
    player.desktop.wait_for("the pause menu", is_paused);
    let hash = player.xdotool("key q").desktop.last_words();

    let replayed =
        run(demos().args(["sprites", "--headless", "--hash", "--replay"]).arg(&file)).unwrap();
    assert_eq!(replayed.lines().last(), Some(&*hash));

    // The view is at half size, below a bar of 120 pixels.
    let recording = Recording::load(&file).unwrap();
    let events: Vec<_> = (0..recording.ticks()).flat_map(|tick| recording.events(tick)).collect();
    assert!(events.contains(&InputEvent::MouseMoved(vec2(200.0, 360.0))), "{events:?}");
    assert!(events.contains(&InputEvent::MouseDown(MouseButton::Left)), "{events:?}");
    assert!(events.contains(&InputEvent::Wheel(Vec2::Y)), "{events:?}");
}
