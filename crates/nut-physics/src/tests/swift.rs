//! What moves far within one step: flippers, ricochets, and pushers on a faster clock.

use nut_math::{Vec2, vec2};

use crate::{Body, BodyId, Character, Collider, ContactPhase, Joint, PhysicsMaterial, World};

const DT: f32 = 1.0 / 60.0;

fn weightless() -> World {
    let mut world = World::new();
    world.set_gravity(Vec2::ZERO).unwrap();
    world
}

/// Swings a flipper that reaches 71 px, and says whether it hit a ball whose edge is `gap` beyond that.
fn is_batted(is_motored: bool, gap: f32, y: f32, speed: f32) -> bool {
    let mut world = weightless();
    let blade = Collider::capsule(Vec2::ZERO, vec2(66.0, 0.0), 5.0);
    if is_motored {
        let post = world.add(Body::fixed(Collider::circle(1.0))).unwrap();
        let flipper = world.add(Body::new(blade).with_rotation(0.5)).unwrap();
        world.add_joint(Joint::revolute(post, flipper, Vec2::ZERO).with_motor(-18.0)).unwrap();
    } else {
        world.add(Body::kinematic(blade).with_rotation(1.0).with_angular_velocity(-18.0)).unwrap();
    }
    let ball = Body::new(Collider::circle(10.0)).at(vec2(81.0 + gap, y));
    let ball = world.add(ball.with_velocity(vec2(0.0, speed))).unwrap();
    (0..7).for_each(|_| world.step(DT));
    world[ball].velocity().distance(vec2(0.0, speed)) > 1.0
}

#[test]
fn a_flipper_hits_all_that_it_reaches_and_nothing_beyond() {
    for is_motored in [false, true] {
        for y in (-70..10).map(|y| y as f32) {
            for (gap, speed) in [(3.0, 0.0), (3.0, 300.0), (3.0, 700.0), (8.0, 700.0)] {
                assert!(!is_batted(is_motored, gap, y, speed), "{is_motored}: {gap} {y} {speed}");
            }
        }
        for y in (-20..10).map(|y| y as f32) {
            assert!(is_batted(is_motored, -6.0, y, 0.0), "{is_motored}: {y}");
        }
    }
}

#[test]
fn a_sensor_that_is_crossed_on_the_way_to_a_bounce_is_reported() {
    for (sensor_at, crossings) in [(60.0, 1), (120.0, 0)] {
        let mut world = weightless();
        world.add(Body::fixed(Collider::aabb(1.0, 200.0)).at(vec2(100.0, 0.0))).unwrap();
        let sensor = Body::fixed(Collider::aabb(1.0, 200.0)).at(vec2(sensor_at, 0.0)).sensor();
        let sensor = world.add(sensor).unwrap();
        let ball = Body::new(Collider::circle(2.0)).with_velocity(vec2(10_000.0, 0.0));
        let ball =
            world.add(ball.with_material(PhysicsMaterial::METAL.with_restitution(1.0))).unwrap();
        world.step(DT);
        assert!(world[ball].position().x < 58.0 && world[ball].velocity().x < 0.0);
        let phases: Vec<_> = world.contacts_of(sensor).map(|contact| contact.phase).collect();
        assert_eq!(phases, [ContactPhase::Begin, ContactPhase::End].repeat(crossings));
    }
}

fn row_of_slowed_crates(world: &mut World, scale: f32) -> [BodyId; 3] {
    let dead = PhysicsMaterial::WOOD.with_restitution(0.0);
    let one = Body::new(Collider::aabb(16.0, 16.0)).with_material(dead).with_time_scale(scale);
    [20.0, 37.0, 54.0].map(|x| world.add(one.clone().at(vec2(x, 0.0))).unwrap())
}

#[test]
fn slowed_bodies_that_a_kinematic_one_pushes_get_its_speed_and_no_more() {
    for scale in [0.5, 0.1, 0.01] {
        let mut world = weightless();
        let crates = row_of_slowed_crates(&mut world, scale);
        let blade = Body::kinematic(Collider::aabb(8.0, 60.0)).with_velocity(vec2(100.0, 0.0));
        let blade =
            world.add(blade.with_material(PhysicsMaterial::WOOD.with_restitution(0.0))).unwrap();
        for _ in 0..120 {
            world.step(DT);
            let speeds = crates.map(|id| world[id].velocity().length());
            assert!(speeds.iter().all(|&speed| speed < 105.0), "{speeds:?} at {scale}");
        }
        let lead = world[crates[0]].position().x - world[blade].position().x;
        assert!((11.0..14.0).contains(&lead), "{lead} at {scale}");
        assert!(world[crates[2]].velocity().x > 95.0);
    }
}

#[test]
fn slowed_bodies_that_a_character_leans_on_get_its_speed_and_no_more() {
    let mut world = weightless();
    let crates = row_of_slowed_crates(&mut world, 0.1);
    let hero = world.add(Body::character(Collider::aabb(12.0, 24.0), Character::TOP_DOWN)).unwrap();
    for _ in 0..180 {
        world[hero].set_velocity(vec2(100.0, 0.0));
        world.step(DT);
    }
    let speeds = crates.map(|id| world[id].velocity().x);
    assert!(speeds.iter().all(|speed| (20.0..105.0).contains(speed)), "{speeds:?}");
}
