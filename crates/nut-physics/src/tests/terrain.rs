use nut_math::{Rng, Vec2, exact, vec2};

use super::{DT, ICE, add, assert_near, ball, block, crate_at, run, weightless, with_floor};
use crate::{Body, Collider, World};

/// 200 tiles in a row from the origin along `along`, with their faces looking along `out`: as
/// bodies, as shapes of one body, as polygons, and as a chain.
pub(super) fn tiled(along: Vec2, out: Vec2) -> [World; 4] {
    let centers = || (0..200u8).map(move |i| along * (8.0 + 16.0 * f32::from(i)) - out * 8.0);
    let square = [vec2(-8.0, -8.0), vec2(8.0, -8.0), vec2(8.0, 8.0), vec2(-8.0, 8.0)];
    let tile = Collider::aabb(16.0, 16.0);
    let line: Vec<_> = (0..=200u8).map(|i| along * 16.0 * f32::from(i)).collect();
    let mut shapes = centers().map(|center| tile.clone().at(center));
    let layouts: [Vec<Body>; 4] = [
        centers().map(|center| Body::fixed(tile.clone()).at(center)).collect(),
        vec![Body::fixed(shapes.next().unwrap()).with_colliders(shapes)],
        centers()
            .map(|center| Body::fixed(Collider::polygon(&square).unwrap()).at(center))
            .collect(),
        vec![Body::fixed(Collider::chain(&line).unwrap())],
    ];
    layouts.map(|bodies| {
        let mut world = World::new();
        world.set_gravity(-out * 980.0).unwrap();
        bodies.into_iter().for_each(|body| _ = add(&mut world, body));
        world
    })
}

#[test]
fn bodies_cross_two_hundred_flush_tiles_without_a_snag_or_a_hop() {
    let upright = Collider::capsule(vec2(-0.5, 0.0), vec2(0.5, 0.0), 6.5);
    let shapes =
        [Collider::aabb(14.0, 14.0), Collider::rect(14.0, 14.0), Collider::circle(7.0), upright];
    for (along, out) in [(Vec2::X, Vec2::NEG_Y), (Vec2::Y, Vec2::X)] {
        for (layout, level) in tiled(along, out).into_iter().enumerate() {
            for (index, shape) in shapes.iter().enumerate() {
                for speed in [90.0, 410.0, 2500.0] {
                    let mut world = level.clone();
                    let height = shape.bounds(Vec2::ZERO).max.dot(out.abs());
                    let mut body = Body::new(shape.clone()).at(along * 12.0 + out * height);
                    body.set_rotates(index < 3);
                    let id = add(&mut world, body.with_material(ICE.with_restitution(0.5)));
                    run(&mut world, 10);
                    world[id].set_velocity(along * speed);
                    let context = format!("layout {layout}, shape {index}, speed {speed}, {along}");
                    for _ in 0..(3130.0 / speed / DT) as u32 {
                        world.step(DT);
                        let body = &world[id];
                        assert!(
                            (body.velocity() - along * speed).length() < 0.5,
                            "{context}: {body:?}"
                        );
                        assert!((body.position().dot(out) - height).abs() < 0.05, "{context}");
                        let sideways =
                            |hit: crate::Contact| !hit.ended() && hit.normal.dot(out) > -0.999;
                        assert!(!world.contacts_of(id).any(sideways), "{context}");
                    }
                    assert!(world[id].position().dot(along) > 3090.0, "{context}");
                }
            }
        }
    }
}

#[test]
fn a_box_pushed_over_rough_tiles_and_a_rolling_ball_do_not_trip() {
    for level in tiled(Vec2::X, Vec2::NEG_Y) {
        for (shape, spin) in
            [(Collider::rect(30.0, 14.0), 0.0), (Collider::circle(7.0), 200.0 / 7.0)]
        {
            let mut world = level.clone();
            let id =
                add(&mut world, Body::new(shape).at(vec2(20.0, -7.0)).with_angular_velocity(spin));
            for _ in 0..900 {
                world[id].set_velocity_x(200.0);
                world.step(DT);
                assert!(
                    world[id].velocity().x > 188.0 && world[id].velocity().y.abs() < 3.0,
                    "{:?}",
                    world[id]
                );
                assert_near(world[id].position().y, -7.0, 0.1);
            }
        }
    }
}

#[test]
fn a_wall_on_a_tiled_floor_still_stops_a_box() {
    for mut world in tiled(Vec2::X, Vec2::NEG_Y) {
        add(&mut world, block(320.0, -2.0, 16.0, 16.0));
        let slider = Body::new(Collider::aabb(14.0, 14.0)).at(vec2(20.0, -7.0)).with_material(ICE);
        let slider = add(&mut world, slider.with_velocity(vec2(400.0, 0.0)));
        run(&mut world, 90);
        assert_near(world[slider].position().x, 313.0, 0.1);
    }
}

