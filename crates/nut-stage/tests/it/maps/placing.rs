use nut_draw::{Resources, Scaling, Viewport};
use nut_math::{Color, Rect, Vec2, uvec2, vec2};
use nut_scene::{
    Group, IntoNode, LayerContent, Map, MapLayer, MapObject, ObjectShape, Solidity, Tile,
};
use nut_stage::Stage;

use super::{GRASS, ROCK, SLOPE, image, is_solid, tiles};
use crate::rig::{run, scrub, tick};

fn layer(id: u32, content: LayerContent) -> MapLayer {
    let mut layer = MapLayer::new(format!("layer {id}"), content);
    layer.id = id;
    layer
}

/// With one tile, in the top row.
fn tile_layer(id: u32, column: i32, tile: Tile) -> MapLayer {
    let mut tiles = tiles();
    tiles.set((column, 0), tile);
    layer(id, LayerContent::Tiles(tiles.shared()))
}

fn object_layer(id: u32, objects: impl Into<Vec<MapObject>>) -> MapLayer {
    layer(id, LayerContent::Objects { objects: objects.into(), is_y_sorted: false })
}

/// 32x32, below and right of (x, 0).
fn object(class: &str, x: f32, shape: ObjectShape) -> MapObject {
    let mut object = MapObject::default();
    (object.class, object.shape, object.position) = (class.into(), shape, vec2(x, 0.0));
    (object.area, object.opacity, object.is_visible) = (Rect::new(0.0, 0.0, 32.0, 32.0), 1.0, true);
    object
}

fn with<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

fn map(layers: impl Into<Vec<MapLayer>>) -> Map {
    let mut map = Map::default();
    (map.name, map.tileset, map.layers) =
        ("a.tmx".into(), tiles().tileset().clone(), layers.into());
    map
}

/// The top-left corner in the world and the colour of each quad, from back to front.
fn drawn(stage: &mut Stage) -> Vec<(Vec2, [u8; 4])> {
    let mut resources = Resources::default();
    image(&mut resources);
    let viewport = Viewport::new(uvec2(2000, 2000), 1.0, Scaling::Window);
    let mut copy = stage.graph.clone();
    stage.camera.set_view_size(viewport.size());
    copy.prepare(&stage.camera, &viewport, 1.0, &mut resources);
    let quads = copy.layers()[0].list.rope.quads();
    quads.map(|quad| (quad.bounds().min, quad.color)).collect()
}

fn columns(stage: &mut Stage) -> Vec<f32> {
    drawn(stage).iter().map(|(corner, _)| corner.x / 16.0).collect()
}

#[test]
fn a_group_tints_fades_and_hides_its_layers() {
    let group =
        with(layer(1, LayerContent::Group), |it| (it.tint, it.opacity) = (Color::YELLOW, 0.5));
    let inner =
        with(tile_layer(2, 0, GRASS), |it| (it.group, it.offset) = (Some(0), vec2(3.0, 4.0)));
    let mut stage = Stage::new(60);
    let level = stage.add_map(&map([group, inner]));
    assert_eq!(drawn(&mut stage), [(vec2(3.0, 4.0), [255, 255, 0, 128])]);
    let group = stage.map_layer(level, "layer 1").unwrap();
    stage.graph[group].set_visible(false);
    assert_eq!(drawn(&mut stage), []);
}

#[test]
fn a_parallax_layer_lies_as_drawn_while_the_camera_is_at_the_parallax_origin() {
    let far = with(tile_layer(1, 0, GRASS), |it| it.parallax = vec2(0.25, 2.0));
    let mut stage = Stage::new(60);
    stage.add_map(&with(map([far]), |it| it.parallax_origin = vec2(100.0, 40.0)));
    for (camera, expected) in [((100.0, 40.0), (0.0, 0.0)), ((200.0, 50.0), (75.0, -10.0))] {
        tick(&mut stage, |stage| stage.camera.teleport(camera));
        assert_eq!(drawn(&mut stage)[0].0, expected.into());
    }
}

