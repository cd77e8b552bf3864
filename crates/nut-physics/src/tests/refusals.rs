use nut_math::{Rect, Rng, Vec2, exact, vec2};

use super::{DT, add, ball, crate_at, random_point, random_shape, run, with_floor};
use crate::{
    Body, Character, Collider, Joint, PhysicsError, PhysicsMaterial, Pose, QueryFilter, World,
    overlaps,
};

const BAD: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];

#[test]
fn every_setter_refuses_what_is_not_finite_and_the_world_carries_on_unchanged() {
    let setters: [fn(&mut Body, f32); 21] = [
        |body, bad| body.set_position(vec2(bad, 0.0)),
        |body, bad| body.set_velocity_y(bad),
        |body, bad| body.set_acceleration(vec2(0.0, bad)),
        |body, bad| body.set_force(vec2(bad, 0.0)),
        |body, bad| body.apply_force(vec2(bad, 0.0)),
        |body, bad| body.apply_force_at(Vec2::X, vec2(0.0, bad)),
        |body, bad| body.apply_impulse(vec2(bad, 0.0)),
        |body, bad| body.apply_impulse_at(Vec2::X, vec2(bad, 0.0)),
        |body, bad| body.set_damping(0.5, bad),
        |body, bad| body.set_material(PhysicsMaterial::WOOD.with_friction(1.0, bad)),
        |body, bad| body.set_colliders([Collider::circle(bad)]),
        |body, bad| body.set_memory([0.0, bad, 0.0, 0.0]),
        |body, bad| body.integrate(Vec2::Y, bad),
        Body::apply_torque,
        Body::set_rotation,
        Body::set_angular_velocity,
        Body::set_mass,
        Body::set_gravity_scale,
        Body::set_time_scale,
        Body::set_epsilon,
        Body::advance,
    ];
    let (mut clean, _) = with_floor();
    let id = add(&mut clean, crate_at(0.0, -20.0));
    let mut expected = clean.clone();
    run(&mut expected, 10);
    for (set, bad) in setters.into_iter().flat_map(|set| BAD.map(|bad| (set, bad))) {
        let mut world = clean.clone();
        set(&mut world[id], bad);
        assert!(matches!(world[id].refused(), Some(PhysicsError::NotFinite { .. })));
        run(&mut world, 10);
        assert_eq!(world[id].pose(), expected[id].pose());

        let mut unborn = ball(0.0, 0.0);
        set(&mut unborn, bad);
        assert!(world.add(unborn).is_err());
    }
    assert!(BAD.into_iter().all(|bad| clean.set_gravity(vec2(0.0, bad)).is_err()));
    assert!(clean.set_sub_steps(0).is_err());
}

#[test]
fn negative_sizes_and_masses_are_errors_that_name_the_thing() {
    let message = |body| World::new().add(body).unwrap_err().to_string();
    assert_eq!(
        message(Body::new(Collider::circle(-3.0))),
        "the radius is -3, but must be from 0.05 to 10000000"
    );
    assert!(message(Body::new(Collider::aabb(4.0, -1.0))).contains("height is -1"));
    assert!(
        message(Body::new(Collider::capsule(Vec2::ZERO, Vec2::X, 0.0))).contains("radius is 0")
    );
    assert!(message(ball(0.0, 0.0).with_mass(-2.0)).contains("mass is -2"));
    assert!(message(ball(0.0, 0.0).with_time_scale(-1.0)).contains("time scale is -1"));
    assert!(
        message(ball(0.0, 0.0).with_material(PhysicsMaterial::ROCK.with_density(-1.0)))
            .contains("density")
    );
    assert!(
        message(Body::new(Collider::aabb(4.0, 4.0)).with_rotation(1.0)).contains("cannot turn")
    );
    let climber = Character::PLATFORMER.with_max_slope(45.0);
    assert!(
        message(Body::character(Collider::circle(4.0), climber)).contains("steepest slope is 45")
    );
}

#[test]
fn a_polygon_that_is_concave_flat_or_too_fine_says_so() {
    let dart = [Vec2::ZERO, vec2(10.0, 5.0), vec2(0.0, 10.0), vec2(3.0, 5.0)];
    let message = Collider::polygon(&dart).unwrap_err().to_string();
    assert!(message.contains("concave") && message.contains("[3, 5]"), "{message}");
    let ring = |count: u8, turns: f32| -> Vec<Vec2> {
        let angle = |i: u8| f32::from(i) * turns * std::f32::consts::TAU / f32::from(count);
        (0..count).map(|i| Vec2::from(exact::sin_cos(angle(i))) * 50.0).collect()
    };
    assert!(matches!(Collider::polygon(&ring(5, 2.0)), Err(PhysicsError::Concave { .. })));
    assert_eq!(Collider::polygon(&ring(17, 1.0)), Err(PhysicsError::TooManyCorners(17)));
    for flat in [&[][..], &[Vec2::X; 4], &[Vec2::ZERO, Vec2::X, Vec2::X * 2.0]] {
        assert_eq!(Collider::polygon(flat), Err(PhysicsError::TooFewPoints));
    }
    assert_eq!(Collider::chain(&[Vec2::X, Vec2::X]), Err(PhysicsError::TooFewPoints));
    assert!(
        Collider::polygon(&[Vec2::X, Vec2::Y, Vec2::NAN]).is_err()
            && Collider::chain(&[Vec2::X, Vec2::NAN]).is_err()
    );
}