#[test]
fn a_ball_runs_round_the_inside_of_a_chain_loop_and_keeps_its_speed() {
    let mut world = weightless();
    let mut ring: Vec<_> = (0..128u8)
        .map(|i| Vec2::from(exact::sin_cos(f32::from(i) * std::f32::consts::TAU / 128.0)) * 200.0)
        .collect();
    ring.push(ring[0]);
    add(&mut world, Body::fixed(Collider::chain(&ring).unwrap()));
    let ball = add(&mut world, ball(0.0, 191.9).with_velocity(vec2(600.0, 0.0)).with_material(ICE));
    let mut distance = 0.0;
    for _ in 0..120 {
        let before = world[ball].position();
        world.step(DT);
        distance += world[ball].position().distance(before);
        assert_near(world[ball].position().length(), 191.9, 0.6);
    }
    // Each of the 115 or so corners takes 1 - cos(2.8°) of the speed.
    assert!(world[ball].velocity().length() > 500.0, "{:?}", world[ball].velocity());
    assert!(distance > 1080.0, "{distance}");
}

#[test]
fn a_ball_slides_down_the_outside_of_a_chain_past_its_corner() {
    let mut world = World::new();
    let room = [vec2(0.0, -200.0), vec2(0.0, 0.0), vec2(-200.0, 0.0)];
    add(&mut world, Body::fixed(Collider::chain(&room).unwrap()));
    let ball = add(&mut world, ball(8.0, -20.0).with_material(ICE));
    run(&mut world, 30);
    assert_near(world[ball].velocity().y, 490.0, 1.0);
}

fn ledges() -> World {
    let mut world = World::new();
    add(&mut world, block(-64.0, 0.0, 64.0, 8.0).one_way());
    add(&mut world, block(0.0, 0.0, 64.0, 8.0).one_way());
    world
}

#[test]
fn a_thousand_jumps_on_the_edge_or_the_join_of_one_way_platforms_never_fall_through() {
    let mut rng = Rng::new(33);
    let boxy = || Body::new(Collider::aabb(16.0, 16.0));
    for jumper in [boxy().at(vec2(71.9, -8.0)), boxy().at(vec2(-7.99, -8.0)), ball(0.0, -8.0)] {
        let mut world = ledges();
        let id = add(&mut world, jumper);
        for _ in 0..1000 {
            world[id].set_velocity(vec2(0.0, -rng.range(20.0..300.0)));
            world.step(DT);
            while !world.contacts_of(id).any(|contact| contact.impulse > 0.0) {
                world.step(DT);
                assert!(world[id].position().y < -7.7, "{:?}", world[id].position());
            }
        }
    }
}

#[test]
fn a_one_way_platform_lets_bodies_through_from_below_and_from_the_side() {
    for shape in [Collider::rect(16.0, 16.0), Collider::circle(8.0)] {
        let mut world = ledges();
        let jumper = Body::new(shape.clone()).at(vec2(0.0, 60.0)).with_velocity(vec2(0.0, -420.0));
        let jumper = add(&mut world, jumper);
        while world[jumper].velocity().y < 0.0 {
            world.step(DT);
            assert_eq!(world.contacts().count(), 0);
        }
        run(&mut world, 60);
        assert_near(world[jumper].position().y, -8.0, 0.1);

        for y in [-7.0, 0.0, 10.0] {
            let mut world = ledges();
            let flier = Body::new(shape.clone()).at(vec2(-100.0, y)).with_gravity_scale(0.0);
            let flier = add(&mut world, flier.with_velocity(vec2(200.0, 0.0)));
            for _ in 0..60 {
                world.step(DT);
                assert_eq!(
                    (world.contacts().count(), world[flier].velocity()),
                    (0, vec2(200.0, 0.0))
                );
            }
        }
    }
}

#[test]
fn dropping_through_is_for_one_body_and_one_platform() {
    let mut world = ledges();
    add(&mut world, block(-64.0, 12.0, 128.0, 4.0).one_way());
    let [dropper, stayer] = [0.0, 40.0].map(|x| add(&mut world, crate_at(x, -16.0)));
    run(&mut world, 60);
    world[dropper].drop_through();
    run(&mut world, 60);
    assert_near(world[dropper].position().y, -4.0, 0.1);
    assert_near(world[stayer].position().y, -16.0, 0.1);

    world[dropper].set_velocity_y(-300.0);
    run(&mut world, 60);
    assert_near(world[dropper].position().y, -16.0, 0.1);
}

#[test]
fn a_kinematic_platform_wakes_lifts_and_carries_a_box() {
    let (mut world, _) = with_floor();
    let lift =
        add(&mut world, Body::kinematic(Collider::aabb(200.0, 10.0)).at(vec2(0.0, -5.0)).one_way());
    let load = add(&mut world, crate_at(0.0, -26.0));
    run(&mut world, 60);
    assert_eq!(world.stats().awake, 0);
    world[lift].set_velocity(vec2(1.0, -1.0));
    run(&mut world, 600);
    assert!(
        world[load].position().abs_diff_eq(vec2(10.0, -36.0), 0.1),
        "{}",
        world[load].position()
    );
}
