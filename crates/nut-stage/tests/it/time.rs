//! What runs on whose clock.

use nut_components::Entity;
use nut_fsm::{Chart, Machine, stateful};
use nut_math::{Color, Vec2, vec2};
use nut_physics::ContactPhase::Begin;
use nut_scene::{Animation, Group};
use nut_stage::{Component, Spawn, Stage, Update};
use nut_timescale::{Span, Timer, Tween, ZoneId};
use serde::{Deserialize, Serialize};

use crate::art::{FLAP, Ripple};
use crate::rig::{
    Age, DT, Eye, Touched, assert_at, assert_near, ball, drifter, get, run, square, tick,
    weightless, x,
};

#[derive(Clone, Serialize, Deserialize)]
struct Brain {
    machine: Machine<u8, ()>,
    timer: Timer,
    beats: u16,
}

stateful!(Brain { machine: Machine<u8> }, Update<'a>);

static BRAIN: Chart<Brain> = Chart::new(|states| {
    states.add(0).sequence(|s| s.forever(|s| s.wait(0.05).run(|brain, _| brain.beats += 1)));
});

impl Component for Brain {
    fn update(&mut self, cx: &mut Update) {
        self.timer.advance(cx.dt);
        BRAIN.update(self, cx, cx.dt);
    }
}

/// An entity with one of everything that runs on a clock.
fn clockwork(stage: &mut Stage, place: impl FnOnce(Spawn) -> Spawn) -> Entity {
    let brain = Brain { machine: Machine::new(0), timer: Timer::once(9.0), beats: 0 };
    let entity = stage.spawn().with_node(Animation::new(FLAP)).with_body(drifter().sensor());
    let entity = place(entity.with(brain).with(Age::default())).id();
    let ripple = stage.graph.add_to(stage.node_id(entity).unwrap(), Ripple(0.0));
    stage.tween_rotation(ripple, Tween::new(0.0, 9.0, 9.0));
    entity
}

#[track_caller]
fn assert_has_run(stage: &mut Stage, entity: Entity, ticks: u16) {
    let (node, brain) = (stage.node_id(entity).unwrap(), get::<Brain>(stage, entity));
    let ripple = stage.graph.children(node).next().unwrap();
    let clocks = [
        stage.graph.animation(node).time(),
        brain.timer.elapsed(),
        get::<Age>(stage, entity).seconds,
        stage.graph[ripple].rotation(),
        stage.graph.content::<Ripple>(ripple).unwrap().0,
        x(stage, entity) / 60.0,
    ];
    let is_right = clocks.iter().all(|seconds| (seconds / DT - f32::from(ticks)).abs() < 0.01);
    assert!(is_right, "{:?} ticks, and not {ticks}", clocks.map(|seconds| seconds / DT));
    assert_eq!(brain.beats, ticks / 3);
}

#[test]
fn one_zone_drives_animation_state_machine_timer_tween_and_body_unless_it_opts_out() {
    let mut stage = weightless();
    let group = stage.clocks.add(ZoneId::GLOBAL);
    let plain = clockwork(&mut stage, |it| it);
    let [grouped, independent] = [(); 2].map(|()| clockwork(&mut stage, |it| it.in_zone(group)));
    let unscaled = clockwork(&mut stage, |it| it.in_zone(ZoneId::UNSCALED));
    let node = stage.node_id(grouped).unwrap();
    let attached = clockwork(&mut stage, |it| it.under(node));
    stage.clocks.set_scale(ZoneId::GLOBAL, 0.5).unwrap();
    stage.clocks.set_scale(group, 0.5).unwrap();
    stage.clocks.set_independent(stage.zone(independent), true).unwrap();
    run(&mut stage, 40);
    let all = [plain, grouped, attached, independent, unscaled];
    for (entity, ticks) in all.into_iter().zip([20, 10, 10, 40, 40]) {
        assert_has_run(&mut stage, entity, ticks);
    }
}

#[test]
fn overlapping_hit_stops_end_with_the_latest_and_bullet_time_then_resumes() {
    let mut stage = weightless();
    let [hero, enemy] = [(); 2].map(|()| clockwork(&mut stage, |it| it));
    stage.clocks.bullet_time(stage.zone(hero), 0.25, Span::Ticks(30)).unwrap();
    run(&mut stage, 8);
    stage.clocks.hit_stop(0.1);
    run(&mut stage, 4);
    stage.clocks.hit_stop(0.1);
    for (ticks, hero_ticks, enemy_ticks) in [(6, 8, 2), (12, 20, 5), (5, 25, 10)] {
        run(&mut stage, ticks);
        assert_has_run(&mut stage, hero, hero_ticks);
        assert_has_run(&mut stage, enemy, enemy_ticks);
    }
}

#[test]
fn a_local_hit_stop_freezes_each_for_its_own_time() {
    let mut stage = weightless();
    let all = [(); 3].map(|()| clockwork(&mut stage, |it| it));
    stage.clocks.local_hit_stop([(stage.zone(all[0]), 0.3), (stage.zone(all[1]), 0.05)]);
    run(&mut stage, 20);
    for (entity, ticks) in all.into_iter().zip([2, 17, 20]) {
        assert_has_run(&mut stage, entity, ticks);
    }
}

#[test]
fn components_update_while_frozen_and_not_while_paused() {
    let mut stage = weightless();
    let group = stage.clocks.add(ZoneId::GLOBAL);
    let frozen = clockwork(&mut stage, |it| it);
    let paused = clockwork(&mut stage, |it| it.in_zone(group));
    stage.clocks.set_scale(stage.zone(frozen), 0.0).unwrap();
    stage.clocks.set_paused(group, true).unwrap();
    run(&mut stage, 7);
    for (entity, updates) in [(frozen, 7), (paused, 0)] {
        assert_has_run(&mut stage, entity, 0);
        assert_eq!(get::<Age>(&stage, entity).updates, updates);
    }
}

#[test]
fn scenery_and_loose_bodies_run_on_the_global_clock_and_the_screen_on_none() {
    let mut stage = weightless();
    let nodes = [stage.graph.add(Ripple(0.0)), stage.graph.add_to_screen(Ripple(0.0))];
    nodes.into_iter().for_each(|it| stage.tween_opacity(it, Tween::new(0.0, 1.0, 1.0)));
    let loose = stage.physics.add(drifter()).unwrap();
    stage.clocks.hit_stop(0.5);
    run(&mut stage, 45);
    assert_near(stage.physics[loose].position().x, 15.0);
    for (node, seconds) in nodes.into_iter().zip([0.25, 0.75]) {
        assert_near(stage.graph.content::<Ripple>(node).unwrap().0, seconds);
        assert_near(stage.graph[node].opacity(), seconds);
    }
}

#[test]
fn a_body_at_a_quarter_speed_follows_the_same_arc_in_four_times_the_ticks() {
    let [(mut fast, thrown), (mut slow, slowed)] = [1.0, 0.25].map(|scale| {
        let mut stage = Stage::new(60);
        let entity = stage.spawn().with_body(ball().with_velocity(vec2(200.0, -500.0))).id();
        stage.clocks.set_scale(stage.zone(entity), scale).unwrap();
        (stage, entity)
    });
    for _ in 0..60 {
        run(&mut fast, 1);
        run(&mut slow, 4);
        assert_at(slow.position(slowed).unwrap(), fast.position(thrown).unwrap());
    }
}

#[test]
fn a_frozen_body_keeps_its_velocity_cannot_be_pushed_and_its_hitbox_still_hits() {
    let mut stage = weightless();
    let frozen = stage.spawn().with_body(ball().with_velocity(vec2(0.0, 60.0))).id();
    let hitbox = stage.spawn().with_body(ball().sensor()).with(Touched::default());
    let hitbox = hitbox.at((-20.0, 0.0)).id();
    stage.spawn().with_body(drifter()).at((-45.0, 0.0));
    stage.clocks.local_hit_stop([frozen, hitbox].map(|it| (stage.zone(it), 1.0)));
    run(&mut stage, 60);
    assert_eq!(stage.position(frozen), Some(Vec2::ZERO));
    assert_eq!(stage.body(frozen).unwrap().velocity(), vec2(0.0, 60.0));
    assert_eq!(get::<Touched>(&stage, hitbox).0, [Begin]);
}

#[test]
fn a_body_in_a_zone_faster_than_it_can_go_runs_at_its_limit() {
    let mut stage = weightless();
    stage.clocks.set_scale(ZoneId::GLOBAL, 500.0).unwrap();
    run(&mut stage, 1);
    let entity = stage.spawn().with_body(drifter()).id();
    run(&mut stage, 1);
    assert_near(x(&stage, entity), 100.0);
}

#[test]
fn slow_motion_moves_evenly_in_every_frame() {
    let (mut stage, mut eye) = (weightless(), Eye::default());
    stage.spawn().with_node(square()).with_body(drifter());
    stage.clocks.set_scale(ZoneId::GLOBAL, 0.1).unwrap();
    run(&mut stage, 1);
    for step in 1..30 {
        run(&mut stage, 1);
        for blend in [0.0, 0.25, 0.5, 0.75] {
            assert_near(eye.sees(&mut stage, blend)[0].x, 0.1 * (step as f32 + blend));
        }
    }
}

#[test]
fn a_tween_replaces_one_of_its_property_and_ends_with_its_node() {
    let mut stage = weightless();
    let node = stage.graph.add(Group);
    stage.tween_scale(node, Tween::new(Vec2::ONE, Vec2::ZERO, 9.0));
    stage.tween_tint(node, Tween::new(Color::WHITE, Color::RED, 0.1));
    stage.tween_scale(node, Tween::new(Vec2::ONE, vec2(2.0, 3.0), 0.1));
    run(&mut stage, 5);
    assert!(stage.is_tweening(node));
    run(&mut stage, 1);
    assert!(!stage.is_tweening(node));
    assert_eq!((stage.graph[node].scale(), stage.graph[node].tint()), (vec2(2.0, 3.0), Color::RED));

    for end in [Stage::stop_tweens, |stage: &mut Stage, node| _ = stage.graph.remove(node)] {
        stage.tween_rotation(node, Tween::new(1.0, 2.0, 1.0));
        end(&mut stage, node);
        let next = tick(&mut stage, |stage| stage.graph.add(Group));
        assert!(!stage.is_tweening(node) && stage.graph[next].rotation() == 0.0);
    }
}

#[test]
fn frame_events_reach_every_component_of_their_own_entity_once() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Ear<const N: u8>(Vec<String>);
    impl<const N: u8> Component for Ear<N> {
        fn update(&mut self, cx: &mut Update) {
            while let Some(event) = cx.next_clip_event() {
                self.0.push(event.name().to_owned());
            }
        }
    }
    let mut stage = weightless();
    let bird = stage.spawn().with_node(Group).with(Ear::<0>::default()).with(Ear::<1>::default());
    let bird = bird.id();
    let node = stage.node_id(bird).unwrap();
    stage.graph.add_to(node, Animation::once(FLAP));
    let rider = stage.spawn().with_node(Animation::once(FLAP)).with(Ear::<0>::default());
    let rider = rider.under(node).id();
    stage.clocks.set_scale(stage.zone(rider), 0.1).unwrap();
    run(&mut stage, 3);
    stage.clocks.hit_stop(0.1);
    run(&mut stage, 30);
    assert_eq!(get::<Ear<0>>(&stage, bird).0, ["up", "down"]);
    assert_eq!(get::<Ear<1>>(&stage, bird).0, ["up", "down"]);
    assert_eq!(get::<Ear<0>>(&stage, rider).0, ["up"]);
}
