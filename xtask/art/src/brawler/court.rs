//! The court: pale paving that dark fighters stand out on, a fence, and lanterns over the crowd.

use glam::{Vec2, vec2};

use super::DENSITY;
use crate::{
    gear::paper_lantern,
    math::{Dice, fractions},
    paint::{Canvas, Shape, vertical},
    palette::{
        ACCENT, AMBER, CORAL, CREAM, CRIMSON, GOLD, HILL, HILL_MIST, MOUNTAIN_MIST, NIGHT, ROSE,
        VIOLET,
    },
    sprite::Sprite,
};

const PAVING_WIDTH: f32 = 640.;

pub fn sprites() -> Vec<Sprite> {
    let pictures = [("paving", paving()), ("fence", fence()), ("lanterns", lanterns())];
    pictures.map(|(name, canvas)| Sprite::still(&format!("brawler/court/{name}"), &canvas)).into()
}

/// It tiles sideways, from its far left corner.
fn paving() -> Canvas {
    const ROWS: usize = 9;
    let mut canvas = Canvas::new([0, 0, PAVING_WIDTH as i16, 320], DENSITY);
    let mut dice = Dice::new(21);
    let depth = |share: f32| 320. * share * (0.5 + 0.5 * share);
    canvas.wash(vertical([(0., HILL_MIST), (320., HILL.mix(ROSE, 0.4))]));
    for row in fractions(ROWS).take(ROWS) {
        let (top, bottom) = (depth(row) + 0.8, depth(row + 1. / ROWS as f32) - 0.8);
        let light = GOLD.mix(MOUNTAIN_MIST, (0.35 + row * 1.6).min(1.));
        let light = light.mix(HILL_MIST.mix(HILL, 0.35), (row * 1.7 - 0.55).max(0.));
        let shift = dice.range(0., 128.);
        for stone in fractions(5).take(5) {
            let slab = Shape::polygon(
                [(1.5, top), (126.5, top), (126.5, bottom), (1.5, bottom)]
                    .map(|(x, y)| vec2(stone * PAVING_WIDTH + shift + x - (y - top) * 0.7, y)),
            );
            let tone = light.mix(ROSE, dice.range(0., 0.13));
            let (at, length) = (dice.range(10., 60.), dice.range(16., 50.));
            let (left, y) = (stone * PAVING_WIDTH + shift + at, dice.range(top + 4., bottom - 4.));
            let scuff = Shape::ellipse(vec2(left, y), vec2(length / 2., 0.6 + row));
            for copy in [-PAVING_WIDTH, 0., PAVING_WIDTH].map(|x| vec2(x, 0.)) {
                canvas.fill_lit(&slab.moved(copy), tone, tone.mix(CREAM, 0.35), 1.6);
                canvas.fill(&scuff.moved(copy), tone.mix(ROSE, 0.16));
            }
        }
    }
    canvas.fill(&Shape::rect(0., 0., PAVING_WIDTH, 13.), VIOLET.faded(0.3));
    canvas
}

/// A post, and the 160 of rail to the next.
fn fence() -> Canvas {
    let mut canvas = Canvas::new([-10, -64, 164, 4], DENSITY);
    let lacquer = vertical([(-50., ACCENT.mix(ROSE, 0.45)), (0., CRIMSON.mix(ROSE, 0.4))]);
    let bars = fractions(4)
        .skip(1)
        .take(3)
        .map(|at| Shape::rect(-2., -38., 2., -10.).moved(Vec2::X * at * 160.));
    let rails = Shape::rect(0., -42., 160., -36.) + Shape::rect(0., -27., 160., -23.);
    canvas.fill_lit(&(rails + bars.collect()), lacquer, CORAL.mix(GOLD, 0.4), 1.6);
    canvas.fill_lit(
        &Shape::rect(-2., -12., 162., 2.),
        HILL_MIST.mix(HILL, 0.35),
        MOUNTAIN_MIST,
        2.5,
    );
    canvas.fill_lit(&Shape::rect(-5.5, -48., 5.5, 2.), lacquer, CORAL.mix(GOLD, 0.4), 1.6);
    let finial = Shape::outline("0,-62 ~2,-58 ~8,-54 3,-50 6.5,-49 6.5,-46 0,-46").mirrored();
    canvas.fill_lit(&finial, AMBER, CREAM, 1.4);
    canvas
}

/// A pole, and the 480 of rope that sags to the next.
fn lanterns() -> Canvas {
    let mut canvas = Canvas::new([-8, -236, 486, 4], DENSITY);
    let rope = |along: f32| vec2(480. * along, -222. + 150. * along * (1. - along));
    let timber = NIGHT.mix(VIOLET, 0.5);
    canvas.fill(&Shape::stroke(fractions(8).map(|along| (rope(along), 0.8))), timber);
    canvas.fill_lit(&Shape::brush("0,0,3.4 0,-120,3 0,-230,2.4"), timber, CORAL, 1.);
    for (index, along) in fractions(8).enumerate().skip(1).take(7) {
        let centre = rope(along) + vec2(0., 14.);
        let shades = [[CREAM, GOLD, AMBER], [GOLD, CORAL, ACCENT]][index % 2];
        canvas.fill(&Shape::circle(centre, 22.), GOLD.faded(0.1));
        canvas.fill(&Shape::circle(centre, 17.), GOLD.faded(0.16));
        paper_lantern(&mut canvas, centre, vec2(10., 13.), shades);
    }
    canvas
}
