use nut_math::{Vec2, vec2};

use super::{DT, add, assert_near, block, crate_at, run, with_floor};
use crate::{Body, BodyId, Character, Collider, ContactPhase, World};

/// With its feet at a point.
fn hero(world: &mut World, feet: Vec2) -> BodyId {
    let shape = Collider::aabb(12.0, 24.0).at(vec2(0.0, -12.0));
    add(world, Body::character(shape, Character::PLATFORMER).at(feet))
}

/// With its top at y = 0.
fn lift() -> Body {
    Body::kinematic(Collider::aabb(64.0, 8.0).at(vec2(0.0, 4.0)))
}

#[test]
fn a_character_drops_through_a_lift_whichever_way_it_goes() {
    for speed in [-100.0, 0.0, 100.0, 400.0] {
        let mut world = World::new();
        let (lift, hero) = (add(&mut world, lift().one_way()), hero(&mut world, Vec2::ZERO));
        run(&mut world, 5);
        world[lift].set_velocity_y(speed);
        run(&mut world, 5);
        world[hero].drop_through();
        run(&mut world, 30);
        assert!(world[hero].position().y > world[lift].position().y + 50.0, "at {speed}");
    }
}

#[test]
fn a_frozen_character_is_carried_by_its_ground_and_thaws_without_a_jump() {
    for (has_wall, end) in [(false, 60.0), (true, 24.0)] {
        let mut world = World::new();
        let ground = Body::kinematic(Collider::aabb(400.0, 8.0).at(vec2(0.0, 4.0)));
        let (lift, hero) = (add(&mut world, ground), hero(&mut world, Vec2::ZERO));
        let wall = add(&mut world, block(if has_wall { 30.0 } else { 900.0 }, -200.0, 9.0, 400.0));
        run(&mut world, 5);
        world[lift].set_velocity(vec2(60.0, -60.0));
        world[hero].set_time_scale(0.0);
        run(&mut world, 60);
        assert!(world[hero].position().distance(vec2(end, -60.0)) < 0.1);
        world.remove(wall);
        world[hero].set_time_scale(1.0);
        run(&mut world, 1);
        assert!(world[hero].position().distance(vec2(end + 1.0, -61.0)) < 0.1);
    }
}

#[test]
fn a_fast_kinematic_wall_pushes_a_character_ahead_of_it() {
    for speed in [300.0, 900.0, 6000.0] {
        let (mut world, _) = with_floor();
        let hero = hero(&mut world, Vec2::ZERO);
        let wall = Body::kinematic(Collider::aabb(8.0, 60.0)).at(vec2(-63.0, -31.0));
        let wall = add(&mut world, wall.with_velocity(vec2(speed, 0.0)));
        run(&mut world, 30);
        assert_near(world[hero].position().x, world[wall].position().x + 10.0, 0.1);
    }
}

#[test]
fn a_character_weighs_on_a_raft_without_stopping_it_and_stays_in_contact() {
    let mut world = World::new();
    let raft = Body::new(Collider::aabb(64.0, 8.0).at(vec2(0.0, 4.0))).with_mass(100_000.0);
    let (raft, hero) =
        (add(&mut world, raft.with_gravity_scale(0.0)), hero(&mut world, Vec2::ZERO));
    run(&mut world, 5);
    world[raft].set_velocity_y(-100.0);
    for _ in 0..60 {
        world.step(DT);
        assert!(world.contacts_of(hero).map(|event| event.phase).eq([ContactPhase::Stay]));
    }
    assert_near(world[raft].velocity().y, -100.0 + 980.0 * 288.0 / 100_000.0, 0.3);
    assert_near(world[hero].position().y, world[raft].position().y, 0.1);
}

#[test]
fn a_character_does_not_squeeze_its_crate_through_a_rising_lift() {
    let mut world = World::new();
    let (lift, under) = (add(&mut world, lift()), add(&mut world, crate_at(0.0, -16.0)));
    let hero = hero(&mut world, vec2(0.0, -32.0));
    run(&mut world, 10);
    world[lift].set_velocity_y(-600.0);
    run(&mut world, 120);
    assert_near(world[under].position().y, world[lift].position().y - 16.0, 0.3);
    assert_eq!(world[hero].ground().map(|ground| ground.body), Some(under));
}

#[test]
fn a_character_that_lands_on_a_heavy_raft_does_not_stop_it() {
    for height in [0.0, 30.0] {
        let mut world = World::new();
        let raft = Body::new(Collider::aabb(64.0, 8.0).at(vec2(0.0, 4.0))).with_mass(100_000.0);
        let raft = add(&mut world, raft.with_gravity_scale(0.0).with_velocity(vec2(0.0, -100.0)));
        let hero = hero(&mut world, vec2(0.0, -height));
        run(&mut world, 30);
        assert_near(world[raft].velocity().y, -98.5, 1.0);
        assert_eq!(world[hero].ground().map(|ground| ground.body), Some(raft));
    }
}
