use nut_model::split_frame;
use nut_timescale::ZoneId;
use nut_vat::PlayClip;

use crate::rig::{Rig, assert_near, model, visual};

#[test]
fn a_clip_plays_by_name_or_index_with_frames_between_the_stored_ones() {
    let visual = visual("");
    let mut rig = Rig::new(20);
    let ids = [rig.add(visual.playing("run")), rig.add(visual.playing(1))];
    rig.run(5);
    for id in ids {
        assert!(rig.member(id).is_playing("run") && rig.member(id).is_playing(1));
        assert_near(rig.member(id).frames().new, 13.5);
    }
}

#[test]
fn both_sampled_frames_are_always_inside_the_clip() {
    let (model, visual) = (model(), visual(""));
    for (index, clip) in model.clips().iter().enumerate() {
        let inside = clip.first_frame()..clip.first_frame() + clip.frame_count();
        for play in [PlayClip::looping(index), PlayClip::once(index)] {
            for speed in [1.0, 0.37, 13.0, -1.0, -7.3] {
                let (mut rig, _) = Rig::with(60, visual.playing(play.with_speed(speed)));
                for _ in 0..130 {
                    rig.run(1);
                    for lag in [0.0, 0.4, 1.0] {
                        let (before, after, _) = split_frame(rig.data(lag)[0]);
                        assert!(inside.contains(&before) && inside.contains(&after), "{play:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_loop_wraps_without_a_doubled_pose() {
    let (mut rig, _) = Rig::with(10, &visual(""));
    for tick in 1..=25 {
        rig.run(1);
        assert_near(rig.data(0.5)[0], (tick as f32 - 0.5) % 10.0);
        assert_near(rig.data(0.0)[0], (tick % 10) as f32);
    }
}

#[test]
fn a_one_shot_holds_its_last_pose_and_plays_back_from_it() {
    let (mut rig, id) = Rig::with(10, visual("").playing(PlayClip::once("attack")));
    rig.run(5);
    assert!(!rig.member(id).is_finished());
    for _ in 0..20 {
        rig.run(1);
        assert!(rig.member(id).is_finished() && !rig.member(id).is_playing("attack"));
        assert_eq!(rig.member(id).frames().new, 28.0);
    }
    assert_eq!(rig.data(1.0)[0], 28.0);
    rig.member(id).set_speed(-1.0);
    rig.run(2);
    assert_near(rig.member(id).time(), 0.35);
}

#[test]
fn the_next_clip_gets_the_time_that_was_left_over_and_loops_at_normal_speed() {
    let play = PlayClip::once("attack").with_speed(2.0).then("run");
    for rate in [2, 10, 60] {
        let (mut rig, id) = Rig::with(rate, visual("").playing(play));
        rig.run(rate * 3 / 2);
        assert!(rig.member(id).is_playing("run"));
        assert_near(rig.member(id).time(), 0.5 - 0.275);
    }
}

#[test]
fn playing_the_same_loop_carries_on_and_a_one_shot_starts_again() {
    let (mut rig, id) = Rig::with(10, visual("").playing("run").with_phase(0.5));
    rig.run(2);
    assert_near(rig.member(id).play("run").time(), 0.7);
    assert_eq!(
        rig.member(id).play(PlayClip::looping("run").with_speed(2.0)).play("run").speed(),
        2.0
    );
    assert_eq!(rig.member(id).play(PlayClip::once("run")).time(), 0.0);
    rig.run(2);
    assert_eq!(rig.member(id).play(PlayClip::once("run")).time(), 0.0);
}

#[test]
fn an_unknown_clip_is_an_error_that_lists_the_clips_and_changes_nothing() {
    let visual = visual("");
    let (mut rig, id) = Rig::with(10, visual.playing("run"));
    for play in ["rnu".into(), PlayClip::once("attack").then("rnu")] {
        let error = rig.member(id).try_play(play).unwrap_err().to_string();
        assert!(
            error.contains(r#""rnu""#) && error.contains(r#"["idle", "run", "attack", "pose"]"#)
        );
        assert!(rig.member(id).play(play).is_playing("run"));
    }
    assert!(visual.clip(4).is_err());
    let lost = rig.add(visual.playing("rnu"));
    assert!(rig.member(lost).is_playing("idle"));
}

#[test]
fn a_change_of_speed_or_a_stop_causes_no_jump_and_touches_no_other_member() {
    let (visual, mut rig) = (visual(""), Rig::new(100));
    let zone = rig.clocks.add(ZoneId::GLOBAL);
    let (id, _other) = (rig.crowds.add(0, 9, zone, &visual), rig.add(&visual));
    let mut expected = 0.0;
    for (tick, (speed, scale)) in
        [(1.0, 1.0), (3.0, 1.0), (3.0, 0.0), (1.0, 0.0), (1.0, 0.5), (-1.0, 1.0)]
            .into_iter()
            .enumerate()
    {
        rig.member(id).set_speed(speed);
        rig.clocks.set_scale(zone, scale).unwrap();
        assert_near(rig.data(0.0)[0], expected);
        rig.run(1);
        assert_near(rig.data(1.0)[0], expected);
        expected += 0.1 * speed * scale;
        assert_near(rig.data(0.0)[0], expected);
        assert_near(rig.data(0.0)[3], 0.1 * (tick + 1) as f32);
    }
}

#[test]
fn a_single_pose_loops_quietly_and_can_lead_on() {
    let visual = visual("[pose]\nstruck 0");
    let (mut rig, id) = Rig::with(60, visual.playing("pose"));
    assert_eq!(rig.listen(10), "struck");
    assert!(rig.member(id).is_playing("pose"));
    rig.member(id).play(PlayClip::once("pose").then("run"));
    assert_eq!(rig.listen(1), "struck");
    assert!(rig.member(id).is_playing("run"));
}
