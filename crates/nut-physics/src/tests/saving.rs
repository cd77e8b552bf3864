use nut_math::{Rng, Vec2, vec2};

use super::behaviors::ArrowBall;
use super::events::meddle;
use super::{DT, add, ball, block, crate_at, random_shape, run, with_floor};
use crate::lanes::Simd;
use crate::{Body, Character, Collider, ContactPhase, Joint, PhysicsError, PhysicsMaterial, World};

/// Something of everything, in a bowl.
pub(super) fn fairground(loose_bodies: u8) -> World {
    let (mut world, mut rng) = (World::new(), Rng::new(38));
    let bowl = [
        vec2(-300.0, -900.0),
        vec2(-200.0, -40.0),
        Vec2::ZERO,
        vec2(200.0, 0.0),
        vec2(300.0, -900.0),
    ];
    let ground = add(&mut world, Body::fixed(Collider::chain(&bowl).unwrap()));
    add(&mut world, block(-60.0, -90.0, 120.0, 6.0).one_way());
    add(&mut world, block(-200.0, -200.0, 400.0, 30.0).sensor());
    add(
        &mut world,
        Body::character(Collider::aabb(12.0, 24.0), Character::PLATFORMER).at(vec2(150.0, -30.0)),
    );
    let arrow = add(&mut world, ball(-150.0, -300.0).with_mass(50.0).with_behavior(&ArrowBall));
    world[arrow].apply_impulse(vec2(30_000.0, 0.0));
    let paddle = add(&mut world, Body::new(Collider::rect(90.0, 8.0)).at(vec2(-120.0, -110.0)));
    world.add_joint(Joint::revolute(ground, paddle, vec2(-120.0, -110.0)).with_motor(2.0)).unwrap();
    let materials = [
        PhysicsMaterial::WOOD,
        PhysicsMaterial::ROCK,
        PhysicsMaterial::BOUNCY_BALL,
        PhysicsMaterial::PILLOW,
    ];
    for index in 0..loose_bodies {
        let at = vec2(f32::from(index % 10) * 36.0 - 160.0, -340.0 - f32::from(index / 10) * 36.0);
        let body = Body::new(random_shape(&mut rng, 24.0))
            .at(at)
            .with_material(materials[usize::from(index % 4)]);
        add(&mut world, body.with_time_scale(if index % 9 == 0 { 0.5 } else { 1.0 }));
    }
    world
}

fn reloaded(world: &World) -> World {
    let mut loaded: World = postcard::from_bytes(&postcard::to_stdvec(world).unwrap()).unwrap();
    loaded.link(&[&ArrowBall]).unwrap();
    loaded
}

#[test]
fn a_world_saved_mid_collision_replays_every_tick_alike() {
    let mut world = fairground(50);
    run(&mut world, 70);
    assert!(world.stats().contacts > 20);
    let mut reused = fairground(9);
    reused.collide(DT);
    reused.clone_from(&world);
    let mut from_text: World =
        serde_json::from_str(&serde_json::to_string(&world).unwrap()).unwrap();
    from_text.link(&[&ArrowBall]).unwrap();
    let mut copies = [world.clone(), reused, reloaded(&world), from_text];
    for _ in 0..600 {
        let before = world.hash();
        world.step(DT);
        assert_ne!(world.hash(), before);
        for copy in &mut copies {
            copy.step(DT);
            assert_eq!(copy.hash(), world.hash());
        }
    }
}

#[test]
fn a_world_reloaded_at_any_moment_between_steps_carries_on_alike() {
    for seed in 0..4 {
        let (mut world, mut rng) = (World::new(), Rng::new(seed));
        let mut twin = world.clone();
        for round in 0..900 {
            meddle(&mut twin, &mut rng.clone());
            meddle(&mut world, &mut rng);
            twin = reloaded(&twin);
            if round % 2 == 0 {
                world.step(DT);
                twin.step(DT);
                assert_eq!(twin.hash(), world.hash(), "seed {seed}, round {round}");
                assert!(twin.contacts().eq(world.contacts()));
            }
        }
    }
}

