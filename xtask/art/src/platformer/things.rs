//! What the hero collects, throws, rides and rests at.

use glam::{Vec2, vec2};

use super::trim;
use crate::{
    math::{heading, wave},
    paint::{Canvas, Shape, radial, vertical},
    palette::{ACCENT, AMBER, CORAL, CREAM, CRIMSON, FOREST_MIST, GOLD, INK, WHITE},
    scenery::props,
    sprite::{Sprite, Timing},
};

pub fn sprites() -> Vec<Sprite> {
    vec![
        Sprite::animation("platformer/coin", Timing::looping(10, 14), &Canvas::centred(18), coin),
        Sprite::still("platformer/star", &star()),
        Sprite::still("platformer/lift", &lift()),
        Sprite::still("platformer/heart", &heart()),
        Sprite::still("platformer/puff", &puff()),
        Sprite::still("platformer/spark", &spark()),
        Sprite::still("platformer/cold_lantern", &props::cold_lantern()),
    ]
}

/// Brass with a square hole. Half a turn brings it back to its first frame.
fn coin(canvas: &mut Canvas, time: f32) {
    let Vec2 { x: width, y: edge_on } = heading(time * 180. + 45.);
    let turned = |shape: &Shape, depth: f32| {
        let shift = depth * edge_on * width.signum();
        shape.warped(|point| vec2(point.x * width.abs() + shift, point.y))
    };
    let quarter = Shape::polygon(
        [vec2(3.6, 3.6), vec2(3.6, -3.6)]
            .into_iter()
            .chain((-5..=5).map(|step| heading(step as f32 * 9.) * 14.)),
    );
    let disc = quarter.rosette(4);
    let rim = [-2., -1., 0., 1.].iter().map(|&depth| turned(&disc.scaled(1.08), depth)).collect();
    canvas.fill(&rim, CRIMSON.mix(AMBER, 0.3));
    let brass = GOLD.mix(CREAM, 0.3 + 0.3 * wave(time));
    canvas.fill_lit(&turned(&disc, 2.), vertical([(-10., brass), (12., AMBER)]), WHITE, 1.2);
    canvas.fill(&turned(&Shape::ring(Vec2::ZERO, 10.4, 1.), 2.), CRIMSON.faded(0.4));
}

fn star() -> Canvas {
    let mut canvas = Canvas::centred(16);
    let blades = Shape::outline("2,2 2,-2 ~4,-7 1,-14 ~-1,-6 -5,-2 -2,-2").rosette(4);
    canvas.fill_lit(&blades, CREAM, FOREST_MIST, 1.2);
    canvas.fill(&Shape::ring(Vec2::ZERO, 3., 2.), INK);
    canvas
}

/// A walkway three tiles wide that floats on a cloud, with its pivot in the middle of its top.
fn lift() -> Canvas {
    let mut canvas = Canvas::sharp([-100, -4, 100, 52]);
    for (color, drop, size) in [(CORAL, 26., 1.), (CREAM.mix(GOLD, 0.6), 21., 0.85)] {
        let billows = [(0., 21.), (27., 17.), (50., 13.), (69., 8.)];
        let billow = |(x, radius): (f32, f32)| {
            Shape::ellipse(vec2(x, drop - x / 14.), vec2(1.25, 0.9) * radius * size)
        };
        canvas.fill(&billows.map(billow).into_iter().collect::<Shape>().mirrored(), color);
    }
    trim::deck(&mut canvas, -96., 96.);
    canvas
}

fn heart() -> Canvas {
    let mut canvas = Canvas::centred(20);
    let shape = Shape::outline("0,-6 ~4,-15 ~17,-12 ~14,3 0,14").mirrored();
    canvas.fill(&shape.scaled(1.16), INK);
    canvas.fill_lit(&shape, vertical([(-4., ACCENT), (14., CRIMSON)]), GOLD, 1.4);
    canvas
}

fn puff() -> Canvas {
    let mut canvas = Canvas::new([-17, -17, 17, 17], 1.);
    canvas.wash(radial(Vec2::ZERO, [(9., WHITE), (16., WHITE.faded(0.))]));
    canvas
}

fn spark() -> Canvas {
    let mut canvas = Canvas::new([-17, -17, 17, 17], 1.);
    canvas.fill(&Shape::outline("0,-15 ~1,-1 15,0 ~1,1 0,15 ~-1,1 -15,0 ~-1,-1"), WHITE);
    canvas
}
