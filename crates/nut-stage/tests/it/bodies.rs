//! Nodes that follow bodies, and contacts.

use nut_components::Entity;
use nut_input::Input;
use nut_math::{Vec2, vec2};
use nut_physics::ContactPhase::{Begin, End};
use nut_physics::{Body, Collider, QueryFilter};
use nut_scene::{Group, IntoNode};
use nut_stage::{Component, Stage, Update};
use nut_timescale::Tween;
use serde::{Deserialize, Serialize};

use crate::rig::{Eye, Touched, assert_at, ball, drifter, floor, get, run, tick, weightless};

fn in_world(stage: &Stage, entity: Entity, point: impl Into<Vec2>) -> Vec2 {
    stage.graph.world_transform(stage.node_id(entity).unwrap()).unwrap().point(point.into())
}

fn is_solid(stage: &Stage, point: Vec2) -> bool {
    stage.physics.at_point(point, QueryFilter::ALL).next().is_some()
}

/// A body with a hitbox ahead of it and above.
fn fighter() -> Body {
    ball().with_collider(Collider::circle(2.0).at(vec2(20.0, -10.0)).sensor())
}

#[test]
fn a_negative_scale_reads_back_unchanged_after_a_thousand_steps() {
    let mut stage = Stage::new(60);
    stage.spawn().with_body(floor());
    let entity = stage.spawn().with_node(Group.stretched((-1.0, 1.0))).with_body(drifter());
    let entity = entity.at((0.0, -50.0)).id();
    run(&mut stage, 1000);
    let angle = stage.body(entity).unwrap().rotation();
    let node = stage.node(entity).unwrap();
    assert_eq!((node.scale(), node.rotation()), (vec2(-1.0, 1.0), angle));
    assert_ne!(angle, 0.0);
}

#[test]
fn one_flag_mirrors_the_picture_the_children_and_the_colliders() {
    for angle in [0.0, 0.7] {
        let mut stage = weightless();
        let entity = stage.spawn().with_node(Group).with_body(fighter()).id();
        stage.body(entity).unwrap().set_rotation(angle);
        let node = stage.node_id(entity).unwrap();
        let fist = stage.graph.add_to(node, Group.at((20.0, -10.0)));
        for facing in [-1.0, 1.0] {
            tick(&mut stage, |stage| _ = stage.graph[node].set_mirrored(facing < 0.0));
            let ahead = Vec2::from_angle(angle).rotate(vec2(20.0 * facing, -10.0));
            let behind = Vec2::from_angle(angle).rotate(vec2(-20.0 * facing, -10.0));
            assert_at(stage.graph.world_position(fist).unwrap(), ahead);
            assert!(is_solid(&stage, ahead) && !is_solid(&stage, behind));
        }
    }
}

#[test]
fn under_a_mirrored_parent_a_body_is_mirrored_too_and_its_node_stays_upright() {
    let mut stage = weightless();
    let parent = stage.graph.add(Group);
    let entity = stage.spawn().with_node(Group).with_body(fighter()).under(parent).id();
    tick(&mut stage, |stage| _ = stage.graph[parent].set_mirrored(true));
    assert_at(in_world(&stage, entity, (20.0, -10.0)), (-20.0, -10.0));
    assert!(is_solid(&stage, vec2(-20.0, -10.0)));
}

#[test]
fn a_node_under_a_transformed_parent_stays_on_its_body() {
    let mut stage = weightless();
    let parent = stage.graph.add(Group.at((100.0, 50.0)).rotated(1.0).scaled(2.0));
    let entity = stage.spawn().with_node(Group).with_body(drifter()).under(parent);
    let entity = entity.at((10.0, 0.0)).id();
    let start = vec2(100.0, 50.0) + Vec2::from_angle(1.0) * 20.0;
    run(&mut stage, 30);
    assert_at(in_world(&stage, entity, Vec2::ZERO), start + vec2(30.0, 0.0));
    assert_at(in_world(&stage, entity, Vec2::X), start + vec2(32.0, 0.0));
}

#[test]
fn a_moving_parent_does_not_carry_a_node_off_its_body() {
    let mut stage = weightless();
    let [child, parent] =
        [-40.0, 40.0].map(|y| stage.spawn().with_node(Group).with_body(ball()).at((0.0, y)).id());
    let (layer, above) = (stage.graph.add(Group), stage.node_id(parent).unwrap());
    stage.graph.reparent(above, layer).unwrap();
    stage.graph.reparent(stage.node_id(child).unwrap(), above).unwrap();
    stage.tween_position(layer, Tween::new(Vec2::ZERO, vec2(0.0, 90.0), 2.0));
    stage.body(parent).unwrap().set_velocity(vec2(60.0, 0.0));
    for step in 1..90 {
        run(&mut stage, 1);
        assert_at(in_world(&stage, parent, Vec2::ZERO), (step as f32, 40.0));
        assert_at(in_world(&stage, child, Vec2::ZERO), (0.0, -40.0));
    }
    assert!(!stage.physics.is_awake(stage.body_id(child).unwrap()));
}

