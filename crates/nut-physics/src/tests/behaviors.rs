use nut_math::{Vec2, exact, vec2};

use super::{DT, add, assert_near, ball, block, run, with_floor};
use crate::{Behavior, Body, Collider, Contact, ContactPhase, World};

/// A ball that becomes an arrow when it is pushed hard, and a ball again when it hits something.
pub(super) struct ArrowBall;

impl Behavior for ArrowBall {
    fn name(&self) -> &'static str {
        "arrow ball"
    }

    fn apply_impulse(&self, body: &mut Body, impulse: Vec2, point: Vec2) {
        body.apply_impulse_at(impulse, point);
        if impulse.length() * body.inverse_mass() > 500.0 {
            body.set_colliders([Collider::capsule(vec2(-12.0, 0.0), vec2(12.0, 0.0), 2.0)]);
            body.set_rotation(exact::atan2(impulse.y, impulse.x));
            body.set_memory([1.0, 0.0, 0.0, 0.0]);
        }
    }

    fn integrate(&self, body: &mut Body, gravity: Vec2, dt: f32) {
        body.integrate(if body.memory()[0] == 1.0 { Vec2::ZERO } else { gravity }, dt);
    }

    fn on_contact(&self, body: &mut Body, contact: &Contact) {
        if contact.began() && body.memory()[0] == 1.0 {
            body.set_colliders([Collider::circle(8.0)]);
            body.set_memory([0.0; 4]);
        }
    }
}

/// Counts its begins, stays and ends, and its own seconds. It feels forces doubly.
struct Tally;

impl Behavior for Tally {
    fn name(&self) -> &'static str {
        "tally"
    }

    fn apply_force(&self, body: &mut Body, force: Vec2, point: Vec2) {
        body.apply_force_at(2.0 * force, point);
    }

    fn on_contact(&self, body: &mut Body, contact: &Contact) {
        let mut state = body.memory();
        state[contact.phase as usize] += 1.0;
        body.set_memory(state);
    }

    fn after_step(&self, body: &mut Body, dt: f32) {
        let [begins, stays, ends, age] = body.memory();
        body.set_memory([begins, stays, ends, age + dt]);
    }
}

#[test]
fn a_ball_pushed_hard_enough_flies_straight_as_an_arrow_until_it_hits() {
    let mut world = World::new();
    add(&mut world, block(400.0, -500.0, 10.0, 1000.0));
    let [soft, hard] = [(-100.0, 400.0), (0.0, 600.0)].map(|(y, push)| {
        let id = add(&mut world, ball(0.0, y).with_mass(1.0).with_behavior(&ArrowBall));
        world[id].apply_impulse(vec2(push, 0.0));
        id
    });
    run(&mut world, 30);
    assert!(world[soft].position().y > 20.0 && world[soft].bounds().width() < 17.0);
    assert!(
        world[hard].position().abs_diff_eq(vec2(300.0, 0.0), 0.01)
            && world[hard].bounds().width() > 27.0
    );
    run(&mut world, 30);
    assert!(world[hard].position().y > 20.0 && world[hard].bounds().width() < 17.0);
}

#[test]
fn a_behavior_that_replaces_nothing_moves_and_sleeps_like_an_ordinary_body() {
    let (mut world, _) = with_floor();
    let plain = add(&mut world, ball(0.0, -200.0));
    let scripted = add(&mut world, ball(50.0, -200.0).with_behavior(&Tally));
    for _ in 0..120 {
        world.step(DT);
        assert_near(world[scripted].position().y, world[plain].position().y, 0.01);
    }
    assert!(!world.is_awake(scripted));
}

#[test]
fn hooks_hear_of_every_contact_and_every_step_in_local_time() {
    let (mut world, floor) = with_floor();
    let id = add(&mut world, ball(0.0, -8.0).with_time_scale(0.5).with_behavior(&Tally));
    world[id].apply_force(Vec2::X);
    assert_eq!(world[id].force(), 2.0 * Vec2::X);
    run(&mut world, 119);
    world.remove(floor);
    world.step(DT);
    let state = world[id].memory();
    let count = |phase: ContactPhase| state[phase as usize];
    assert_eq!(
        [ContactPhase::Begin, ContactPhase::Stay, ContactPhase::End].map(count),
        [1.0, 118.0, 1.0]
    );
    assert_near(state[3], 1.0, 1e-4);
}
