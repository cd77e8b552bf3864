//! A golden hash for what `chaos` leaves out: fighters, crowds, particles, trails, tiles and cameras.

use nut_draw::{Pixels, Textures};
use nut_math::{Color, Rect, vec2};
use nut_scene::{Crowd, IntoNode, ParticleStyle, Tile, TileMap, Tileset, Trail};
use nut_stage::{Stage, TileColliders};
use nut_vat::PlayClip;

use crate::combat::cast::{duel, fighter};
use crate::crowds::knight;
use crate::rig::{ball, tick};

/// The same on every platform, and in debug and release builds.
const GOLDEN_HASH: u64 = 17_273_779_116_204_745_827;

#[test]
fn the_festival_ends_with_the_golden_hash() {
    let (mut stage, red, blue) = duel();
    stage.keep_history(1.0);
    let node = stage.node_id(red).unwrap();
    stage.graph.add_to(node, Trail::new(0.4, 3.0));
    stage.graph.add_to(node, ParticleStyle::dots(2.0).stream(30.0));
    stage.camera.follow(node);
    (stage.camera.smoothing, stage.camera.dead_zone) = (0.2, vec2(8.0, 8.0));
    stage.combat().bounds = Some(Rect::new(-30.0, -4.0, 60.0, 8.0));

    let picture = Textures::default().add("tiles", Pixels::filled(16, 16, Color::GREEN)).unwrap();
    let mut tiles = TileMap::new(Tileset::grid(picture, 16, 16).with_solid([0]), 16, 16);
    tiles.fill((-10, 10), (10, 14), Tile::new(0));
    let ground = stage.spawn().with_node(tiles).with(TileColliders::new()).node_id();
    let crowd = stage.graph.add(Crowd::tilted(0.5));
    let fans = [-40.0, 0.0, 40.0].map(|x| {
        let body = ball().with_velocity((x / 4.0, 20.0));
        stage.spawn().with_member(crowd, knight().playing("run")).with_body(body).at((x, 99.0)).id()
    });

    let mut hits = 0;
    for step in 0..1000 {
        tick(&mut stage, |stage: &mut Stage| {
            for (entity, other) in [(red, blue), (blue, red)] {
                let towards = stage.position(other).unwrap() - stage.position(entity).unwrap();
                let (stick, roll) = (towards + stage.rng.direction(), stage.rng.range(0..40_u32));
                fighter(stage, entity).walk(stick);
                if roll < 3 {
                    fighter(stage, entity).press(if roll == 0 { "jump" } else { "punch" });
                }
            }
            for hit in stage.hits() {
                hits += 1;
                stage.graph.add(ParticleStyle::squares(2.0).burst(9).at(hit.point));
                let cell = (stage.rng.range(-4..4), 10);
                stage.graph.tile_map(ground).set(cell, None);
                stage.member(fans[hits % 3]).unwrap().play(PlayClip::once("attack").then("run"));
            }
            if step % 100 > 90 {
                stage.rewind(1.5);
            }
        });
    }
    assert!(hits > 5, "{hits}");
    assert_eq!(stage.hash(), GOLDEN_HASH);
}
