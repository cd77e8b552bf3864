use nut_math::Rng;
use nut_timescale::{Crossing, Marker, PlayMode, Playhead, Time, ZoneId};
use nut_vat::{PlayClip, Visual};

use crate::rig::{Rig, assert_near, model_of, square, visual};

const SWING: &str = "[attack]\nswing 0.2 .. 0.4\ndone 100%\n[idle]\nrest 0";

#[test]
fn four_notifies_over_ten_loops_give_forty_ordered_events_at_any_step_and_off_screen() {
    let visual = visual("[run]\nd 0.75\na 0\nb 0.25\nc 0.5");
    for (rate, speed, ticks) in
        [(60, 1.0, 599), (7, 1.0, 69), (1, 9.9, 1), (1, 3.3, 3), (240, 0.5, 4790)]
    {
        let (mut rig, id) =
            Rig::with(rate, visual.playing(PlayClip::looping("run").with_speed(speed)));
        rig.member(id).teleport((1e4, 0.0));
        assert_eq!(rig.draw(0.0).count(), 0);
        assert_eq!(rig.listen(ticks), ["a b c d"; 10].join(" "), "{rate} Hz");
    }
}

#[test]
fn a_range_begins_ticks_and_ends_and_the_next_clip_is_heard_at_once() {
    let (mut rig, _) = Rig::with(10, visual(SWING).playing(PlayClip::once("attack").then("idle")));
    let ticks = [(); 7].map(|()| rig.listen(1));
    assert_eq!(ticks, ["", "(swing ~", "~", "swing)", "", "done rest", ""]);
}

#[test]
fn a_stopped_clock_raises_nothing_and_a_change_of_clip_ends_the_range() {
    let (mut rig, id) = Rig::with(10, visual(SWING).playing("attack"));
    assert_eq!(rig.listen(2), "(swing ~");
    rig.clocks.set_scale(ZoneId::GLOBAL, 0.0).unwrap();
    assert_eq!(rig.listen(5), "");
    rig.clocks.set_scale(ZoneId::GLOBAL, 1.0).unwrap();
    rig.member(id).play(PlayClip::looping("idle").with_cross_fade(1.0).keep_old_playing());
    assert_eq!(rig.listen(9), "swing) rest");
}

#[test]
fn a_retired_member_ends_its_range_once_also_across_a_rewind_that_it_is_exempt_from() {
    let (mut rig, id) = Rig::with(10, &visual("[idle]\nswing 0.05 .. 0.9"));
    assert_eq!(rig.listen(1), "(swing ~");
    assert!(rig.crowds.retire(id) && !rig.crowds.retire(id));
    let mut past = rig.crowds.clone();
    assert_eq!(rig.listen(2), "swing)");
    past.carry_over(&rig.crowds, |_| true);
    rig.crowds = past;
    assert_eq!(rig.listen(1), "");
}

#[test]
fn a_notice_names_its_owner_and_a_removed_member_is_silent() {
    let (visual, mut rig) = (visual(SWING), Rig::new(10));
    let [first, second] = [(); 2].map(|()| rig.add(visual.playing("attack")));
    assert_eq!(Vec::from_iter(rig.run(2).iter().map(|it| it.owner)), [1, 1, 2, 2]);
    rig.member(first).play("run");
    rig.member(second).play("run");
    rig.crowds.remove(first);
    assert_eq!(Vec::from_iter(rig.run(2).iter().map(|it| it.owner)), [2]);
}

#[test]
fn skipping_quiet_ticks_reports_what_a_playhead_does_that_takes_every_step() {
    let visual = visual("[run]\na 0\nb 0.3 .. 0.5\nc 0.7\nd 1");
    let time = Time::from_seconds;
    let points = [0.0, 0.7, 1.0].map(|seconds| Marker::point(time(seconds)));
    let markers = [points[0], Marker::range(time(0.3), time(0.5)), points[1], points[2]];
    let mut rng = Rng::new(7);
    for (mode, play) in
        [(PlayMode::Loop, PlayClip::looping(1)), (PlayMode::Once, PlayClip::once(1))]
    {
        let (mut rig, id) = Rig::with(20, visual.playing(play));
        let (mut playhead, mut speed) = (Playhead::new(time(1.0), mode), 1.0);
        for _ in 0..5000 {
            if rng.chance(0.1) {
                speed = *rng.pick(&[1.0, 1.0, 0.5, 0.0, -1.0, 7.0, -2.5]).unwrap();
                rig.member(id).set_speed(speed);
            }
            if rng.chance(0.02) {
                let seconds = *rng.pick(&[0.0, 0.4, 0.7, 0.9]).unwrap();
                rig.member(id).seek(seconds);
                playhead.seek(time(seconds));
            }
            let mut expected = Vec::new();
            playhead.advance(time(0.05 * speed), markers, |index, crossing| {
                expected.push((["a", "b", "c", "d"][index].into(), crossing));
            });
            let heard = rig.run(1).into_iter().filter(|notice| notice.crossing != Crossing::Tick);
            assert_eq!(Vec::from_iter(heard.map(|it| (it.name, it.crossing))), expected);
            assert_eq!(rig.member(id).time(), playhead.time().seconds());
        }
    }
}

#[test]
fn a_clip_tells_the_time_of_a_named_notify() {
    let visual = visual(SWING);
    let attack = visual.clip("attack").unwrap();
    assert_eq!((attack.notify("swing"), attack.notify("done")), (Some(0.2..0.4), Some(0.55..0.55)));
    assert_eq!((attack.notify("rest"), attack.duration()), (None, 0.55));
}

#[test]
fn members_carry_on_in_the_same_clips_of_a_new_model_with_its_notifies() {
    let old = visual(SWING);
    let mut rig = Rig::new(10);
    let plays = [PlayClip::once("attack").then("run"), "pose".into()];
    let [attacker, poser] = plays.map(|play| rig.add(old.playing(play)));
    assert_eq!(rig.listen(3), "(swing ~ ~");

    let model = model_of(square(), &[("run", 2.0), ("attack", 0.8)]);
    let new = Visual::new("square", model, "[attack]\nslash 0.1 .. 0.5\nseen 0.3").unwrap();
    assert!(rig.crowds.learn(&new) && !rig.crowds.learn(&new));
    assert_near(rig.member(attacker).frames().new, 24.0);
    assert!(rig.member(poser).is_playing("run"));
    assert_eq!(rig.listen(6), "swing) (slash ~ slash)");
    assert!(rig.member(attacker).is_playing("run"));
    // A visual type from before the change does not bring the old model back.
    let late = rig.add(old.playing("attack"));
    assert_eq!(rig.member(late).clip().duration(), 0.8);
}