#[test]
fn a_polygon_as_an_editor_saves_it_reads_like_a_clean_one() {
    let [a, b, c] = [Vec2::ZERO, vec2(10.0, 0.0), vec2(0.0, 10.0)];
    let clean = Body::new(Collider::polygon(&[a, b, c]).unwrap());
    for untidy in [&[a, b, c, a][..], &[c, b, a], &[a, a, a.midpoint(b), b, c]] {
        let body = Body::new(Collider::polygon(untidy).unwrap());
        assert_eq!((body.mass(), body.bounds()), (clean.mass(), clean.bounds()));
    }
}

#[test]
fn a_bad_query_finds_nothing() {
    let (world, _) = with_floor();
    for bad in BAD {
        let (point, good) = (vec2(bad, 5.0), Collider::circle(9.0));
        assert_eq!(world.cast_ray(vec2(0.0, -9.0), point, QueryFilter::ALL), None);
        assert_eq!(world.cast_collider(&good, vec2(0.0, -20.0), point, QueryFilter::ALL), None);
        assert_eq!(world.at_point(point, QueryFilter::ALL).count(), 0);
        assert_eq!(world.in_area(Rect::new(0.0, 0.0, bad, 9.0), QueryFilter::ALL).count(), 0);
        assert_eq!(
            world.overlapping(&Collider::circle(bad), Vec2::ZERO, QueryFilter::ALL).count(),
            0
        );
        assert!(!overlaps(&good, Pose::new(Vec2::ZERO, bad), &good, Vec2::ZERO));
    }
}

#[test]
fn a_bad_joint_is_refused() {
    let (mut world, floor) = with_floor();
    let [bob, gone] = [0.0, 50.0].map(|x| add(&mut world, ball(x, -50.0)));
    world.remove(gone);
    let hinge = |other| Joint::revolute(bob, other, Vec2::ZERO);
    assert_eq!(world.add_joint(hinge(bob)), Err(PhysicsError::BadJointBodies));
    assert_eq!(world.add_joint(hinge(gone)), Err(PhysicsError::BadJointBodies));
    assert_eq!(
        world.add_joint(hinge(floor).with_spring(1.0, 1.0)),
        Err(PhysicsError::NoSuchSetting("spring"))
    );
    assert!(world.add_joint(hinge(floor).with_limits(1.0, -1.0)).is_err());
    assert!(world.add_joint(Joint::revolute(bob, floor, Vec2::NAN)).is_err());
    let id = world.add_joint(hinge(floor)).unwrap();
    world[id].set_motor(f32::NAN);
    run(&mut world, 5);
    assert!(world[id].refused().is_some() && world[bob].position().is_finite());
}

#[test]
fn the_wildest_values_that_are_accepted_make_no_nan() {
    for seed in 0..30 {
        let (mut world, mut rng, mut previous) = (World::new(), Rng::new(seed), None);
        for _ in 0..12 {
            let mut pick = |values: [f32; 3]| values[rng.range(0..3) as usize];
            let (size, mass) = (pick([0.5, 30.0, 1e6]), pick([1e-9, 1.0, 1e12]));
            let (scale, push, fall) =
                (pick([1e-4, 1.0, 100.0]), pick([0.0, 1e3, 1e18]), pick([0.0, 1.0, 1e6]));
            let material = PhysicsMaterial::DEFAULT
                .with_restitution(pick([0.0, 1.0, 10.0]))
                .with_friction(1e6, 0.0);
            let body =
                Body::new(random_shape(&mut rng, size)).with_mass(mass).with_time_scale(scale);
            let id = add(&mut world, body.with_material(material).with_gravity_scale(fall));
            world[id]
                .apply_impulse_at(random_point(&mut rng, 1.0) * push, random_point(&mut rng, 1e6));
            world[id].apply_force(random_point(&mut rng, 1.0) * push);
            if let Some(previous) = previous.replace(id).filter(|_| seed % 2 == 0) {
                world.add_joint(Joint::revolute(previous, id, Vec2::ZERO).with_motor(9.0)).unwrap();
            }
        }
        for _ in 0..40 {
            world.step(if seed % 3 == 0 { 1.0 } else { DT });
        }
        let json = serde_json::to_string(&world).unwrap();
        assert!(serde_json::from_str::<World>(&json).is_ok(), "seed {seed}: JSON has no NaN");
    }
}

#[test]
fn a_body_is_held_to_the_greatest_speed_and_stops_at_the_edge_of_the_world() {
    let mut world = World::new();
    let id = world.add(Body::new(Collider::circle(8.0)).at(vec2(9.999e6, 0.0))).unwrap();
    world[id].apply_impulse_at(vec2(1e12, 0.0), vec2(9.999e6, -8.0));
    assert_eq!((world[id].velocity().x, world[id].angular_velocity()), (1e5, 1e3));
    (0..10).for_each(|_| world.step(DT));
    assert_eq!(world[id].position().x, 1e7);
}
