//! Tile colliders, and maps on a stage.

mod colliders;
mod placing;

use nut_draw::{Image, Pixels, Resources};
use nut_math::{Color, Vec2, vec2};
use nut_physics::QueryFilter;
use nut_scene::{Tile, TileMap, TileShape, Tileset};
use nut_stage::Stage;

const GRASS: Tile = Tile::new(0);
const ROCK: Tile = Tile::new(1);
const PLANK: Tile = Tile::new(2);
/// Rises to the right.
const SLOPE: Tile = Tile::new(3);

fn image(resources: &mut Resources) -> Image {
    resources.textures.add("tiles", Pixels::filled(64, 16, Color::WHITE)).unwrap()
}

fn tiles() -> TileMap {
    let slope = TileShape::Polygon(vec![vec2(0.0, 16.0), vec2(16.0, 0.0), vec2(16.0, 16.0)]);
    let tileset = Tileset::grid(image(&mut Resources::default()), 16, 16);
    let tileset = tileset.with_solid([ROCK.id()]).with_one_way([PLANK.id()]);
    TileMap::new(tileset.with_shape(SLOPE.id(), slope), 16, 16)
}

fn is_solid(stage: &Stage, point: impl Into<Vec2>) -> bool {
    stage.physics.at_point(point.into(), QueryFilter::SOLID).next().is_some()
}
