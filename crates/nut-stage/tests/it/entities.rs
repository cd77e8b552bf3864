//! Spawning, despawning and components.

use nut_components::Entity;
use nut_input::Input;
use nut_math::{Vec2, vec2};
use nut_scene::Group;
use nut_stage::{Component, Lifetime, Order, Stage, Ties, Update};
use serde::{Deserialize, Serialize};

use crate::rig::{Age, assert_at, assert_near, ball, get, run, tick, weightless, x};

fn census(stage: &Stage) -> [usize; 4] {
    let zones = stage.clocks.zones().count() - 2;
    [stage.entities.len(), stage.graph.len(), stage.physics.stats().bodies, zones]
}

fn spawn_under(stage: &mut Stage, parent: Entity) -> Entity {
    let node = stage.node_id(parent).unwrap();
    let between = stage.graph.add_to(node, Group);
    stage.spawn().with_node(Group).with_body(ball()).with(Witness).under(between).id()
}

/// Tells of all that happens to it.
#[derive(Clone, Serialize, Deserialize)]
struct Witness;

impl Component for Witness {
    fn added(&mut self, cx: &mut Update) {
        cx.stage.emit('+');
    }

    fn update(&mut self, cx: &mut Update) {
        cx.stage.emit('u');
    }

    fn removed(&mut self, cx: &mut Update) {
        let is_there = cx.stage.node_id(cx.entity).is_some();
        cx.stage.emit(if is_there { '-' } else { 'x' });
    }
}

fn heard(stage: &mut Stage) -> String {
    std::iter::from_fn(|| stage.next_effect::<char>()).map(|(_, letter)| letter).collect()
}

#[test]
fn one_call_spawns_node_body_and_clock_and_one_removes_them() {
    let mut stage = weightless();
    let entity = stage.spawn().with_node(Group).with_body(ball()).at((3.0, 4.0)).id();
    let (node, body) = (stage.node_id(entity).unwrap(), stage.body_id(entity).unwrap());
    assert_eq!(census(&stage), [1; 4]);
    assert_eq!([stage.graph[node].position(), stage.physics[body].position()], [vec2(3.0, 4.0); 2]);
    assert_eq!([stage.owner_of_node(node), stage.owner_of_body(body)], [Some(entity); 2]);
    assert!(stage.despawn(entity) && !stage.despawn(entity));
    assert_eq!(census(&stage), [0; 4]);
}

#[test]
fn a_stale_entity_finds_nothing_even_once_its_slots_are_reused() {
    let mut stage = weightless();
    let old = stage.spawn().with_node(Group).with_body(ball()).with(Age::default()).id();
    stage.despawn(old);
    let new = stage.spawn().with_node(Group).with_body(ball()).with(Age::default()).id();
    run(&mut stage, 1);
    assert_eq!((old.index(), census(&stage)), (new.index(), [1; 4]));
    assert!(stage.node(old).is_none() && stage.body(old).is_none());
    assert!(stage.position(old).is_none() && stage.entities.get::<Age>(old).is_none());
    assert_eq!(stage.set_body(old, ball()), Ok(None));
    stage.teleport(old, (9.0, 9.0));
    assert_eq!(stage.position(new), Some(Vec2::ZERO));
}

#[test]
fn entities_below_a_node_go_with_it_whichever_way_it_is_despawned() {
    for despawn in [Stage::despawn, |stage: &mut Stage, entity| stage.entities.despawn(entity)] {
        let mut stage = weightless();
        let top = stage.spawn().with_node(Group).with_body(ball()).id();
        let child = spawn_under(&mut stage, top);
        let grandchild = spawn_under(&mut stage, child);
        assert_eq!(stage.clocks.parent(stage.zone(grandchild)), Some(stage.zone(child)));
        run(&mut stage, 1);
        assert_eq!(heard(&mut stage), "++uu");
        assert!(tick(&mut stage, |stage| despawn(stage, top)));
        assert_eq!((census(&stage), &*heard(&mut stage)), ([0; 4], "xx"));
    }
}

#[test]
fn a_component_added_by_another_waits_a_tick_and_a_removed_one_never_updates_again() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Director;
    impl Component for Director {
        fn order(order: &mut Order) {
            order.before::<Witness>();
        }

        fn update(&mut self, cx: &mut Update) {
            match cx.stage.ticks() {
                1 => cx.add(Witness),
                3 => assert!(cx.remove::<Witness>() && cx.get::<Witness>().is_none()),
                _ => {}
            }
        }
    }
    let mut stage = weightless();
    stage.spawn().with_node(Group).with(Director);
    let story = [(); 4].map(|()| (run(&mut stage, 1), heard(&mut stage)).1);
    assert_eq!(story, ["+", "u", "-", ""]);
}

