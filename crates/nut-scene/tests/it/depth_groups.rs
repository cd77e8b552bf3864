//! A crowd node's place in the draw list, and the sprites that stand in it.

use nut_draw::CrowdView;
use nut_draw::internal::{DepthGroup, Quad};
use nut_math::{Color, Rect, Rng, Vec2, vec2};
use nut_scene::{Crowd, Graph, Group, IntoNode, NodeId};

use crate::rig::{Rig, assert_near, lettered, somewhere};

const CAMERA: CrowdView =
    CrowdView::Perspective { focus: Vec2::ZERO, tilt: 0.5, turn: 0.0, distance: 300.0 };

fn groups(rig: &Rig) -> &[DepthGroup] {
    &rig.graph.layers()[0].list.groups
}

fn letters(quads: &[Quad]) -> String {
    quads.iter().map(|quad| if quad.color[3] == 0 { '#' } else { quad.color[0].into() }).collect()
}

#[test]
fn a_crowd_has_one_place_in_the_order_and_its_children_are_sorted_by_their_feet() {
    let mut rig = Rig::new();
    let dot = rig.dot;
    rig.graph.add(lettered('a', dot));
    let crowd = rig.graph.add(Crowd::tilted(0.6));
    rig.graph.add(lettered('b', dot));
    let near = rig.graph.add_to(crowd, lettered('n', dot).at((0.0, 20.0)));
    let far = rig.graph.add_to(crowd, Group.at((0.0, -20.0)));
    // What is below a child stands at the child's feet, wherever it is drawn.
    rig.graph.add_to(far, lettered('f', dot).at((0.0, 60.0)));
    let decal = rig.graph.add_to(crowd, lettered('d', dot).at((0.0, 50.0)));
    rig.graph[decal].set_z(-1);
    assert_eq!(letters(&rig.frame(1.0).quads(0)), "a#b");
    let [group] = groups(&rig) else { panic!("one group") };
    assert_eq!((letters(&group.sprites).as_str(), group.underlay), ("dfn", 1));
    assert_near(group.sprites[1].bounds().center(), (0.0, 40.0));
    assert!(group.sprite_depths[1].x > group.sprite_depths[2].x);

    rig.tick(|graph, _| _ = graph[near].set_position((0.0, -40.0)));
    assert_eq!(letters(&groups(rig.frame(0.5))[0].sprites), "dfn");
    assert_eq!(letters(&groups(rig.frame(1.0))[0].sprites), "dnf");
    rig.graph.reparent(near, rig.graph.world()).unwrap();
    assert_eq!(letters(&rig.frame(1.0).quads(0)), "a#bn");
}

#[test]
fn in_perspective_a_child_is_drawn_where_its_feet_project_and_smaller_with_distance() {
    let mut rig = Rig::new();
    let crowd = rig.graph.add(Crowd::new(CAMERA).at((7.0, 9.0)));
    rig.graph[crowd].set_scale((2.0, 2.0));
    for y in [0.0, -300.0 / nut_math::exact::cos(0.5), 900.0] {
        rig.graph.add_to(crowd, rig.dot.at((40.0, y)));
    }
    let group = &groups(rig.frame(1.0))[0];
    let [far, focus] = group.sprites[..] else { panic!("the third is behind the camera") };
    assert_near(focus.bounds().center(), (40.0, 0.0));
    assert_near(focus.bounds().size(), (2.0, 2.0));
    assert_near(far.bounds().size(), (1.0, 1.0));
    assert!((far.bounds().center().x - 20.0).abs() < 1e-3);
    assert_near(group.to_world.point(Vec2::X), (9.0, 9.0));
}

#[test]
fn a_group_inherits_tint_flash_clip_and_visibility() {
    let mut rig = Rig::new();
    let (parent, clip) = (rig.graph.add(Group.tinted(Color::RED)), Rect::new(0.0, 0.0, 9.0, 9.0));
    rig.graph[parent].set_flash(Color::BLUE).set_clip_rect(clip);
    let crowd = rig.graph.add_to(parent, Crowd::side());
    let [place] = rig.frame(1.0).quads(0)[..] else { panic!("a flash must not double it") };
    assert_eq!(rig.resources.states.get(place.texture).clip, Some(clip));
    let (id, group) = rig.graph.depth_groups().next().unwrap();
    assert_eq!((id, group.tint, group.flash), (crowd, Color::RED, Color::BLUE));
    rig.graph[parent].set_visible(false);
    assert!(rig.frame(1.0).quads(0).is_empty() && groups(&rig).is_empty());
}

