//! Solid tiles: dark earth, walled with boulders where it is open, under a mat of turf.
//!
//! Whatever crosses a tile's border repeats with the tile's side, so any two neighbours match.

use glam::{Vec2, vec2};

use super::tileset::{SIDE, tile};
use crate::{
    math::{Dice, fractions, heading, wave},
    paint::{Canvas, Color, Shape},
    palette::{CORAL, CRIMSON, FOREST, GOLD, HILL, INK, NIGHT, ROSE, VIOLET},
    scenery::plants,
};

/// The sides of a tile that face the air.
#[derive(Clone, Copy)]
pub struct Open {
    top: bool,
    right: bool,
    bottom: bool,
    left: bool,
}

impl Open {
    /// Clockwise from the top, which is the lowest bit.
    pub fn from_bits(bits: u32) -> Self {
        let [top, right, bottom, left] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        Self { top, right, bottom, left }
    }
}

fn earth() -> Color {
    NIGHT.mix(INK, 0.45)
}

pub fn block(open: Open, seed: u32) -> Canvas {
    let (mut canvas, dice) = (tile(), &mut Dice::new(seed));
    // The earth stops short of an open side, so that the boulders make the outline.
    let inset = |is_open| if is_open { 7. } else { -2. };
    let (left, right) = (inset(open.left), SIDE - inset(open.right));
    canvas.fill(&Shape::rect(left, inset(open.top), right, SIDE - inset(open.bottom)), earth());

    let is_inside = !(open.top || open.right || open.bottom || open.left);
    if is_inside && seed > 0 {
        for _ in 0..seed % 3 + 1 {
            let at = vec2(dice.range(16., 48.), dice.range(13., 51.));
            let radii = vec2(1.3, 0.9) * dice.range(4., 11.);
            boulder(&mut canvas, at, radii, 0.16, dice);
        }
    }
    if open.top {
        bedrock(&mut canvas, |_| 0., dice);
    }
    if open.bottom {
        for (x, reach) in [(12., 13.), (51., 14.), (31., 12.)] {
            boulder(&mut canvas, vec2(x, 53.), vec2(reach, 11.), 0.45, dice);
        }
    }
    for (is_open, edge, inward) in [(open.left, 0., 1.), (open.right, SIDE, -1.)] {
        for y in [53., 32., 11.].into_iter().filter(|_| is_open) {
            let reach = dice.range(11., 17.);
            let behind = vec2(edge + inward * (2. * reach + 4.), y + dice.spread(3.));
            boulder(&mut canvas, behind, vec2(7., 6.), 0.25, dice);
            let light = dice.range(0.6, 0.95);
            boulder(&mut canvas, vec2(edge + inward * reach, y), vec2(reach, 11.5), light, dice);
        }
    }
    if open.top {
        turf(&mut canvas, |_| 0., open);
    }
    canvas
}

/// A slope of one in two: its low tile, its high tile, and the tile under the low one.
pub fn slope(rises: bool) -> [Canvas; 3] {
    [(0., 0.), (1., 0.), (0., 1.)].map(|(column, row)| {
        let (mut canvas, dice) = (tile(), &mut Dice::new(40 + column as u32));
        let surface = |x: f32| {
            let uphill = if rises { x } else { SIDE - x };
            SIDE - (uphill + column * SIDE) / 2. - row * SIDE
        };
        for x in fractions(22).map(|across| 8. + across * 52.).filter(|_| row == 0.) {
            let height = dice.range(5., 17.).min(surface(x) - 1.).max(1.);
            let blade = plants::grass(height, dice).moved(vec2(x, surface(x) + 2.));
            canvas.fill_lit(&blade, VIOLET, CORAL, 0.8);
        }
        canvas.fill(&band(|x| surface(x) + 4., |_| 2. * SIDE), earth());
        bedrock(&mut canvas, surface, &mut Dice::new(44 + column as u32));
        turf(&mut canvas, surface, Open::from_bits(1));
        canvas
    })
}

/// All between two curves, across the tile and a little beyond.
fn band(top: impl Fn(f32) -> f32, bottom: impl Fn(f32) -> f32) -> Shape {
    let xs = || fractions(68).map(|across| across * 68. - 2.);
    Shape::polygon(xs().map(|x| vec2(x, top(x))).chain(xs().rev().map(|x| vec2(x, bottom(x)))))
}

/// The stones that lie under turf, dimmer with depth.
fn bedrock(canvas: &mut Canvas, surface: impl Fn(f32) -> f32, dice: &mut Dice) {
    let split = dice.range(22., 42.);
    let mut lay = |x: f32, depth: f32, radii: Vec2, light| {
        // Only the low tile of a slope has a neighbour below that goes on with its stones.
        let y = surface(x) + depth;
        if y + radii.y < SIDE || surface(SIDE / 2.) > SIDE / 2. {
            boulder(canvas, vec2(x, y), radii, light, dice);
        }
    };
    lay(split, 47., vec2(10., 7.), 0.24);
    lay(split / 2., 26., vec2(split / 2. - 1., 13.), 0.5);
    lay((split + SIDE) / 2., 24., vec2((SIDE - split) / 2. - 1., 14.), 0.42);
}

fn boulder(canvas: &mut Canvas, centre: Vec2, radii: Vec2, light: f32, dice: &mut Dice) {
    let corner = |turn: f32| {
        let way = heading(turn * 360. + 22. + dice.spread(12.));
        // Between a circle and a square, as dressed stone is.
        way.lerp(way / way.abs().max_element(), 0.55) * dice.range(0.9, 1.)
    };
    let corners: Vec<_> = fractions(8).skip(1).map(corner).collect();
    let stone = Shape::polygon(corners.iter().map(|&corner| centre + corner * radii));
    let (face, rim) = (earth().mix(FOREST, light), earth().mix(HILL.mix(ROSE, light), light));
    canvas.fill_lit(&stone, face, rim, 1.6);
    let shade = Shape::polygon(corners[..4].iter().map(|&corner| centre + corner * radii));
    canvas.fill(&shade, earth().faded(0.3));
}

/// A mat with a ragged fringe, rounded off where the ground ends.
fn turf(canvas: &mut Canvas, surface: impl Fn(f32) -> f32, open: Open) {
    let droop = |x: f32| {
        let corner = |is_open, from_edge: f32| if is_open { (8. - from_edge).max(0.) } else { 0. };
        let into = corner(open.left, x) + corner(open.right, SIDE - x);
        into * into / 11.
    };
    let top = |x: f32| surface(x) + droop(x) - if surface(x) == 0. { 0.5 } else { 0. };
    let layers = [
        (17., 9., 5., 0.3, INK),
        (13., 9., 5., 0.3, VIOLET.mix(CRIMSON, 0.2)),
        (7., 6., 7., 0.1, ROSE),
        (3., 2.5, 9., 0.6, CORAL),
        (1.8, 0., 1., 0., GOLD),
    ];
    for (depth, fringe, teeth, phase, color) in layers {
        let bottom = |x: f32| {
            let tooth = 1. - wave((x / SIDE * teeth + phase) / 2.).abs();
            top(x) + depth + fringe * tooth * (0.7 + 0.3 * wave(x / SIDE * 2. + phase))
        };
        canvas.fill(&band(top, bottom), color);
    }
}
