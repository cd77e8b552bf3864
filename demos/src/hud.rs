//! The look that the demos' HUDs share.

use nut_engine::prelude::*;

use crate::palette::{AMBER, CREAM, GOLD, INK, NIGHT, VIOLET};
use crate::sound;

/// The size of every demo's view.
pub(crate) const VIEW: Vec2 = vec2(1280.0, 720.0);

pub(crate) fn app(title: &str) -> App {
    App::new(format!("NutEngine: {title}")).with_view_size(VIEW.x as u32, VIEW.y as u32)
}

pub(crate) fn label(text: &str, size: f32) -> Label {
    Label::new(text).with_size(size).with_color(CREAM)
}

/// A row of keys and what they do, centred at the bottom of the view.
pub(crate) fn add_key_help(cx: &mut Context, keys: &[(&str, &str)]) -> NodeId {
    let graph = &mut cx.stage.graph;
    let row = graph.add_to_screen(Group);
    let mut x = 0.0;
    for (key, action) in keys {
        let key = label(key, 13.0).with_color(INK).with_anchor(TextAnchor::Middle);
        let action = label(action, 15.0).with_anchor(TextAnchor::Middle);
        let cap = Rect::new(x, -10.0, cx.assets.measure(&key).width() + 14.0, 20.0);
        x = cap.max.x + cx.assets.measure(&action).width() + 30.0;
        graph.add_to(row, Shape::rounded_rect(cap, 5.0, GOLD));
        graph.add_to(row, key.centered().at(cap.center()));
        graph.add_to(row, action.at((cap.max.x + 7.0, 0.0)));
    }
    graph.add_to(
        row,
        Shape::rounded_rect(Rect::new(-10.0, -17.0, x, 34.0), 10.0, INK.with_alpha(0.75))
            .with_z(-1),
    );
    graph[row].set_position(((VIEW.x - x) / 2.0 + 10.0, VIEW.y - 28.0));
    row
}

/// A menu in the demos' colours.
pub(crate) fn menu(cx: &mut Context) -> Menu {
    let skin = Skin::default().with_accent(AMBER);
    let mut skin = skin.with_sounds(sound::MENU_MOVE, sound::MENU_CONFIRM, sound::MENU_BACK);
    skin.text = CREAM;
    skin.panel = Paint::fill(INK.with_alpha(0.94)).with_stroke(0.05, VIOLET).into();
    skin.control = NIGHT.lerp(VIOLET, 0.3).into();
    skin.focused = Paint::fill(VIOLET).with_stroke(0.08, AMBER).into();
    Menu::new(cx).with_skin(skin)
}

/// Dims the scene below.
pub(crate) fn add_veil(cx: &mut Context) {
    let veil = Shape::rect(Rect::from_corners(Vec2::ZERO, VIEW), INK.with_alpha(0.5));
    cx.stage.graph.add_to_screen(veil);
}

/// F11 switches between a window and the whole display.
pub(crate) fn watch_fullscreen_key(cx: &mut Context) {
    if cx.input.pressed(Key::F11) {
        cx.window.set_fullscreen(!cx.window.is_fullscreen());
    }
}
