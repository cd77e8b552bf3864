use nut_math::{Rng, Vec2, ivec2, vec2};
use nut_physics::{Body, BodyId, Character, Collider, PhysicsMaterial, QueryFilter};
use nut_scene::{NodeId, Solidity, TileMap};
use nut_stage::{Stage, TileColliders};

use super::{GRASS, PLANK, ROCK, SLOPE, is_solid, tiles};
use crate::rig::{DT, ball, run, scrub, tick};

fn stage_with(fill: impl FnOnce(&mut TileMap)) -> (Stage, NodeId) {
    let (mut stage, mut map) = (Stage::new(60), tiles());
    fill(&mut map);
    let node = stage.spawn().with_node(map).with(TileColliders::new()).node_id();
    stage.follow_tile_edits();
    (stage, node)
}

/// Its position is at its feet.
fn add_hero(stage: &mut Stage, at: Vec2) -> BodyId {
    let shape = Collider::aabb(12.0, 24.0).at(vec2(0.0, -12.0));
    stage.physics.add(Body::character(shape, Character::PLATFORMER).at(at)).unwrap()
}

#[test]
fn a_box_and_a_circle_cross_two_hundred_tiles_of_floor_and_wall_without_a_snag_or_a_hop() {
    let ice = PhysicsMaterial::default().with_friction(0.0, 0.0).with_restitution(0.5);
    for (along, out) in [(Vec2::X, Vec2::NEG_Y), (Vec2::Y, Vec2::NEG_X)] {
        // The rock is of uneven depth, so that it cannot all be joined.
        let (level, _) = stage_with(|map| {
            for step in 0..200 {
                let cell = along.as_ivec2() * step;
                map.fill(cell, cell - out.as_ivec2() * (step % 3), ROCK);
            }
        });
        for shape in [Collider::aabb(14.0, 14.0), Collider::rect(14.0, 14.0), Collider::circle(7.0)]
        {
            for speed in [150.0, 900.0] {
                let mut world = level.physics.clone();
                world.set_gravity(-out * 980.0).unwrap();
                let body = Body::new(shape.clone()).at(along * 12.0 + out * 7.0);
                let id = world.add(body.with_material(ice)).unwrap();
                (0..10).for_each(|_| world.step(DT));
                world[id].set_velocity(along * speed);
                for _ in 0..(3150.0 / speed / DT) as u32 {
                    world.step(DT);
                    assert!(world[id].velocity().distance(along * speed) < 0.5, "{:?}", world[id]);
                    assert!((world[id].position().dot(out) - 7.0).abs() < 0.05, "{:?}", world[id]);
                }
            }
        }
    }
}

#[test]
fn solid_tiles_are_joined_into_one_box_for_each_chunk() {
    let (stage, node) = stage_with(|map| map.fill((0, 0), (31, 9), ROCK));
    let bodies: Vec<_> = stage.physics.bodies().collect();
    assert_eq!(bodies.iter().map(|(_, it)| it.colliders().len()).collect::<Vec<_>>(), [1, 1]);
    assert_eq!(stage.tile_map_of_body(bodies[1].0), Some(node));
}

#[test]
fn a_hero_walks_over_slopes_and_their_mirror_images_without_leaving_the_ground() {
    let (mut stage, _) = stage_with(|map| {
        map.fill((0, 0), (40, 0), ROCK);
        for step in 0..3 {
            map.fill((14 + step, -1 - step), (22 - step, -1 - step), ROCK);
            map.set((14 + step, -1 - step), SLOPE);
            map.set((22 - step, -1 - step), SLOPE.with_flips(true, false, false));
        }
    });
    let hero = add_hero(&mut stage, vec2(100.0, -1.0));
    run(&mut stage, 10);
    let mut highest = 0.0_f32;
    for _ in 0..220 {
        tick(&mut stage, |stage| stage.physics[hero].set_velocity_x(120.0));
        assert!(stage.physics[hero].ground().is_some(), "{:?}", stage.physics[hero].position());
        highest = highest.min(stage.physics[hero].position().y);
    }
    let end = stage.physics[hero].position();
    assert!((highest + 48.0).abs() < 0.1 && end.x > 400.0 && end.y.abs() < 0.1, "{highest} {end}");
}

