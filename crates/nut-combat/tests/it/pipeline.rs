//! The buffer, the combo, the approach and a game's own processors.

use nut_combat::*;
use nut_math::vec2;
use nut_timescale::Span;

use crate::rig::*;

fn chain() -> [Skill; 4] {
    let link = |name| with(attack(name, blow("light")), |it| it.button = None);
    let first = with(jab().then("jab", "cross").then("kick", "sweep"), |it| {
        (it.combo_window, it.range) = (6.into(), 25.0);
        it.combos[1].needs_hit = true;
    });
    [first, link("cross").then("jab", "hook"), link("hook"), link("sweep")]
}

fn apart(place: [f32; 2]) -> Duel {
    with(Duel::of(chain().into_iter().chain([dodge()])), |it| it.blue().set_position(place))
}

#[test]
fn a_press_early_in_a_hit_stop_fires_once_on_the_first_tick_after_it() {
    let slow = attack("slow", with(blow("light"), |it| it.attacker_stop = Some(12.into())));
    let skills = table([slow, jab().with_flags(Flags::FORCE_CANCEL)]);
    let mut duel = Duel::new(skills.stats(stats(|it| it.buffer = Some(6.into()))));
    duel.strike("slow");
    duel.red().press("jab");
    assert_eq!(duel.story(duel.red, 60), "5 slow, 17 jab, 27 ready");
}

#[test]
fn a_tap_waits_out_any_stagger_and_is_used_once() {
    let mut duel = Duel::of([jab()]);
    duel.red().hurt(blow("stunned"));
    duel.run(1);
    duel.red().press("jab");
    assert_eq!(duel.story(duel.red, 200), "2 stunned, 121 jab, 131 ready");
}

#[test]
fn the_newest_press_wins() {
    let mut duel = Duel::of([jab(), attack("a", blow("light")), attack("b", blow("light"))]);
    for button in ["jab", "a", "b"] {
        duel.red().press(button);
        duel.run(1);
    }
    assert_eq!(duel.story(duel.red, 40), "4 jab, 11 b, 21 ready");
}

#[test]
fn a_press_can_expire_in_local_ticks_and_holding_does_not_renew_it() {
    let fires = |ticks_early: u32, frozen: u32| {
        let mut duel = Duel::new(table([jab()]).stats(stats(|it| it.buffer = Some(6.into()))));
        duel.red().press("jab");
        duel.run(10 - ticks_early);
        duel.red().press("jab");
        duel.run(1);
        duel.fight.clocks.local_hit_stop([(duel.fight.zone(duel.red), Span::Ticks(frozen))]);
        for _ in 0..60 {
            duel.red().hold("jab");
            duel.run(1);
        }
        duel.log().len() == 2
    };
    assert_eq!([fires(6, 0), fires(7, 0), fires(6, 20)], [true, false, true]);
}

#[test]
fn a_press_that_starts_nothing_is_forgotten() {
    let guard = with(stance(Flags::BLOCK).lasting(0, 1, 4), |it| it.is_held = true);
    let mut duel = Duel::of([guard.then("kick", "jab"), jab()]);
    duel.red().press("kick");
    duel.run(1);
    // A hold starts a skill without replacing the press, which would now find a combo.
    duel.red().hold("stance");
    assert_eq!(duel.story(duel.red, 30), "2 stance, 7 ready");
}

#[test]
fn one_button_runs_through_a_chain_and_starts_over() {
    let mut duel = apart([30.0, 0.0]);
    for _ in 0..4 {
        duel.strike("jab");
    }
    let hits: Vec<_> =
        duel.log().iter().map(|it| format!("{} {}", it.tick, it.cause().unwrap())).collect();
    assert_eq!(hits, ["4 jab", "9 cross", "14 hook", "24 jab"]);
}

#[test]
fn a_chain_closes_with_its_window_or_a_stagger() {
    let second = |wait, is_hurt| {
        let mut duel = apart([30.0, 0.0]);
        duel.red().press("jab");
        duel.run(10);
        if is_hurt {
            duel.red().hurt(blow("light"));
        }
        duel.run(wait);
        duel.strike("jab").cause().unwrap().to_string()
    };
    assert_eq!([second(5, false), second(6, false), second(1, true)], ["cross", "jab", "jab"]);
}

