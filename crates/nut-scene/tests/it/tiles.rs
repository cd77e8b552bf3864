//! The tile map node: its cells, what it draws, and how it is saved.

use std::collections::BTreeMap;

use nut_draw::{Image, Pixels};
use nut_math::{Color, Rect, Rng, Vec2, ivec2, vec2};
use nut_scene::{
    Catalog, Graph, IntoNode, LinkError, NodeId, RenderOrder, Tile, TileMap, TileSheet, Tileset,
};

use crate::rig::Rig;

const TILE: Tile = Tile::new(0);

/// Four tiles of 16x16 in a row.
fn strip(rig: &mut Rig) -> Image {
    rig.resources.textures.add("strip", Pixels::filled(64, 16, Color::WHITE)).unwrap()
}

fn empty(rig: &mut Rig) -> TileMap {
    TileMap::new(Tileset::grid(strip(rig), 16, 16), 16, 16)
}

fn square(rig: &mut Rig, side: i32) -> TileMap {
    let mut map = empty(rig);
    map.fill((0, 0), (side - 1, side - 1), TILE);
    map
}

fn cells(graph: &Graph, node: NodeId) -> Vec<((i32, i32), Tile)> {
    let tiles = graph.content::<TileMap>(node).unwrap().tiles();
    tiles.map(|(cell, tile)| (cell.into(), tile)).collect()
}

#[test]
fn cells_hold_what_was_set_last_on_both_sides_of_the_origin() {
    let (mut map, mut model, mut rng) = (empty(&mut Rig::new()), BTreeMap::new(), Rng::new(1));
    for _ in 0..5000 {
        let cell = (rng.range(-40..40), rng.range(-40..40));
        let tile = rng.range(0..8_u32).checked_sub(4).map(Tile::new);
        let old = match tile {
            Some(tile) => model.insert(cell, tile),
            None => model.remove(&cell),
        };
        assert_eq!((map.set(cell, tile), map.get(cell)), (old, tile));
    }
    assert_eq!(
        map.tiles().map(|(cell, tile)| (cell.into(), tile)).collect::<BTreeMap<_, _>>(),
        model
    );
    assert_eq!(map.cell_at((-0.5, 16.0)), ivec2(-1, 1));
    assert_eq!(map.cell_rect((-1, 1)), Rect::new(-16.0, 16.0, 16.0, 16.0));
}

#[test]
fn a_large_map_draws_no_more_than_a_small_one_and_leaves_no_hole() {
    let drawn = [100, 1000].map(|side| {
        let mut rig = Rig::new();
        let map = square(&mut rig, side);
        rig.graph.add(map);
        rig.camera.teleport((800.0, 800.0));
        let (view, quads) = (rig.camera.visible_rect(), rig.frame(1.0).quads(0));
        let covered = quads.iter().filter_map(|quad| quad.bounds().intersection(view));
        assert_eq!(covered.map(|it| it.size().element_product()).sum::<f32>(), 320.0 * 180.0);
        quads.len()
    });
    assert_eq!(drawn, [4 * 256; 2]);
}

