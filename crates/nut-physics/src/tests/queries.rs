use std::collections::BTreeSet;

use nut_math::{Rect, Rng, Vec2, vec2};

use super::events::meddle;
use super::{
    DT, add, assert_near, ball, block, random_point, random_shape, weightless, with_floor,
};
use crate::grid::Grid;
use crate::{Body, Collider, Pose, QueryFilter, QueryHit, World, overlaps};

#[test]
fn the_grid_finds_what_brute_force_finds() {
    for seed in 0..10 {
        let (mut rng, mut grid, mut boxes) = (Rng::new(seed), Grid::default(), [None; 400]);
        let reach = [300.0, 5000.0, 1e7][seed as usize % 3];
        let random_box = |rng: &mut Rng| {
            let largest = [8.0, 16.0, 60.0, 900.0, reach][rng.range(0..5) as usize];
            let size = vec2(rng.range(0.0..largest), rng.range(0.0..largest));
            Rect::from_center(random_point(rng, reach).round(), size.round())
        };
        for _ in 0..3000 {
            let (index, bounds) = (rng.range(0..400) as u32, random_box(&mut rng));
            let slot: &mut Option<Rect> = &mut boxes[index as usize];
            match (slot.replace(bounds), rng.range(0..4)) {
                (None, _) => grid.insert(index, bounds),
                (Some(_), 0) => _ = (grid.remove(index), slot.take()),
                (Some(_), _) => grid.update(index, bounds),
            }
            let (area, mut found) = (random_box(&mut rng), Vec::new());
            grid.query(area, |index, _| found.push(index));
            found.sort_unstable();
            let expected =
                (0..400).filter(|&i| boxes[i as usize].is_some_and(|it| it.overlaps(area)));
            assert_eq!(found, expected.collect::<Vec<_>>());
        }
    }
}

#[test]
fn pairs_match_brute_force_as_bodies_come_move_and_go() {
    for seed in 0..6 {
        let (mut world, mut rng, mut checked) = (weightless(), Rng::new(seed), 0);
        let mut ids = Vec::new();
        for _ in 0..200 {
            let size = [6.0, 30.0, 200.0][rng.range(0..3) as usize];
            let body = Body::new(random_shape(&mut rng, size)).at(random_point(&mut rng, 500.0));
            ids.push(add(&mut world, body.with_velocity(random_point(&mut rng, 900.0))));
            if ids.len() > 60 {
                world.remove(ids.swap_remove(rng.range(0..60) as usize));
                world[ids[0]].set_position(random_point(&mut rng, 500.0));
                world.step(DT);
            }
            let listed: Vec<_> =
                world.state.pairs.pool.iter().map(|(_, pair)| pair.parts).collect();
            let pairs: BTreeSet<_> = listed.iter().copied().collect();
            assert_eq!(pairs.len(), listed.len(), "a pair is listed twice");
            for (i, a) in world.state.parts.iter() {
                for (j, b) in world.state.parts.iter().filter(|&(j, _)| j > i) {
                    let close = a.placed().bounds().overlaps(b.placed().bounds());
                    assert!(!close || pairs.contains(&[i, j]));
                    checked += u32::from(close);
                }
            }
            assert!(pairs.len() < 300, "all against all would be 1,770");
        }
        assert!(checked > 200);
    }
}

#[test]
fn queries_match_brute_force_right_after_any_change() {
    let (mut world, mut rng, mut found) = (weightless(), Rng::new(59), 0);
    for round in 0..1500 {
        meddle(&mut world, &mut rng);
        if round % 4 == 0 {
            world.step(DT);
        }
        let (probe, pose) =
            (random_shape(&mut rng, 60.0), Pose::new(random_point(&mut rng, 150.0), 1.0));
        let hits: Vec<_> = world
            .overlapping(&probe, pose, QueryFilter::ALL)
            .map(|hit| (hit.body, hit.collider))
            .collect();
        let shapes = || {
            world
                .bodies()
                .flat_map(|(id, body)| (0..).zip(body.colliders()).map(move |(i, s)| (id, i, s)))
        };
        let expected =
            shapes().filter(|&(id, _, shape)| overlaps(shape, world[id].pose(), &probe, pose));
        assert_eq!(hits, expected.map(|(id, index, _)| (id, index)).collect::<Vec<_>>());
        found += hits.len();

        let (from, to) = (random_point(&mut rng, 400.0), random_point(&mut rng, 400.0));
        let fractions = shapes().flat_map(|(id, _, shape)| {
            let pose = world[id].pose();
            shape.pieces().filter_map(move |convex| {
                Some(crate::geometry::Placed { convex: &convex, pose }.cast_ray(from, to - from)?.0)
            })
        });
        assert_eq!(
            world.cast_ray(from, to, QueryFilter::ALL).map(|hit| hit.fraction),
            fractions.reduce(f32::min)
        );
    }
    assert!(found > 500);
}

