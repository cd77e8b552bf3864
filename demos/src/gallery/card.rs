//! A demo's picture, with what it shows and how it is played.

use nut_engine::prelude::*;

use crate::catalogue::Demo;
use crate::hud;
use crate::palette::{AMBER, GOLD, INK, VIOLET};

const CORNER: Vec2 = vec2(484.0, 40.0);
const PICTURE: Vec2 = vec2(720.0, 405.0);
const MARGIN: f32 = 18.0;
const HEIGHT: f32 = 612.0;

/// Adds it hidden.
pub(super) fn add(cx: &mut Context, demo: &Demo) -> Result<NodeId> {
    let picture = cx.assets.image(&format!("gallery/{}.jpg", demo.name))?;
    let picture = Sprite::new(picture).with_pivot(Pivot::fraction(0.0, 0.0));
    let scale = PICTURE.x / picture.bounds().width();

    let graph = &mut cx.stage.graph;
    let card = graph.add_to_screen(Group.at(CORNER + MARGIN).hidden());
    let panel = Rect::new(-MARGIN, -MARGIN, PICTURE.x + 2.0 * MARGIN, HEIGHT);
    let paint = Paint::fill(INK.with_alpha(0.94)).with_stroke(1.0, VIOLET);
    graph.add_to(card, Shape::rounded_rect(panel, 10.0, paint));
    graph.add_to(card, picture.scaled(scale));
    graph.add_to(card, Shape::rect(Rect::new(0.0, PICTURE.y, PICTURE.x, 3.0), AMBER));

    let lines = [
        (hud::label(demo.title, 32.0).with_color(AMBER), 12.0),
        (hud::label(demo.about, 19.0), 58.0),
        (hud::label(demo.controls, 16.0).with_color(GOLD), 124.0),
    ];
    for (line, y) in lines {
        graph.add_to(card, line.with_wrap(PICTURE.x).at((0.0, PICTURE.y + y)));
    }
    Ok(card)
}