#[test]
fn a_sleeping_world_stays_asleep_when_restored_and_wakes_alike() {
    let (mut world, _) = with_floor();
    let stack = [-16.0, -48.0, -80.0].map(|y| add(&mut world, crate_at(0.0, y)));
    run(&mut world, 90);
    let mut twin = reloaded(&world);
    assert_eq!(twin.stats().awake, 0);
    for world in [&mut world, &mut twin] {
        world[stack[2]].apply_impulse(vec2(90_000.0, 0.0));
        run(world, 120);
    }
    assert_eq!(twin.hash(), world.hash());
}

/// The same on every platform, in debug and release, and for every kind of SIMD. It changes only
/// when the simulation or the saved state is changed on purpose.
const GOLDEN_HASH: u64 = 2_697_210_733_052_521_546;

#[test]
fn every_kind_of_simd_gives_the_golden_hash() {
    for simd in [Simd::Widest, Simd::Narrow, Simd::Scalar] {
        let mut world = fairground(100);
        world.scratch.solver.simd = simd;
        run(&mut world, 300);
        assert_eq!(world.hash(), GOLDEN_HASH, "{simd:?}");
    }
}

#[test]
fn a_body_carried_over_a_restore_keeps_its_id_and_its_contacts_begin_and_end() {
    let (mut world, floor) = with_floor();
    let shelf = add(&mut world, block(100.0, -50.0, 100.0, 10.0));
    let exempt = add(&mut world, ball(0.0, -8.0));
    run(&mut world, 5);
    let past = world.clone();
    world[exempt].set_position(vec2(150.0, -58.0));
    run(&mut world, 5);

    let carried = world[exempt].clone();
    world.clone_from(&past);
    world[exempt] = carried;
    world.step(DT);
    let events: Vec<_> =
        world.contacts_of(exempt).map(|event| (event.phase, event.other)).collect();
    assert_eq!(events, [(ContactPhase::End, floor), (ContactPhase::Begin, shelf)]);
}

#[test]
fn a_damaged_newer_or_unlinked_save_is_refused_with_the_reason() {
    let mut world = fairground(3);
    run(&mut world, 60);
    let text = serde_json::to_string(&world).unwrap();
    let error = |text: &str| serde_json::from_str::<World>(text).unwrap_err().to_string();
    assert!(
        error(&text.replacen("\"version\":1", "\"version\":2", 1)).contains("saved in version 2")
    );
    assert!(error(&text.replacen("\"steps\":60", "\"steps\":61", 1)).contains("damaged"));
    let mut loaded: World = serde_json::from_str(&text).unwrap();
    assert_eq!(loaded.link(&[]), Err(PhysicsError::UnknownBehavior("arrow ball".into())));

    let (bytes, mut rng) = (postcard::to_stdvec(&world).unwrap(), Rng::new(1));
    for _ in 0..1000 {
        let (mut damaged, at) = (bytes.clone(), rng.range(0..bytes.len() as i32) as usize);
        damaged[at] ^= 1 << rng.range(0..8);
        let loaded = postcard::from_bytes::<World>(&damaged).ok();
        assert!(loaded.is_none_or(|loaded| loaded.hash() == world.hash()));
        assert!(postcard::from_bytes::<World>(&bytes[..at]).is_err());
    }
}

#[test]
fn a_world_saved_in_version_1_still_loads() {
    let mut world: World = serde_json::from_str(include_str!("world-v1.json")).unwrap();
    world.link(&[&ArrowBall]).unwrap();
    assert_eq!((world.stats().bodies, world.stats().joints), (9, 1));
    run(&mut world, 300);
    assert!(world.bodies().all(|(_, body)| body.position().y <= 0.0));
}

#[test]
fn a_loaded_body_is_held_to_the_same_limits() {
    let text = serde_json::to_string(&ball(0.0, 0.0).with_mass(3.0)).unwrap();
    assert_eq!(serde_json::from_str::<Body>(&text).unwrap().mass(), 3.0);
    for (good, bad, reason) in [("3.0", "-3.0", "mass is -3"), ("8.0", "-8.0", "radius is -8")] {
        let error = serde_json::from_str::<Body>(&text.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}
