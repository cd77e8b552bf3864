//! Materials and what nodes add to them, by what a renderer would be given.

use nut_draw::internal::{Wearer, Wearing};
use nut_draw::{Emission, Flow, Grade, Material, MaterialId, ObjectLight, Rim};
use nut_math::glam::Vec3;
use nut_math::{Color, Vec2, vec2};
use nut_scene::{Catalog, Graph, Group, IntoNode, NodeId};

use crate::art::FRAMES;
use crate::rig::{DT, Rig};

const TORCH: [ObjectLight; 2] = [ObjectLight::new(Color::RED, Vec3::X), ObjectLight::OFF];

fn turned(hue: f32) -> Material {
    Material::UNLIT.with_grade(Grade::new().with_hue(hue)).with_rim(Rim::default())
}

fn flowing() -> Material {
    Material::UNLIT.with_flow(Flow::new(FRAMES[0], Vec2::X))
}

/// The material and the wearer of each quad of the world.
fn worn(rig: &Rig) -> Vec<Option<(MaterialId, Wearer)>> {
    let wearers = rig.graph.layers()[0].wardrobe.map_or(&[][..], |it| it.wearers);
    let resolve = |Wearing { material, wearer, .. }| {
        let find = |key| *wearers.iter().find(|it| it.key == key).unwrap();
        (material, wearer.map_or(Wearer::NOBODY, find))
    };
    rig.quads(0)
        .iter()
        .map(|quad| rig.resources.states.get(quad.texture).wearing.map(resolve))
        .collect()
}

fn wearer(rig: &Rig, quad: usize) -> Wearer {
    worn(rig)[quad].unwrap().1
}

#[test]
fn children_inherit_the_material_rim_lights_and_fog_each_from_the_nearest() {
    let mut rig = Rig::new();
    let [skin, steel] = ["skin", "steel"].map(|name| rig.graph.add_material(name, turned(0.0)));
    let hero = rig.graph.add(Group.at((7.0, 9.0)).wearing(skin));
    let [_, sword] = [rig.dot.into_node(), rig.dot.wearing(steel)]
        .map(|it| rig.graph.add_to(hero, it.at((1.0, 1.0))));
    rig.graph.add(rig.dot);
    rig.graph[hero].set_rim(Color::RED).set_lights(TORCH).set_fog_distance(5.0);
    rig.graph[sword].set_rim(Color::BLUE);

    let all = worn(rig.idle(1).frame(1.0));
    assert_eq!(
        all.iter().map(|it| it.map(|it| it.0)).collect::<Vec<_>>(),
        [Some(skin), Some(steel), None]
    );
    for (quad, rim) in [(0, Color::RED), (1, Color::BLUE)] {
        let found = wearer(&rig, quad);
        assert_eq!((found.rim, found.lights), (rim.to_bytes(), ObjectLight::pack(&TORCH)));
        assert_eq!((found.origin, found.distance), (vec2(7.0, 9.0), 5.0));
    }
    rig.graph[sword].set_rim(Color::TRANSPARENT);
    assert_eq!(wearer(rig.frame(1.0), 1).rim, Color::RED.to_bytes());
}

#[test]
fn changing_a_material_or_a_rim_on_every_tick_paints_and_allocates_nothing() {
    let mut rig = Rig::new();
    let boss = rig.graph.add_material("boss", turned(0.0));
    let nodes: Vec<_> = (0..500).map(|_| rig.graph.add(rig.dot.wearing(boss))).collect();
    let step = |rig: &mut Rig, amount: f32| {
        rig.tick(|graph, _| {
            graph[boss] = turned(amount);
            graph[nodes[3]].set_rim(Color::RED.with_alpha(amount));
        });
        rig.frame(0.5);
    };
    rig.idle(1).frame(1.0);
    [1.0, 0.9].into_iter().for_each(|amount| step(&mut rig, amount));
    let stamps = rig.stamps();
    assert_eq!(allocation_counter::measure(|| step(&mut rig, 0.4)).count_total, 0);
    assert_eq!((rig.stamps(), wearer(&rig, 3).rim), (stamps, [255, 0, 0, 102]));
    assert_eq!(rig.resources.states.count(), 2);
}