#[test]
fn a_ray_meets_each_kind_of_shape_on_its_surface() {
    let shapes = [
        Collider::circle(10.0),
        Collider::aabb(20.0, 6.0),
        Collider::capsule(vec2(-7.0, 0.0), vec2(7.0, 0.0), 3.0),
        Collider::capsule(vec2(0.0, -9.0), vec2(0.0, 9.0), 10.0),
        Collider::polygon(&[vec2(-10.0, -5.0), vec2(9.0, 0.0), vec2(-10.0, 5.0)]).unwrap(),
        Collider::chain(&[vec2(-10.0, -9.0), vec2(-10.0, 0.0), vec2(-10.0, 9.0)]).unwrap(),
    ];
    for shape in shapes {
        let mut world = World::new();
        let id = add(&mut world, Body::fixed(shape).at(vec2(1000.0, 0.0)).with_owner(4));
        let hit = world.cast_ray(Vec2::ZERO, vec2(2000.0, 0.0), QueryFilter::SOLID).unwrap();
        assert_eq!((hit.body, hit.owner, hit.normal), (id, 4, Vec2::NEG_X));
        assert!(hit.point.abs_diff_eq(vec2(990.0, 0.0), 1e-3));
        assert_near(hit.fraction, 0.495, 1e-6);
        for (from, to) in [(0.0, 989.0), (1000.0, 2000.0), (0.0, 0.0)] {
            assert_eq!(world.cast_ray(vec2(from, 0.0), vec2(to, 0.0), QueryFilter::SOLID), None);
        }
    }
}

#[test]
fn a_cast_shape_stops_where_it_would_first_overlap() {
    let (mut rng, mut hits) = (Rng::new(8), 0);
    for _ in 0..2000 {
        let (mut world, target, moving) =
            (World::new(), random_shape(&mut rng, 60.0), random_shape(&mut rng, 30.0));
        let id = add(&mut world, Body::fixed(target.clone()).with_rotation(rng.range(0.0..7.0)));
        let from = Pose::new(vec2(-150.0, rng.range(-40.0..40.0)), rng.range(0.0..7.0));
        let travel = vec2(300.0, rng.range(-80.0..80.0));
        let depth = |fraction: f32| {
            let overlap = crate::intersect(
                &target,
                world[id].pose(),
                &moving,
                from.shifted(travel * fraction),
            );
            overlap.map_or(0.0, |it| it.depth)
        };
        let hit = world.cast_collider(&moving, from, travel, QueryFilter::SOLID);
        let free = hit.map_or(1.0, |hit| hit.fraction);
        assert!((0..=50u8).all(|i| depth(free * f32::from(i) / 50.0) < 0.04));
        if let Some(hit) = hit {
            let pushed = from.shifted(travel * free - hit.normal * 0.1);
            assert!(overlaps(&target, world[id].pose(), &moving, pushed));
            hits += 1;
        }
    }
    assert!(hits > 500);
}

#[test]
fn filters_choose_by_layer_sensor_and_body() {
    let (mut world, floor) = with_floor();
    let zone = add(&mut world, block(-50.0, -50.0, 100.0, 100.0).sensor());
    let foe = add(&mut world, ball(0.0, 0.0).with_layers(4, 0));
    let at =
        |filter| world.at_point(vec2(1.0, 1.0), filter).map(|hit| hit.body).collect::<Vec<_>>();
    assert_eq!(at(QueryFilter::ALL), [floor, zone, foe]);
    assert_eq!(at(QueryFilter::SOLID), [floor, foe]);
    assert_eq!(at(QueryFilter::ALL.on_layers(4)), [foe]);
    assert_eq!(at(QueryFilter::SOLID.except(floor)), [foe]);
    let corner = Rect::new(6.0, -20.0, 14.0, 14.0);
    assert_eq!(
        world.in_area(corner, QueryFilter::SOLID).count(),
        0,
        "only the ball's bounds reach it"
    );
    for QueryHit { body, .. } in world.in_area(corner.grown(1.0), QueryFilter::SOLID) {
        world.remove(body);
    }
    assert!(!world.contains(foe));
}

#[test]
fn a_query_sees_a_move_made_earlier_in_the_tick() {
    let mut world = World::new();
    let [a, b] = [0.0, 100.0].map(|x| add(&mut world, ball(x, 0.0)));
    let at = |world: &World, x: f32| {
        world.at_point(vec2(x, 0.0), QueryFilter::SOLID).next().map(|hit| hit.body)
    };
    world[a].set_position(vec2(900.0, 0.0));
    assert_eq!((at(&world, 0.0), at(&world, 900.0)), (None, Some(a)));
    world[b].set_colliders([Collider::circle(50.0)]);
    assert_eq!((at(&world, 140.0), at(&world, 900.0)), (Some(b), Some(a)));
}

#[test]
fn a_blast_moves_each_dynamic_body_once_by_its_distance_and_not_its_mass() {
    let mut world = weightless();
    let mut put = |body: Body, x: f32| world.add(body.at(vec2(x, 0.0))).unwrap();
    let dot = || Body::new(Collider::circle(4.0));
    let mut twins = dot();
    twins.set_colliders([Collider::circle(4.0), Collider::circle(6.0)]);
    let bodies = [
        put(dot().with_mass(1.0), 25.0),
        put(twins, -50.0),
        put(dot(), 102.0),
        put(Body::fixed(Collider::circle(4.0)), 10.0),
        put(dot(), 75.0),
    ];
    world.blast(Vec2::ZERO, 400.0, f32::NAN, QueryFilter::SOLID);
    world.blast(Vec2::ZERO, 400.0, 100.0, QueryFilter::SOLID.except(bodies[4]));
    assert_eq!(bodies.map(|id| world[id].velocity().x.round()), [300.0, -200.0, 0.0, 0.0, 0.0]);
    world.blast(Vec2::ZERO, 50.0, f32::INFINITY, QueryFilter::SOLID);
    assert_eq!(world[bodies[2]].velocity().x.round(), 50.0);
}
