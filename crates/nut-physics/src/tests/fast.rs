use nut_math::{Rng, Vec2, exact, vec2};

use super::{DT, ELASTIC, add, assert_near, ball, block, crate_at, run, weightless};
use crate::{Body, Collider, ContactPhase, Joint, PhysicsMaterial, World};

fn bullet(velocity: Vec2) -> Body {
    Body::new(Collider::circle(1.0)).with_velocity(velocity).with_material(ELASTIC)
}

fn room(half: f32, chained: bool) -> World {
    let mut world = weightless();
    if chained {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        add(
            &mut world,
            Body::fixed(Collider::chain(&corners.map(|it| Vec2::from(it) * half)).unwrap()),
        );
    } else {
        for edge in [-half - 1.0, half] {
            add(&mut world, block(edge, -half, 1.0, 2.0 * half));
            add(&mut world, block(-half, edge, 2.0 * half, 1.0));
        }
    }
    world
}

#[test]
fn a_tiny_fast_ball_stays_inside_thin_walls_and_every_bounce_raises_an_event() {
    let mut rng = Rng::new(32);
    for round in 0..60 {
        let half = [20.0, 100.0, 400.0][round % 3];
        let mut world = room(half, round % 2 == 1);
        let heading = Vec2::from(exact::sin_cos(rng.range(0.0..7.0)));
        let ball = add(&mut world, bullet(heading * 10_000.0));
        let mut bounces = 0;
        for _ in 0..400 {
            let before = world[ball].velocity();
            world.step(DT);
            assert!(world[ball].position().abs().max_element() < half, "round {round}");
            for axis in [Vec2::X, Vec2::Y] {
                if before.dot(axis) * world[ball].velocity().dot(axis) < 0.0 {
                    bounces += 1;
                    let mut hits = world.contacts_of(ball).filter(|hit| hit.impulse > 0.0);
                    let hit = hits.find(|hit| hit.normal.dot(axis).abs() > 0.99);
                    assert!(
                        hit.is_some_and(|hit| hit.began() || half < 100.0),
                        "round {round}: {hit:?}"
                    );
                }
            }
        }
        assert!(bounces > 50);
        assert_near(world[ball].velocity().length(), 10_000.0, 100.0);
    }
}

#[test]
fn fast_spinning_boxes_stay_inside_thin_walls() {
    let mut rng = Rng::new(5);
    for round in 0..40 {
        let mut world = room(100.0, round % 2 == 1);
        let shot = Body::new(super::random_shape(&mut rng, 14.0))
            .with_material(ELASTIC.with_restitution(0.9));
        let shot = shot.with_velocity(super::random_point(&mut rng, 8000.0));
        let shot = add(&mut world, shot.with_angular_velocity(rng.range(-50.0..50.0)));
        for _ in 0..300 {
            world.step(DT);
            assert!(world[shot].position().abs().max_element() < 100.0, "round {round}");
        }
    }
}

#[test]
fn a_fast_crossing_of_a_sensor_begins_and_ends_in_one_step() {
    let mut world = weightless();
    let line = add(&mut world, block(80.0, -50.0, 1.0, 100.0).sensor());
    let ball = add(&mut world, bullet(vec2(10_000.0, 0.0)));
    world.step(DT);
    let phases: Vec<_> =
        world.contacts_of(line).map(|event| (event.phase, event.other, event.is_sensor)).collect();
    assert_eq!(phases, [(ContactPhase::Begin, ball, true), (ContactPhase::End, ball, true)]);
    assert_eq!(world[ball].velocity().x, 10_000.0);
    world.step(DT);
    assert_eq!(world.contacts().count(), 0);
}

#[test]
fn two_fast_bodies_meet_head_on() {
    let mut world = weightless();
    let left = add(&mut world, bullet(vec2(10_000.0, 0.0)).at(vec2(-217.0, 0.0)));
    let right = add(&mut world, bullet(vec2(-10_000.0, 0.0)).at(vec2(230.0, 0.0)));
    run(&mut world, 3);
    assert_near(world[left].velocity().x, -10_000.0, 10.0);
    assert_near(world[right].velocity().x, 10_000.0, 10.0);
}

#[test]
fn a_fast_body_that_only_passes_close_is_left_alone() {
    let mut world = weightless();
    add(&mut world, Body::fixed(Collider::circle(20.0)).at(vec2(100.0, 22.0)));
    add(&mut world, crate_at(300.0, -18.0));
    let ball = add(&mut world, bullet(vec2(10_000.0, 0.0)));
    run(&mut world, 4);
    assert_eq!(world[ball].velocity(), vec2(10_000.0, 0.0));
}

#[test]
fn a_ricochet_hits_a_resting_body_that_was_not_on_its_first_path() {
    let mut world = weightless();
    add(&mut world, block(10.0, -50.0, 1.0, 100.0));
    let target = add(&mut world, ball(-40.0, 0.0));
    let ball = add(&mut world, bullet(vec2(10_000.0, 0.0)));
    run(&mut world, 2);
    assert!(world[target].velocity().x < -100.0 && world[ball].position().x > -40.0);
}