#[test]
fn another_button_branches_and_a_branch_can_need_a_hit() {
    for (x, story) in [(30.0, "2 jab, 6 sweep, 16 ready"), (900.0, "2 jab, 11 ready")] {
        let mut duel = apart([x, 0.0]);
        duel.red().press("jab");
        duel.run(1);
        duel.red().press("kick");
        assert_eq!(duel.story(duel.red, 30), story);
    }
}

#[test]
fn a_fighter_out_of_range_walks_up_and_strikes_in_every_view() {
    let mut duel = apart([96.0, 0.0]);
    duel.red().press("jab");
    assert_eq!(duel.story(duel.red, 45), "1 ready, 32 jab, 42 ready");
    assert_eq!(duel.hit_ticks(), [35]);

    let places = [[-90.0, 60.0], [0.0, -80.0], [25.0, 100.0]];
    for (view, place) in
        [Viewpoint::Belt, Viewpoint::TopDown].into_iter().flat_map(|it| places.map(|to| (it, to)))
    {
        let mut duel = apart(place);
        duel.fight.combat.view = view;
        assert_eq!(duel.strike("jab").outcome, Outcome::Landed);
    }
    let mut duel = apart([-120.0, 0.0]);
    duel.fight.combat.view = Viewpoint::Side;
    assert_eq!(duel.strike("jab").direction, vec2(-1.0, 0.0));
}

#[test]
fn an_approach_gives_up_on_input_a_stagger_or_a_lost_target() {
    let interruptions: [fn(&mut Duel); 6] = [
        |it| it.red().walk([0.0, 1.0]),
        |it| it.red().press("dodge"),
        |it| it.red().hurt(blow("light")),
        |it| drop(it.fight.remove(it.blue)),
        |it| it.blue().health = 0.0,
        |it| it.blue().set_position([900.0, 0.0]),
    ];
    for (case, interrupt) in interruptions.into_iter().enumerate() {
        let mut duel = apart([120.0, 0.0]);
        duel.red().press("jab");
        duel.run(5);
        assert!(duel.red().is_approaching());
        interrupt(&mut duel);
        assert!(!duel.story(duel.red, 100).contains("jab"), "case {case}");
        assert!(duel.red().position().x < 13.0 && !duel.red().is_approaching(), "case {case}");
    }
}

#[test]
fn an_approach_that_gets_nowhere_ends() {
    let mut duel = apart([120.0, 0.0]);
    duel.fight.combat.bounds = Some(nut_math::Rect::new(-9.0, -9.0, 18.0, 18.0));
    duel.red().press("jab");
    assert!((240..=242).contains(&duel.until(|it| !it.red().is_approaching())));
}

#[test]
fn a_chosen_target_comes_before_a_nearer_one() {
    let mut duel = apart([100.0, 0.0]);
    let near = Fighter::new(duel.red().moveset()).at([-40.0, 0.0]);
    duel.fight.add(near);
    duel.red().target = Some(duel.blue);
    assert_eq!(duel.strike("jab").victim, duel.blue);
}

#[test]
fn buffer_combo_and_approach_work_together() {
    let mut duel = apart([96.0, 0.0]);
    duel.red().hurt(blow("light"));
    duel.run(1);
    duel.red().press("jab");
    assert_eq!(duel.story(duel.red, 47), "2 light, 16 ready, 47 jab");
    duel.red().press("jab");
    assert_eq!(duel.story(duel.red, 20), "49 jab, 52 cross, 62 ready");
}

