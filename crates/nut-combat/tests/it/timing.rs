//! Skills as data: phases, times from animations, cues, movement, and mistakes.

use nut_combat::*;
use nut_math::{Rect, vec2};

use crate::rig::*;

fn swing(event: std::ops::Range<f32>, seconds: f32) -> ClipTiming {
    ClipTiming::new("swing", seconds).with_event("hit", event)
}

fn refusal(table: SkillsBuilder, clips: &[ClipTiming]) -> String {
    table.build().and_then(|it| it.moveset(60, clips)).unwrap_err().to_string()
}

#[test]
fn a_skill_runs_through_its_phases_tick_by_tick() {
    let mut duel = Duel::of([jab()]);
    duel.red().press("jab");
    let mut seen = String::new();
    for _ in 0..11 {
        duel.run(1);
        let letter = duel.red().phase().map_or("-", |phase| &phase.name()[..1]);
        let is_live = duel.red().hitboxes().count() == 1;
        seen += &if is_live { letter.to_uppercase() } else { letter.into() };
    }
    assert_eq!(seen, "sssAArrrrr-");
    assert_eq!(duel.hit_ticks(), [4]);
}

#[test]
fn seconds_follow_the_tick_rate_and_ticks_do_not() {
    let skills = table([with(jab(), |it| it.startup = 0.1.into())]).build().unwrap();
    let active = |rate| skills.moveset(rate, &[]).unwrap().timeline("jab").unwrap().active.clone();
    assert_eq!((active(60), active(120)), (6..8, 12..14));
}

#[test]
fn retiming_a_clip_retimes_the_skill_and_its_cues() {
    let mut skill = attack("swing", blow("light")).timed_by("hit");
    skill.cues.push(("hit".into(), Cue::Effect("whoosh".into())));
    let skills = table([skill]).build().unwrap();
    for (clip, active, end) in
        [(swing(0.1..0.2, 0.5), 6..12, 30), (swing(0.3..0.3, 0.4), 18..19, 24)]
    {
        let moves = skills.moveset(60, &[clip]).unwrap();
        let timeline = moves.timeline("swing").unwrap();
        assert_eq!((&timeline.active, timeline.ticks()), (&active, end));
        let mut duel = Duel::between(&moves, &moves);
        assert_eq!(duel.strike("swing").tick, u64::from(active.start) + 1);
        assert_eq!(duel.fight.combat.cues()[0].effect(), Some("whoosh"));
    }
}

#[test]
fn hitboxes_follow_a_sheets_frames_whatever_their_letter_case() {
    let clip = ClipTiming::new("Big Swing", 0.4)
        .with_event("Hit", 0.1..0.3)
        .with_box("Blade", 0.1..0.2, Rect::new(0.0, -40.0, 10.0, 10.0))
        .with_box("Blade", 0.2..0.3, Rect::new(0.0, -40.0, 25.0, 10.0));
    let skill = Skill::new("big_swing").on("a").timed_by("hit");
    let skills = table([skill.hitting(Hitbox::frames("blade"), blow("light"))]).build().unwrap();
    let moves = skills.moveset(60, &[clip]).unwrap();
    let mut duel = Duel::between(&moves, &moves);
    assert_eq!(duel.strike("a").tick, 13, "only the second frame reaches");
    assert_eq!(duel.red().hitboxes().next().unwrap().rect(), Rect::new(0.0, -40.0, 25.0, 10.0));
    assert_eq!(duel.red().pose().animation, "Big Swing");
}

#[test]
fn cues_fire_once_on_their_ticks_and_a_hit_stop_cue_freezes() {
    let cues = [
        (0.into(), Cue::Sound("a.wav".into())),
        (1.into(), Cue::HitStop(5.into())),
        (Phase::Recovery.into(), Cue::Shake(2.0)),
    ];
    let skill = with(Skill::new("roar").on("roar").lasting(3, 2, 5), |it| it.cues = cues.to_vec());
    let mut duel = Duel::of([skill]);
    duel.red().press("roar");
    let mut fired = Vec::new();
    for tick in 1..30 {
        duel.run(1);
        fired.extend(duel.fight.combat.cues().iter().map(|it| (tick, it.cue.clone())));
    }
    assert_eq!(fired, [1, 2, 11].into_iter().zip(cues.map(|it| it.1)).collect::<Vec<_>>());
}

#[test]
fn at_any_clock_speed_a_skill_hits_once_and_moves_as_far() {
    for (speed, tick) in [(0.25, 13), (0.3, 11), (1.0, 4), (2.0, 3), (50.0, 2)] {
        let skill = with(jab().lasting(3, 1, 5), |it| it.motions.push(Motion::new(7.0)));
        let mut duel = Duel::of([skill]);
        duel.fight.clocks.set_scale(duel.fight.zone(duel.red), speed).unwrap();
        duel.red().press("jab");
        duel.run(60);
        assert_eq!(duel.hit_ticks(), [tick], "at {speed}");
        assert_near(duel.red().position().x, 7.0);
    }
}

