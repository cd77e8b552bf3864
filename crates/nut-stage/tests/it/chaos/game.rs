//! A little game that uses everything, and is steered by one random number for each tick.

use nut_components::Entity;
use nut_math::{Color, Rect, Rng, Vec2, vec2};
use nut_physics::{Behavior, Body, BodyId, Character, Collider, Contact, Joint, PhysicsMaterial};
use nut_scene::{Animation, Clip, Group, IntoNode};
use nut_stage::{Component, Lifetime, Spawn, Stage, Ties, Update};
use nut_timescale::Tween;
use serde::{Deserialize, Serialize};

use crate::art::{FLAP, FRAMES, Ripple};
use crate::rig::{Age, ball, square};

pub const HISTORY_TICKS: u64 = 60;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Score(pub u32);

/// The bodies that its entity touches, as its contacts have told it. It panics if they make no sense.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Feeler(pub Vec<(u32, BodyId, u32)>);

impl Component for Feeler {
    fn update(&mut self, cx: &mut Update) {
        while let Some(contact) = cx.next_contact() {
            let key = (contact.collider, contact.other, contact.other_collider);
            let place = self.0.iter().position(|open| *open == key);
            assert_eq!(place.is_none(), contact.began(), "{contact:?} with {self:?}");
            if contact.began() {
                self.0.push(key);
                cx.stage.entities.resource_mut::<Score>().unwrap().0 += 1;
            } else if contact.ended() {
                self.0.retain(|open| *open != key);
            }
        }
    }
}

/// Hops at each frame event, and may leave a spark.
#[derive(Clone, Serialize, Deserialize)]
struct Hopper;

impl Component for Hopper {
    fn update(&mut self, cx: &mut Update) {
        while cx.next_clip_event().is_some() {
            let hop = cx.stage.rng.direction() * 300.0;
            cx.body().set_velocity(hop);
            cx.node().set_mirrored(hop.x < 0.0);
        }
    }

    fn removed(&mut self, cx: &mut Update) {
        if cx.stage.rng.chance(0.5) {
            cx.stage.spawn().with_node(Ripple(1.0)).with(Lifetime::new(0.2));
        }
    }
}

struct Tally;

impl Behavior for Tally {
    fn name(&self) -> &'static str {
        "tally"
    }

    fn on_contact(&self, body: &mut Body, contact: &Contact) {
        body.set_memory([body.memory()[0] + f32::from(contact.began()); 4]);
    }
}

pub fn start(seed: u64) -> Stage {
    let mut stage = Stage::new(60);
    stage.rng = Rng::new(seed);
    stage.keep_history(HISTORY_TICKS as f32 / 60.0);
    stage.entities.insert_resource(Score::default());
    for (center, size) in [(Vec2::X, vec2(40.0, 200.0)), (Vec2::Y, vec2(200.0, 40.0))] {
        for side in [-80.0, 80.0] {
            let wall = Body::fixed(Collider::aabb(size.x, size.y)).at(center * side);
            stage.physics.add(wall).unwrap();
        }
    }
    stage
}

fn spawn<'a>(stage: &'a mut Stage, rng: &mut Rng) -> Spawn<'a> {
    let node = match rng.range(0..4) {
        0 => Animation::new(FLAP).into_node(),
        1 => Animation::new(Clip::new(FRAMES, 5.0).with_event("hop", 1)).into_node(),
        2 => Ripple(0.0).into_node(),
        _ => square().into_node(),
    };
    let body = match rng.range(0..6) {
        0 => Body::character(Collider::aabb(12.0, 20.0), Character::PLATFORMER),
        1 => ball().with_behavior(&Tally),
        2 => ball().with_collider(Collider::circle(5.0).at(vec2(12.0, 0.0)).sensor()),
        3 => Body::kinematic(Collider::rect(20.0, 6.0)).with_velocity(rng.direction() * 9.0),
        4 => Body::new(Collider::rect(18.0, 12.0)),
        _ => ball().with_material(PhysicsMaterial::BOUNCY_BALL),
    };
    let spawn = stage.spawn().with_node(node).with_body(body).with(Feeler::default()).with(Hopper);
    spawn
        .with(Lifetime::new(rng.range(0.3..4.0)))
        .at(rng.point_in(Rect::new(-45.0, -45.0, 90.0, 90.0)))
}

/// Does one thing at random.
pub fn meddle(stage: &mut Stage, input: u64, may_exempt: bool) {
    let rng = &mut Rng::new(input);
    let all: Vec<Entity> = stage.entities.iter::<Feeler>().map(|(entity, _)| entity).collect();
    if all.len() < 4 || rng.chance(0.15) {
        let entity = spawn(stage, rng).id();
        return stage.set_exempt(entity, may_exempt && rng.chance(0.3));
    }
    let [entity, other] = [(); 2].map(|()| *rng.pick(&all).unwrap());
    let ties = *stage.entities.get::<Ties>(entity).unwrap();
    let (node, body) = (ties.node().unwrap(), ties.body().unwrap());
    let point = stage.position(entity).unwrap();
    match rng.range(0..32) {
        0 => _ = stage.despawn(entity),
        1 => _ = stage.entities.despawn(entity),
        2 => _ = spawn(stage, rng).under(node).at((0.0, -9.0)),
        3 => {
            _ = stage.physics.add_joint(Joint::revolute(body, stage.body_id(other).unwrap(), point))
        }
        4 => stage.tween_tint(node, Tween::new(Color::RED, Color::WHITE, 0.4)),
        5 => stage.clocks.hit_stop(0.03),
        6 => stage.clocks.local_hit_stop([(ties.zone(), 0.2)]),
        7 => _ = stage.clocks.bullet_time(ties.zone(), 0.3, 0.1),
        8 => stage.teleport(entity, rng.direction() * 40.0),
        9 => _ = stage.entities.add(entity, Age::default()),
        10 => _ = stage.entities.remove::<Age>(entity),
        11 => _ = stage.graph.add_to(node, Animation::once(FLAP)),
        12 => _ = stage.graph.reparent(node, stage.node_id(other).unwrap()),
        13 => _ = stage.graph.reparent(node, stage.graph.world()),
        14 => _ = stage.graph.add(Group),
        15 | 16 => stage.set_exempt(entity, may_exempt && !ties.is_exempt()),
        _ => {}
    }
}
