//! The order in which a hit's outcome is decided.

use nut_combat::*;

use crate::rig::*;

const STAGGERS: [&str; 6] = ["light", "heavy", "stunned", "launch", "thrown", "frozen"];

/// Red strikes blue, who is in a stance.
fn exchange(attack_flags: Flags, stagger: &'static str, defence: Flags) -> (Hit, Duel) {
    let mut stance = stance(defence);
    if defence.has(Flags::COUNTER) {
        (stance.flags, stance.counter) = (defence | Flags::BLOCK, Some("riposte".into()));
    }
    let mut strike = attack("strike", blow(stagger)).with_flags(attack_flags);
    if attack_flags.has(Flags::COUNTER) {
        (strike.flags, strike.counter) = (attack_flags | Flags::BLOCK, Some("riposte".into()));
    }
    let skills = [strike, stance, attack("riposte", blow("heavy"))];
    let mut duel = Duel::new(table(skills).stagger(Stagger::new("frozen")));
    duel.blue().press("stance");
    (duel.strike("strike"), duel)
}

#[test]
fn every_flag_against_every_flag_and_stagger() {
    let flags = || Flags::NAMED.iter().copied().chain([("none", Flags::NONE)]);
    let mut cases = 0;
    for ((attack, attack_flags), stagger) in flags().flat_map(|it| STAGGERS.map(|to| (it, to))) {
        for (defence, defence_flags) in flags() {
            use {Outcome::*, Reason as Why};
            let expected = match (defence, attack, stagger) {
                ("block" | "counter", _, "thrown") => (Landed, Why::Throw, "thrown", 90.0),
                ("block" | "counter", "guard_break", _) => {
                    (GuardBroken, Why::GuardBreak, "stunned", 99.0)
                }
                ("block", ..) => (Blocked, Why::Block, "stance", 99.0),
                ("counter", ..) => (Blocked, Why::Counter, "riposte", 99.0),
                ("armor", "ignore_guard", _) => (Landed, Why::IgnoreGuard, stagger, 90.0),
                ("armor", "interrupt", _) => (Landed, Why::Interrupt, "light", 90.0),
                ("armor", ..) => (Armored, Why::Armor, "stance", 90.0),
                (.., "thrown") => (Landed, Why::Throw, "thrown", 90.0),
                _ => (Landed, Why::Clean, stagger, 90.0),
            };
            let (hit, duel) = exchange(attack_flags, stagger, defence_flags);
            let blue = &duel.fight[duel.blue];
            let found = (hit.outcome, hit.reason, doing(blue), blue.health);
            assert_eq!((hit.tick, found), (4, expected), "{attack} {stagger} on {defence}");
            cases += 1;
        }
    }
    assert_eq!(cases, 12 * 12 * 6);
}

#[test]
fn an_invulnerable_victim_is_missed_before_its_block_counts() {
    for stagger in &STAGGERS[..5] {
        let strike =
            attack("strike", blow(stagger)).with_flags(Flags::GUARD_BREAK | Flags::IGNORE_GUARD);
        let ghost = with(stance(Flags::BLOCK), |it| it.invulnerable = Some((0.into(), 9.into())));
        let mut duel = Duel::of([strike, ghost]);
        duel.blue().press("stance");
        let hit = duel.strike("strike");
        assert_eq!((hit.outcome, hit.reason), (Outcome::Missed, Reason::Invulnerable));
        assert_eq!((duel.blue().health, duel.blue().guard, hit.shake), (100.0, 100.0, 0.0));
    }
}

#[test]
fn a_dodge_is_perfect_only_in_its_first_ticks() {
    let reason_after = |head_start: u32| {
        let mut duel = Duel::of([jab().lasting(12, 2, 5), dodge()]);
        duel.red().press("jab");
        duel.run(12 - head_start);
        duel.blue().press("dodge");
        duel.run(20);
        assert_eq!(duel.log().len(), 1);
        duel.log()[0].reason
    };
    use Reason::{Clean, Dodge, PerfectDodge as Perfect};
    let expected = [Clean, Perfect, Perfect, Perfect, Dodge, Dodge, Dodge, Dodge, Dodge, Clean];
    assert_eq!((0..10).map(reason_after).collect::<Vec<_>>(), expected);
}

#[test]
fn a_block_comes_before_armor_and_only_from_the_front() {
    let (hit, _) = exchange(Flags::IGNORE_GUARD, "heavy", Flags::BLOCK | Flags::ARMOR);
    assert_eq!(hit.outcome, Outcome::Blocked);

    let mut duel = Duel::of([jab(), stance(Flags::BLOCK)]);
    duel.blue().face([1.0, 0.0]);
    duel.blue().press("stance");
    let hit = duel.strike("jab");
    assert_eq!((hit.outcome, hit.reason, hit.amount), (Outcome::Landed, Reason::FromBehind, 10.0));
}

#[test]
fn guard_runs_down_breaks_into_a_stun_and_recovers() {
    let hammer = || attack("hammer", with(blow("heavy"), |it| it.guard_break = 40.0));
    let mut duel = Duel::of([hammer(), stance(Flags::BLOCK)]);
    duel.blue().press("stance");
    let hits = [(); 3].map(|()| duel.strike("hammer"));
    let guard = |before, after| Modifier::Guard { before, after };
    let guards = hits.each_ref().map(|hit| hit.modifiers[1].clone());
    assert_eq!(guards, [guard(100.0, 60.0), guard(60.0, 20.0), guard(20.0, 0.0)]);
    assert_eq!((hits[2].outcome, hits[2].reason), (Outcome::GuardBroken, Reason::GuardEmpty));
    assert_eq!(duel.story(duel.blue, 130), "25 stunned, 144 ready");

    duel.blue().guard = 50.0;
    duel.run(60);
    assert_near(duel.blue().guard, 70.0);
}

