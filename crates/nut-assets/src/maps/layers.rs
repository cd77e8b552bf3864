use nut_draw::Blend;
use nut_math::{Color, IVec2, Vec2, ivec2, uvec2, vec2};
use nut_scene::{LayerContent, MapLayer, RenderOrder, Solidity, TileMap};
use tiled::{ChunkData, DrawOrder, LayerType, TileLayer};

use super::tilesets::Tilesets;
use super::{Cause, objects, properties};

/// Appends layers, each followed by those within it.
pub(super) fn add<'a>(
    layers: &mut Vec<MapLayer>,
    sources: impl Iterator<Item = tiled::Layer<'a>>,
    group: Option<usize>,
    tilesets: &mut Tilesets<'a>,
) -> Result<(), Cause> {
    for source in sources {
        let mut layer = settings(&source, group.map(|index| &layers[index]));
        layer.group = group;
        layer.content = content(&source, layer.offset, tilesets)
            .map_err(|cause| format!("layer {:?}: {cause}", layer.name))?;
        let index = layers.len();
        layers.push(layer);
        if let LayerType::Group(within) = source.layer_type() {
            add(layers, within.layers(), Some(index), tilesets)?;
        }
    }
    Ok(())
}

fn settings(source: &tiled::Layer<'_>, group: Option<&MapLayer>) -> MapLayer {
    let mut layer = MapLayer::new(&source.name, LayerContent::Group);
    layer.id = source.id();
    layer.class.clone_from(&source.user_type);
    layer.offset = vec2(source.offset_x, source.offset_y);
    layer.parallax = vec2(source.parallax_x, source.parallax_y);
    layer.tint = source.tint_color.map_or(Color::WHITE, properties::color);
    layer.opacity = source.opacity.clamp(0.0, 1.0);
    layer.blend = match source.blend_mode.as_str() {
        "normal" => None,
        "add" => Some(Blend::Add),
        "multiply" => Some(Blend::Multiply),
        mode => {
            log::warn!("the layer {:?} is drawn without its blend mode {mode:?}", source.name);
            None
        }
    };
    layer.is_visible = source.visible;
    layer.properties = properties::convert(&source.properties);
    layer.solidity = Solidity::from_properties(&layer.properties);
    if let Some(group) = group {
        layer.offset += group.offset;
        layer.parallax *= group.parallax;
        layer.solidity = layer.solidity.or(group.solidity);
    }
    if layer.parallax != Vec2::ONE && !matches!(source.layer_type(), LayerType::Group(_)) {
        layer.solidity = Some(Solidity::Open);
    }
    layer
}

fn content<'a>(
    source: &tiled::Layer<'a>,
    offset: Vec2,
    tilesets: &mut Tilesets<'a>,
) -> Result<LayerContent, Cause> {
    Ok(match source.layer_type() {
        LayerType::Group(_) => LayerContent::Group,
        LayerType::Tiles(layer) => LayerContent::Tiles(tiles(source.map(), &layer, tilesets)?),
        LayerType::Image(layer) => match &layer.image {
            Some(image) => {
                let repeats = [layer.repeat_x, layer.repeat_y];
                LayerContent::Image { image: tilesets.image(image)?, repeats }
            }
            None => LayerContent::Group,
        },
        LayerType::Objects(layer) => {
            let objects = layer.objects().map(|it| objects::convert(&it, offset, tilesets));
            let is_y_sorted = layer.draw_order == DrawOrder::TopDown;
            LayerContent::Objects { objects: objects.collect::<Result<_, _>>()?, is_y_sorted }
        }
    })
}

fn tiles<'a>(
    map: &tiled::Map,
    layer: &TileLayer<'a>,
    tilesets: &mut Tilesets<'a>,
) -> Result<TileMap, Cause> {
    let order = match map.render_order {
        tiled::RenderOrder::RightDown => RenderOrder::RightDown,
        tiled::RenderOrder::RightUp => RenderOrder::RightUp,
        tiled::RenderOrder::LeftDown => RenderOrder::LeftDown,
        tiled::RenderOrder::LeftUp => RenderOrder::LeftUp,
    };
    let mut tiles = TileMap::new(tilesets.all.clone(), map.tile_width, map.tile_height);
    for (first, size) in blocks(layer) {
        for cell in (0..size.y).flat_map(|y| (0..size.x).map(move |x| first + ivec2(x, y))) {
            let Some(source) = layer.get_tile(cell.x, cell.y) else { continue };
            let tile = tilesets.tile(source.get_tileset(), source.id());
            let tile = tile.map_err(|cause| format!("cell ({}, {}): {cause}", cell.x, cell.y))?;
            tiles.set(cell, tile.with_flips(source.flip_h, source.flip_v, source.flip_d));
        }
    }
    Ok(tiles.with_order(order).shared())
}

/// The first cell and the size of each block that may hold tiles, row by row.
fn blocks(layer: &TileLayer<'_>) -> Vec<(IVec2, IVec2)> {
    match layer {
        TileLayer::Finite(it) => vec![(IVec2::ZERO, uvec2(it.width(), it.height()).as_ivec2())],
        TileLayer::Infinite(layer) => {
            let size = uvec2(ChunkData::WIDTH, ChunkData::HEIGHT).as_ivec2();
            let chunks = layer.chunk_data().map(|((x, y), _)| (ivec2(x, y) * size, size));
            let mut blocks: Vec<_> = chunks.collect();
            blocks.sort_unstable_by_key(|(first, _)| (first.y, first.x));
            blocks
        }
    }
}
