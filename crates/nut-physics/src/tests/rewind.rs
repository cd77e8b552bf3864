use std::collections::{BTreeMap, BTreeSet};

use nut_math::{Rng, vec2};

use super::events::meddle;
use super::saving::fairground;
use super::{DT, add, ball, block, run, with_floor};
use crate::ContactPhase::{Begin, End, Stay};
use crate::{Body, BodyId, Character, Collider, ContactPhase, Joint, World};

fn rewind(world: &mut World, past: &World, is_exempt: impl Fn(BodyId) -> bool) {
    let present = std::mem::replace(world, past.clone());
    world.carry_over(&present, is_exempt);
}

fn seen_by(world: &World, body: BodyId) -> Vec<(ContactPhase, BodyId)> {
    world.contacts_of(body).map(|event| (event.phase, event.other)).collect()
}

#[test]
fn with_nothing_exempt_the_result_is_the_past() {
    let mut world = fairground(40);
    run(&mut world, 70);
    let mut past = world.clone();
    run(&mut world, 50);
    rewind(&mut world, &past, |_| false);
    for _ in 0..100 {
        assert_eq!(world.hash(), past.hash());
        world.step(DT);
        past.step(DT);
    }
}

#[test]
fn exempt_bodies_on_the_ground_move_and_touch_as_if_nothing_were_scrubbed() {
    let (mut world, floor) = with_floor();
    let hero = Body::character(Collider::aabb(12.0, 24.0), Character::PLATFORMER);
    let hero = add(&mut world, hero.at(vec2(0.0, -60.0)));
    let wheel = add(&mut world, ball(200.0, -40.0).with_velocity(vec2(60.0, 0.0)));
    let mut history = Vec::new();
    for _ in 0..60 {
        world.step(DT);
        history.push(world.clone());
    }
    let mut plain = world.clone();
    while let Some(past) = history.pop() {
        for world in [&mut world, &mut plain] {
            world[hero].set_velocity_x(if history.len() > 30 { -90.0 } else { 0.0 });
            world.step(DT);
        }
        rewind(&mut world, &past, |id| id != floor);
        for body in [hero, wheel] {
            assert_eq!(seen_by(&world, body), [(Stay, floor)]);
            assert_eq!(world[body].position(), plain[body].position());
        }
        assert_eq!(world[hero].ground().map(|ground| ground.body), Some(floor));
    }
}

#[test]
fn each_side_of_a_contact_goes_on_from_its_own_time() {
    let (mut world, floor) = with_floor();
    let exempt = add(&mut world, ball(0.0, -8.0));
    world.step(DT);
    let past = world.clone();
    let shelf = add(&mut world, block(100.0, -50.0, 100.0, 10.0));
    world[exempt].set_position(vec2(150.0, -58.0));
    run(&mut world, 5);

    rewind(&mut world, &past, |id| id == exempt);
    assert_eq!(seen_by(&world, exempt), [(Stay, shelf)]);
    assert_eq!(seen_by(&world, floor), [(Begin, exempt)]);
    assert_eq!(world.contact_changes().count(), 0);
    world.step(DT);
    assert_eq!(seen_by(&world, exempt), [(End, shelf)]);
    assert_eq!(seen_by(&world, floor), [(End, exempt)]);
}

#[test]
fn exempt_bodies_and_their_joints_are_added_and_removed_as_in_the_present() {
    let (mut world, floor) = with_floor();
    world.set_reuse_delay(100);
    let [kept, removed, rewound] = [0.0, 50.0, 100.0].map(|x| add(&mut world, ball(x, -50.0)));
    let cut = world.add_joint(Joint::revolute(floor, kept, vec2(0.0, -90.0))).unwrap();
    let past = world.clone();
    world.remove_joint(cut);
    world.remove(removed);
    world.remove(rewound);
    let [added, undone] = [200.0, 250.0].map(|x| add(&mut world, ball(x, -50.0)));
    let [rope, lost] = [floor, undone]
        .map(|to| world.add_joint(Joint::revolute(to, added, vec2(200.0, -90.0))).unwrap());
    run(&mut world, 5);

    rewind(&mut world, &past, |id| [kept, removed, added].contains(&id));
    assert_eq!(world.bodies().map(|(id, _)| id).collect::<Vec<_>>(), [floor, kept, rewound, added]);
    assert_eq!(world.joints().map(|(id, _)| id).collect::<Vec<_>>(), [rope]);
    run(&mut world, 60);
    assert!(world[added].position().y < -45.0 && world[kept].position().y > -9.0);
    assert_ne!(add(&mut world, ball(0.0, -99.0)), undone);
    assert_ne!(world.add_joint(Joint::revolute(floor, kept, vec2(0.0, 0.0))).unwrap(), lost);
}

/// For each body, how many contacts it has open with each collider of each other body.
type Open = BTreeMap<(BodyId, u32, BodyId, u32), i32>;

#[test]
fn every_begin_has_one_end_on_each_side_and_no_id_comes_twice_whatever_is_rewound() {
    for seed in 0..16 {
        let (mut world, mut rng) = (World::new(), Rng::new(seed));
        world.set_reuse_delay(41);
        let (mut open, mut history) = (Open::new(), Vec::<(World, Open)>::new());
        let (mut known, mut salt, mut begun) = (BTreeSet::new(), 0, 0);
        for step in 0..=700 {
            let ids: Vec<_> = world.bodies().map(|(id, _)| id).collect();
            for event in ids.iter().flat_map(|&id| world.contacts_of(id)) {
                let key = (event.body, event.collider, event.other, event.other_collider);
                let count = open.entry(key).or_default();
                *count += i32::from(event.began()) - i32::from(event.ended());
                assert!(*count >= i32::from(!event.ended()), "seed {seed}, {step}: {event:?}");
                begun += usize::from(event.began());
            }
            open.retain(|_, count| *count > 0);
            if step >= 698 {
                ids.into_iter().for_each(|id| world[id].set_layers(0, 0));
                world.step(DT);
                continue;
            }
            meddle(&mut world, &mut rng);
            let new = world.bodies().map(|(id, _)| id).filter(|id| !ids.contains(id));
            new.for_each(|id| assert!(known.insert(id), "seed {seed}: {id:?} came twice"));
            world.step(DT);
            if history.len() < 4 || step % 30 < 22 {
                history.push((world.clone(), open.clone()));
                history.drain(..history.len().saturating_sub(40));
                continue;
            }

            salt += usize::from(rng.chance(0.1));
            let is_exempt = |id: BodyId| (id.index() + salt).is_multiple_of(3);
            history.truncate(history.len() - rng.range(0..3) as usize);
            let (past, open_then) = history.last().unwrap();
            let exempt = |world: &World| -> Vec<_> {
                let bodies = world.bodies().filter(|(id, _)| is_exempt(*id));
                bodies.map(|(id, body)| (id, body.motion)).collect()
            };
            let before = exempt(&world);
            rewind(&mut world, past, is_exempt);
            assert_eq!(exempt(&world), before, "seed {seed}, {step}");
            open.retain(|key, _| is_exempt(key.0));
            open.extend(open_then.iter().filter(|(key, _)| !is_exempt(key.0)));
        }
        open.retain(|key, _| world.contains(key.0));
        assert!(open.is_empty() && begun > 200, "seed {seed}: {begun} begun, open {open:?}");
    }
}