#[test]
fn each_row_of_one_way_tiles_lets_a_hero_up_and_then_carries_him() {
    let (mut stage, _) = stage_with(|map| map.fill((0, 2), (5, 3), PLANK));
    let hero = add_hero(&mut stage, vec2(40.0, 100.0));
    stage.physics[hero].set_velocity_y(-350.0);
    run(&mut stage, 90);
    assert!((stage.physics[hero].position().y - 48.0).abs() < 0.1);
}

#[test]
fn colliders_match_the_tiles_after_any_edits() {
    let ((mut stage, node), mut rng) = (stage_with(|_| ()), Rng::new(5));
    let mut cell = move || ivec2(rng.range(-20..20), rng.range(-20..20));
    for round in 0..60 {
        let tile = [Some(ROCK), None, Some(GRASS), Some(PLANK), None][round % 5];
        tick(&mut stage, |stage| stage.graph.tile_map(node).fill(cell(), cell(), tile));
        let map = stage.graph.content::<TileMap>(node).unwrap();
        for cell in (0..200).map(|_| cell()) {
            let wanted = map.get(cell).is_some_and(|tile| tile != GRASS);
            assert_eq!(is_solid(&stage, map.cell_rect(cell).center()), wanted, "{cell}");
        }
    }
    tick(&mut stage, |stage| stage.graph.tile_map(node).fill((-20, -20), (20, 20), None));
    assert_eq!(stage.physics.bodies().count(), 0);
}

#[test]
fn a_sleeping_ball_falls_when_its_tile_is_removed_and_a_rewind_brings_both_back() {
    for last in [5, 12] {
        let (mut stage, node) = stage_with(|map| {
            map.fill((4, 0), (last, 0), ROCK);
            *map = map.clone().shared();
        });
        stage.keep_history(5.0);
        let ball = stage.physics.add(ball().at(vec2(80.0, -8.0))).unwrap();
        run(&mut stage, 90);
        assert!(!stage.physics.is_awake(ball));
        let before = stage.hash();

        tick(&mut stage, |stage| stage.graph.tile_map(node).fill((4, 0), (5, 0), None));
        run(&mut stage, 29);
        assert!(stage.physics[ball].position().y > 50.0, "{last}");
        scrub(&mut stage, 1.0, 30);
        assert_eq!(stage.graph.tile_map(node).get((4, 0)), Some(ROCK));
        assert_eq!(stage.hash(), before);
        run(&mut stage, 30);
        assert!(stage.physics[ball].position().y < 0.0);
    }
}

#[test]
fn colliders_follow_their_node_and_go_with_their_entity() {
    let (mut stage, node) = stage_with(|map| _ = map.set((1, 0), ROCK));
    tick(&mut stage, |stage| _ = stage.graph[node].set_position((100.0, 0.0)));
    assert!(is_solid(&stage, (124.0, 8.0)) && !is_solid(&stage, (24.0, 8.0)));
    tick(&mut stage, |stage| _ = stage.graph[node].set_scale((2.0, 2.0)).set_rotation(0.5));
    let turned = |x, y| vec2(100.0, 0.0) + Vec2::from_angle(0.5).rotate(vec2(x, y));
    assert!(is_solid(&stage, turned(63.0, 31.0)) && !is_solid(&stage, turned(65.0, 31.0)));
    tick(&mut stage, |stage| stage.despawn(stage.owner_of_node(node).unwrap()));
    assert_eq!(stage.physics.bodies().count(), 0);
}

#[test]
fn other_settings_make_the_bodies_anew() {
    let (mut stage, node) = stage_with(|map| map.fill((0, 0), (1, 0), GRASS));
    let colliders = TileColliders::new().with_solidity(Solidity::Solid);
    let entity = stage.owner_of_node(node).unwrap();
    for layers in [2, 4] {
        let colliders =
            colliders.clone().with_layers(layers, 1).with_material(PhysicsMaterial::METAL);
        tick(&mut stage, |stage| stage.entities.add(entity, colliders));
        let hits: Vec<_> = stage.physics.at_point(vec2(8.0, 8.0), QueryFilter::SOLID).collect();
        let body = &stage.physics[hits[0].body];
        assert_eq!(
            (hits.len(), body.layers(), body.material()),
            (1, layers, PhysicsMaterial::METAL)
        );
    }
}

#[test]
fn a_tick_without_edits_allocates_nothing() {
    let (mut stage, _) = stage_with(|map| map.fill((0, 0), (99, 99), ROCK));
    run(&mut stage, 20);
    let input = nut_input::Input::new();
    let allocations = allocation_counter::measure(|| stage.step(&input).unwrap());
    assert_eq!(allocations.count_total, 0);
}