#[test]
fn a_moving_camera_repaints_only_when_other_chunks_come_into_view_and_allocates_nothing() {
    let mut rig = Rig::new();
    let map = square(&mut rig, 200);
    rig.graph.add(map);
    let step = |rig: &mut Rig, x: u16| {
        rig.tick(|_, camera| camera.position = vec2(500.0 + f32::from(x) * 4.0, 900.0));
        rig.frame(1.0);
    };
    let mut stamps: Vec<_> = (0..256).map(|x| (step(&mut rig, x), rig.stamps()).1).collect();
    stamps.dedup();
    assert_eq!(stamps.len(), 1 + 2 * 4, "four columns of chunks come, and four go");
    let allocations = allocation_counter::measure(|| (256..512).for_each(|x| step(&mut rig, x)));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn an_edit_shows_in_the_next_frame_wherever_the_node_is() {
    let mut rig = Rig::new();
    let map = empty(&mut rig);
    let node = rig.graph.add(map.at((5000.0, 0.0)).scaled(2.0));
    assert_eq!(rig.frame(1.0).places(), []);
    rig.tick(|graph, _| graph.tile_map(node).set((-156, 1), TILE));
    assert_eq!(rig.frame(1.0).places(), [vec2(24.0, 48.0)]);
    rig.tick(|graph, _| graph.tile_map(node).set((-156, 1), None));
    assert_eq!(rig.frame(1.0).places(), []);
}

#[test]
fn the_eight_flips_are_four_turns_of_the_tile_and_four_of_its_mirror_image() {
    let mut rig = Rig::new();
    let map = empty(&mut rig);
    let node = rig.graph.add(map.at((-8.0, -8.0)));
    for (mut tile, mirror) in [(TILE, 1.0), (TILE.with_flips(true, false, false), -1.0)] {
        let mut corners =
            [(-8.0, -8.0), (8.0, -8.0), (-8.0, 8.0)].map(|(x, y)| vec2(x * mirror, y));
        for _ in 0..4 {
            rig.graph.tile_map(node).set((0, 0), tile);
            assert_eq!(rig.frame(1.0).quads(0)[0].corners, corners, "{tile:?}");
            (tile, corners) = (tile.turned(), corners.map(Vec2::perp));
        }
    }
}

#[test]
fn a_large_tile_stands_on_its_cell_and_shows_while_only_its_top_is_in_view() {
    let mut rig = Rig::new();
    let tree = rig.resources.textures.add("tree", Pixels::filled(40, 900, Color::GREEN)).unwrap();
    let tileset = Tileset::new().with_sheet(7, TileSheet::single(tree).with_offset((-4.0, 2.0)));
    let mut map = TileMap::new(tileset, 16, 16);
    map.set((0, 55), Tile::new(7));
    map.set((1, 0), Tile::new(99));
    rig.graph.add(map);
    let bounds: Vec<_> = rig.frame(1.0).quads(0).iter().map(|quad| quad.bounds()).collect();
    assert_eq!(bounds, [Rect::new(-4.0, -2.0, 40.0, 900.0)]);
}

#[test]
fn the_render_order_holds_across_chunks() {
    use RenderOrder::{LeftDown, LeftUp, RightDown, RightUp};
    for (order, x, y) in [(RightDown, 1, 1), (RightUp, 1, -1), (LeftDown, -1, 1), (LeftUp, -1, -1)]
    {
        let mut rig = Rig::new();
        let mut map = empty(&mut rig).with_order(order);
        map.fill((-2, -2), (1, 1), TILE);
        rig.graph.add(map);
        let places = rig.frame(1.0).places();
        assert_eq!(places.len(), 16);
        assert!(places.is_sorted_by_key(|it| (it.y as i32 * y, it.x as i32 * x)), "{order:?}");
    }
}

#[test]
fn an_animated_tile_follows_the_clock_of_its_node() {
    let mut rig = Rig::new();
    let tileset = Tileset::grid(strip(&mut rig), 16, 16).with_animation(0, [(1, 0.1), (3, 0.05)]);
    let mut map = TileMap::new(tileset, 16, 16);
    map.set((0, 0), TILE);
    map.set((1, 0), Tile::new(1));
    rig.graph.add(map);
    let mut shown = |dt| {
        rig.tick_of(dt, |_, _| ());
        let quads = rig.frame(1.0).quads(0);
        1 + (quads[0].params[0] - quads[1].params[0]) / 16
    };
    assert_eq!([0.02; 8].map(&mut shown), [1, 1, 1, 1, 3, 3, 3, 1]);
    assert_eq!([0.0, 0.09, 0.0, 0.0].map(&mut shown), [1, 3, 3, 3]);
}

#[test]
fn a_clone_keeps_its_tiles_and_copies_only_the_chunk_that_is_edited() {
    let map = square(&mut Rig::new(), 300).shared();
    let allocations = allocation_counter::measure(|| {
        let mut clone = map.clone();
        clone.set((5, 5), None);
        assert_eq!((clone.get((5, 5)), map.get((5, 5))), (None, Some(TILE)));
    });
    assert!(allocations.bytes_total < 5000, "{allocations:?}");
}

#[test]
fn a_map_that_was_built_in_code_is_saved_whole() {
    let mut rig = Rig::new();
    let map = square(&mut rig, 20);
    let node = rig.graph.add(map);
    let mut loaded: Graph =
        postcard::from_bytes(&postcard::to_stdvec(&rig.graph).unwrap()).unwrap();
    loaded.link(&Catalog::new()).unwrap();
    assert_eq!(cells(&loaded, node), cells(&rig.graph, node));
}

#[test]
fn a_shared_map_is_saved_as_its_edits_and_needs_a_catalog() {
    let mut rig = Rig::new();
    let map = square(&mut rig, 300).shared();
    let node = rig.graph.add(map);
    let saved = |graph: &Graph| postcard::to_stdvec(graph).unwrap();
    let untouched = saved(&rig.graph);
    rig.graph.tile_map(node).set((3, 3), None);
    rig.graph.tile_map(node).set((3, 3), TILE);
    assert!(saved(&rig.graph) == untouched && untouched.len() < 500);

    rig.graph.tile_map(node).fill((16, 16), (31, 31), None);
    rig.graph.tile_map(node).set((-1, 40), TILE.turned());
    rig.graph.tile_map(node).set((100, 100), Tile::new(2));
    let bytes = saved(&rig.graph);
    assert!(bytes.len() < 3000, "{}", bytes.len());
    let mut loaded: Graph = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(loaded.link(&Catalog::new()), Err(LinkError::UnknownMap));
    let mut catalog = Catalog::new();
    catalog.learn(&rig.graph);
    loaded.link(&catalog).unwrap();
    assert!(cells(&loaded, node) == cells(&rig.graph, node) && saved(&loaded) == bytes);
}

#[test]
fn a_tileset_of_images_numbers_them_in_order() {
    let strip = strip(&mut Rig::new());
    let images = [strip.crop(0, 0, 16, 16), strip.crop(16, 0, 48, 8)];
    let tileset = Tileset::from_images(images);
    let sizes = [0, 1, 2].map(|id| tileset.image(Tile::new(id)).map(|image| image.size()));
    assert_eq!(sizes, [Some(vec2(16.0, 16.0)), Some(vec2(48.0, 8.0)), None]);
}

#[test]
fn a_property_is_found_in_any_letter_case_and_the_exact_one_wins() {
    use nut_scene::{Properties, Property, Solidity};

    let mut properties = Properties::new();
    properties.insert("Solid", Property::Text("True".into()));
    assert_eq!(Solidity::from_properties(&properties), Some(Solidity::Solid));
    properties.insert("solid", false.into());
    assert_eq!(Solidity::from_properties(&properties), Some(Solidity::Open));
}