#[test]
fn a_held_block_lasts_until_it_is_let_go() {
    let block = with(stance(Flags::BLOCK).lasting(1, 2, 3), |it| it.is_held = true);
    let mut duel = Duel::of([jab().lasting(40, 1, 1), block]);
    duel.red().press("jab");
    for _ in 0..50 {
        duel.blue().hold("stance");
        duel.run(1);
    }
    assert_eq!(duel.log()[0].outcome, Outcome::Blocked);
    assert_eq!(duel.story(duel.blue, 9), "51 stance, 54 ready");
}

#[test]
fn a_counter_strikes_back() {
    let (_, mut duel) = exchange(Flags::NONE, "light", Flags::COUNTER);
    let answer = duel.next_collision();
    assert_eq!(
        (answer.tick, answer.victim, answer.cause()),
        (7, duel.red, Some(&"riposte".into()))
    );
}

#[test]
fn resistance_lowers_what_armor_lets_through() {
    let felt = |resistance, stagger, flags, armor| {
        let skills = [attack("a", blow(stagger)).with_flags(flags), stance(armor)];
        let mut duel = Duel::new(table(skills).stats(stats(|it| it.resistance = resistance)));
        duel.blue().press("stance");
        let hit = duel.strike("a");
        assert_eq!((hit.reason, hit.amount), (Reason::Resistance, 10.0));
        assert!(!duel.blue().is_airborne());
        doing(duel.blue()).to_owned()
    };
    let plain = |resistance| {
        ["light", "heavy", "launch", "thrown"]
            .map(|it| felt(resistance, it, Flags::NONE, Flags::NONE))
    };
    assert_eq!(plain(1), ["stance", "light", "heavy", "heavy"]);
    assert_eq!(plain(2), ["stance", "stance", "light", "light"]);
    assert_eq!(plain(3), ["stance"; 4]);
    assert_eq!(felt(1, "launch", Flags::IGNORE_GUARD, Flags::ARMOR), "heavy");
    assert_eq!(felt(1, "launch", Flags::INTERRUPT, Flags::ARMOR), "stance");
}

#[test]
fn the_stun_gauge_drains_and_stuns_when_full_even_through_armor() {
    let mut duel = Duel::of([attack("bell", with(blow("light"), |it| it.stun = 60.0))]);
    duel.blue().flags = Flags::ARMOR;
    duel.strike("bell");
    duel.run(120);
    assert_near(duel.blue().stun, 30.0);
    assert_eq!(duel.strike("bell").stagger, None);
    let hit = duel.strike("bell");
    assert_eq!((hit.reason, hit.stagger), (Reason::StunGauge, Some("stunned".into())));
    assert_eq!(duel.blue().stun, 0.0);
}

#[test]
fn light_and_heavy_differ_in_stagger_hit_stop_and_shake() {
    for (stagger, shake, red_ready, blue_ready) in [("light", 1.5, 14, 23), ("heavy", 4.0, 17, 40)]
    {
        let mut duel = Duel::of([attack("a", Damage::new(1.0).staggering(stagger, 12.0))]);
        assert_eq!(duel.strike("a").shake, shake);
        assert_eq!(duel.until(|it| it.red().is_ready()), red_ready);
        assert_eq!(duel.until(|it| it.blue().is_ready()), blue_ready);
        assert_near(duel.blue().position().x, 42.0);
    }
}

#[test]
fn buffs_modify_damage_in_the_log_until_they_run_out() {
    let rage = with(Buff::new("rage", 30), |it| it.dealt = 2.0);
    let skin = with(Buff::new("skin", 600), |it| (it.taken, it.flags) = (0.25, Flags::ARMOR));
    let mut duel = Duel::new(table([jab()]).buff(rage).buff(skin));
    assert!(duel.red().add_buff("rage") && duel.blue().add_buff("skin"));
    let hit = duel.strike("jab");
    assert_eq!(
        hit.to_string(),
        "[4] Red hits Blue with jab for 5 (100 -> 95): Armored, Armor; \
         rage x2; skin x0.25; armor light -> none"
    );
    assert_eq!(duel.until(|it| !it.red().has_buff("rage")), 30);
    assert_eq!(duel.strike("jab").amount, 2.5);
}

#[test]
fn an_inflicted_poison_deals_damage_in_its_own_name() {
    let poison = with(Buff::new("poison", 30), |it| {
        (it.every, it.damage) = (Some(10.into()), Damage::new(2.0))
    });
    let sting = attack("sting", with(blow("light"), |it| it.inflicts = Some("poison".into())));
    let mut duel = Duel::new(table([sting]).buff(poison));
    duel.strike("sting");
    duel.run(100);
    assert_eq!((duel.hit_ticks(), duel.blue().health), (vec![4, 14, 24, 34], 84.0));
    let damage = &duel.log()[3].damage;
    assert_eq!((damage.source, &damage.buff), (Some(duel.red), &Some("poison".into())));
}

#[test]
fn the_games_own_damage_goes_the_same_way() {
    let mut duel = Duel::of([]);
    duel.blue().hurt(Damage::new(f32::NAN).staggering("no such", f32::INFINITY));
    duel.blue().hurt(blow("heavy"));
    duel.run(1);
    assert_eq!((duel.blue().health, duel.blue().position().x), (90.0, 30.0));
    assert_eq!(doing(duel.blue()), "heavy");
}
