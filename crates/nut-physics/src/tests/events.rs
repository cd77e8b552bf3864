use std::collections::BTreeSet;

use nut_math::{Rng, Vec2, vec2};

use super::{
    DT, G, add, assert_near, ball, block, crate_at, random_point, random_shape, run, with_floor,
};
use crate::ContactPhase::{Begin, End, Stay};
use crate::{Body, BodyId, Character, Collider, ContactPhase, Joint, Outline, OutlineKind, World};

fn phases(world: &World, body: BodyId) -> Vec<ContactPhase> {
    world.contacts_of(body).map(|contact| contact.phase).collect()
}

#[test]
fn a_contact_begins_stays_and_ends_with_its_figures() {
    let (mut world, floor) = with_floor();
    world[floor].set_owner(7);
    let ball = add(
        &mut world,
        ball(5.0, -9.0).with_owner(3).with_mass(2.0).with_velocity(vec2(0.0, 200.0)),
    );
    world.step(DT);
    let hit = world.contacts_of(ball).next().unwrap();
    assert_eq!(
        (hit.phase, hit.body, hit.other, hit.owner, hit.other_owner),
        (Begin, ball, floor, 3, 7)
    );
    assert_eq!((hit.normal, hit.seen_from(floor).unwrap().normal), (Vec2::Y, Vec2::NEG_Y));
    assert!(hit.point.abs_diff_eq(vec2(5.0, 0.0), 0.6));
    assert_near(hit.impulse, 2.0 * (200.0 + G * DT), 0.1);

    run(&mut world, 120);
    let rest = world.contacts().next().unwrap();
    assert!(
        !world.is_awake(ball) && rest.phase == Stay && world.contact_changes().next().is_none()
    );
    assert_near(rest.impulse, 2.0 * G * DT, 0.01);
    assert_near(rest.depth, world[ball].position().y + 8.0, 1e-3);

    world[ball].set_position(vec2(0.0, -50.0));
    world.step(DT);
    assert_eq!(phases(&world, floor), [End]);
}

#[test]
fn removal_or_a_change_of_layer_in_the_tick_of_first_contact_ends_it_once() {
    let changes: [fn(&mut World, BodyId); 3] = [
        |world, id| _ = world.remove(id),
        |world, id| world[id].set_layers(2, 0),
        |world, id| world[id].set_colliders([]),
    ];
    for (change, sensor) in changes.into_iter().flat_map(|change| [(change, false), (change, true)])
    {
        let (mut world, floor) = with_floor();
        world[floor].set_sensor(sensor);
        let ball = add(&mut world, ball(0.0, -7.9).with_owner(5));
        world.step(DT);
        change(&mut world, ball);
        assert_eq!(phases(&world, floor), [Begin]);
        world.step(DT);
        assert_eq!(phases(&world, ball), [End]);
        assert_eq!(world.contacts_of(floor).next().unwrap().other_owner, 5);
        world.step(DT);
        assert_eq!(world.contacts().count(), 0);
    }
}

/// Does one thing, at random, of all that a game can do to a world.
pub(super) fn meddle(world: &mut World, rng: &mut Rng) {
    let ids: Vec<_> = world.bodies().map(|(id, _)| id).collect();
    let (shape, point) = (random_shape(rng, 50.0), random_point(rng, 120.0));
    if ids.len() < 25 {
        let body = match rng.range(0..8) {
            0 => Body::fixed(shape),
            1 => Body::kinematic(shape).with_velocity(random_point(rng, 40.0)),
            2 => Body::character(shape, Character::PLATFORMER),
            3 => Body::fixed(Collider::chain(&[-point, Vec2::ZERO, point.perp()]).unwrap()),
            _ => Body::new(shape).with_gravity_scale(0.1),
        };
        add(world, body.at(point));
        return;
    }
    let [id, other] = [(); 2].map(|()| ids[rng.range(0..ids.len() as i32) as usize]);
    let heads = rng.range(0..2) == 0;
    match rng.range(0..14) {
        0 | 1 => _ = world.remove(id),
        2 => world[id].set_layers(rng.range(1..4) as u32, rng.range(1..4) as u32),
        3 => world[id].set_sensor(heads),
        4 => world[id].set_colliders(
            [shape.clone(), shape.at(point * 0.2)].into_iter().skip(usize::from(heads)),
        ),
        5 => world[id].set_mass(if heads { 0.0 } else { 500.0 }),
        6 => world[id].set_velocity(point * 20.0),
        7 => world[id].set_time_scale([0.0, 0.3, 1.0, 2.0][rng.range(0..4) as usize]),
        8 => world[id].set_one_way(heads),
        9 => world[id].drop_through(),
        10 => world[id] = world[other].clone().at(point),
        11 => _ = world.add_joint(Joint::revolute(id, other, world[id].position()).with_motor(1.0)),
        _ => world[id].set_position(point),
    }
}

