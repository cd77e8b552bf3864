//! A whole map as one picture, as Tiled exports it: a texel to a pixel, on nothing.

use std::path::Path;

use nut_engine::math::{UVec2, uvec2};
use nut_engine::prelude::*;

use crate::Options;

/// The picture is taken in pieces of this size, which every GPU can draw.
const PIECE: u32 = 2048;

pub(super) fn save(name: &str, file: &Path, options: &Options) -> Result<()> {
    if options.record.is_some() || options.replay.is_some() {
        return Err(Error::new("a picture of a whole map takes no input to record or replay"));
    }
    let mut area = Rect::default();
    let mut game = App::new("tilemap").headless(|cx| {
        cx.assets.resources.textures.set_filter(Filter::Nearest);
        let mut map = cx.assets.map(name)?;
        // There is no one camera, so each layer lies where it was drawn.
        map.layers.iter_mut().for_each(|layer| layer.parallax = Vec2::ONE);
        area = area_of(&map);
        cx.stage.add_map(&map);
        cx.stage.background = Color::TRANSPARENT;
        Ok(|_: &mut Context| {})
    })?;
    Pixels::check_size(name, area.width() as u32, area.height() as u32)?;
    game.run(options.frames.unwrap_or(0))?;
    let hash = game.hash();
    photograph(&mut game, area)?.save_png(file)?;
    println!("The picture is in {}", file.display());
    if options.hash {
        println!("{hash:016x}");
    }
    Ok(())
}

/// The map's bounds, with room for the layers that are moved off them.
fn area_of(map: &Map) -> Rect {
    let layers = map.layers.iter().filter(|layer| !matches!(layer.content, LayerContent::Group));
    let Rect { min, max } =
        layers.fold(map.bounds, |all, layer| all.union(map.bounds.translated(layer.offset)));
    Rect { min: min.floor(), max: max.ceil() }
}

fn photograph(game: &mut Headless, area: Rect) -> Result<Pixels> {
    let size = area.size().as_uvec2();
    let piece_size = size.min(UVec2::splat(PIECE));
    game.resize(piece_size.x, piece_size.y, 1.0);
    let mut bytes = vec![0; 4 * size.element_product() as usize];
    let starts = |length| (0..length).step_by(PIECE as usize);
    for corner in starts(size.y).flat_map(|y| starts(size.x).map(move |x| uvec2(x, y))) {
        let middle = area.min + corner.as_vec2() + piece_size.as_vec2() / 2.0;
        game.stage_mut().camera.teleport(middle);
        let piece = game.screenshot()?;
        let (left, width) = (4 * corner.x as usize, 4 * PIECE.min(size.x - corner.x) as usize);
        let rows = bytes.chunks_mut(4 * size.x as usize).skip(corner.y as usize);
        for (row, part) in rows.zip(piece.bytes().chunks(4 * piece_size.x as usize)) {
            row[left..left + width].copy_from_slice(&part[..width]);
        }
    }
    Ok(Pixels::new(size.x, size.y, bytes))
}