#[test]
fn a_leap_reaches_its_height_and_opens_the_air_skills() {
    let leap = with(Motion::new(0.0), |it| it.lift = 50.0);
    let jump = with(Skill::new("jump").on("jump").lasting(0, 1, 0), |it| it.motions.push(leap));
    let dive = with(attack("dive", blow("heavy")).on("jab"), |it| it.stance = Stance::Air);
    let mut duel = Duel::of([jump, jab(), dive]);
    duel.red().press("jump");
    duel.run(20);
    assert_near(duel.red().height(), 50.0);
    duel.red().press("jab");
    assert_eq!(duel.story(duel.red, 30), "21 dive, 31 ready");
    assert!(!duel.red().is_airborne());
}

#[test]
fn a_dodge_goes_where_the_stick_points_or_else_its_own_way() {
    for (stick, end) in [(vec2(0.0, 1.0), vec2(0.0, 40.0)), (vec2(0.0, 0.0), vec2(-40.0, 0.0))] {
        let mut duel = Duel::of([with(dodge(), |it| it.motions.push(Motion::new(-40.0)))]);
        duel.red().walk(stick);
        duel.red().press("dodge");
        duel.run(20);
        assert_near(duel.red().position().distance(end), 0.0);
    }
}

#[test]
fn a_reload_changes_a_skill_that_is_under_way() {
    let mut duel = Duel::of([jab().lasting(30, 2, 5)]);
    duel.red().press("jab");
    duel.blue().health = 50.0;
    duel.run(2);
    let harder = attack("jab", with(blow("light"), |it| it.amount = 25.0));
    duel.fight.reload_moveset(&timed(table([harder]).stats(stats(|it| it.health = 200.0))));
    let hit = duel.next_collision();
    assert_eq!((hit.tick, hit.health_before, hit.health_after), (4, 100.0, 75.0));

    duel.fight.reload_moveset(&timed(table([dodge()])));
    assert_eq!(duel.story(duel.red, 2), "5 ready", "a skill that is gone ends");
}

#[test]
fn no_cancel_with_a_flag_that_allows_a_cancel_is_refused() {
    for flag in [Flags::FORCE_CANCEL, Flags::EVADE_CANCEL, Flags::RUN_CANCEL] {
        let error = refusal(table([jab().with_flags(Flags::NO_CANCEL | flag)]), &[]);
        assert!(error.ends_with(&format!("no_cancel cannot go with {flag}")), "{error}");
    }
}

#[test]
fn mistakes_name_their_cause_and_the_nearest_name() {
    let circle =
        |name, next: &'static str| with(Stagger::new(name), |it| it.next = Some(next.into()));
    let late = with(jab(), |it| it.cues.push((11.into(), Cue::Shake(1.0))));
    let backwards =
        with(attack("swing", blow("light")).timed_by("hit"), |it| it.startup = 20.into());
    for (table, expected) in [
        (table([jab().then("jab", "jbb")]), r#"no skill "jbb"; did you mean "jab"?"#),
        (table([attack("a", blow("lanch"))]), r#"did you mean "launch"?"#),
        (table([jab(), jab().on("b")]), "used twice"),
        (table([jab(), attack("a", blow("light")).on("jab")]), "already starts"),
        (table([with(jab(), |it| it.damage.amount = f32::NAN)]), "NaN is not between"),
        (table([stance(Flags::COUNTER | Flags::BLOCK)]), "needs a skill to answer with"),
        (table([]).stagger(circle("a", "b")).stagger(circle("b", "a")), "in a circle"),
        (table([Skill::new("none")]), "at least one tick"),
        (table([late]), "tick 11 is after the end, at 10"),
        (table([jab().lasting(3, 0, 5)]), "never there"),
        (table([Skill::new("swing").timed_by("hot")]), r#"did you mean "hit"?"#),
        (table([Skill::new("swung").timed_by("hit")]), r#"did you mean "swing"?"#),
        (table([backwards]), "would end at tick 12, before it starts at 20"),
    ] {
        let error = refusal(table, &[swing(0.1..0.2, 0.5)]);
        assert!(error.starts_with("test: ") && error.contains(expected), "{error}");
    }
}

#[test]
fn an_event_is_on_the_first_tick_that_shows_its_frame() {
    let skills = table([Skill::new("swing").timed_by("hit")]).build().unwrap();
    let startup = |seconds: f32| {
        let moves = skills.moveset(60, &[swing(seconds..1.0, 1.0)]).unwrap();
        moves.timeline("swing").unwrap().startup.end
    };
    assert_eq!([4.0 / 60.0, 0.0667, 0.1 + 0.1 + 0.1].map(startup), [4, 5, 18]);
}
