use std::f32::consts::TAU;

use nut_math::{Vec2, exact, vec2};

use super::{DT, ELASTIC, G, ICE, add, assert_near, ball, crate_at, run, weightless, with_floor};
use crate::{Body, Collider, Joint, PhysicsMaterial, World};

#[test]
fn a_body_falls_half_g_t_squared() {
    let mut world = World::new();
    let ball = add(&mut world, ball(0.0, 0.0));
    run(&mut world, 120);
    assert_near(world[ball].velocity().y, G * 2.0, 0.05);
    assert_near(world[ball].position().y, 0.5 * G * 4.0, 0.05);
}

#[test]
fn a_projectile_has_the_range_that_its_angle_gives() {
    for degrees in [20f32, 45.0, 70.0] {
        let (mut world, speed, angle) = (World::new(), 900.0, degrees.to_radians());
        let launch = vec2(exact::cos(angle), -exact::sin(angle)) * speed;
        let shot = add(&mut world, ball(0.0, 0.0).with_velocity(launch));
        let mut before = Vec2::ZERO;
        while world[shot].position().y <= 0.0 {
            before = world[shot].position();
            world.step(DT);
        }
        let after = world[shot].position();
        let range = before.lerp(after, before.y / (before.y - after.y)).x;
        let expected = speed * speed * exact::sin(2.0 * angle) / G;
        assert_near(range, expected, 0.001 * expected);
    }
}

/// The heights that a shape of half-height 8 reaches after each bounce.
fn apexes(shape: Collider, restitution: f32, drop: f32, count: usize) -> Vec<f32> {
    let (mut world, _) = with_floor();
    let body = Body::new(shape).at(vec2(0.0, -drop - 8.0));
    let body = add(&mut world, body.with_material(ICE.with_restitution(restitution)));
    let mut heights = Vec::new();
    for _ in 0..6000 {
        let rising = world[body].velocity().y < 0.0;
        world.step(DT);
        if rising && world[body].velocity().y >= 0.0 && heights.len() < count {
            heights.push(-world[body].position().y - 8.0);
        }
    }
    assert_eq!(heights.len(), count);
    heights
}

#[test]
fn a_bounce_reaches_restitution_squared_of_the_height() {
    for restitution in [0.3, 0.5, 0.8] {
        let expected = restitution * restitution * 300.0;
        assert_near(
            apexes(Collider::circle(8.0), restitution, 300.0, 1)[0],
            expected,
            0.015 * expected,
        );
    }
}

#[test]
fn an_elastic_body_keeps_its_height_over_twenty_bounces() {
    for drop in [25.0, 100.0, 333.0, 1000.0] {
        for shape in [Collider::circle(8.0), Collider::aabb(16.0, 16.0)] {
            for height in apexes(shape, 1.0, drop, 20) {
                assert_near(height, drop, 0.02 * drop);
            }
        }
    }
}

#[test]
fn a_box_that_lands_flat_bounces_straight_up() {
    for height in apexes(Collider::rect(30.0, 16.0), 1.0, 100.0, 3) {
        assert_near(height, 100.0, 2.0);
    }
}

#[test]
fn a_half_elastic_ball_comes_to_rest_and_sleeps() {
    let (mut world, _) = with_floor();
    let ball = add(&mut world, ball(0.0, -300.0).with_material(ICE.with_restitution(0.5)));
    run(&mut world, 240);
    assert!(!world.is_awake(ball));
    assert_near(world[ball].position().y, -8.0, 0.05);
}

#[test]
fn a_collision_keeps_momentum_and_gives_back_its_share_of_speed() {
    for restitution in [0.0, 0.5, 1.0] {
        let (mut world, material) = (weightless(), ICE.with_restitution(restitution));
        let [a, b] = [(0.0, 200.0, 3.0), (70.0, -50.0, 1.0)].map(|(x, speed, mass)| {
            let body = ball(x, 0.0).with_velocity(vec2(speed, 0.0)).with_mass(mass);
            add(&mut world, body.with_material(material))
        });
        run(&mut world, 20);
        let [a, b] = [a, b].map(|id| world[id].velocity().x);
        assert_near(3.0 * a + b, 550.0, 0.01);
        assert_near(b - a, 250.0 * restitution, 0.05);
    }
}

#[test]
fn a_glancing_collision_keeps_momentum_spin_and_energy() {
    let mut world = weightless();
    add(&mut world, ball(0.0, 11.0).with_velocity(vec2(300.0, 0.0)).with_material(ELASTIC));
    let target = add(&mut world, crate_at(80.0, 0.0).with_rotation(0.3).with_material(ELASTIC));
    let totals = |world: &World| {
        world.bodies().fold(nut_math::glam::Vec4::ZERO, |sum, (_, body)| {
            let (momentum, spin) = (body.velocity() * body.mass(), body.angular_velocity());
            let turning = spin / body.inverse_inertia();
            let energy = 0.5 * (momentum.dot(body.velocity()) + turning * spin);
            sum + momentum.extend(body.position().perp_dot(momentum) + turning).extend(energy)
        })
    };
    let before = totals(&world);
    run(&mut world, 20);
    let after = totals(&world);
    assert!(world[target].angular_velocity().abs() > 0.1);
    assert_near(after.x, before.x, 1e-4 * before.x);
    assert_near(after.y, 0.0, 1e-4 * before.x);
    assert_near(after.z, before.z, 0.02 * before.z.abs());
    assert_near(after.w, before.w, 0.005 * before.w);
}

