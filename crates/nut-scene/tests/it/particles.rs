//! Bursts and streams.

use nut_draw::internal::Quad;
use nut_math::{Color, Rect, Vec2, vec2};
use nut_scene::{Catalog, Graph, Group, IntoNode, NodeId, ParticleStyle, Particles};

use crate::art::{FRAMES, SWING};
use crate::rig::{DT, Rig, assert_near};

const DOTS: ParticleStyle = ParticleStyle::dots(2.0).with_life(1.0..1.0);
const STILL: ParticleStyle = DOTS.with_speed(0.0..0.0);
/// One unit a tick, to the right.
const DARTS: ParticleStyle = DOTS.with_speed(60.0..60.0).with_direction(0.0, 0.0);

/// A node that was added on a tick, some ticks ago.
pub fn after(ticks: usize, node: impl IntoNode) -> (Rig, NodeId) {
    let mut rig = Rig::new();
    let id = rig.tick(|graph, _| graph.add(node));
    rig.idle(ticks).frame(1.0);
    (rig, id)
}

fn quad_after(ticks: usize, node: impl IntoNode) -> Quad {
    after(ticks, node).0.quads(0)[0]
}

fn count(rig: &Rig, id: NodeId) -> usize {
    rig.graph.content::<Particles>(id).unwrap().count()
}

/// Saves a graph in mid-flight, and checks that the copy looks and goes on as it does.
pub fn assert_loads_alike(mut rig: Rig) {
    let bytes = postcard::to_allocvec(&rig.idle(10).graph).unwrap();
    let mut catalog = Catalog::new();
    catalog.learn(&rig.graph);
    let mut loaded: Graph = postcard::from_bytes(&bytes).unwrap();
    loaded.link(&catalog).unwrap();
    let film = |rig: &mut Rig| [rig.frame(1.0).quads(0), rig.idle(3).frame(0.5).quads(0)];
    let expected = film(&mut rig);
    rig.graph = loaded;
    assert!(!expected[1].is_empty() && expected[0] != expected[1]);
    assert_eq!(film(&mut rig), expected);
}

#[test]
fn a_burst_removes_its_node_when_its_last_particle_is_gone() {
    let (mut rig, id) = after(1, DOTS.with_life(0.1..0.5).burst(50));
    assert_eq!((count(&rig, id), rig.quads(0).len()), (50, 50));
    assert!((5..45).contains(&count(rig.idle(17), id)));
    assert!(rig.idle(14).frame(1.0).graph.is_empty() && rig.quads(0).is_empty());
}

#[test]
fn a_particle_follows_its_parabola_at_any_tick_rate_and_between_ticks() {
    let falling = || DARTS.with_gravity(vec2(0.0, 80.0)).burst(1).at((5.0, 5.0));
    let (mut rig, _) = after(30, falling());
    assert_near(rig.places()[0], (35.0, 15.0));
    let (mut coarse, _) = after(0, falling());
    coarse.tick_of(0.5, |_, _| ());
    assert_near(coarse.frame(1.0).places()[0], (35.0, 15.0));
    assert_near(coarse.frame(0.5).places()[0], (20.0, 7.5));
    rig.graph.come_to_rest(&mut rig.camera);
    assert_near(rig.frame(0.3).places()[0], (35.0, 15.0));
}

#[test]
fn curves_set_size_colour_and_speed_over_life() {
    let style = DARTS
        .size_over_life([1.0, 5.0, 1.0])
        .color_over_life([Color::RED, Color::BLUE.with_alpha(0.2)])
        .speed_over_life([1.0, 0.0, 0.0]);
    let early = quad_after(15, style.burst(1));
    assert_near(early.bounds().size(), (6.0, 6.0));
    assert_near(early.bounds().center(), (11.25, 0.0));
    assert_eq!(early.color, [191, 0, 64, 204]);
    assert_near(quad_after(50, style.burst(1)).bounds().center(), (15.0, 0.0));
}

