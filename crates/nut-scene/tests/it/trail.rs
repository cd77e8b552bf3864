//! Ribbons, by how many of their triangles cover each point.

use nut_draw::internal::Quad;
use nut_math::{Color, Rect, Rng, Vec2, vec2};
use nut_scene::{Group, NodeId, Trail};

use crate::particles::{after, assert_loads_alike};
use crate::rig::{Rig, assert_near};

/// A trail below a node that has gone through these points, one a tick.
fn along(trail: Trail, path: impl IntoIterator<Item = Vec2>) -> (Rig, [NodeId; 2]) {
    let mut rig = Rig::new();
    let mover = rig.graph.add(Group);
    let trail = rig.graph.add_to(mover, trail);
    path.into_iter().for_each(|point| rig.tick(|graph, _| _ = graph[mover].set_position(point)));
    rig.frame(1.0);
    (rig, [mover, trail])
}

/// Ten units a tick, from the origin.
fn rightwards(ticks: u8) -> impl Iterator<Item = Vec2> {
    (0..=ticks).map(|tick| vec2(10.0 * f32::from(tick), 0.0))
}

fn even(seconds: f32) -> Trail {
    Trail::new(seconds, 8.0).width_over_life([1.0])
}

fn covering(rig: &Rig, point: Vec2) -> Vec<Quad> {
    let covers = |quad: &Quad| {
        let [a, b, c] = quad.corners;
        let sides =
            [[a, b], [b, c], [c, a]].map(|[from, to]| (to - from).perp_dot(point - from) > 0.0);
        quad.flags & Quad::FRINGE == 0 && (sides == [true; 3] || sides == [false; 3])
    };
    rig.quads(0).into_iter().filter(covers).collect()
}

fn extent(rig: &Rig) -> Rect {
    let corners = rig.quads(0).into_iter().flat_map(|quad| quad.corners);
    corners.fold(Rect::NOTHING, |all, min| all.union(Rect { min, max: min }))
}

#[test]
fn a_trail_reaches_from_its_node_to_where_that_was_a_life_ago_also_between_ticks() {
    let (mut rig, _) = along(even(0.1), rightwards(20));
    for (blend, head) in [(1.0, 200.0), (0.25, 192.5), (0.0, 190.0)] {
        let extent = extent(rig.frame(blend));
        assert_near(extent.min, (head - 60.0, -4.0));
        assert_near(extent.max, (head, 4.0));
    }
}

#[test]
fn width_and_colour_follow_age() {
    let trail = Trail::new(1.0 / 6.0, 20.0).color_over_life([Color::WHITE, Color::BLACK]);
    let (rig, _) = along(trail, rightwards(10));
    for x in [13.0, 51.0, 88.0] {
        let red = covering(&rig, vec2(x, 0.1 * x - 0.2))[0].color[0];
        assert!((f32::from(red) - 2.55 * x).abs() <= 4.0, "{red} at {x}");
        assert_eq!(covering(&rig, vec2(x, 0.1 * x + 0.2)), []);
    }
}

#[test]
fn turns_have_no_gap_and_no_overlap_at_any_speed() {
    let mut rng = Rng::new(1);
    for step in [1.0_f32, 3.0, 5.0, 15.0] {
        let arm = (30.0 / step) as i32;
        let corner = (-arm..=arm).map(|it| vec2(it.min(0) as f32, it.max(0) as f32) * step);
        let arc =
            (0..=(30.0 / step) as i32).map(|it| Vec2::from_angle(it as f32 * step / 10.0) * 10.0);
        for path in [Vec::from_iter(corner), arc.collect()] {
            let (rig, _) = along(even(9.0), path.clone());
            for _ in 0..400 {
                let piece = rng.range(0..path.len() - 1);
                let on_path = path[piece].lerp(path[piece + 1], rng.range(0.0..1.0));
                let near = on_path + rng.direction() * rng.range(0.0..3.5);
                let is_at_an_end =
                    [path[0], path[path.len() - 1]].iter().any(|end| end.distance(on_path) < 6.0);
                assert!(is_at_an_end || covering(&rig, near).len() == 1, "{near} at speed {step}");
                assert!(covering(&rig, near + rng.direction() * 2.0).len() <= 1, "{near}, {step}");
            }
        }
    }
}

#[test]
fn a_teleport_or_a_rest_from_emitting_breaks_it() {
    let (mut rig, [mover, trail]) = along(even(9.0), rightwards(2));
    let step = |rig: &mut Rig, is_emitting| {
        rig.graph.content_mut::<Trail>(trail).unwrap().set_emitting(is_emitting);
        rig.tick(|graph, _| _ = graph[mover].translate((10.0, 0.0)));
    };
    rig.tick(|graph, _| _ = graph[mover].teleport((40.0, 0.0)));
    [true, false, true, true].into_iter().for_each(|is_emitting| step(&mut rig, is_emitting));
    rig.frame(1.0);
    let drawn = rightwards(7).map(|point| covering(&rig, point + vec2(5.0, 1.0)).len());
    assert_eq!(Vec::from_iter(drawn), [1, 1, 0, 0, 1, 0, 0, 1]);
}

#[test]
fn it_stands_still_with_its_clock_and_runs_out_when_its_node_stops() {
    let (mut rig, [_, trail]) = along(even(0.1), rightwards(10));
    let before = rig.quads(0);
    (0..20).for_each(|_| rig.tick_of(0.0, |_, _| ()));
    assert_eq!(rig.frame(0.5).quads(0), before);
    assert_near(extent(rig.idle(3).frame(1.0)).size(), (30.0, 8.0));
    assert_eq!(rig.idle(4).frame(1.0).quads(0), []);
    assert!(rig.graph.contains(trail));
    rig.graph.content_mut::<Trail>(trail).unwrap().finish();
    assert!(!rig.idle(9).graph.contains(trail));
}

#[test]
fn slow_motion_keeps_it_whole_and_small() {
    let (mut rig, id) = after(0, even(0.1));
    (0..3000).for_each(|_| rig.tick_of(1e-4, |graph, _| _ = graph[id].translate((0.125, 0.0))));
    assert_eq!(extent(rig.frame(1.0)).size().round(), vec2(125.0, 8.0));
    assert!(postcard::to_allocvec(&rig.graph).unwrap().len() < 1000);
}

#[test]
fn reversals_and_numbers_that_make_no_sense_give_only_finite_triangles() {
    let wild =
        [0.0, 9.0, 0.0, 0.0, f32::NAN, 5.0, 7.0, f32::INFINITY, 1.0, 2.0].map(|x| vec2(x, 0.0));
    let (rig, _) = along(even(9.0), wild[..4].to_vec());
    assert_eq!(extent(&rig), Rect::new(0.0, -4.0, 9.0, 8.0));
    for bad in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        for trail in [even(1.0), Trail::new(bad, 8.0), Trail::new(1.0, bad)] {
            let (rig, _) = along(trail, wild);
            assert!(rig.quads(0).iter().flat_map(|quad| quad.corners).all(Vec2::is_finite));
        }
    }
}

#[test]
fn a_trail_is_saved_and_goes_on_alike_after_loading() {
    assert_loads_alike(along(Trail::new(0.5, 8.0), rightwards(10)).0);
}

#[test]
fn past_4096_points_the_oldest_give_way() {
    let path = (0..5000_u16).map(|tick| vec2(f32::from(tick) - 5000.0, 0.0));
    let length = extent(&along(even(1000.0), path).0).width();
    assert!((4090.0..4100.0).contains(&length), "{length}");
}
