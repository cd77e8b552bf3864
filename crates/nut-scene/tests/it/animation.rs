//! Which frame an animation shows.

use nut_atlas::Direction;
use nut_draw::{Image, Pivot, Sprite};
use nut_math::Rng;
use nut_scene::{Animation, Clip, FramePicker, IntoNode};
use nut_timescale::PlayMode;
use serde::{Deserialize, Serialize};

use crate::art::{FRAMES, SWING, swing};
use crate::rig::Rig;

/// Shows the frame whose number is the tenths of a second gone by, times a factor.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hasty(pub usize);

impl FramePicker for Hasty {
    fn frame(&self, _: &Clip, seconds: f32) -> usize {
        (seconds * 10.0 + 0.01) as usize * self.0
    }
}

/// The frames that are drawn now and after each of some steps of a tenth of a second.
fn film(animation: Animation, steps: usize) -> String {
    let mut rig = Rig::new();
    rig.graph.add(animation);
    let shots = (0..=steps).map(|_| {
        let frame = rig.frame(1.0).quads(0)[0].params[0] / 8;
        rig.idle(6);
        frame.to_string()
    });
    shots.collect()
}

fn even() -> Clip {
    Clip::new(FRAMES, 10.0)
}

#[test]
fn frames_follow_the_mode_the_direction_and_the_speed() {
    let ping_pong = || even().with_mode(PlayMode::PingPong);
    assert_eq!(film(Animation::new(even()), 7), "01201201");
    assert_eq!(film(Animation::once(even()), 5), "012222");
    assert_eq!(film(Animation::new(ping_pong()), 9), "0121012101");
    assert_eq!(film(Animation::new(even().reversed()), 4), "21021");
    assert_eq!(film(Animation::once(even().reversed()), 4), "21000");
    assert_eq!(film(Animation::new(ping_pong().reversed()), 6), "2101210");
    assert_eq!(film(Animation::new(even()).with_speed(0.5), 6), "0011220");
    assert_eq!(film(Animation::new(even()).with_speed(-1.0), 4), "02102");
    assert_eq!(film(Animation::new(even()).with_speed(0.0), 2), "000");
}

#[test]
fn a_sheet_keeps_its_durations_and_direction() {
    let film = |direction| film(Animation::new(swing(direction)), 12);
    assert_eq!(film(Direction::Forward), "0112220112220");
    assert_eq!(film(Direction::Reverse), "2221102221102");
    assert_eq!(film(Direction::PingPong), "0112221101122");
    assert_eq!(film(Direction::PingPongReverse), "2221101122211");
}

#[test]
fn one_long_step_ends_where_many_short_ones_do_in_every_mode() {
    let mut rng = Rng::new(1);
    for _ in 0..600 {
        let frames = (0..rng.range(1..6)).map(|_| (FRAMES[0], rng.range(1..9_i32) as f32 / 40.0));
        let clip = Clip::timed(frames.collect::<Vec<_>>());
        let mode = *rng.pick(&[PlayMode::Loop, PlayMode::Once, PlayMode::PingPong]).unwrap();
        let clip = if rng.chance(0.5) { clip.reversed() } else { clip }.with_mode(mode);
        let animation = Animation::new(clip).with_speed(*rng.pick(&[1.0, -1.0, 2.0]).unwrap());
        let ticks = rng.range(1..200);

        let [long, short] = [1, ticks].map(|steps| {
            let mut rig = Rig::new();
            let node = rig.graph.add(animation.clone());
            (0..steps).for_each(|_| rig.tick_of((ticks / steps) as f32 / 60.0, |_, _| ()));
            let animation = rig.graph.animation(node);
            (animation.frame(), animation.time(), animation.is_finished())
        });
        assert_eq!(long, short, "{ticks} ticks of {animation:?}");
    }
}

#[test]
fn a_new_clip_shows_at_once_even_with_one_frame() {
    let mut rig = Rig::new();
    let node = rig.graph.add(Animation::new(SWING));
    rig.idle(8).frame(1.0);
    rig.tick(|graph, _| graph.animation(node).play(Clip::new([FRAMES[2]], 10.0)));
    assert_eq!(rig.frame(0.0).quads(0)[0].params[0], 16);
    assert_eq!(rig.idle(100).frame(0.0).quads(0)[0].params[0], 16);
}

#[test]
fn play_carries_on_with_the_same_clip_and_play_once_starts_again() {
    let mut rig = Rig::new();
    let node = rig.graph.add(Animation::new(SWING).hidden());
    (0..7).for_each(|_| rig.tick(|graph, _| graph.animation(node).play(SWING)));
    assert_eq!(rig.graph.animation(node).frame(), 1);

    rig.graph.animation(node).play_once(SWING);
    assert!(rig.idle(35).graph.animation(node).is_playing(SWING));
    let animation = rig.idle(1).graph.animation(node);
    assert!(animation.is_finished() && !animation.is_playing(SWING) && animation.frame() == 2);
    animation.play_once(SWING);
    assert_eq!((animation.frame(), animation.is_finished()), (0, false));
}

#[test]
fn a_picker_replaces_the_durations_and_cannot_overshoot() {
    assert_eq!(film(Animation::new(SWING).with_picker(Hasty(1)), 7), "01222201");
    assert_eq!(film(Animation::new(SWING).with_picker(Hasty(1000)), 2), "022");
}

#[test]
fn pivot_and_flips_reach_every_frame() {
    let mut animation = Animation::new(SWING).with_pivot(Pivot::TOP_LEFT);
    animation.flip_y = true;
    animation.seek(0.15);
    let expected = Sprite::new(FRAMES[1]).with_pivot(Pivot::TOP_LEFT).with_flip(false, true);
    assert_eq!(animation.sprite(), Some(expected));
}

#[test]
fn absurd_clips_and_speeds_neither_panic_nor_hang() {
    let odd = [0.0, -1.0, 1e-9, 1e30, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let mut rig = Rig::new();
    rig.graph.add(Animation::new(Clip::new([] as [Image; 0], 10.0)).with_picker(Hasty(1)));
    for mode in [PlayMode::Loop, PlayMode::Once, PlayMode::PingPong] {
        for (rate, speed) in odd.iter().flat_map(|&rate| odd.map(|speed| (rate, speed))) {
            let clip = Clip::new(FRAMES, rate).with_event("step", 1).with_mode(mode);
            let node = rig.graph.add(Animation::new(clip).with_speed(speed));
            rig.graph.animation(node).seek(rate);
        }
    }
    assert_eq!(rig.idle(2).frame(1.0).quads(0).len(), rig.graph.len() - 1);
}

#[test]
fn an_effect_removes_its_node_once_its_last_frame_has_shown_in_full() {
    let mut rig = Rig::new();
    let clip = Clip::new([rig.dot.image; 3], 10.0);
    let spark = rig.graph.add(Animation::once(clip).then_remove());
    let glow = rig.graph.add_to(spark, Animation::new(Clip::new([rig.dot.image], 1.0)));
    assert!(rig.idle(18).graph.contains(spark));
    assert!(!rig.idle(2).graph.contains(spark) && !rig.graph.contains(glow));
}
