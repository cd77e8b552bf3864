//! Entities that are members of crowds.

mod saving;

use nut_components::Entity;
use nut_draw::internal::Instance;
use nut_draw::{CrowdView, Resources, Scaling, Viewport};
use nut_fsm::{Chart, Machine, stateful};
use nut_math::glam::Mat4;
use nut_math::{Vec2, uvec2, vec2};
use nut_model::{Mesh, Mode, Model};
use nut_scene::{Animation, Camera, Clip, Crowd, Group, IntoNode, NodeId};
use nut_stage::{Component, Stage, Update};
use nut_timescale::Crossing;
use nut_vat::{PlayClip, Visual};
use serde::{Deserialize, Serialize};

use crate::rig::{assert_at, assert_near, drifter, get, run, tick, weightless};

pub fn knight() -> Visual {
    let clips = ["idle", "run", "attack"].map(|name| nut_model::Clip::new(name, 1.0, 10.0));
    let mesh = Mesh::quad(Vec2::ZERO, Vec2::ONE);
    let model = Model::rigid(mesh, Mode::Bone, clips.into(), |_, _| Mat4::IDENTITY).unwrap();
    Visual::new("knight", model, "[run]\nstep 0.25 0.75\n[attack]\nhit 0.5 .. 0.6").unwrap()
}

fn field() -> (Stage, NodeId) {
    let mut stage = weightless();
    let crowd = stage.graph.add(Crowd::side());
    (stage, crowd)
}

fn runner(stage: &mut Stage, crowd: NodeId) -> Entity {
    stage.spawn().with_member(crowd, knight().playing("run")).with(Ear::default()).id()
}

fn time(stage: &mut Stage, entity: Entity) -> f32 {
    stage.member(entity).unwrap().time()
}

/// The members in each layer that has a crowd.
fn seen(stage: &mut Stage, blend: f32) -> Vec<Vec<Instance>> {
    let (viewport, mut seen) = (Viewport::new(uvec2(320, 180), 1.0, Scaling::Window), Vec::new());
    stage.draw(&viewport, blend, &mut Resources::default(), |layer| {
        let groups = layer.list.groups.iter();
        seen.extend(
            groups.map(|it| it.batches.iter().flat_map(|it| it.instances()).copied().collect()),
        );
    });
    seen
}

/// Keeps the names of the instants and the beginnings that its entity raised.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Ear(Vec<String>);

impl Component for Ear {
    fn update(&mut self, cx: &mut Update) {
        while let Some(event) = cx.next_clip_event() {
            if matches!(event.crossing, Crossing::Point | Crossing::Begin) {
                self.0.push(event.name().into());
            }
        }
    }
}

#[test]
fn a_member_joins_its_own_stage_and_leaves_with_its_entity() {
    let ((mut stage, crowd), (other, _)) = (field(), field());
    let [a, b, c] = [(); 3].map(|()| runner(&mut stage, crowd));
    assert_eq!((stage.member_count(), other.member_count()), (3, 0));
    stage.despawn(a);
    stage.entities.despawn(b);
    run(&mut stage, 1);
    assert_eq!((stage.member_count(), seen(&mut stage, 1.0)[0].len()), (1, 1));

    stage.teleport(c, (5.0, 6.0));
    let replaced = stage.set_member(c, crowd, &knight()).unwrap();
    assert_eq!((replaced.position(), replaced.clip().name()), (vec2(5.0, 6.0), "idle"));
    assert!(stage.remove_member(c) && !stage.remove_member(c) && stage.entities.contains(c));
    assert_eq!(stage.member_count(), 0);
}

#[test]
fn members_are_despawned_with_the_entity_that_has_their_crowd() {
    let (mut stage, other) = field();
    let crowd = stage.spawn().with_node(Crowd::side()).node_id();
    let [inside, outside] = [crowd, other].map(|crowd| runner(&mut stage, crowd));
    stage.despawn(stage.owner_of_node(crowd).unwrap());
    assert!(!stage.entities.contains(inside) && stage.entities.contains(outside));
    assert_eq!(stage.member_count(), 1);
}

#[test]
fn a_range_ends_when_its_member_is_replaced() {
    let (mut stage, crowd) = field();
    let entity = stage.spawn().with_member(crowd, knight().playing("attack")).id();
    run(&mut stage, 33);
    stage.set_member(entity, crowd, &knight());
    let mut heard = Vec::new();
    tick(&mut stage, |stage| heard.extend(stage.clip_events(entity).map(|it| it.crossing)));
    assert_eq!(heard, [Crossing::End]);
}

#[test]
fn one_handler_hears_sprites_and_members_of_its_own_entity_also_off_screen() {
    let (mut stage, crowd) = field();
    let far = runner(&mut stage, crowd);
    stage.teleport(far, (1e5, 0.0));
    let blink = Animation::new(Clip::new(crate::art::FRAMES, 2.0).with_event("blink", 1));
    let both = stage.spawn().with_member(crowd, knight().playing("run")).with_node(blink);
    let both = both.with(Ear::default()).id();
    let mut heard = Vec::new();
    for _ in 0..50 {
        tick(&mut stage, |stage| heard.extend(std::iter::from_fn(|| stage.next_clip_event())));
    }
    assert_eq!(get::<Ear>(&stage, far).0, ["step", "step"]);
    assert_eq!(get::<Ear>(&stage, both).0, ["step", "blink", "step"]);
    assert_eq!(Vec::from_iter(heard.iter().map(|it| it.0)), [far, both, both, far, both]);
    assert_eq!((heard[0].1.node, Some(heard[1].1.node)), (crowd, stage.node_id(both)));
}

