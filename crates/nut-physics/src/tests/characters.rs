use nut_math::{Rng, Vec2, exact, vec2};

use super::terrain::tiled;
use super::{DT, add, assert_near, block, crate_at, run, with_floor};
use crate::{Body, BodyId, Character, Collider, World};

/// Both are 12 wide and 24 tall, with their position at their feet.
fn heroes(x: f32, y: f32) -> [Body; 2] {
    let capsule = Collider::capsule(vec2(0.0, -6.0), vec2(0.0, -18.0), 6.0);
    [Collider::aabb(12.0, 24.0).at(vec2(0.0, -12.0)), capsule]
        .map(|shape| Body::character(shape, Character::PLATFORMER).at(vec2(x, y)))
}

fn for_each_hero(level: &World, at: Vec2, test: impl Fn(&mut World, BodyId)) {
    for hero in heroes(at.x, at.y) {
        let mut world = level.clone();
        let hero = add(&mut world, hero);
        test(&mut world, hero);
    }
}

fn walk(world: &mut World, hero: BodyId, speed: f32, steps: u32) {
    for _ in 0..steps {
        world[hero].set_velocity_x(speed);
        world.step(DT);
        assert!(world[hero].ground().is_some(), "in the air at {}", world[hero].position());
    }
}

fn hill(degrees: f32) -> World {
    let (mut world, _) = with_floor();
    let top = -100.0 * exact::tan(degrees.to_radians());
    let outline = [vec2(50.0, 0.0), vec2(150.0, top), vec2(200.0, top), vec2(300.0, 0.0)];
    add(&mut world, Body::fixed(Collider::polygon(&outline).unwrap()));
    world
}

#[test]
fn a_character_lands_exactly_jumps_and_bumps_its_head() {
    let (mut level, floor) = with_floor();
    let roof = add(&mut level, block(-50.0, -70.0, 100.0, 10.0).with_owner(9));
    for_each_hero(&level, vec2(0.0, -20.0), |world, hero| {
        world.step(DT);
        assert!(world[hero].ground().is_none());
        run(world, 30);
        let ground = world[hero].ground().unwrap();
        assert_eq!(
            (ground.body, ground.normal, world[hero].velocity()),
            (floor, Vec2::NEG_Y, Vec2::ZERO)
        );
        assert_near(world[hero].position().y, 0.0, 1e-3);
        assert_eq!(world.contacts_of(hero).next().unwrap().other, floor);

        world[hero].set_velocity_y(-600.0);
        run(world, 4);
        assert_eq!(world[hero].ceiling().map(|it| (it.body, it.owner)), Some((roof, 9)));
        assert_eq!((world[hero].ground(), world[hero].velocity().y), (None, 0.0));
    });
}

#[test]
fn a_character_crosses_flush_tiles_and_slides_down_a_tiled_wall() {
    for level in tiled(Vec2::X, Vec2::NEG_Y) {
        for_each_hero(&level, vec2(10.0, 0.0), |world, hero| {
            for step in 1..=950u16 {
                walk(world, hero, 200.0, 1);
                assert!(
                    world[hero]
                        .position()
                        .abs_diff_eq(vec2(10.0 + f32::from(step) / 0.3, 0.0), 0.06)
                );
                assert!(world[hero].wall().is_none());
            }
        });
    }
    for mut level in tiled(Vec2::Y, Vec2::X) {
        level.set_gravity(vec2(0.0, 200.0)).unwrap();
        for_each_hero(&level, vec2(6.0, 30.0), |world, hero| {
            for step in 1..=330u16 {
                world[hero].set_velocity_x(-100.0);
                world.step(DT);
                assert!(world[hero].wall().is_some_and(|wall| wall.normal.x > 0.99));
                assert_near(world[hero].velocity().y, 200.0 * DT * f32::from(step), 0.1);
            }
        });
    }
}

