//! Lays the tiles out in the order that `tiles.tsx` describes.

use glam::uvec2;

use super::{
    ground::{self, Open},
    trim,
};
use crate::{paint::Canvas, sprite::Timing};

/// A tile's side.
pub const SIDE: f32 = 64.;
const COLUMNS: u32 = 8;

/// An empty tile, with the origin at its top left corner.
pub fn tile() -> Canvas {
    Canvas::new([0, 0, SIDE as i16, SIDE as i16], 1.)
}

pub fn sheet() -> Canvas {
    let edges = (0..16).map(|sides| ground::block(Open::from_bits(sides), sides));
    let tops = (16..19).map(|seed| ground::block(Open::from_bits(1), seed));
    let insides = (19..24).map(|seed| ground::block(Open::from_bits(0), seed));
    let slopes = [true, false].into_iter().flat_map(ground::slope);
    let plants = (0..4).map(trim::grass).chain((0..2).map(trim::vines));
    let frames = || Timing::looping(8, 8).times();
    let tiles: Vec<_> = (edges.chain(tops).chain(insides).chain(slopes))
        .chain([trim::post(), trim::deep_water()])
        .chain([-1., 0., 1.].map(trim::plank).into_iter().chain([trim::post_head()]))
        .chain(plants)
        .chain((0..6).map(trim::flowers))
        .chain(frames().map(trim::water))
        .chain(frames().map(trim::lantern))
        .collect();

    let side = SIDE as u32;
    let rows = (tiles.len() as u32).div_ceil(COLUMNS);
    let mut sheet = Canvas::new([0, 0, (COLUMNS * side) as i16, (rows * side) as i16], 1.);
    for (tile, index) in tiles.iter().zip(0..) {
        sheet.paste(tile, uvec2(index % COLUMNS, index / COLUMNS) * side);
    }
    sheet
}