#[test]
fn hooks_may_spawn_and_despawn() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Hydra(u8);
    impl Component for Hydra {
        fn added(&mut self, cx: &mut Update) {
            if self.0 > 0 {
                cx.despawn();
            }
        }

        fn removed(&mut self, cx: &mut Update) {
            for _ in 0..2 {
                cx.stage.spawn().with_node(Group).with_body(ball()).with(Hydra(self.0 - 1));
            }
        }
    }
    let mut stage = weightless();
    stage.spawn().with_node(Group).with(Hydra(3));
    stage.settle(&Input::new());
    assert_eq!(census(&stage), [8; 4]);
}

#[test]
fn a_loop_may_spawn_and_despawn() {
    let (mut stage, mut visits) = (weightless(), 0);
    let all = [(); 4].map(|()| stage.spawn().with_node(Group).with(Age::default()).id());
    stage.for_each::<Age>(|stage, _| {
        visits += 1;
        stage.despawn(all[2]);
        stage.spawn();
    });
    assert_eq!((visits, stage.entities.len()), (3, 6));
}

#[derive(Clone, Serialize, Deserialize)]
struct Hen;

impl Component for Hen {
    fn order(order: &mut Order) {
        order.after::<Egg>();
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Egg;

impl Component for Egg {
    fn order(order: &mut Order) {
        order.after::<Hen>();
    }
}

#[test]
fn an_absent_dependency_is_fine_and_a_cycle_is_spelled_out() {
    let mut stage = weightless();
    #[derive(Clone, Serialize, Deserialize)]
    struct Fox;
    impl Component for Fox {
        fn order(order: &mut Order) {
            order.after::<Age>();
        }
    }
    stage.spawn().with(Fox);
    run(&mut stage, 1);
    stage.spawn().with(Hen).with(Egg);
    let error = stage.step(&Input::new()).unwrap_err().to_string();
    assert!(error.contains("Hen") && error.contains("Egg"), "{error}");
}

#[test]
fn a_lifetime_ends_on_its_own_clock() {
    let mut stage = weightless();
    let entity = stage.spawn().with_node(Group).with(Lifetime::new(0.1)).id();
    stage.clocks.set_scale(stage.zone(entity), 0.25).unwrap();
    run(&mut stage, 23);
    assert_near(get::<Lifetime>(&stage, entity).remaining(), 0.1 / 24.0);
    run(&mut stage, 1);
    assert_eq!(census(&stage), [0; 4]);
}

#[test]
fn a_batch_gets_paused_entities_too() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Slide(u32);
    impl Component for Slide {
        fn update_all(stage: &mut Stage, _: &Input) {
            stage.entities.due::<Self>().each_with::<Ties>(|_, slide, ties| {
                slide.0 += 1;
                let step = vec2(60.0 * stage.clocks.dt(ties.zone()), 0.0);
                stage.graph[ties.node().unwrap()].translate(step);
            });
        }
    }
    let mut stage = weightless();
    let both = [(); 2].map(|()| stage.spawn().with_node(Group).with(Slide(0)).id());
    stage.clocks.set_paused(stage.zone(both[1]), true).unwrap();
    run(&mut stage, 5);
    assert_eq!(both.map(|it| (get::<Slide>(&stage, it).0, x(&stage, it))), [(5, 5.0), (5, 0.0)]);
}

#[test]
fn a_new_body_starts_where_the_entity_is_and_a_bad_one_changes_nothing() {
    let mut stage = weightless();
    let entity = stage.spawn().with_node(Group).with_body(ball()).at((5.0, 6.0)).id();
    let id = stage.set_body(entity, ball()).unwrap();
    assert!(stage.set_body(entity, ball().with_mass(f32::NAN)).is_err());
    assert_eq!((stage.body_id(entity), census(&stage)), (id, [1; 4]));
    assert_at(stage.remove_body(entity).unwrap().position(), (5.0, 6.0));
    assert_eq!((stage.position(entity), census(&stage)), (Some(vec2(5.0, 6.0)), [1, 1, 0, 1]));
}

#[test]
#[should_panic(expected = "cannot spawn an entity with this body")]
fn spawning_with_a_bad_body_panics() {
    weightless().spawn().with_body(ball().with_mass(f32::NAN));
}
