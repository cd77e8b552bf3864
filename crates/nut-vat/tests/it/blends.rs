use nut_vat::{Frames, MemberId, PlayClip};

use crate::rig::{Rig, assert_near, model, visual};

/// At frame 3 of "idle".
fn idling() -> (Rig, MemberId) {
    let (mut rig, id) = Rig::with(10, &visual(""));
    rig.run(3);
    (rig, id)
}

#[track_caller]
fn assert_frames(rig: &mut Rig, id: MemberId, expected: [f32; 3]) {
    let Frames { new, old, weight, .. } = rig.member(id).frames();
    assert_eq!(rig.data(0.0), [new, old, weight]);
    [new, old, weight].into_iter().zip(expected).for_each(|(it, wanted)| assert_near(it, wanted));
}

#[test]
fn half_way_through_a_fade_the_pose_is_the_mean_of_both() {
    let (mut rig, id) = idling();
    rig.member(id).play(PlayClip::looping("run").with_cross_fade(0.4));
    assert_frames(&mut rig, id, [11.0, 3.0, 0.0]);
    rig.run(2);
    assert_frames(&mut rig, id, [13.0, 3.0, 0.5]);
    let Frames { new, old, weight, .. } = rig.member(id).frames();
    let corner = model().blended_pose(new, old, weight)[0].position;
    assert_near(corner.x, 0.5);
    assert_near(corner.y, 0.25);
    rig.run(3);
    assert_frames(&mut rig, id, [16.0, 16.0, 1.0]);
}

#[test]
fn the_old_clip_can_play_on_and_wraps_as_it_does() {
    let (mut rig, id) = idling();
    rig.member(id).play(PlayClip::looping("run").with_cross_fade(1.0).keep_old_playing());
    rig.run(8);
    assert_frames(&mut rig, id, [19.0, 1.0, 0.8]);
}

#[test]
fn an_interrupting_blend_starts_from_the_pose_that_weighed_more() {
    for (ticks, heavier) in [(1, 3.0), (3, 14.0)] {
        let (mut rig, id) = idling();
        rig.member(id).play(PlayClip::looping("run").with_cross_fade(0.4));
        rig.run(ticks);
        rig.member(id).play(PlayClip::once("attack").with_cross_fade(0.2));
        rig.run(1);
        assert_frames(&mut rig, id, [23.0, heavier, 0.5]);
    }
}

#[test]
fn one_blend_time_serves_both_changes() {
    let (mut rig, id) = idling();
    rig.member(id).play(PlayClip::once("attack").then("run").with_cross_fade(0.2));
    rig.run(1);
    assert_frames(&mut rig, id, [23.0, 3.0, 0.5]);
    rig.run(5);
    assert_frames(&mut rig, id, [11.5, 28.0, 0.25]);
}

#[test]
fn each_frame_of_a_blend_begins_where_the_last_tick_ended() {
    let (mut rig, id) = idling();
    rig.member(id).play(PlayClip::looping("run").with_cross_fade(0.3));
    assert_near(rig.data(1.0)[1], 2.0);
    for _ in 0..3 {
        let before = rig.data(0.0);
        rig.run(1);
        rig.data(1.0).into_iter().zip(before).for_each(|(it, before)| assert_near(it, before));
    }
}

#[test]
fn a_visual_type_has_a_blend_time_or_does_not_blend_at_all() {
    let (mut rig, id) = Rig::with(10, &visual("").with_cross_fade(0.5));
    rig.member(id).play("run");
    rig.run(1);
    assert_frames(&mut rig, id, [12.0, 0.0, 0.2]);

    let (mut rig, id) = Rig::with(10, &visual("").without_blending());
    rig.member(id).play(PlayClip::looping("run").with_cross_fade(0.5));
    assert_eq!(rig.data(0.0), [11.0]);
}