#[test]
fn every_begin_has_exactly_one_end_whatever_is_done_between_steps_or_phases() {
    for seed in 0..12 {
        let (mut world, mut rng, mut open, mut begun) =
            (World::new(), Rng::new(seed), BTreeSet::new(), 0);
        let mut counts = std::collections::BTreeMap::new();
        for step in 0..=600 {
            if step < 600 {
                for phase in [|world: &mut World| world.collide(DT), World::solve, World::report] {
                    meddle(&mut world, &mut rng);
                    phase(&mut world);
                }
            } else {
                let ids: Vec<_> = world.bodies().map(|(id, _)| id).collect();
                ids.into_iter().for_each(|id| _ = world.remove(id));
                world.step(DT);
            }
            for event in world.contacts() {
                // The segments of a chain share a key.
                let key = (event.body, event.collider, event.other, event.other_collider);
                let count: &mut i32 = counts.entry(key).or_default();
                match event.phase {
                    Begin => (*count, begun) = (*count + 1, begun + 1),
                    Stay => assert!(*count > 0, "seed {seed}: {event:?}"),
                    End => *count -= 1,
                }
                assert!(*count >= 0, "seed {seed}: {event:?}");
                _ = if *count > 0 { open.insert(key) } else { open.remove(&key) };
                assert!(
                    event.normal.is_normalized() && event.point.is_finite() && event.impulse >= 0.0
                );
            }
            assert!(
                world
                    .bodies()
                    .all(|(_, body)| body.position().is_finite() && body.refused().is_none())
            );
        }
        assert!(open.is_empty() && begun > 300, "seed {seed}: {begun} begun, open {open:?}");
    }
}

#[test]
fn layers_and_masks_decide_what_meets() {
    let (mut world, floor) = with_floor();
    world[floor].set_layers(0b01, 0b11);
    let lands = add(&mut world, ball(0.0, -20.0).with_layers(0b10, 0b01));
    let unwanted = add(&mut world, ball(50.0, -20.0).with_layers(0b100, u32::MAX));
    let own_shape = add(
        &mut world,
        Body::new(Collider::circle(8.0).with_layers(1, 0b10)).at(vec2(100.0, -20.0)),
    );
    run(&mut world, 60);
    assert!(world[lands].position().y < 0.0);
    assert!(world[unwanted].position().y > 100.0 && world[own_shape].position().y > 100.0);
}

#[test]
fn a_sensor_moved_onto_a_sleeper_reports_in_that_step_and_leaves_it_asleep() {
    let (mut world, _) = with_floor();
    let sleeper = add(&mut world, crate_at(0.0, -16.0));
    let hitbox = add(&mut world, block(500.0, -30.0, 10.0, 10.0).sensor());
    run(&mut world, 60);
    for (x, expected) in [(0.0, Begin), (1.0, Stay), (500.0, End)] {
        world[hitbox].set_position(vec2(x, -20.0));
        world.step(DT);
        assert_eq!(phases(&world, hitbox), [expected]);
        assert!(!world.is_awake(sleeper));
    }
}

#[test]
fn contacts_can_be_vetoed_or_changed_between_the_phases() {
    let (mut world, _) = with_floor();
    let ghost = add(&mut world, ball(-200.0, -300.0));
    let rubber = add(&mut world, ball(-100.0, -300.0));
    let parcel = add(&mut world, crate_at(0.0, -16.0));
    let skater = add(&mut world, crate_at(200.0, -16.0).with_velocity(vec2(100.0, 0.0)));
    for _ in 0..60 {
        world.collide(DT);
        for mut contact in world.pending_contacts() {
            assert!(
                contact.involves(ghost)
                    || (contact.normal() == Vec2::NEG_Y && contact.depth() < 0.1)
            );
            match contact.bodies()[1] {
                id if id == ghost => contact.veto(),
                id if id == rubber => contact.set_restitution(1.0),
                id if id == parcel => contact.set_surface_speed(40.0),
                _ => contact.set_friction(0.0, 0.0),
            }
            contact.set_restitution(f32::NAN);
        }
        world.solve();
        world.report();
        assert_eq!(phases(&world, ghost), []);
    }
    assert_eq!(world.pending_contacts().count(), 0);
    assert!(world[ghost].position().y > 150.0 && world[rubber].velocity().y < -400.0);
    assert_near(world[parcel].velocity().x, 40.0, 0.01);
    assert_near(world[skater].velocity().x, 100.0, 0.01);
}

#[test]
#[should_panic(expected = "Collide is due, not Solve")]
fn phases_out_of_order_panic_and_say_which_is_due() {
    World::new().solve();
}

#[test]
fn the_overlay_shows_shapes_by_state_with_joints_and_contacts() {
    let (mut world, floor) = with_floor();
    add(&mut world, crate_at(0.0, -16.0).with_collider(Collider::circle(3.0).sensor()));
    run(&mut world, 60);
    let bob = add(
        &mut world,
        Body::new(Collider::capsule(Vec2::ZERO, Vec2::X, 2.0)).at(vec2(90.0, -90.0)),
    );
    world.add_joint(Joint::revolute(floor, bob, vec2(90.0, -120.0))).unwrap();
    let mut seen = Vec::new();
    world.debug_draw(|outline, kind| {
        seen.push(kind);
        if let (Outline::Polygon(corners), OutlineKind::Asleep) = (outline, kind) {
            assert!(corners.len() == 4 && corners[0].abs_diff_eq(vec2(-16.0, -32.0), 0.1));
        }
    });
    seen.dedup();
    use OutlineKind as Kind;
    assert_eq!(
        seen,
        [Kind::Static, Kind::Asleep, Kind::Sensor, Kind::Awake, Kind::Joint, Kind::Contact]
    );
}

#[test]
fn a_pending_contact_gives_its_normal_from_either_body() {
    let (mut world, floor) = with_floor();
    let [resting, far] = [-8.0, -500.0].map(|y| add(&mut world, ball(0.0, y)));
    world.collide(DT);
    let contact = world.pending_contacts().next().unwrap();
    let normals = [resting, floor, far].map(|body| contact.normal_from(body));
    assert_eq!(normals, [Some(Vec2::Y), Some(Vec2::NEG_Y), None]);
}