#[test]
fn processors_see_the_command_at_their_place_in_the_order() {
    use std::sync::Mutex;
    static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new());
    fn spy(command: &mut Command, _: &mut Processing<'_>) {
        let Command { button, skill, direction, .. } = command;
        let [button, skill] = [button, skill].map(|it| it.as_deref().unwrap_or("-"));
        SEEN.lock().unwrap().push(format!("{button} {skill} {}", direction.x));
    }
    let mut duel = apart([120.0, 0.0]);
    duel.red().request("hook");
    duel.run(9);
    duel.red().press("jab");
    duel.run(1);
    for (name, slot) in
        [("d", Slot::Last), ("c", Slot::AfterCombo), ("b", Slot::AfterBuffer), ("a", Slot::First)]
    {
        duel.red().add_processor(Processor::new(name, slot, spy));
    }
    duel.run(1);
    assert_eq!(*SEEN.lock().unwrap(), ["- - 0", "jab - 0", "jab jab 0", "- - 1"]);
}

#[test]
fn a_processor_can_steer_towards_the_target() {
    let mut duel = apart([60.0, 0.0]);
    duel.red().add_processor(Processor::new("chase", Slot::First, |command, cx| {
        command.direction = cx.target_position().unwrap() - cx.fighter.position();
    }));
    duel.run(5);
    assert!(duel.red().position().x > 1.0);
}

#[test]
fn a_processor_can_charge_an_attack_in_its_memory() {
    let charge = Processor::new("charge", Slot::First, |command, cx| {
        if command.held.is_some() {
            cx.memory[0] += cx.dt;
        } else if std::mem::take(&mut cx.memory[0]) > 0.5 {
            command.skill = Some("hook".into());
        }
    });
    for (ticks, state) in [(20, "ready"), (40, "hook")] {
        let mut duel = apart([30.0, 0.0]);
        duel.red().add_processor(charge.clone());
        for _ in 0..ticks {
            duel.red().hold("jab");
            duel.run(1);
        }
        duel.run(1);
        assert_eq!(doing(duel.red()), state);
    }
}

#[test]
fn one_button_can_start_one_skill_when_pressed_and_another_when_held() {
    let block = with(stance(Flags::BLOCK).on("jab").lasting(0, 1, 1), |it| it.is_held = true);
    let mut duel = Duel::of([jab(), block]);
    duel.red().press("jab");
    let states = [(); 2].map(|()| {
        for _ in 0..10 {
            duel.red().hold("jab");
            duel.run(1);
        }
        doing(duel.red()).to_owned()
    });
    assert_eq!(states, ["jab", "stance"]);
}

#[test]
fn keeping_the_pressed_button_down_does_not_end_an_approach_and_a_held_skill_does() {
    for (held, hit_ticks) in [("jab", &[35][..]), ("stance", &[])] {
        let block = with(stance(Flags::BLOCK).lasting(0, 1, 1), |it| it.is_held = true);
        let mut duel = Duel::of(chain().into_iter().chain([block]));
        duel.blue().set_position([96.0, 0.0]);
        duel.red().press("jab");
        for _ in 0..45 {
            duel.red().hold(held);
            duel.run(1);
        }
        assert_eq!(duel.hit_ticks(), hit_ticks);
    }
}

#[test]
fn a_game_may_spell_names_as_its_sheet_does() {
    let sheet = "Skill,Button,Active,Held,Hitboxes,Combos\n\
        Quick Jab,Attack,2,,0 50 0 40,Attack -> Big Swing\n\
        Big Swing,,2,,0 50 0 40,\nGuard,Block,1,yes,,\nBuff,Duration\nWar Cry,9";
    let moves = Skills::parse("a.csv", sheet).unwrap().moveset(60, &[]).unwrap();
    let mut duel = Duel::between(&moves, &moves);
    duel.strike("Attack");
    duel.strike("Attack");
    assert_eq!(duel.fight.combat.log.filter(LogFilter::all().with_cause("Big Swing")).count(), 1);
    for _ in 0..20 {
        duel.red().hold("Block");
        duel.run(1);
    }
    duel.blue().request("Big Swing");
    duel.red().hold("Block");
    duel.run(1);
    assert_eq!([duel.red, duel.blue].map(|it| doing(&duel.fight[it])), ["guard", "big_swing"]);
    let red = duel.red();
    assert!(red.add_buff("War Cry") && red.has_buff("War Cry") && red.remove_buff("War Cry"));
}
