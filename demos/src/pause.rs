//! A pause menu: a scene that lets the game show through.

use nut_engine::prelude::*;

use crate::gallery;
use crate::hud::{self, VIEW};
use crate::palette::{ACCENT, GOLD, INK};

const FADE_SECONDS: f32 = 0.15;

/// Pauses the game when Escape or Start is pressed.
pub(crate) fn watch_pause_key(cx: &mut Context) {
    if is_pause_pressed(cx) {
        cx.scenes.push(Pause::new).with_fade(FADE_SECONDS);
    }
}

fn is_pause_pressed(cx: &Context) -> bool {
    cx.input.pressed(Key::Escape) || cx.input.pressed(PadButton::Start)
}

/// The scene.
pub struct Pause;

impl Pause {
    fn new(cx: &mut Context) -> Result<Self> {
        let help = format!("Esc or Start: Play on\nQ or Select: {}", gallery::way_out(cx));
        let graph = &mut cx.stage.graph;
        graph.add_to_screen(Shape::rect(Rect::from_corners(Vec2::ZERO, VIEW), INK.with_alpha(0.7)));

        let menu = graph.add_to_screen(Group.at(VIEW / 2.0));
        graph.add_to(menu, Shape::circle(120.0, ACCENT).at((0.0, -30.0)));
        graph.add_to(menu, Shape::arc(136.0, 0.6..5.9, Paint::stroke(4.0, GOLD)).at((0.0, -30.0)));
        graph.add_to(menu, hud::label("Paused", 56.0).centered().at((0.0, -30.0)));
        graph.add_to(menu, hud::label(&help, 20.0).centered().at((0.0, 150.0)));
        Ok(Self)
    }
}

impl Scene for Pause {
    fn update(&mut self, cx: &mut Context) {
        hud::watch_fullscreen_key(cx);
        if is_pause_pressed(cx) {
            cx.scenes.pop().with_fade(FADE_SECONDS);
        } else if cx.input.pressed(Key::Q) || cx.input.pressed(PadButton::Select) {
            gallery::leave(cx);
        }
    }

    fn shows_below(&self) -> bool {
        true
    }
}