#[test]
fn a_layer_decides_with_its_tiles_and_objects_what_is_solid() {
    let solidity = |layer, solidity| with(layer, |it: &mut MapLayer| it.solidity = Some(solidity));
    let wall =
        with(object("", 100.0, ObjectShape::Rect), |it| it.properties.insert("solid", true.into()));
    let shapes =
        [object("", 200.0, ObjectShape::Ellipse), object("", 250.0, ObjectShape::Tile(SLOPE))];
    let mut stage = Stage::new(60);
    let level = stage.add_map(&map([
        tile_layer(1, 0, GRASS),
        with(tile_layer(2, 1, ROCK), |it| it.is_visible = false),
        solidity(tile_layer(3, 2, GRASS), Solidity::Solid),
        solidity(tile_layer(4, 3, ROCK), Solidity::Open),
        object_layer(5, [wall, object("", 150.0, ObjectShape::Rect)]),
        solidity(object_layer(6, shapes), Solidity::Solid),
    ]));
    let (solid, open) = ([24.0, 40.0, 101.0, 216.0, 281.0], [8.0, 56.0, 151.0, 201.0, 270.0]);
    for y in [0.0, 500.0] {
        assert!(solid.iter().all(|&x| is_solid(&stage, (x, y + 4.0))), "{y}");
        assert!(!open.iter().any(|&x| is_solid(&stage, (x, y + 4.0))), "{y}");
        tick(&mut stage, |stage| stage.teleport(level, (0.0, 500.0)));
    }
    tick(&mut stage, |stage| stage.despawn(level));
    assert_eq!(
        (stage.physics.bodies().count(), stage.graph.len(), stage.entities.len()),
        (0, 0, 0)
    );
}

#[test]
fn a_reload_swaps_tiles_and_colliders_and_keeps_what_the_game_holds() {
    let coins = [
        object("coin", 80.0, ObjectShape::Tile(GRASS)),
        object("", 96.0, ObjectShape::Tile(GRASS)),
    ];
    let mut old =
        map([tile_layer(1, 0, ROCK), object_layer(2, coins.clone()), tile_layer(3, 1, ROCK)]);
    assert_eq!(old.take_objects("coin").len(), 1);
    let mut stage = Stage::new(60);
    stage.keep_history(1.0);
    let level = stage.add_map(&old);
    let [ground, actors, doomed] =
        [1, 2, 3].map(|id| stage.map_layer(level, &format!("layer {id}")).unwrap());
    let hero = nut_draw::Sprite::new(image(&mut Resources::default())).at((144.0, 0.0));
    let hero = stage.spawn().with_node(hero).under(actors).id();
    let guest = stage.graph.add_to(doomed, Group);
    run(&mut stage, 5);
    assert_eq!(columns(&mut stage), [0.0, 6.0, 7.0, 1.0]);

    let new = map([tile_layer(4, 3, GRASS), object_layer(2, coins), tile_layer(1, 2, ROCK)]);
    assert_eq!(stage.reload_map(&with(new.clone(), |it| it.name = "b.tmx".into())), 0);
    for _ in 0..2 {
        assert_eq!((stage.reload_map(&new), stage.history_seconds()), (1, 0.0));
        assert_eq!(columns(&mut stage), [3.0, 6.0, 7.0, 2.0]);
        assert_eq!(stage.graph.tile_map(ground).get((2, 0)), Some(ROCK));
        assert!(stage.node_id(hero).is_some() && stage.graph.contains(guest));
        run(&mut stage, 5);
        scrub(&mut stage, 1.0, 2);
        assert_eq!([8.0, 24.0, 40.0].map(|x| is_solid(&stage, (x, 8.0))), [false, false, true]);
    }
}

#[test]
fn an_animated_tile_object_plays_its_frames() {
    let mut level = map([object_layer(1, [object("", 0.0, ObjectShape::Tile(GRASS))])]);
    level.tileset = level.tileset.with_animation(GRASS.id(), [(1, 0.1), (2, 0.1)]);
    let mut stage = Stage::new(60);
    stage.add_map(&level);
    run(&mut stage, 8);
    let mut nodes = stage.graph.subtree(stage.graph.world());
    let animation = nodes.find_map(|node| stage.graph.content::<nut_scene::Animation>(node));
    assert_eq!(
        animation.and_then(|it| Some(it.sprite()?.image)),
        level.tileset.image(Tile::new(2))
    );
}
