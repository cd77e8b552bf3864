use nut_math::Rng;
use nut_model::{Clip, ClipName, Mode, split_frame};

use crate::sliding;

#[test]
fn a_length_that_is_whole_frames_gets_no_extra_frame() {
    for fps in [24.0, 30.0, 60.0] {
        for frames in 0..3000 {
            assert_eq!(Clip::new("", frames as f32 / fps, fps).frame_count(), frames + 1);
        }
    }
    assert_eq!(Clip::new("", 1.001, 30.0).frame_count(), 32);
}

#[test]
fn both_sampled_frames_are_always_inside_the_clip() {
    let mut rng = Rng::new(1);
    let clip = |index: usize| {
        let duration = if index == 3 { 0.0 } else { rng.range(0.0..3.0) };
        Clip::new(index.to_string(), duration, 30.0).with_stepped(index.is_multiple_of(4))
    };
    let model = sliding(Mode::Bone, (0..200).map(clip).collect());
    for clip in model.clips() {
        let (inside, end) =
            (clip.first_frame()..clip.first_frame() + clip.frame_count(), clip.duration());
        let edges = [0.0, -1e-9, end, end.next_down(), end.next_up(), f32::NAN, f32::INFINITY];
        for time in edges.into_iter().chain((0..50).map(|_| rng.range(-9.0..9.0))) {
            for (before, after, share) in
                [clip.frame_at(time), clip.looped_frame_at(time)].map(split_frame)
            {
                assert!(inside.contains(&before) && inside.contains(&after), "{clip:?} at {time}");
                assert!((0.0..1.0).contains(&share));
            }
        }
    }
}

#[test]
fn a_loop_wraps_with_no_doubled_pose_and_a_one_shot_holds_its_last() {
    let clip = Clip::new("", 1.0, 4.0);
    let times = [-0.25, 0.5, 0.75, 0.875, 1.0, 1.25];
    assert_eq!(times.map(|time| clip.looped_frame_at(time)), [3.0, 2.0, 3.0, 3.5, 0.0, 1.0]);
    assert_eq!(times.map(|time| clip.frame_at(time)), [0.0, 2.0, 3.0, 3.5, 4.0, 4.0]);
}

#[test]
fn a_short_last_interval_keeps_the_pace() {
    let clip = Clip::new("", 1.125, 2.0);
    assert!(clip.frame_times().eq([0.0, 0.5, 1.0, 1.125]));
    assert_eq!([0.75, 1.0625, 1.125].map(|time| clip.frame_at(time)), [1.5, 2.5, 3.0]);
}

#[test]
fn a_stepped_clip_shows_whole_frames() {
    let clip = Clip::new("", 10.0, 30.0).with_stepped(true);
    for (frame, time) in clip.frame_times().enumerate() {
        assert_eq!([clip.frame_at(time), clip.frame_at(time + 0.03)], [frame as f32; 2]);
    }
}

#[test]
fn a_clip_is_found_by_name_index_or_constant_and_an_error_lists_the_clips() {
    let model = sliding(Mode::Bone, vec![Clip::new("idle", 1.0, 4.0), Clip::new("run", 1.0, 4.0)]);
    let found =
        [model.clip_index("run"), model.clip_index(1), model.clip_index(ClipName::v1(7, "run"))];
    assert_eq!(found, [Ok(1), Ok(1), Ok(1)]);
    let error = model.clip_index("fly").unwrap_err().to_string();
    assert_eq!(error, r#"there is no clip "fly"; the clips are ["idle", "run"]"#);
    assert!(model.clip_index(2).is_err());
}