#[test]
fn each_member_runs_on_its_entitys_clock() {
    let (mut stage, crowd) = field();
    let [stopped, slow, plain] = [(); 3].map(|()| runner(&mut stage, crowd));
    stage.clocks.local_hit_stop([(stage.zone(stopped), 0.1)]);
    stage.clocks.set_scale(stage.zone(slow), 0.25).unwrap();
    run(&mut stage, 12);
    for (entity, expected) in [(stopped, 0.1), (slow, 0.05), (plain, 0.2)] {
        assert_near(time(&mut stage, entity), expected);
    }
}

#[test]
fn a_member_follows_its_node_wherever_that_is_in_the_graph() {
    for is_under_crowd in [true, false] {
        let (mut stage, crowd) = field();
        stage.graph[crowd].set_position((10.0, 0.0));
        let parent = if is_under_crowd { crowd } else { stage.graph.add(Group.at((10.0, 0.0))) };
        let node =
            stage.spawn().with_member(crowd, &knight()).under(parent).at((4.0, 0.0)).node_id();
        run(&mut stage, 1);
        tick(&mut stage, |stage| _ = stage.graph[node].translate((8.0, 0.0)).set_mirrored(true));
        let Instance { position, facing, .. } = seen(&mut stage, 0.5)[0][0];
        assert_eq!((position.x, facing), (8.0, Vec2::NEG_X));
        tick(&mut stage, |stage| _ = stage.graph[node].teleport((40.0, 0.0)));
        assert_eq!(seen(&mut stage, 0.5)[0][0].position.x, 40.0);
        tick(&mut stage, |stage| _ = stage.graph[node].set_visible(false));
        assert_eq!(seen(&mut stage, 0.5), [[]]);
    }
}

#[test]
fn a_member_follows_its_body_and_needs_neither_that_nor_a_node() {
    let (mut stage, crowd) = field();
    stage.graph[crowd].set_position((100.0, 0.0)).set_scale((2.0, 2.0));
    let bodied =
        stage.spawn().with_member(crowd, &knight()).with_body(drifter()).at((5.0, 1.0)).id();
    let bare = stage.spawn().with_member(crowd, &knight()).at((5.0, 1.0)).id();
    run(&mut stage, 10);
    assert_at(stage.member(bodied).unwrap().position(), (10.0, 1.0));
    assert_at(stage.position(bare).unwrap(), (110.0, 2.0));
    assert_eq!(stage.graph.len(), 1);
}

#[test]
fn each_camera_culls_for_itself_and_a_removed_crowd_shows_nothing() {
    let (mut stage, crowd) = field();
    for x in [0.0, 1000.0, 1010.0] {
        stage.spawn().with_member(crowd, &knight()).at((x, 0.0));
    }
    stage.more_cameras.push(Camera::new());
    stage.more_cameras[0].teleport((1000.0, 0.0));
    run(&mut stage, 1);
    assert_eq!(Vec::from_iter(seen(&mut stage, 1.0).iter().map(Vec::len)), [1, 2]);
    stage.graph.remove(crowd);
    run(&mut stage, 1);
    assert!(seen(&mut stage, 1.0).is_empty());
}

#[test]
fn points_convert_between_the_ground_and_the_world() {
    let (mut stage, crowd) = field();
    stage.graph[crowd].set_position((100.0, 50.0));
    let ground = vec2(30.0, -40.0);
    assert_at(stage.graph.ground_to_world(crowd, ground, 5.0).unwrap(), (130.0, 5.0));
    stage.graph.crowd(crowd).view =
        CrowdView::Perspective { focus: Vec2::ZERO, tilt: 0.5, turn: 0.3, distance: 200.0 };
    let point = stage.graph.ground_to_world(crowd, ground, 0.0).unwrap();
    assert_at(stage.graph.world_to_ground(crowd, point).unwrap(), ground);
    assert_eq!(stage.graph.world_to_ground(crowd, vec2(0.0, -1e4)), None);
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Duty {
    Charge,
    Strike,
}

#[derive(Clone, Serialize, Deserialize)]
struct Soldier(Machine<Duty, ()>);

stateful!(Soldier { 0: Machine<Duty> }, Update<'a>);

static SOLDIER: Chart<Soldier> = Chart::new(|states| {
    let charge = states.add(Duty::Charge).enter(|_, cx| _ = cx.member().play("run"));
    charge.on((), Duty::Strike);
    let strike = states.add(Duty::Strike);
    strike
        .enter(|_, cx| _ = cx.member().play(PlayClip::once("attack")))
        .sequence(|steps| steps.wait_until(|_, cx| cx.member_ref().is_finished()).go(Duty::Charge));
});

impl Component for Soldier {
    fn update(&mut self, cx: &mut Update) {
        if cx.next_clip_event().is_some_and(|event| event.name() == "step") {
            SOLDIER.fire(self, cx, ());
        }
        SOLDIER.update(self, cx, cx.dt);
    }
}

fn soldier(stage: &mut Stage, crowd: NodeId) -> Entity {
    let spawn = stage.spawn().with_member(crowd, &knight()).with(Ear::default());
    spawn.with(Soldier(Machine::new(Duty::Charge))).id()
}

#[test]
fn a_state_machine_plays_clips_and_is_moved_on_by_their_notifies_and_ends() {
    let (mut stage, crowd) = field();
    let soldier = soldier(&mut stage, crowd);
    run(&mut stage, 140);
    assert_eq!(get::<Ear>(&stage, soldier).0, ["step", "hit", "step", "hit"]);
}
