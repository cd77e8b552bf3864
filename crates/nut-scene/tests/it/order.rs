//! What is drawn in front of what, and what children inherit.

use nut_draw::{Label, Shape};
use nut_math::{Color, Rng, Vec2};
use nut_scene::{Group, IntoNode, NewNode};

use crate::rig::{CENTER, Rig, assert_near, letter_color, lettered};

/// A node with a letter that its children do not inherit.
fn disc(letter: char) -> Shape {
    Shape::circle(2.0, letter_color(letter))
}

#[test]
fn ties_go_by_insertion_across_sprites_text_and_shapes_whatever_the_slots() {
    let mut rig = Rig::new();
    let spares: Vec<_> = (0..6).map(|_| rig.graph.add(Group)).collect();
    rig.frame(1.0);
    spares.into_iter().for_each(|spare| assert!(rig.graph.remove(spare)));
    let kinds: [NewNode; 3] = [
        rig.dot.into_node(),
        Label::new("text").into_node(),
        Shape::circle(2.0, Color::WHITE).into_node(),
    ];
    for (letter, node) in ('a'..='f').zip(kinds.into_iter().cycle()) {
        rig.graph.add(lettered(letter, node));
    }
    assert_eq!(rig.letters(), "abcdef");
}

#[test]
fn z_counts_only_among_siblings_and_below_zero_is_behind_the_parent() {
    let mut rig = Rig::new();
    rig.graph.add(disc('f').with_z(1));
    let parent = rig.graph.add(disc('c'));
    for (letter, z) in [('e', 999), ('b', -1), ('d', 0), ('a', -999)] {
        rig.graph.add_to(parent, disc(letter).with_z(z));
    }
    assert_eq!(rig.letters(), "abcdef");
    rig.graph[parent].set_z(2);
    assert_eq!(rig.letters(), "fabcde");
}

#[test]
fn a_node_that_returns_to_its_z_or_from_hiding_returns_to_its_place() {
    let mut rig = Rig::new();
    let [_, b, _] = ['a', 'b', 'c'].map(|letter| rig.graph.add(disc(letter)));
    rig.graph[b].set_z(1);
    assert_eq!(rig.letters(), "acb");
    rig.graph[b].set_z(0).set_visible(false);
    assert_eq!(rig.letters(), "ac");
    rig.graph[b].set_visible(true);
    assert_eq!(rig.letters(), "abc");
}

#[test]
fn y_sort_moves_whole_subtrees_and_yields_to_z() {
    let mut rig = Rig::new();
    let crowd = rig.graph.add(Group.y_sorted());
    let hero = rig.graph.add_to(crowd, disc('H').at((0.0, 10.0)));
    rig.graph.add_to(hero, disc('h').at((0.0, -500.0)));
    rig.graph.add_to(hero, disc('s').at((0.0, 500.0)).with_z(-1));
    rig.graph.add_to(crowd, disc('T').at((0.0, -20.0)));
    rig.graph.add_to(crowd, disc('B').at((0.0, -999.0)).with_z(1));
    assert_eq!(rig.letters(), "TsHhB");
    rig.tick(|graph, _| _ = graph[hero].set_position((0.0, -30.0)));
    assert_eq!(rig.letters(), "sHhTB");
}

#[test]
fn plain_draw_calls_lie_over_their_node_and_under_its_children_from_zero_up() {
    let mut rig = Rig::new();
    let node = rig.graph.add(disc('b'));
    rig.graph.add_to(node, disc('d'));
    rig.graph.add_to(node, disc('a').with_z(-1));
    rig.tick(|graph, _| _ = graph.draw(node).circle(Vec2::ZERO, 1.0, letter_color('c')));
    assert_eq!(rig.letters(), "abcd");
}

#[test]
fn tint_opacity_and_visibility_are_inherited() {
    let mut rig = Rig::new();
    let parent = rig.graph.add(Group.tinted(Color::rgb(1.0, 0.4, 0.0)));
    let child = rig.graph.add_to(parent, rig.dot.tinted(Color::rgba(0.2, 0.5, 1.0, 0.8)));
    rig.frame(1.0).graph[parent].set_opacity(0.5);
    assert_eq!(rig.frame(1.0).quads(0)[0].color, [51, 51, 0, 102]);

    rig.graph[parent].set_visible(false);
    assert!(rig.graph[child].is_visible() && !rig.graph.is_shown(child));
    assert!(rig.frame(1.0).quads(0).is_empty());
}

#[test]
fn the_screen_is_a_second_layer_that_ignores_the_camera() {
    let mut rig = Rig::new();
    let node = rig.graph.add_to_screen(rig.dot.at(CENTER));
    (rig.camera.position, rig.camera.zoom, rig.camera.rotation) = (Vec2::splat(70.0), 3.0, 1.0);
    let place = rig.frame(1.0).quads(1)[0].bounds().center();
    assert_near(rig.graph.layers()[1].to_pixels.point(place), CENTER);

    rig.graph.reparent(node, rig.graph.world()).unwrap();
    assert_eq!([0, 1].map(|layer| rig.frame(1.0).quads(layer).len()), [1, 0]);
}

#[test]
fn thousands_that_all_move_stay_sorted_by_z_then_y_then_arrival() {
    let (mut rig, mut rng) = (Rig::new(), Rng::new(1));
    let field = rig.graph.add(Group.y_sorted());
    let mut dots: Vec<_> =
        (0..3000).map(|_| rig.graph.add_to(field, rig.dot.with_z(rng.range(-1..2)))).collect();
    for _ in 0..3 {
        // The x tells the order of arrival, and there are few enough values of y for ties.
        rig.tick(|graph, _| {
            dots.sort();
            for (x, &dot) in dots.iter().enumerate() {
                graph[dot].set_position((x as f32, rng.range(-400..400) as f32 * 0.75));
            }
        });
        let graph = &rig.graph;
        dots.sort_by_key(|&dot| (graph[dot].z(), (graph[dot].position().y * 4.0) as i32));
        let expected: Vec<_> = dots.iter().map(|&dot| graph[dot].position()).collect();
        assert_eq!(rig.frame(1.0).places(), expected);
    }
}
