use nut_math::{Vec2, exact, vec2};

use super::{
    DT, add, assert_near, ball, block, crate_at, random_shape, run, weightless, with_floor,
};
use crate::{Body, BodyKind, Collider, QueryFilter, World};

#[test]
fn an_impulse_acts_at_once_and_a_force_gathers_until_the_step() {
    let mut world = weightless();
    let id = add(&mut world, ball(0.0, 0.0).with_mass(2.0));
    world[id].apply_impulse(vec2(10.0, 0.0));
    assert_eq!(world[id].velocity(), vec2(5.0, 0.0));
    world[id].apply_force(vec2(0.0, 40.0));
    world[id].apply_force_at(vec2(0.0, 80.0), vec2(4.0, 0.0));
    assert_eq!((world[id].force(), world[id].torque()), (vec2(0.0, 120.0), 320.0));
    assert_eq!(world[id].velocity().y, 0.0);
    run(&mut world, 2);
    assert_near(world[id].velocity().y, 1.0, 1e-5);
    assert_near(world[id].angular_velocity(), 320.0 / 64.0 * DT, 1e-5);
    assert_eq!((world[id].force(), world[id].torque()), (Vec2::ZERO, 0.0));
}

#[test]
fn acceleration_gravity_scale_and_damping_shape_the_velocity() {
    let mut world = World::new();
    let rocket = add(&mut world, ball(0.0, 0.0).with_gravity_scale(-0.5));
    world[rocket].set_acceleration(vec2(30.0, 0.0));
    let damped = ball(500.0, 0.0).with_gravity_scale(0.0).with_damping(1.0, 2.0);
    let damped =
        add(&mut world, damped.with_velocity(vec2(100.0, 0.0)).with_angular_velocity(10.0));
    run(&mut world, 60);
    assert!(world[rocket].velocity().abs_diff_eq(vec2(30.0, -490.0), 0.01));
    assert_near(world[damped].velocity().x, 100.0 * exact::exp(-1.0), 0.1);
    assert_near(world[damped].angular_velocity(), 10.0 * exact::exp(-2.0), 0.02);
}

#[test]
fn one_body_can_be_advanced_ahead_of_the_step() {
    let mut world = weightless();
    let [early, late] =
        [0.0, 50.0].map(|y| add(&mut world, ball(0.0, y).with_velocity(vec2(600.0, 0.0))));
    world[early].advance(0.5);
    assert_eq!((world[early].position().x, world[late].position().x), (300.0, 0.0));
    assert_eq!(world.at_point(vec2(300.0, 0.0), QueryFilter::SOLID).count(), 1);
}

#[test]
fn motion_and_forces_below_a_bodys_epsilon_are_ignored() {
    let mut world = weightless();
    world.set_can_sleep(false);
    let [dull, keen] = [(0.0, 5.0), (50.0, 0.0)].map(|(y, epsilon)| {
        add(
            &mut world,
            ball(0.0, y).with_mass(1.0).with_epsilon(epsilon).with_velocity(vec2(4.0, 0.0)),
        )
    });
    for _ in 0..60 {
        [dull, keen].into_iter().for_each(|id| world[id].apply_force(vec2(4.0, 0.0)));
        world.step(DT);
    }
    assert_eq!((world[dull].position().x, world[dull].velocity().x), (0.0, 4.0));
    assert_near(world[keen].position().x, 6.0, 0.02);
    world[dull].apply_force(vec2(600.0, 0.0));
    world.step(DT);
    assert!(world[dull].position().x > 0.0);
}