/// A box laid on a slope, with frictions of 0.6 at rest and 0.4 sliding: its speed each second.
fn slide(angle: f32) -> [f32; 2] {
    let (mut world, material) = (World::new(), PhysicsMaterial::DEFAULT.with_friction(0.6, 0.4));
    add(
        &mut world,
        Body::fixed(Collider::rect(8000.0, 20.0)).with_rotation(angle).with_material(material),
    );
    let start = vec2(exact::sin(angle), -exact::cos(angle)) * 18.0;
    let slab = Body::new(Collider::rect(40.0, 16.0)).at(start).with_rotation(angle);
    let slab = add(&mut world, slab.with_material(material));
    [(); 2].map(|()| {
        run(&mut world, 60);
        world[slab].velocity().length()
    })
}

#[test]
fn a_box_holds_up_to_the_angle_of_static_friction_and_then_slides_on_sliding_friction() {
    let (limit, margin) = (exact::atan2(0.6, 1.0), 0.5f32.to_radians());
    assert_near(slide(limit - margin)[1], 0.0, 0.01);
    for angle in [limit + margin, 0.8] {
        let [first, second] = slide(angle);
        let expected = G * (exact::sin(angle) - 0.4 * exact::cos(angle));
        assert_near(second - first, expected, 0.005 * expected);
    }
}

#[test]
fn a_disc_rolls_down_a_slope_at_two_thirds_of_a_slide() {
    let (mut world, angle) = (World::new(), 0.3);
    add(&mut world, Body::fixed(Collider::rect(8000.0, 20.0)).with_rotation(angle));
    let disc = add(&mut world, ball(18.0 * exact::sin(angle), -18.0 * exact::cos(angle)));
    run(&mut world, 120);
    let expected = 2.0 * G * exact::sin(angle) * 2.0 / 3.0;
    assert_near(world[disc].velocity().length(), expected, 0.01 * expected);
}

/// The mean time between the first and the last of `swings` upward crossings of zero.
fn period(world: &mut World, swings: u32, offset: impl Fn(&World) -> f32) -> f32 {
    let mut crossings = Vec::new();
    for step in 0..3000 {
        let before = offset(world);
        world.step(DT);
        if before < 0.0 && offset(world) >= 0.0 {
            crossings.push((step as f32 + before / (before - offset(world))) * DT);
        }
    }
    (crossings[swings as usize] - crossings[0]) / swings as f32
}

#[test]
fn a_pendulum_has_the_period_of_its_length() {
    for hinged in [true, false] {
        let (mut world, length) = (World::new(), 200.0);
        let hook = add(&mut world, Body::fixed(Collider::circle(1.0)));
        let start = vec2(exact::sin(0.1), exact::cos(0.1)) * length;
        let bob = add(&mut world, ball(start.x, start.y));
        let joint = match hinged {
            true => Joint::revolute(hook, bob, Vec2::ZERO),
            false => Joint::distance(hook, bob, Vec2::ZERO, start),
        };
        world.add_joint(joint).unwrap();
        let expected = TAU * (length / G).sqrt();
        assert_near(
            period(&mut world, 5, |world| world[bob].position().x),
            expected,
            0.003 * expected,
        );
        assert_near(world[bob].position().length(), length, 0.05);
    }
}

#[test]
fn a_spring_swings_at_its_frequency_whatever_the_mass() {
    for mass in [0.5, 5000.0] {
        let mut world = weightless();
        let hook = add(&mut world, Body::fixed(Collider::circle(1.0)));
        let bob = add(&mut world, ball(130.0, 0.0).with_mass(mass));
        let spring = Joint::distance(hook, bob, Vec2::ZERO, vec2(130.0, 0.0)).with_length(100.0);
        world.add_joint(spring.with_spring(2.0, 0.0)).unwrap();
        assert_near(period(&mut world, 4, |world| world[bob].position().x - 100.0), 0.5, 0.005);
    }
}

#[test]
fn a_stack_of_twenty_boxes_stands_for_a_minute_and_sleeps() {
    for (sleeping, size) in
        [64.0, 32.0, 16.0].into_iter().flat_map(|size| [(true, size), (false, size)])
    {
        let (mut world, _) = with_floor();
        world.set_can_sleep(sleeping);
        let stack: Vec<_> = (0..20u8)
            .map(|level| {
                let position = vec2(f32::from(level % 3) * 0.05, -0.5 - f32::from(level)) * size;
                add(&mut world, Body::new(Collider::rect(size, size)).at(position))
            })
            .collect();
        run(&mut world, 300);
        assert_eq!(world.stats().awake, if sleeping { 0 } else { 20 }, "size {size}");
        run(&mut world, 3300);
        let top = &world[stack[19]];
        assert_near(top.position().x, 0.05 * size, 0.1);
        assert_near(top.position().y, -19.5 * size, 3.0);
        assert_near(top.velocity().length(), 0.0, 0.05);
    }
}

#[test]
fn a_stack_whose_weight_overhangs_still_topples() {
    for (lean, falls) in [(3.0, false), (5.0, true)] {
        let (mut world, _) = with_floor();
        let at = |level: u8| vec2(lean, -32.0) * f32::from(level) - vec2(0.0, 16.0);
        let stack: Vec<_> =
            (0..8).map(at).map(|at| add(&mut world, crate_at(at.x, at.y))).collect();
        run(&mut world, 180);
        assert_eq!(world[stack[7]].position().y > -200.0, falls);
    }
}
