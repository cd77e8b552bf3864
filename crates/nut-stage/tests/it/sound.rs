use nut_math::{Rect, vec2};
use nut_scene::Camera;
use nut_sound::{Listener, Request, Sound};
use nut_stage::Stage;
use nut_timescale::ZoneId;

use crate::rig::{run, tick};

const JUMP: Sound = Sound::named("jump.wav");
const COIN: Sound = Sound::named("coin.wav");

fn heard(stage: &mut Stage) -> Vec<(u64, Request)> {
    std::iter::from_fn(|| stage.next_effect()).collect()
}

#[test]
fn sounds_leave_in_order_with_their_tick_and_change_no_state() {
    let (mut stage, mut quiet) = (Stage::new(60), Stage::new(60));
    tick(&mut stage, |stage| stage.play(JUMP));
    tick(&mut stage, |stage| {
        stage.stop_sound(JUMP);
        stage.play(COIN.with_volume(0.5));
    });
    run(&mut quiet, 2);
    assert_eq!(stage.hash(), quiet.hash());
    let (jump, coin) = (Request::Play(JUMP.into()), Request::Play(COIN.with_volume(0.5)));
    assert_eq!(heard(&mut stage), [(1, jump), (2, Request::Stop(JUMP)), (2, coin)]);
}

#[test]
fn a_rollback_plays_nothing_twice_and_loses_nothing_new() {
    let mut stage = Stage::new(60);
    let start = stage.snapshot();
    tick(&mut stage, |stage| stage.play(JUMP.at((5.0, 5.0))));
    assert_eq!(heard(&mut stage).len(), 1);

    stage.restore(&start);
    tick(&mut stage, |stage| {
        stage.play(JUMP.at((5.0, 5.0)));
        stage.play(COIN);
    });
    assert_eq!(heard(&mut stage), [(1, Request::Play(COIN.into()))]);
}

#[test]
fn a_point_is_heard_by_the_camera_that_it_is_nearest_to() {
    let looking_at = |x| {
        let mut camera = Camera::new();
        camera.set_view_size(vec2(200.0, 100.0));
        camera.teleport((x, 0.0));
        camera
    };
    let mut stage = Stage::new(60);
    stage.camera = looking_at(1000.0);
    assert_eq!(stage.locate(vec2(1050.0, -50.0)), vec2(0.5, -1.0));
    assert_eq!(stage.locate(vec2(1950.0, 0.0)), vec2(9.5, 0.0));
    stage.more_cameras.push(looking_at(2000.0));
    stage.camera.area = Rect::new(0.0, 0.0, 1.0, 0.5);
    stage.more_cameras[0].area = Rect::new(0.0, 0.5, 1.0, 0.5);
    assert_eq!(stage.locate(vec2(1050.0, 0.0)), vec2(0.5, -0.5));
    assert_eq!(stage.locate(vec2(1950.0, 0.0)), vec2(-0.5, 0.5));
}

#[test]
fn a_minimap_hears_nothing() {
    let mut stage = Stage::new(60);
    stage.camera.set_view_size(vec2(200.0, 100.0));
    let mut minimap = stage.camera.clone();
    (minimap.area, minimap.zoom) = (Rect::new(0.75, 0.0, 0.25, 0.25), 0.01);
    stage.more_cameras.push(minimap);
    assert_eq!(stage.locate(vec2(-900.0, 0.0)), vec2(-9.0, 0.0));
}

#[test]
fn a_sound_whose_clock_is_removed_follows_the_global_one() {
    let mut stage = Stage::new(60);
    let zone = stage.clocks.add(ZoneId::GLOBAL);
    stage.clocks.set_scale(ZoneId::GLOBAL, 0.5).unwrap();
    stage.clocks.set_scale(zone, 0.5).unwrap();
    run(&mut stage, 1);
    assert_eq!(stage.speed(zone), 0.25);
    stage.clocks.remove(zone);
    assert_eq!(stage.speed(zone), 0.5);
}
