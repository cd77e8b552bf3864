use nut_math::{Rng, Vec2, vec2};

use super::{DT, ELASTIC, ICE, add, assert_near, ball, crate_at, run, weightless, with_floor};
use crate::{Body, Character, Collider, Joint, PhysicsMaterial, World};

#[test]
fn a_body_at_a_quarter_follows_the_same_arc_in_four_times_the_steps() {
    let (mut world, _) = with_floor();
    let [quick, slow] = [(1.0, 0.0), (0.25, 1000.0)].map(|(scale, x)| {
        let thrown = ball(x, -50.0).with_velocity(vec2(150.0, -400.0)).with_damping(0.2, 0.2);
        add(&mut world, thrown.with_material(PhysicsMaterial::BOUNCY_BALL).with_time_scale(scale))
    });
    let mut arc = Vec::new();
    for step in 1..=400 {
        world.step(DT);
        arc.push(world[quick].position());
        if step % 4 == 0 {
            let gap = (world[slow].position() - vec2(1000.0, 0.0)).distance(arc[step / 4 - 1]);
            assert!(gap < 1.5, "{gap} apart at step {step}");
        }
    }
}

#[test]
fn a_frozen_body_keeps_its_velocity_and_stops_another_like_a_wall() {
    let mut world = weightless();
    let frozen = crate_at(100.0, 0.0).with_velocity(vec2(0.0, 70.0)).with_time_scale(0.0);
    let frozen = add(&mut world, frozen.with_mass(0.01));
    let moving =
        add(&mut world, ball(0.0, 0.0).with_velocity(vec2(300.0, 0.0)).with_material(ELASTIC));
    for _ in 0..40 {
        world[frozen].apply_force(vec2(1e6, 0.0));
        world.step(DT);
    }
    assert_eq!(world[frozen].position(), vec2(100.0, 0.0));
    assert_eq!(world[frozen].velocity(), vec2(0.0, 70.0));
    assert_near(world[moving].velocity().x, -300.0, 0.01);

    world[frozen].set_time_scale(1.0);
    run(&mut world, 60);
    assert!(world[frozen].position().abs_diff_eq(vec2(100.0, 70.0), 0.01));
}

#[test]
fn a_slowed_body_that_is_hit_gains_no_energy() {
    let mut rng = Rng::new(37);
    for _ in 0..200 {
        let (mut world, restitution) = (weightless(), [0.0, 0.5, 1.0][rng.range(0..3) as usize]);
        let [fast, slow] = [(0.0, 1.0), (40.0, rng.range(0.001..1.0))].map(|(x, scale)| {
            let body = ball(x, rng.range(-4.0..4.0)).with_mass(rng.range(0.2..5.0));
            add(
                &mut world,
                body.with_time_scale(scale).with_material(ICE.with_restitution(restitution)),
            )
        });
        world[fast].set_velocity(vec2(300.0, 0.0));
        let energy = |world: &World| -> f32 {
            world.bodies().map(|(_, body)| body.mass() * body.velocity().length_squared()).sum()
        };
        let before = energy(&world);
        run(&mut world, 15);
        assert!(world[slow].velocity().x > 0.0);
        assert!(energy(&world) <= before * 1.001, "{} from {before}", energy(&world));
        assert!(restitution < 1.0 || energy(&world) >= before * 0.999);
    }
}

#[test]
fn a_stack_keeps_its_height_when_its_clock_slows_stops_and_starts() {
    let (mut world, _) = with_floor();
    world.set_can_sleep(false);
    let stack: Vec<_> =
        (0..8u8).map(|i| add(&mut world, crate_at(0.0, -16.0 - 32.0 * f32::from(i)))).collect();
    run(&mut world, 120);
    let rest = world[stack[7]].position();
    for scale in [0.1, 0.0, 1.0, 1e-30, 0.5] {
        stack.iter().for_each(|&id| world[id].set_time_scale(scale));
        for _ in 0..60 {
            world.step(DT);
            assert!(world[stack[7]].position().distance(rest) < 0.1, "at scale {scale}");
        }
    }
}

#[test]
fn sleep_waits_for_local_time() {
    let (mut world, _) = with_floor();
    let [quick, slow] =
        [1.0, 0.25].map(|s| add(&mut world, crate_at(s * 200.0, -16.0).with_time_scale(s)));
    run(&mut world, 60);
    assert!(!world.is_awake(quick) && world.is_awake(slow));
    world[quick].set_time_scale(0.5);
    run(&mut world, 100);
    assert!(!world.is_awake(quick) && !world.is_awake(slow));
}

#[test]
fn joined_bodies_run_on_the_slowest_clock() {
    let mut world = World::new();
    let chain = [0.0, 30.0, 60.0].map(|x| add(&mut world, ball(x, 0.0)));
    world.add_joint(Joint::revolute(chain[0], chain[1], vec2(15.0, 0.0))).unwrap();
    let last = world.add_joint(Joint::revolute(chain[1], chain[2], vec2(45.0, 0.0))).unwrap();
    let alone = add(&mut world, ball(200.0, 0.0).with_time_scale(0.25));
    world[chain[2]].set_time_scale(0.25);
    run(&mut world, 60);
    chain
        .iter()
        .for_each(|&id| assert_near(world[id].position().y, world[alone].position().y, 0.2));

    world.remove_joint(last);
    run(&mut world, 60);
    assert!(world[chain[0]].position().y > 4.0 * world[alone].position().y);
}

#[test]
fn kinematic_bodies_and_characters_follow_their_clocks() {
    let mut world = weightless();
    let bodies = [
        Body::kinematic(Collider::circle(4.0)),
        Body::character(Collider::circle(4.0), Character::TOP_DOWN),
    ];
    for body in bodies {
        let id = add(&mut world, body.with_velocity(vec2(100.0, 0.0)).with_time_scale(0.5));
        run(&mut world, 60);
        world[id].set_time_scale(0.0);
        run(&mut world, 60);
        assert_near(world.remove(id).unwrap().position().x, 50.0, 0.01);
    }
}

#[test]
fn a_step_of_no_time_moves_nothing_and_still_reports() {
    let (mut world, _) = with_floor();
    let ball = add(&mut world, ball(0.0, -7.0).with_velocity(Vec2::X));
    for dt in [0.0, f32::NAN, -1.0, f32::INFINITY] {
        world.step(dt);
        assert_eq!((world[ball].position(), world[ball].velocity()), (vec2(0.0, -7.0), Vec2::X));
        assert_eq!(world.contacts_of(ball).count(), 1);
    }
}

#[test]
fn a_slowed_character_jumps_just_as_high() {
    let heights = [1.0, 0.25].map(|scale| {
        let (mut world, _) = with_floor();
        let hero =
            Body::character(Collider::circle(8.0), Character::PLATFORMER).at(vec2(0.0, -8.0));
        let hero = add(&mut world, hero.with_time_scale(scale));
        run(&mut world, 10);
        world[hero].set_velocity_y(-392.0);
        run(&mut world, (24.0 / scale) as u32);
        -8.0 - world[hero].position().y
    });
    heights.into_iter().for_each(|height| assert_near(height, 392.0 * 392.0 / 1960.0, 0.01));
}