#[test]
fn zero_mass_is_static_and_a_kinematic_body_is_unstoppable() {
    let mut world = World::new();
    let post = add(&mut world, crate_at(0.0, 0.0).with_mass(0.0));
    let ram = add(
        &mut world,
        Body::kinematic(Collider::circle(9.0)).at(vec2(-50.0, 0.0)).with_velocity(Vec2::X * 100.0),
    );
    [post, ram].into_iter().for_each(|id| world[id].apply_impulse(vec2(1e6, 0.0)));
    run(&mut world, 60);
    assert_eq!((world[post].kind(), world[post].position()), (BodyKind::Static, Vec2::ZERO));
    assert!(world[ram].position().abs_diff_eq(vec2(50.0, 0.0), 1e-3));
    world[post].set_mass(1.0);
    run(&mut world, 10);
    assert!(world[post].kind() == BodyKind::Dynamic && world[post].position().y > 10.0);
}

#[test]
fn an_axis_aligned_box_never_turns_where_a_plain_one_topples() {
    for (shape, turns) in [(Collider::aabb(32.0, 32.0), false), (Collider::rect(32.0, 32.0), true)]
    {
        let mut world = World::new();
        add(&mut world, block(-100.0, 0.0, 100.0, 20.0));
        let id = add(&mut world, Body::new(shape).at(vec2(10.0, -20.0)));
        world[id].apply_torque(1e5);
        run(&mut world, 40);
        assert_eq!((world[id].rotation() != 0.0, world[id].position().y > 0.0), (turns, turns));
    }
}

#[test]
fn a_body_turns_about_its_centre_of_mass() {
    let mut world = weightless();
    let id = add(
        &mut world,
        Body::new(Collider::circle(5.0).at(vec2(30.0, 0.0))).with_angular_velocity(2.0),
    );
    run(&mut world, 120);
    assert!(world[id].center_of_mass().abs_diff_eq(vec2(30.0, 0.0), 1e-3));
    assert_near(world[id].rotation(), 4.0 - std::f32::consts::TAU, 1e-4);
}

#[test]
fn a_mirrored_body_stays_mirrored_and_unturned_for_a_thousand_steps() {
    let (mut world, _) = with_floor();
    let fist =
        Collider::polygon(&[vec2(10.0, -4.0), vec2(30.0, 0.0), vec2(10.0, 4.0)]).unwrap().sensor();
    let fighter = add(
        &mut world,
        Body::new(Collider::aabb(16.0, 32.0)).with_collider(fist).at(vec2(0.0, -40.0)),
    );
    world[fighter].set_mirrored(true);
    run(&mut world, 1000);
    assert!(world[fighter].is_mirrored() && world[fighter].rotation() == 0.0);
    let reach = |world: &World, x: f32| world.at_point(vec2(x, -16.0), QueryFilter::ALL).count();
    assert_eq!((reach(&world, -20.0), reach(&world, 20.0)), (1, 0));
    world[fighter].set_mirrored(false);
    assert_eq!((reach(&world, -20.0), reach(&world, 20.0)), (0, 1));
    world.step(DT);
    assert_eq!(world.contact_changes().count(), 0, "turning round does not lift its feet");
}

#[test]
fn islands_sleep_apart_and_wake_whole() {
    let (mut world, floor) = with_floor();
    let [left, right] =
        [0.0, 300.0].map(|x| [-16.0, -48.0, -80.0].map(|y| add(&mut world, crate_at(x, y))));
    let awake = |world: &World| {
        [left, right].map(|stack| stack.iter().filter(|&&id| world.is_awake(id)).count())
    };
    run(&mut world, 90);
    assert_eq!((awake(&world), world.moved().count()), ([0, 0], 0));

    add(&mut world, ball(0.0, -120.0));
    run(&mut world, 15);
    assert_eq!(awake(&world), [3, 0]);
    run(&mut world, 120);
    world.remove(right[0]);
    assert_eq!(awake(&world), [0, 2]);
    run(&mut world, 120);
    assert_near(world[right[2]].position().y, -48.0, 0.5);

    world[floor].set_position(vec2(0.0, 500.0));
    world.step(DT);
    assert_eq!(awake(&world), [3, 2]);
}

