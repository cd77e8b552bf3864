//! The tiles that are not earth: timber, plants, water and lanterns.

use glam::{Vec2, vec2};

use super::tileset::{SIDE, tile};
use crate::{
    gear::paper_lantern,
    math::{Dice, fractions, wave},
    paint::{Canvas, Color, Shape, vertical},
    palette::{
        ACCENT, AMBER, CORAL, CREAM, CRIMSON, FOREST, FOREST_MIST, GOLD, HILL, INK, NIGHT, ROSE,
        VIOLET,
    },
    scenery::plants,
};

/// A lacquered walkway between two values of x, whose top is at y = 0.
pub fn deck(canvas: &mut Canvas, left: f32, right: f32) {
    canvas.fill(&Shape::rect(left + 5., 10., right - 5., 18.), INK);
    let lacquer = vertical([(2., ACCENT), (12., CRIMSON)]);
    canvas.fill(&Shape::rect(left, 0., right, 12.), lacquer);
    canvas.fill(&Shape::rect(left, 0., right, 2.), GOLD);
    for x in (-6..6).map(|n| 8. + 16. * n as f32).filter(|x| (left + 6.0..right - 6.).contains(x)) {
        canvas.fill(&Shape::rect(x - 2., 13., x + 2., 16.), AMBER.mix(CRIMSON, 0.4));
    }
    for end in [left, right - 5.] {
        canvas.fill(&Shape::rect(end, 0., end + 5., 13.), vertical([(0., CREAM), (8., AMBER)]));
    }
}

/// The left end of a walkway for an `end` of -1, its middle for 0, and its right end for 1.
pub fn plank(end: f32) -> Canvas {
    let mut canvas = tile();
    deck(&mut canvas, if end < 0. { 0. } else { -16. }, if end > 0. { SIDE } else { SIDE + 16. });
    canvas
}

fn timber(canvas: &mut Canvas, shape: &Shape) {
    canvas.fill_lit(shape, NIGHT.mix(CRIMSON, 0.35), ROSE, 1.4);
}

pub fn post() -> Canvas {
    let mut canvas = tile();
    timber(&mut canvas, &Shape::rect(27., -4., 37., SIDE + 4.));
    canvas
}

/// The top of a post, with the braces that carry a walkway.
pub fn post_head() -> Canvas {
    let mut canvas = tile();
    let brace = Shape::outline("0,42 ~10,24 27,16 20,14 ~8,20 0,32") + Shape::rect(0., 8., 5., 70.);
    timber(&mut canvas, &brace.mirrored().moved(vec2(32., 0.)));
    canvas
}

/// It stands on the tile below.
pub fn grass(seed: u32) -> Canvas {
    let (mut canvas, dice) = (tile(), &mut Dice::new(60 + seed));
    for (color, rim, tallest) in [(HILL, ROSE, 16. + 7. * seed as f32), (VIOLET, CORAL, 15.)] {
        let blade = |across: f32| {
            let x = 5. + across * 56.;
            let height = (tallest * dice.range(0.3, 1.)).min(x * 1.5);
            plants::grass(height, dice).moved(vec2(x, SIDE + 1.))
        };
        canvas.fill_lit(&fractions(20).map(blade).collect(), color, rim, 0.8);
    }
    canvas
}

/// Grass with spider lilies for an even seed, and with silver plumes for an odd one.
pub fn flowers(seed: u32) -> Canvas {
    let (mut canvas, dice) = (grass(seed % 3), &mut Dice::new(70 + seed));
    for across in fractions(1 + seed as usize % 3) {
        let foot = vec2(20. + across * 28. + dice.spread(4.), SIDE);
        let head = foot + vec2(dice.spread(5.), -dice.range(20., 42.));
        let stalk = [(foot, 0.9), (foot.midpoint(head) + vec2(1.5, 0.), 0.7), (head, 0.6)];
        canvas.fill(&Shape::stroke(stalk), FOREST);
        if seed.is_multiple_of(2) {
            let petal = Shape::brush("0,0,0.9 3,-4,1 2,-8,0.3");
            let bloom = fractions(6).map(|fan| petal.placed(head, fan * 200. - 115.)).collect();
            canvas.fill_lit(&bloom, ACCENT, AMBER, 0.6);
        } else {
            let plume = Shape::brush("0,0,0.6 -2,-8,2.4 -7,-14,1.8 -13,-15,0.3").moved(head);
            canvas.fill_lit(&plume, CORAL.mix(CREAM, 0.4), CREAM, 1.);
        }
    }
    canvas
}

/// They hang from the tile above.
pub fn vines(seed: u32) -> Canvas {
    let (mut canvas, dice) = (tile(), &mut Dice::new(80 + seed));
    let leaf = Shape::outline("0,0 ~3,-3 8,0 ~3,3");
    for across in fractions(3) {
        let (x, length) = (10. + across * 42. + dice.spread(3.), dice.range(14., 52.));
        let at = |down: f32| vec2(x + 2. * wave(down + across), down * length - 2.);
        let mut vine = Shape::stroke(fractions(4).map(|down| (at(down), 0.8)));
        for (down, turn) in fractions(length as usize / 6).zip([40., 140.].into_iter().cycle()) {
            vine += leaf.scaled(1. - 0.4 * down).placed(at(down), turn);
        }
        canvas.fill_lit(&vine, NIGHT.mix(VIOLET, 0.5), ROSE, 0.7);
    }
    canvas
}

fn depths() -> Color {
    FOREST.mix(NIGHT, 0.35)
}

pub fn deep_water() -> Canvas {
    let mut canvas = tile();
    canvas.wash(depths());
    canvas
}

/// The surface of a river that mirrors the sky.
pub fn water(time: f32) -> Canvas {
    let (mut canvas, dice) = (tile(), &mut Dice::new(90));
    let level = |x: f32| 10. + 1.6 * wave(x / SIDE + time) + 0.8 * wave(2. * x / SIDE - time);
    let below = |depth: f32| {
        let surface = fractions(36).map(|t| t * 72. - 4.).map(|x| vec2(x, level(x) + depth));
        Shape::polygon(surface.chain([vec2(68., 68.), vec2(-4., 68.)]))
    };
    canvas.fill(&below(0.), CREAM);
    let mirror = [(10., CORAL), (20., ROSE.mix(FOREST_MIST, 0.3)), (40., HILL), (62., depths())];
    canvas.fill(&below(1.8), vertical(mirror));
    for down in fractions(4) {
        let phase = dice.range(0., 1.);
        let at = vec2(dice.range(18., 46.) + 4. * wave(time + phase), 19. + 32. * down);
        let radii = vec2(9. + 4. * wave(time + 2. * phase), 0.9);
        canvas.fill(&Shape::ellipse(at, radii), GOLD.faded(0.7 - 0.55 * down));
    }
    canvas
}

/// It swings under a walkway in the same cell.
pub fn lantern(time: f32) -> Canvas {
    let mut canvas = tile();
    let hook = vec2(32., 14.);
    let centre = hook + vec2(3. * wave(time), 24. - 0.4 * wave(2. * time + 0.75));
    canvas.glow(centre, 26., AMBER);
    let tassel = centre + (centre - hook) * Vec2::splat(0.8);
    canvas.fill(&Shape::stroke([(hook, 0.6), (centre, 0.6)]), INK);
    canvas.fill(&Shape::stroke([(centre, 0.4), (tassel, 1.3)]), CRIMSON);
    paper_lantern(&mut canvas, centre, vec2(9., 11.), [CREAM, GOLD, CORAL]);
    canvas
}
