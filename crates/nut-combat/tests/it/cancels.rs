//! Every kind of new action against every phase of every kind of skill.

use nut_combat::*;

use crate::rig::*;

const NEW: [&str; 8] =
    ["listed", "force", "dodge", "next", "higher", "equal", "forced_dodge", "run"];

fn duel(old: Flags) -> Duel {
    let plain = |name| Skill::new(name).on(name).lasting(3, 3, 3);
    let listed = Exception::new("old").during(Phase::Active);
    Duel::of([
        plain("old").with_flags(old).then("next", "next"),
        with(plain("listed"), |it| it.cancels.push(listed)),
        plain("force").with_flags(Flags::FORCE_CANCEL),
        with(dodge(), |it| it.priority = 9),
        with(plain("next"), |it| it.button = None),
        with(plain("higher"), |it| it.priority = 1),
        plain("equal"),
        with(plain("forced_dodge").with_flags(Flags::FORCE_CANCEL), |it| it.is_dodge = true),
    ])
}

/// The verdicts on startup, active and recovery.
fn expected(old: &str, new: &str) -> [(bool, CancelRule); 3] {
    use CancelRule::*;
    let no = (false, Otherwise);
    match (old, new) {
        ("no_cancel", _) => [(false, NoCancel); 3],
        (_, "listed") => [no, (true, Listed), no],
        (_, "force" | "forced_dodge") => [(true, ForceCancel); 3],
        ("evade_cancel", "dodge") => [(true, EvadeCancel); 3],
        (_, "dodge") => [(true, Dodge), (false, Dodge), (true, Dodge)],
        ("run_cancel", "run") => [no, no, (true, RunCancel)],
        (_, "next") => [no, no, (true, Combo)],
        (_, "higher") => [(true, Priority), no, no],
        _ => [no; 3],
    }
}

#[test]
fn the_answer_and_the_fight_agree_on_every_tick() {
    for &(old, flags) in
        Flags::NAMED.iter().filter(|it| it.0 != "counter").chain(&[("none", Flags::NONE)])
    {
        for (new, age) in NEW.into_iter().flat_map(|new| (1..9).map(move |age| (new, age))) {
            let (is_allowed, reason) = expected(old, new)[age / 3];
            let case = format!("{new} on tick {age} of {old}");
            let [mut asked, mut tried] =
                [(); 2].map(|()| with(duel(flags), |it| it.red().press("old")));

            asked.run(age as u32 + 1);
            let verdict =
                if new == "run" { asked.red().can_run() } else { asked.red().can_cancel(new) };
            assert_eq!(verdict, Verdict { is_allowed, reason }, "{case}");

            tried.run(age as u32);
            if new == "run" {
                tried.red().walk([-1.0, 0.0])
            } else {
                tried.red().press(new)
            }
            tried.run(1);
            let after = if new == "run" { "ready" } else { new };
            assert_eq!(doing(tried.red()), if is_allowed { after } else { "old" }, "{case}");
        }
    }
}

#[test]
fn force_cancel_ends_neither_itself_nor_a_stagger() {
    let mut duel = duel(Flags::NONE);
    assert_eq!(duel.red().can_cancel("force").to_string(), "yes: the fighter is ready");
    assert_eq!(duel.red().can_cancel("nothing").to_string(), "no: there is no such skill");
    duel.red().press("force");
    duel.blue().hurt(blow("light"));
    duel.run(1);
    assert!(!duel.red().can_cancel("force").is_allowed);
    assert!(NEW.iter().all(|new| !duel.blue().can_cancel(new).is_allowed));
}

#[test]
fn a_timeline_lists_its_cancel_windows() {
    let moves = duel(Flags::RUN_CANCEL).red().moveset().clone();
    let windows = moves.cancel_windows("old");
    let windows =
        windows.iter().map(|it| format!("{} {:?}", it.by.as_deref().unwrap_or("run"), it.ticks));
    assert_eq!(
        windows.collect::<Vec<_>>().join(", "),
        "listed 3..6, force 0..9, dodge 0..3, dodge 6..9, next 6..9, higher 0..3, forced_dodge 0..9, run 6..9"
    );
    assert_eq!(moves.can_cancel("next", "old", Phase::Recovery).reason, CancelRule::Combo);
}

#[test]
fn the_answer_is_no_for_a_skill_whose_stance_keeps_it_from_starting() {
    let roll = with(dodge(), |it| {
        it.stance = Stance::Cancel;
        it.cancels.push(Exception::new("lie"));
    });
    let dive = with(stance(Flags::FORCE_CANCEL), |it| it.stance = Stance::Air);
    let mut duel = Duel::of([jab(), roll, dive]);
    duel.red().press("jab");
    duel.run(1);
    let no = Verdict { is_allowed: false, reason: CancelRule::OutOfPlace };
    assert_eq!([duel.red().can_cancel("dodge"), duel.red().can_cancel("stance")], [no; 2]);
    assert_eq!(duel.red().moveset().can_cancel("dodge", "jab", Phase::Recovery), no);
}