#[test]
fn the_node_of_a_body_that_cannot_turn_keeps_its_rotation() {
    let mut stage = Stage::new(60);
    let body = Body::new(Collider::aabb(8.0, 8.0));
    let entity = stage.spawn().with_node(Group.rotated(0.5)).with_body(body).id();
    run(&mut stage, 5);
    assert_eq!(stage.node(entity).unwrap().rotation(), 0.5);
    stage.body(entity).unwrap().set_position(vec2(7.0, 7.0));
    stage.settle(&Input::new());
    assert_at(in_world(&stage, entity, Vec2::ZERO), (7.0, 7.0));
}

#[test]
fn every_component_sees_each_contact_and_a_handler_may_despawn_the_other() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Eater;
    impl Component for Eater {
        fn update(&mut self, cx: &mut Update) {
            while let Some(contact) = cx.next_contact() {
                cx.stage.owner_of_body(contact.other).map(|other| cx.stage.despawn(other));
            }
        }
    }
    let mut stage = weightless();
    let eater = stage.spawn().with_body(drifter()).with(Eater).with(Touched::default()).id();
    for y in [-9.0, 9.0] {
        stage.spawn().with_body(ball().sensor()).at((30.0, y));
    }
    run(&mut stage, 40);
    assert_eq!(get::<Touched>(&stage, eater).0, [Begin, Begin, End, End]);
    assert_eq!(stage.entities.len(), 1);
}

#[test]
fn the_contact_hook_may_veto_and_despawn() {
    let mut stage = Stage::new(60);
    stage.physics.add(floor()).unwrap();
    let [ghost, doomed] = [0.0, 50.0].map(|x| stage.spawn().with_body(ball()).at((x, -9.0)).id());
    stage.entities.insert_resource(doomed);
    stage.set_contact_hook(|stage| {
        if stage.physics.pending_contacts().map(|mut contact| contact.veto()).count() == 2 {
            stage.despawn(*stage.entities.resource().unwrap());
        }
    });
    run(&mut stage, 40);
    assert!(stage.position(ghost).unwrap().y > 100.0 && !stage.entities.contains(doomed));
}

#[test]
fn the_physics_overlay_lasts_one_tick() {
    let (mut stage, mut eye) = (weightless(), Eye::default());
    stage.spawn().with_body(ball()).at((40.0, 0.0));
    let overlay = stage.graph.add(Group);
    tick(&mut stage, |stage| stage.draw_physics(overlay));
    let quads = eye.sees(&mut stage, 1.0);
    assert!(!quads.is_empty() && quads.iter().all(|it| it.distance(vec2(40.0, 0.0)) < 10.0));
    run(&mut stage, 1);
    assert_eq!(eye.sees(&mut stage, 1.0), []);
}

#[test]
fn a_hit_is_a_new_contact_with_an_entity_that_has_the_component() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Coin;
    impl Component for Coin {}

    #[derive(Clone, Serialize, Deserialize)]
    struct Purse(Vec<Entity>);
    impl Component for Purse {
        fn update(&mut self, cx: &mut Update) {
            while let Some((coin, _)) = cx.next_collision::<Coin>() {
                self.0.push(coin);
            }
        }
    }

    let mut stage = weightless();
    let purse = stage.spawn().with_body(ball()).with(Purse(Vec::new())).id();
    stage.spawn().with_body(ball().sensor());
    let coin = stage.spawn().with_body(ball().sensor()).with(Coin).id();
    run(&mut stage, 5);
    assert_eq!(get::<Purse>(&stage, purse).0, [coin]);
}

#[test]
fn a_spawn_can_name_its_node_and_is_completed_only_once() {
    let mut stage = weightless();
    let node = stage.spawn().with_body(ball()).at((3.0, 4.0)).node_id();
    run(&mut stage, 1);
    let entity = stage.owner_of_node(node).unwrap();
    assert_eq!((stage.node_id(entity), stage.graph.len()), (Some(node), 1));
    assert_eq!(stage.graph[node].position(), vec2(3.0, 4.0));
    assert!(stage.body_id(entity).is_some());
}

#[test]
fn a_character_knows_its_speed_its_footing_and_what_it_goes_on_touching() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Fire;
    impl Component for Fire {}

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Walker {
        burns: u32,
        top_speed: f32,
        footing: Vec<bool>,
    }
    impl Component for Walker {
        fn update(&mut self, cx: &mut Update) {
            self.burns += u32::from(cx.next_touch::<Fire>().is_some());
            self.top_speed = self.top_speed.max(cx.velocity().y);
            self.footing.push(cx.is_grounded());
            self.footing.dedup();
        }
    }

    let mut stage = Stage::new(60);
    stage.physics.add(crate::rig::floor()).unwrap();
    stage.spawn().with_body(ball().sensor().with_gravity_scale(0.0)).with(Fire);
    let body = Body::character(Collider::circle(8.0), nut_physics::Character::PLATFORMER)
        .at(vec2(0.0, -60.0));
    let walker = stage.spawn().with_body(body).with(Walker::default()).id();
    run(&mut stage, 60);
    let Walker { burns, top_speed, footing } = get(&stage, walker);
    assert!(burns > 30 && top_speed > 250.0, "{burns} {top_speed}");
    assert_eq!(footing, [false, true]);
}