#[test]
fn particles_spread_over_their_cone_and_their_area() {
    let places = |style: ParticleStyle| after(10, style.burst(500)).0.places();
    let bounds = |places: Vec<Vec2>| {
        places.into_iter().fold(Rect::NOTHING, |all, min| all.union(Rect { min, max: min }))
    };
    let angles =
        places(DARTS.with_direction(1.0, 0.5)).into_iter().map(|it| Vec2::splat(it.to_angle()));
    let cone = bounds(angles.collect());
    assert!((cone.min.x - 0.75).abs() < 0.01 && (cone.max.x - 1.25).abs() < 0.01, "{cone:?}");

    assert_eq!(bounds(places(STILL.within_rect(vec2(20.0, 0.0)))).size().round(), vec2(20.0, 0.0));
    let ring = places(DOTS.with_speed(60.0..60.0).on_circle(7.0));
    assert!(ring.iter().all(|it| (it.length() - 17.0).abs() < 0.01));
    let disc = places(STILL.within_circle(10.0));
    let inner = disc.iter().filter(|it| it.length() < 5.0).count();
    assert!(disc.iter().all(|it| it.length() <= 10.001) && (95..155).contains(&inner), "{inner}");
}

#[test]
fn particles_spin_or_face_the_way_that_they_go() {
    let heading = |quad: Quad| (quad.corners[1] - quad.corners[0]).normalize();
    let spun = quad_after(30, STILL.with_rotation(0.25..0.25).with_spin(2.0..2.0).burst(1));
    assert_near(heading(spun), Vec2::from_angle(1.25));
    let arrow = quad_after(30, DARTS.with_gravity(vec2(0.0, 160.0)).facing_motion().burst(1));
    assert_near(heading(arrow), (0.6, 0.8));
}

#[test]
fn a_burst_turns_and_scales_with_its_node_but_gravity_still_points_down() {
    let style = DARTS.with_gravity(vec2(0.0, 80.0));
    let quad = quad_after(30, style.burst(1).rotated(std::f32::consts::PI).scaled(2.0));
    assert_near(quad.bounds().center(), (-60.0, 20.0));
    assert_near(quad.bounds().size(), (4.0, 4.0));
}

#[test]
fn a_sheet_plays_once_over_life_by_its_durations() {
    let sheet = ParticleStyle::sheet(SWING).with_life(1.0..1.0);
    assert_eq!([5, 20, 40].map(|ticks| quad_after(ticks, sheet.burst(1)).params[0]), [0, 8, 16]);
    assert_eq!(quad_after(5, ParticleStyle::sprite(FRAMES[1]).burst(1)).params, [8, 0, 16, 8]);
}

#[test]
fn a_moving_stream_leaves_evenly_spaced_particles_but_none_along_a_teleport() {
    let (mut rig, id) = after(0, STILL.stream(240.0));
    (0..5).for_each(|_| rig.tick(|graph, _| _ = graph[id].translate((8.0, 0.0))));
    let places = rig.frame(1.0).places();
    assert!(places.len() >= 19);
    places.iter().zip(1..).for_each(|(&place, step)| assert_near(place, (2.0 * step as f32, 0.0)));
    let between = rig.frame(0.6).places();
    assert_eq!(between.len(), 18);
    between.iter().zip(places).for_each(|(&place, later)| assert_near(place, later));

    rig.tick(|graph, _| _ = graph[id].teleport((100.0, 0.0)));
    assert!(rig.frame(1.0).places().iter().all(|it| it.x < 40.1 || it.x > 99.9));
}

#[test]
fn local_particles_move_with_their_node() {
    let (mut rig, id) = after(1, DARTS.in_local_space().burst(1));
    rig.tick(|graph, _| _ = graph[id].translate((0.0, 10.0)));
    assert_near(rig.frame(0.5).places()[0], (1.5, 5.0));
}

#[test]
fn a_stopped_clock_freezes_particles_unless_they_are_unscaled() {
    let (mut rig, _) = after(0, DARTS.burst(1));
    rig.graph.add(DARTS.unscaled().burst(1));
    rig.idle(10);
    for _ in 0..5 {
        rig.graph.begin_tick_with(DT, |_, _| 0.0, &mut rig.camera);
        rig.graph.end_tick(&mut rig.camera);
    }
    let places = rig.frame(0.5).places();
    assert_near(places[0], (10.0, 0.0));
    assert_near(places[1], (13.5, 0.0));
}