#[test]
fn a_flipper_never_swings_through_the_ball() {
    let mut rng = Rng::new(4);
    for round in 0..300 {
        let mut world = World::new();
        let table = add(&mut world, Body::fixed(Collider::circle(1.0)).at(vec2(-100.0, 0.0)));
        let bat = Body::new(Collider::capsule(Vec2::ZERO, vec2(90.0, 0.0), 5.0)).with_mass(4000.0);
        let flipper = add(&mut world, bat);
        let hinge = Joint::revolute(table, flipper, Vec2::ZERO).with_limits(-0.9, 0.0);
        let hinge = world.add_joint(hinge.with_motor(10.0)).unwrap();
        let falling = ball(rng.range(25.0..60.0), -rng.range(14.0..70.0));
        let ball = add(&mut world, falling.with_velocity(vec2(0.0, rng.range(0.0..2500.0))));
        run(&mut world, rng.range(0..4) as u32);
        world[hinge].set_motor(-35.0);
        for _ in 0..6 {
            world.step(DT);
            let seen = world[flipper].pose().to_local(world[ball].position());
            assert!(seen.y < -6.0 || seen.x > 85.0, "round {round}: {seen}");
        }
    }
}

#[test]
fn a_pinball_never_leaves_its_table_in_a_hundred_thousand_ticks_of_random_play() {
    let (mut world, mut rng) = (World::new(), Rng::new(2));
    let arch = (0..=24u8).map(|i| {
        Vec2::from(exact::sin_cos((f32::from(i) * 7.5 - 90.0).to_radians())) * vec2(160.0, -160.0)
    });
    let mut rim =
        vec![vec2(0.0, 480.0), vec2(-70.0, 470.0), vec2(-85.0, 385.0), vec2(-160.0, 330.0)];
    rim.extend(arch.chain([vec2(160.0, 330.0), vec2(85.0, 385.0), vec2(70.0, 470.0), rim[0]]));
    let table = add(&mut world, Body::fixed(Collider::chain(&rim).unwrap()));
    for (x, y, bounce) in
        [(-60.0, 0.0, 1.6), (50.0, -30.0, 1.3), (0.0, 80.0, 0.9), (135.0, 150.0, 2.0)]
    {
        let bumper = Body::fixed(Collider::circle(20.0)).at(vec2(x, y));
        add(&mut world, bumper.with_material(ELASTIC.with_restitution(bounce)));
    }
    let hinges = [1.0, -1.0].map(|side| {
        let (pivot, bat) =
            (vec2(-80.0 * side, 392.0), Collider::capsule(Vec2::ZERO, vec2(62.0 * side, 0.0), 8.0));
        let flipper =
            add(&mut world, Body::new(bat).at(pivot).with_material(PhysicsMaterial::METAL));
        (
            world.add_joint(Joint::revolute(table, flipper, pivot).with_limits(-0.5, 0.5)).unwrap(),
            side,
        )
    });
    let ball = add(
        &mut world,
        ball(-20.0, -100.0).with_material(PhysicsMaterial::WOOD.with_restitution(0.4)),
    );
    let mut flips = 0;
    for tick in 0..100_000 {
        for (hinge, side) in hinges {
            if rng.range(0..12) == 0 {
                world[hinge].set_motor(side * [-30.0, 15.0][rng.range(0..2) as usize]);
            }
        }
        if tick % 200 == 0 {
            world[ball].set_velocity(super::random_point(&mut rng, 4000.0));
        }
        world.step(DT);
        let at = world[ball].position();
        let crosses = |edge: &&[Vec2]| {
            (edge[0].y > at.y) != (edge[1].y > at.y)
                && (edge[1] - edge[0]).perp_dot(at - edge[0]) * (edge[1].y - edge[0].y) > 0.0
        };
        assert_eq!(rim.windows(2).filter(crosses).count() % 2, 1, "out at {at} in tick {tick}");
        flips += world
            .contacts_of(ball)
            .filter(|hit| hit.began() && world[hit.other].mass() > 0.0)
            .count();
        if at.y > 450.0 {
            world[ball].set_position(vec2(rng.range(-50.0..50.0), -100.0));
        }
    }
    assert!(flips > 500);
}

#[test]
fn a_swinging_bat_hits_only_what_its_tip_can_reach() {
    for is_hinged in [false, true] {
        for (gap, speed) in [(-4.0, 0.0), (1.5, 0.0), (5.0, 0.0), (1.5, 700.0), (9.0, 700.0)] {
            let mut world = weightless();
            let shape = Collider::capsule(Vec2::ZERO, vec2(66.0, 0.0), 5.0);
            let bat = if is_hinged { Body::new(shape) } else { Body::kinematic(shape) };
            let bat = add(&mut world, bat);
            world[bat].set_rotation(1.0);
            if is_hinged {
                let table = add(&mut world, block(-200.0, 0.0, 1.0, 1.0));
                world.add_joint(Joint::revolute(table, bat, Vec2::ZERO).with_motor(-18.0)).unwrap();
            } else {
                world[bat].set_angular_velocity(-18.0);
            }
            let velocity = vec2(0.0, speed);
            let target = ball(71.0 + 8.0 + gap, 10.0 - speed * 3.0 * DT).with_velocity(velocity);
            let target = add(&mut world, target);
            run(&mut world, 10);
            assert_eq!(
                world[target].velocity() != velocity,
                gap < 0.0,
                "{is_hinged} {gap} {speed}"
            );
        }
    }
}