#[test]
fn a_flow_runs_on_its_nodes_own_clock_and_is_drawn_between_ticks() {
    let mut rig = Rig::new();
    let water = rig.graph.add_material("water", Material::UNLIT);
    let [_, slow] = [(); 2].map(|()| rig.graph.add(rig.dot.wearing(water)));
    rig.idle(5).frame(1.0).graph[water] = flowing();
    for _ in 0..10 {
        rig.graph.begin_tick_with(
            DT,
            |_, node| if node == slow { DT / 4.0 } else { DT },
            &mut rig.camera,
        );
    }
    rig.frame(0.5);
    for (quad, speed) in [(0, 1.0), (1, 0.25)] {
        assert!((wearer(&rig, quad).time - 9.5 * DT * speed).abs() < 1e-6);
    }
}

#[test]
fn a_removed_wearer_gives_nothing_to_the_next_node_in_its_slot() {
    let mut rig = Rig::new();
    let skin = rig.graph.add_material("skin", turned(0.0));
    let hit = rig.graph.add(rig.dot.wearing(skin));
    rig.graph[hit].set_rim(Color::RED);
    rig.frame(1.0).graph.remove(hit);
    let dot = rig.dot;
    rig.idle(2).graph.add(dot.wearing(skin));
    assert_eq!(worn(rig.frame(1.0)), [Some((skin, Wearer::NOBODY))]);
}

#[test]
fn materials_lighting_and_wearers_survive_saving_and_restoring() {
    let mut rig = Rig::new();
    let glow = Emission::new(Color::RED, 2.0).with_map(FRAMES[1]);
    let lava = rig.graph.add_material("lava", flowing().with_emission(glow));
    let node = rig.graph.add(rig.dot.wearing(lava));
    rig.graph[node].set_rim(Color::GREEN).set_lights(TORCH);
    rig.graph.lighting_mut().intensity = 3.0;
    let state = |rig: &mut Rig| (worn(rig.frame(1.0)), rig.graph[lava], *rig.graph.lighting());
    let (before, snapshot) = (state(rig.idle(3)), rig.graph.clone());
    let mut loaded: Graph =
        postcard::from_bytes(&postcard::to_stdvec(&rig.graph).unwrap()).unwrap();
    assert!(loaded.link(&Catalog::new()).is_err());
    let mut catalog = Catalog::new();
    catalog.learn(&rig.graph);
    loaded.link(&catalog).unwrap();

    for saved in [snapshot, loaded] {
        rig.idle(4).graph[lava] = turned(1.0);
        rig.graph[node].set_rim(Color::BLUE);
        rig.graph.lighting_mut().intensity = 0.0;
        assert_ne!(state(&mut rig), before);
        rig.graph.clone_from(&saved);
        assert_eq!(state(&mut rig), before);
    }
}

#[test]
fn a_rewind_takes_materials_back_but_leaves_an_exempt_node_its_new_one() {
    let mut rig = Rig::new();
    let boss = rig.graph.add_material("boss", turned(0.0));
    let past = rig.graph.clone();
    rig.graph[boss] = turned(2.0);
    let [ghost, unused] = ["ghost", "unused"].map(|name| rig.graph.add_material(name, turned(1.0)));
    let player = rig.graph.add(rig.dot.wearing(ghost));
    let is_exempt = |_: &Graph, node: NodeId| node == player;
    rig.graph.rewind_to(past, is_exempt, is_exempt);
    let found = [boss, ghost, unused].map(|id| rig.graph.material(id).copied());
    assert_eq!(found, [Some(turned(0.0)), Some(turned(1.0)), None]);
}

#[test]
fn a_material_can_be_removed_while_it_is_worn() {
    let mut rig = Rig::new();
    let skin = rig.graph.add_material("skin", turned(0.0));
    rig.graph.add(rig.dot.wearing(skin));
    rig.frame(1.0);
    assert_eq!(rig.graph.remove_material(skin), Some(turned(0.0)));
    assert_eq!(rig.graph.remove_material(skin), None);
    assert_eq!(rig.frame(1.0).quads(0).len(), 1);
}