#[test]
fn a_group_is_culled_for_the_camera_or_for_its_render_target() {
    let mut rig = Rig::new();
    let crowd = rig.graph.add(Crowd::side());
    let scale_at = |rig: &mut Rig, x| {
        let (_, DepthGroup { lens, .. }) = rig.frame(1.0).graph.depth_groups().next().unwrap();
        lens.sees(lens.place(vec2(x, 4.0), 0.0), 1.0)
    };
    let edge =
        rig.frame(1.0).graph.layers()[0].to_pixels.inverse().unwrap().point(vec2(320.0, 0.0));
    assert_eq!([edge.x, edge.x + 2.0].map(|x| scale_at(&mut rig, x)), [Some(1.0), None]);
    let target = rig.resources.textures.add_target("target", 8, 8).unwrap();
    rig.graph[crowd].set_target(target).set_scale((0.5, 0.5));
    assert_eq!([16.0, 18.0].map(|x| scale_at(&mut rig, x)), [Some(0.5), None]);
    assert_eq!(rig.graph.target_layers().next().unwrap().list.groups.len(), 1);
}

#[test]
fn after_any_edits_the_groups_are_those_of_a_graph_that_is_drawn_afresh() {
    let everything = |rig: &Rig| {
        let describe = |quad: &Quad| (quad.corners, rig.resources.states.get(quad.texture).group);
        let own =
            groups(rig).iter().map(|it| (it.key, it.sprites.clone(), it.sprite_depths.clone()));
        let mut own: Vec<_> = own.collect();
        own.sort_by_key(|(key, ..)| *key);
        (rig.quads(0).iter().map(describe).collect::<Vec<_>>(), own)
    };
    for seed in 0..30 {
        let (mut rig, mut rng) = (Rig::new(), Rng::new(seed));
        let (dot, world) = (rig.dot, rig.graph.world());
        let mut nodes = vec![world];
        let mut edit = |graph: &mut Graph, rng: &mut Rng| {
            nodes.retain(|&id| graph.contains(id));
            let [a, b]: [NodeId; 2] = [(); 2].map(|()| *rng.pick(&nodes).unwrap());
            match rng.range(0..12) {
                0 if a != world => _ = graph[a].set_visible(rng.chance(0.7)),
                1 => _ = graph.reparent(a, b),
                2 if a != world => _ = graph.remove(a),
                3 => _ = graph[a].set_z(rng.range(-1..2)),
                4 => nodes.push(graph.add_to(a, Crowd::new(CAMERA))),
                5..8 => _ = graph[a].set_position((somewhere(rng) / 4.0).round()),
                _ => nodes.push(graph.add_to(if rng.chance(0.5) { a } else { world }, dot)),
            }
        };
        (0..100).for_each(|_| edit(&mut rig.graph, &mut rng));
        for _ in 0..30 {
            rig.tick(|graph, _| (0..rng.range(0..4)).for_each(|_| edit(graph, &mut rng)));
            let mut afresh = Rig { graph: rig.graph.clone(), ..Rig::new() };
            assert_eq!(everything(rig.frame(1.0)), everything(afresh.frame(1.0)), "seed {seed}");
        }
    }
}

#[test]
fn a_steady_frame_with_moving_children_allocates_nothing() {
    let (mut rig, mut rng) = (Rig::new(), Rng::new(1));
    let crowd = rig.graph.add(Crowd::new(CAMERA));
    let children: Vec<_> = (0..200).map(|_| rig.graph.add_to(crowd, rig.dot)).collect();
    let mut frame = || {
        rig.tick(|graph, _| {
            children.iter().for_each(|&id| _ = graph[id].set_position(somewhere(&mut rng)));
        });
        assert_eq!(groups(rig.frame(0.5))[0].sprites.len(), 200);
    };
    (0..3).for_each(|_| frame());
    assert_eq!(allocation_counter::measure(frame).count_total, 0);
}