#[test]
fn a_character_fits_a_gap_of_exactly_its_size() {
    let (mut level, _) = with_floor();
    add(&mut level, block(30.0, -40.0, 100.0, 16.0));
    for_each_hero(&level, Vec2::ZERO, |world, hero| {
        walk(world, hero, 120.0, 90);
        assert_near(world[hero].position().x, 180.0, 0.1);
    });
}

#[test]
fn a_character_stays_on_the_ground_over_a_hill_and_stands_still_on_it() {
    for degrees in [10.0, 30.0, 45.0] {
        for_each_hero(&hill(degrees), Vec2::ZERO, |world, hero| {
            walk(world, hero, 240.0, 25);
            walk(world, hero, 0.0, 1);
            let stop = world[hero].position();
            assert!(stop.y < -5.0);
            walk(world, hero, 0.0, 200);
            assert_eq!(world[hero].position(), stop);
            walk(world, hero, 240.0, 90);
            assert!(world[hero].position().x > 320.0);
        });
    }
}

#[test]
fn a_steep_slope_is_a_wall_that_a_character_slides_off() {
    for_each_hero(&hill(60.0), Vec2::ZERO, |world, hero| {
        walk(world, hero, 120.0, 90);
        assert!(world[hero].wall().is_some() && world[hero].position().y > -0.5);
        world[hero].set_position(vec2(100.0, -110.0));
        run(world, 90);
        assert_near(world[hero].position().y, 0.0, 0.01);
    });
}

#[test]
fn a_character_climbs_low_steps_and_is_stopped_by_a_high_one() {
    let (mut level, _) = with_floor();
    for (x, height) in [(20.0, 4.0), (50.0, 7.0), (80.0, 11.0), (110.0, 16.0)] {
        add(&mut level, block(x, -height, 200.0, height));
    }
    for speed in [20.0, 120.0, 400.0] {
        for_each_hero(&level, Vec2::ZERO, |world, hero| {
            walk(world, hero, speed, 400);
            assert!(
                world[hero].position().abs_diff_eq(vec2(104.0, -11.0), 0.2),
                "{}",
                world[hero].position()
            );
            assert_eq!(world[hero].velocity().x.round(), 0.0);
            walk(world, hero, -speed, 400);
            assert_near(world[hero].position().y, 0.0, 0.01);
        });
    }
}

#[test]
fn a_still_rider_stays_grounded_and_does_not_drift_over_a_hundred_reversals() {
    for one_way in [false, true] {
        for velocity in [vec2(137.0, 0.0), vec2(0.0, 411.0), vec2(-93.0, -170.0)] {
            let mut level = World::new();
            let mut lift = Body::kinematic(Collider::aabb(64.0, 4.0)).at(vec2(1234.5, 777.0));
            lift.set_one_way(one_way);
            let lift = add(&mut level, lift);
            for_each_hero(&level, vec2(1250.3, 775.0), |world, hero| {
                world.step(DT);
                let seat = world[hero].position() - world[lift].position();
                for reversal in 0..100 {
                    world[lift].set_velocity(if reversal % 2 == 0 { velocity } else { -velocity });
                    for _ in 0..23 {
                        world.step(DT);
                        assert_eq!(world[hero].ground().map(|ground| ground.body), Some(lift));
                        assert!(
                            (world[hero].position() - world[lift].position()).distance(seat) < 0.01
                        );
                    }
                }
            });
        }
    }
}

#[test]
fn a_rising_one_way_lift_picks_a_character_up_and_a_moving_wall_pushes_it() {
    let (mut level, _) = with_floor();
    let lift = Body::kinematic(Collider::aabb(40.0, 2.0)).at(vec2(0.0, 23.0)).one_way();
    let lift = add(&mut level, lift.with_velocity(vec2(0.0, -600.0)));
    add(
        &mut level,
        Body::kinematic(Collider::aabb(20.0, 80.0))
            .at(vec2(180.0, -40.0))
            .with_velocity(Vec2::X * 120.0),
    );
    for_each_hero(&level, Vec2::ZERO, |world, hero| {
        run(world, 30);
        assert_near(world[hero].position().y, world[lift].position().y - 1.0, 0.01);
    });
    for_each_hero(&level, vec2(220.0, 0.0), |world, hero| {
        run(world, 60);
        assert_near(world[hero].position().x, 316.0, 0.05);
    });
}