#[test]
fn only_bodies_that_moved_are_listed() {
    let (mut world, floor) = with_floor();
    let falling = add(&mut world, ball(0.0, -900.0));
    let moved = |world: &World| world.moved().map(|(id, _)| id).collect::<Vec<_>>();
    run(&mut world, 2);
    assert_eq!(moved(&world), [falling]);
    world[floor].set_position(Vec2::X);
    world[falling].set_time_scale(0.0);
    world.step(DT);
    assert_eq!(moved(&world), [floor]);
}

#[test]
fn a_stale_id_names_nothing_even_once_its_slot_is_reused() {
    let mut world = World::new();
    let old = add(&mut world, ball(0.0, 0.0));
    assert!(world.remove(old).is_some());
    let new = add(&mut world, ball(0.0, 0.0));
    assert!(new.index() == old.index() && world.get(old).is_none() && world.get_mut(old).is_none());
    assert!(world.remove(old).is_none() && world.contains(new));
}

#[test]
fn a_heap_of_every_shape_settles_and_sleeps_without_sinking() {
    let (mut world, mut rng) = (with_floor().0, nut_math::Rng::new(6));
    add(&mut world, block(-130.0, -900.0, 10.0, 900.0));
    add(&mut world, block(120.0, -900.0, 10.0, 900.0));
    for index in 0..100u8 {
        let at = vec2(f32::from(index % 5) * 45.0 - 90.0, -30.0 - f32::from(index / 5) * 45.0);
        add(&mut world, Body::new(random_shape(&mut rng, 28.0)).at(at).with_damping(0.0, 1.0));
    }
    run(&mut world, 900);
    assert_eq!(world.stats().awake, 0);
    assert_near(world.contacts().map(|contact| contact.depth).fold(0.0, f32::max), 0.0, 1.5);
}

#[test]
fn a_tray_carries_more_bodies_than_there_are_colours() {
    let (mut world, _) = with_floor();
    let tray = add(&mut world, Body::new(Collider::rect(2000.0, 20.0)).at(vec2(0.0, -10.0)));
    let balls: Vec<_> =
        (0..100u8).map(|i| add(&mut world, ball(f32::from(i) * 19.0 - 940.0, -40.0))).collect();
    run(&mut world, 90);
    assert_eq!(world.contacts_of(tray).count(), 101);
    balls.into_iter().for_each(|id| assert_near(world[id].position().y, -28.0, 0.2));
}

#[test]
fn colliders_given_to_a_mirrored_body_are_mirrored() {
    let at = |x| Collider::aabb(2.0, 2.0).at(vec2(x, 0.0));
    let mut body = Body::new(at(0.0));
    body.set_mirrored(true);
    body.set_colliders([at(10.0)]);
    let mut body = body.with_collider(at(20.0));
    assert_eq!(body.bounds().center().x, -15.0);
    body.set_mirrored(false);
    assert_eq!(body.bounds().center().x, 15.0);
}

#[test]
fn a_slow_body_that_drifts_sinks_or_is_driven_does_not_fall_asleep() {
    let mut world = super::weightless();
    let drifts = add(&mut world, super::ball(0.0, 0.0).with_velocity(vec2(0.0, 1.5)));
    let sinks = add(&mut world, super::ball(50.0, 0.0));
    world[sinks].set_acceleration(vec2(0.0, 3.0));
    let axle = add(&mut world, super::block(200.0, 0.0, 1.0, 1.0));
    let [driven, stalled] = [(100.0, 3.0), (150.0, 0.1)].map(|(x, limit)| {
        let wheel = add(&mut world, super::ball(x, 0.0));
        let hinge = crate::Joint::revolute(axle, wheel, vec2(x, 0.0));
        world.add_joint(hinge.with_limits(-limit, limit).with_motor(0.2)).unwrap();
        wheel
    });
    run(&mut world, 600);
    assert_near(world[drifts].position().y, 15.0, 0.01);
    assert_near(world[sinks].position().y, 150.0, 0.1);
    assert_near(world[driven].rotation(), 2.0, 0.01);
    assert!(!world.is_awake(stalled));
}
