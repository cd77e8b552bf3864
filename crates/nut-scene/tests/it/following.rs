use nut_math::{Rect, Vec2, vec2};
use nut_scene::{IntoNode, NodeId};

use crate::rig::{BLENDS, CENTER, Rig, assert_near};

fn following(start: impl Into<Vec2>) -> (Rig, NodeId) {
    let mut rig = Rig::new();
    let hero = rig.graph.add(rig.dot.at(start));
    rig.camera.follow(hero);
    (rig, hero)
}

fn walk_to(rig: &mut Rig, hero: NodeId, to: impl Into<Vec2>) -> Vec2 {
    rig.tick(|graph, _| _ = graph[hero].set_position(to));
    rig.camera.position
}

#[test]
fn the_target_moves_freely_in_the_dead_zone_and_pushes_its_edges() {
    let (mut rig, hero) = following((0.0, 0.0));
    rig.camera.dead_zone = vec2(40.0, 20.0);
    rig.idle(1);
    assert_near(walk_to(&mut rig, hero, (19.0, -10.0)), (0.0, 0.0));
    assert_near(walk_to(&mut rig, hero, (50.0, -25.0)), (30.0, -15.0));
    assert_near(walk_to(&mut rig, hero, (11.0, -25.0)), (30.0, -15.0));
}

#[test]
fn smoothing_halves_the_distance_in_its_time_at_any_tick_rate() {
    for rate in [20, 60, 240] {
        let (mut rig, hero) = following((0.0, 0.0));
        rig.camera.smoothing = 0.25;
        rig.idle(1);
        for _ in 0..rate / 2 {
            rig.tick_of(1.0 / rate as f32, |graph, _| _ = graph[hero].set_position((100.0, 0.0)));
        }
        assert_near(rig.camera.position, (75.0, 0.0));
    }
}

#[test]
fn a_smooth_camera_jumps_to_a_new_target_and_after_a_teleport() {
    let (mut rig, hero) = following((500.0, 0.0));
    rig.camera.smoothing = 1.0;
    assert_near(rig.idle(1).frame(0.0).pixels()[0], CENTER);
    rig.tick(|graph, _| _ = graph[hero].teleport((-900.0, 40.0)));
    assert_near(rig.frame(0.0).pixels()[0], CENTER);
}

#[test]
fn nothing_outside_the_bounds_shows_at_any_zoom_or_angle_or_between_ticks() {
    let bounds = Rect::new(0.0, 0.0, 2000.0, 1000.0);
    for (zoom, rotation) in [(1.0, 0.0), (0.5, 0.0), (3.0, 0.7)] {
        let (mut rig, hero) = following((1000.0, 500.0));
        (rig.camera.bounds, rig.camera.zoom, rig.camera.rotation) = (Some(bounds), zoom, rotation);
        for to in [(1000.0, 500.0), (-50.0, 500.0), (2500.0, 1500.0), (10.0, 10.0)] {
            walk_to(&mut rig, hero, to);
            for blend in BLENDS {
                let to_world = rig.frame(blend).graph.layers()[0].to_pixels.inverse().unwrap();
                let seen = to_world.bounds(rig.viewport.area());
                assert!([seen.min, seen.max].iter().all(|it| bounds.grown(0.01).contains(*it)));
            }
        }
        assert_near(rig.camera.visible_rect().min, (0.0, 0.0));
    }
}

#[test]
fn a_world_smaller_than_the_view_is_centred() {
    let (mut rig, hero) = following((0.0, 0.0));
    rig.camera.bounds = Some(Rect::new(0.0, 0.0, 100.0, 1000.0));
    assert_near(walk_to(&mut rig, hero, (90.0, 400.0)), (50.0, 400.0));
}
