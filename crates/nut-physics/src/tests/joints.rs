use nut_math::{Vec2, vec2};

use super::{DT, G, add, assert_near, ball, run, weightless};
use crate::{Body, BodyId, Collider, Joint, JointId, World};

/// A bar of mass 1, 100 long, hinged at its left end to a post that it overlaps.
fn hinged(world: &mut World, set_up: impl FnOnce(Joint) -> Joint) -> (BodyId, JointId) {
    let post = add(world, Body::fixed(Collider::circle(6.0)));
    let bar = add(world, Body::new(Collider::rect(100.0, 10.0)).at(vec2(50.0, 0.0)).with_mass(1.0));
    (bar, world.add_joint(set_up(Joint::revolute(post, bar, Vec2::ZERO))).unwrap())
}

#[test]
fn a_flipper_snaps_between_its_limits_and_keeps_its_pivot() {
    let mut world = World::new();
    let (bar, hinge) = hinged(&mut world, |joint| joint.with_limits(-0.5, 0.5));
    for (speed, limit) in [(30.0, 0.5), (-30.0, -0.5), (30.0, 0.5)] {
        world[hinge].set_motor(speed);
        for step in 0..90 {
            world.step(DT);
            let ([a, b], angle) =
                (world.joint_anchors(hinge).unwrap(), world.joint_angle(hinge).unwrap());
            assert!(a.distance(b) < 1.0 && angle.abs() < 0.52, "{a} {b} {angle}");
            assert!(step < 4 || (angle - limit).abs() < 0.005, "{angle} at step {step}");
        }
        assert!(!world.is_awake(bar));
    }
}

#[test]
fn a_limit_holds_a_falling_bar() {
    let mut world = World::new();
    let (_, hinge) = hinged(&mut world, |joint| joint.with_limits(-1.0, 0.7));
    run(&mut world, 120);
    assert_near(world.joint_angle(hinge).unwrap(), 0.7, 0.002);
}

#[test]
fn a_motor_reaches_its_speed_and_is_only_as_strong_as_its_torque() {
    let mut world = weightless();
    let (bar, _) = hinged(&mut world, |joint| joint.with_motor(3.0));
    run(&mut world, 200);
    assert_near(world[bar].angular_velocity(), 3.0, 0.001);

    for (share, holds) in [(1.05, true), (0.95, false)] {
        let mut world = World::new();
        let (bar, _) =
            hinged(&mut world, |joint| joint.with_motor(0.0).with_max_torque(share * G * 50.0));
        run(&mut world, 30);
        assert_eq!(world[bar].rotation() < 0.005, holds, "{}", world[bar].rotation());
    }
}

#[test]
fn a_damped_spring_hangs_where_gravity_stretches_it() {
    let mut world = World::new();
    let hook = add(&mut world, Body::fixed(Collider::circle(1.0)));
    let bob = add(&mut world, ball(0.0, 100.0));
    world
        .add_joint(Joint::distance(hook, bob, Vec2::ZERO, vec2(0.0, 100.0)).with_spring(1.0, 1.0))
        .unwrap();
    run(&mut world, 240);
    assert_near(
        world[bob].position().y,
        100.0 + G / std::f32::consts::TAU / std::f32::consts::TAU,
        0.1,
    );
}

#[test]
fn a_swinging_chain_holds_together_and_falls_when_its_hook_goes() {
    let mut world = World::new();
    let hook = add(&mut world, Body::fixed(Collider::circle(1.0)));
    let last = (0..20u8).fold(hook, |previous, index| {
        let start = vec2(f32::from(index) * 20.0, 0.0);
        let link = add(
            &mut world,
            Body::new(Collider::capsule(Vec2::ZERO, vec2(20.0, 0.0), 3.0)).at(start),
        );
        world.add_joint(Joint::revolute(previous, link, start)).unwrap();
        link
    });
    for _ in 0..600 {
        world.step(DT);
        assert!(world[last].position().length() < 395.0);
    }
    world.remove(hook);
    run(&mut world, 90);
    assert!(world.joints().count() == 19 && world[last].position().y > 800.0);
}

#[test]
fn joined_bodies_collide_only_if_asked_or_once_the_joint_is_gone() {
    for colliding in [false, true] {
        let mut world = weightless();
        let [a, b] = [0.0, 10.0].map(|x| add(&mut world, ball(x, 0.0)));
        let joint = Joint::distance(a, b, Vec2::ZERO, Vec2::ZERO);
        let joint = world.add_joint(if colliding { joint.colliding() } else { joint }).unwrap();
        world.step(DT);
        assert_eq!(world.stats().contacts, usize::from(colliding));
        assert!(world.remove_joint(joint).is_some() && world.joint(joint).is_none());
        world.step(DT);
        assert_eq!(world.stats().contacts, 1);
    }
}