#[test]
fn two_bursts_differ_unless_they_share_a_seed_and_two_runs_agree() {
    let second_burst = |make: fn() -> Particles| {
        let (mut rig, first) = after(5, make());
        let before = rig.places();
        rig.graph.remove(first);
        rig.tick(|graph, _| graph.add(make()));
        (before, rig.idle(5).frame(1.0).places())
    };
    let (first, second) = second_burst(|| DOTS.burst(8));
    assert!(first.len() == 8 && first.iter().all(|place| !second.contains(place)));
    assert_eq!(second_burst(|| DOTS.burst(8)), (first, second));
    let (first, second) = second_burst(|| DOTS.burst(8).with_seed(3));
    assert_eq!(first, second);
}

#[test]
fn a_stream_waits_at_rate_zero_and_goes_when_finished() {
    let (mut rig, id) = after(150, DOTS.stream(30.0));
    assert!((29..=31).contains(&count(&rig, id)));
    rig.graph.content_mut::<Particles>(id).unwrap().set_rate(0.0);
    assert_eq!(count(rig.idle(70), id), 0);
    rig.tick(|graph, _| {
        let particles = graph.content_mut::<Particles>(id).unwrap();
        particles.emit(7);
        particles.finish();
    });
    assert_eq!(count(rig.idle(55), id), 7);
    assert!(!rig.idle(8).graph.contains(id));
}

#[test]
fn no_count_rate_or_life_gets_past_the_cap() {
    let forever = DOTS.with_life(f32::INFINITY..f32::INFINITY);
    for particles in [DOTS.burst(u32::MAX), forever.stream(f32::INFINITY)] {
        assert_eq!(after(3, particles).0.quads(0).len(), Particles::MAX as usize);
    }
    for life in [0.0, -1.0, f32::NAN] {
        assert!(after(3, DOTS.with_life(life..life).burst(5)).0.graph.is_empty());
    }
    assert_eq!(after(3, DOTS.stream(f32::NAN)).0.quads(0), []);
}

#[test]
fn thousands_of_particles_are_saved_in_a_few_hundred_bytes() {
    let size = |rig: Rig| postcard::to_allocvec(&rig.graph).unwrap().len();
    let empty = size(after(0, Group).0);
    for particles in [DOTS.with_life(9.0..9.0).burst(10_000), DOTS.stream(5000.0)] {
        let bytes = size(after(200, particles).0) - empty;
        assert!(bytes < 600, "{bytes}");
    }
}

#[test]
fn particles_are_saved_and_go_on_alike_after_loading() {
    let (mut rig, _) = after(0, ParticleStyle::sheet(SWING).stream(100.0));
    rig.graph.add(ParticleStyle::sprite(FRAMES[0]).burst(9));
    assert_loads_alike(rig);
}

#[test]
fn a_steady_stream_and_trail_allocate_nothing() {
    let (mut rig, id) = after(0, DARTS.stream(60.0));
    rig.graph.add_to(id, nut_scene::Trail::new(0.2, 4.0));
    let mut play = || {
        for _ in 0..300 {
            rig.tick(|graph, _| _ = graph[id].translate((1.0, 0.0)));
            rig.frame(0.5);
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn particles_on_a_target_are_not_moved_by_what_lies_above_its_node() {
    let mut rig = Rig::new();
    let target = rig.resources.textures.add_target("target", 8, 8).unwrap();
    let television = rig.graph.add(Group.at((900.0, 0.0)));
    let programme = rig.graph.add_to(television, Group.drawn_to(target));
    rig.graph.add_to(programme, STILL.burst(1).at((4.0, 4.0)));
    let layer = rig.idle(2).frame(1.0).graph.target_layers().next().unwrap();
    let quad = layer.list.rope.quads().next().unwrap();
    assert_near(quad.bounds().center(), (4.0, 4.0));
}
