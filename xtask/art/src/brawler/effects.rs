//! What a blow throws off. It is white, for the game to tint.

use glam::{Vec2, vec2};

use super::DENSITY;
use crate::{
    math::{Dice, fractions, heading},
    paint::{Canvas, Shape},
    palette::{CREAM, GOLD, INK, WHITE},
    sprite::{Sprite, Timing},
};

pub fn sprites() -> Vec<Sprite> {
    let blank = |reach: i16| Canvas::new([-reach, -reach, reach, reach], DENSITY);
    let white = |name: &str, reach, shape: Shape| {
        let mut canvas = blank(reach);
        canvas.fill(&shape, WHITE);
        Sprite::still(&format!("brawler/fx/{name}"), &canvas)
    };
    let lobes = [(-9., 3., 11.), (2., -5., 13.), (11., 4., 10.), (0., 7., 10.)];
    let puff = lobes.into_iter().map(|(x, y, radius)| Shape::circle(vec2(x, y), radius));
    vec![
        Sprite::animation("brawler/fx/impact", Timing::once(5, 24), &blank(112), impact),
        Sprite::animation("brawler/fx/ring", Timing::once(6, 20), &blank(104), ring),
        white("glint", 44, star().scaled(42.)),
        white("streak", 18, Shape::outline("-16,0 8,-2.2 16,0 8,2.2")),
        white("puff", 24, puff.collect()),
        white("shadow", 52, Shape::ellipse(Vec2::ZERO, vec2(50., 13.))),
    ]
}

/// Four points, each 1 from the middle.
fn star() -> Shape {
    Shape::outline("0,-1 ~0.08,-0.08 1,0 ~0.08,0.08 0,1 ~-0.08,0.08 -1,0 ~-0.08,-0.08")
}

/// Stars that circle over a head.
pub fn dizzy_stars(canvas: &mut Canvas, head: Vec2, time: f32) {
    for third in fractions(3).skip(1) {
        let at = head + vec2(0., -24.) + heading((third + time / 3.) * 360.) * vec2(20., 6.);
        canvas.fill(&star().scaled(9.5).moved(at), INK);
        canvas.fill_lit(&star().scaled(7.5).moved(at), GOLD, CREAM, 1.);
    }
}

/// A burst of spikes around one long cut, which leave the middle as they thin.
fn impact(canvas: &mut Canvas, time: f32) {
    let mut dice = Dice::new(12);
    let spike = |degrees: f32, length: f32, width: f32| {
        let (near, far) = (length * 0.85 * time, length * (0.75 + 0.25 * time));
        let (widest, width) = (near + (far - near) * 0.2, width * (1.05 - time));
        let corners = [vec2(near, 0.), vec2(widest, -width), vec2(far, 0.), vec2(widest, width)];
        Shape::polygon(corners).placed(Vec2::ZERO, degrees)
    };
    let mut burst = spike(0., 110., 7.) + spike(180., 110., 7.);
    for turn in fractions(11).skip(1) {
        burst += spike(turn * 360. + dice.spread(12.), dice.range(34., 66.), 5.5);
    }
    canvas.fill(&burst, WHITE);
}

fn ring(canvas: &mut Canvas, time: f32) {
    let left = (1. - time) * (1. - time);
    canvas.fill(&Shape::ring(Vec2::ZERO, 100. - 66. * left, 1. + 15. * left), WHITE);
}