#[test]
fn a_character_jumps_up_through_lands_on_and_drops_through_one_way_platforms() {
    let (mut level, floor) = with_floor();
    for x in [-64.0, 0.0] {
        add(&mut level, block(x, -20.0, 64.0, 8.0).one_way());
    }
    for_each_hero(&level, vec2(-100.0, 0.0), |world, hero| {
        walk(world, hero, 100.0, 60);
        assert_near(world[hero].position().x, 0.0, 0.01);
        for (jump, lands_at) in [(-190.0, 0.0), (-300.0, -20.0)] {
            world[hero].set_velocity(vec2(0.0, jump));
            while world[hero].velocity().y < 0.0 {
                world.step(DT);
                assert!(world[hero].ground().is_none() && world[hero].ceiling().is_none());
                assert_eq!(world.contacts().filter(|event| !event.ended()).count(), 0);
            }
            run(world, 40);
            assert_near(world[hero].position().y, lands_at, 0.01);
        }
        world[hero].drop_through();
        run(world, 30);
        assert_eq!(world[hero].ground().unwrap().body, floor);
    });
}

#[test]
fn a_thousand_character_jumps_on_an_edge_or_a_join_never_fall_through() {
    let (mut world, mut rng) = (World::new(), Rng::new(3));
    for x in [-64.0, 0.0] {
        add(&mut world, block(x, 0.0, 64.0, 8.0).one_way());
    }
    for x in [69.8, 0.0] {
        let [hero, _] = heroes(x, 0.0);
        let hero = add(&mut world, hero);
        for _ in 0..1000 {
            world[hero].set_velocity_y(-rng.range(10.0..300.0));
            world.step(DT);
            while world[hero].ground().is_none() {
                world.step(DT);
                assert!(world[hero].position().y < 0.1);
            }
        }
    }
}

#[test]
fn a_character_shoves_a_crate_but_not_through_a_wall_and_can_stand_on_it() {
    let (mut level, _) = with_floor();
    add(&mut level, block(150.0, -100.0, 20.0, 100.0));
    let load = add(&mut level, crate_at(50.0, -16.0).with_mass(300.0));
    run(&mut level, 60);
    for_each_hero(&level, Vec2::ZERO, |world, hero| {
        walk(world, hero, 100.0, 240);
        assert_near(world[load].position().x, 134.0, 0.5);
        assert_near(world[hero].position().x, 112.0, 1.0);
        assert!(world.contacts_of(hero).any(|contact| contact.other == load));

        world[hero].set_position(vec2(134.0, -50.0));
        run(world, 60);
        assert_eq!(world[hero].ground().unwrap().body, load);
    });
}

#[test]
fn a_top_down_character_slides_along_walls_and_enters_sensors() {
    let mut world = World::new();
    add(&mut world, block(20.0, -500.0, 10.0, 1000.0));
    let coin = add(&mut world, block(0.0, -62.0, 20.0, 4.0).sensor());
    let hero = add(&mut world, Body::character(Collider::circle(6.0), Character::TOP_DOWN));
    for _ in 0..60 {
        world[hero].set_velocity(vec2(60.0, -60.0));
        world.step(DT);
    }
    assert!(world[hero].position().abs_diff_eq(vec2(14.0, -60.0), 0.01));
    assert!(world[hero].wall().is_some() && world[hero].ground().is_none());
    assert!(world.contacts_of(hero).any(|contact| contact.other == coin && contact.is_sensor));
}

#[test]
fn a_character_can_be_given_other_settings() {
    let mut world = World::new();
    let hero = world.add(Body::character(Collider::circle(8.0), Character::PLATFORMER)).unwrap();
    world[hero].set_character(Character::TOP_DOWN);
    assert_eq!(world[hero].walker().unwrap().settings, Character::TOP_DOWN);
}
