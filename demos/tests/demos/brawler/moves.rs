//! Each move, and the foe that calls for it.

use nut_demos::brawler::{Bout, Kind};
use nut_engine::combat::{Modifier, Reason};
use nut_engine::prelude::*;

use super::{Duel, cause};

#[test]
fn three_presses_make_a_combo_whose_last_cut_is_heavy() {
    let hits = Duel::against(Kind::Oni, 100.0).chain([Key::J; 3]);
    assert_eq!(hits.each_ref().map(cause), ["cut", "backhand", "cleave"]);
    assert_eq!(hits.each_ref().map(|hit| hit.streak), [1, 2, 3]);
    assert_eq!(hits[2].stagger.as_deref(), Some("heavy"));
}

#[test]
fn a_hit_shows_its_damage_flashes_a_rim_and_is_heard() {
    let mut duel = Duel::against(Kind::Oni, 100.0);
    let figure = duel.game.stage_mut().figure(duel.foe).unwrap();
    assert_eq!(duel.game.stage().graph[figure].rim().a, 0.0);
    duel.chain([Key::J]);
    duel.run(2);
    assert!(duel.shows("7"));
    assert!(duel.game.stage().graph[figure].rim().a > 0.9);
    let heard: Vec<_> = duel.game.audio().voices().map(|voice| format!("{voice:?}")).collect();
    for sound in ["level.flac", "slash.wav", "hit_light.wav"] {
        assert!(heard.iter().any(|it| it.contains(sound)), "{sound} is not among {heard:?}");
    }
}

#[test]
fn the_launcher_takes_both_up_and_cuts_keep_them_there() {
    let mut duel = Duel::against(Kind::Oni, 100.0);
    let hits = duel.chain([Key::K, Key::J, Key::J, Key::J]);
    assert_eq!(hits.each_ref().map(cause), ["launcher", "air_cut", "air_backhand", "plunge"]);
    assert!(hits[3].modifiers.contains(&Modifier::Juggle { count: 3 }));
    assert!(duel.fighter(duel.foe).height() > 100.0 && duel.fighter(duel.hero).height() > 100.0);
    duel.run_until(|it| it.fighter(it.foe).stagger().is_some_and(|it| it == "lie"));
}

#[test]
fn a_warden_blocks_cuts_until_a_thrust_breaks_his_guard() {
    let mut duel = Duel::against(Kind::Warden, 110.0);
    let outcomes = duel.chain([Key::J, Key::J, Key::K]).map(|hit| hit.outcome);
    assert_eq!(outcomes, [Outcome::Blocked, Outcome::Blocked, Outcome::GuardBroken]);
}

#[test]
fn a_throw_lifts_a_blocking_warden_and_hurls_him_away() {
    let mut duel = Duel::against(Kind::Warden, 110.0);
    assert_eq!(duel.fighter(duel.foe).skill().unwrap(), "block");
    assert_eq!(duel.chain([Key::L])[0].reason, Reason::Throw);
    duel.run_until(|it| it.fighter(it.foe).height() > 140.0);
    assert_eq!(duel.next_collision().amount, 26.0);
    duel.run_until(|it| !it.fighter(it.foe).is_airborne());
    assert!(duel.fighter(duel.foe).position().x > duel.fighter(duel.hero).position().x + 300.0);
}

#[test]
fn only_a_dodge_at_the_last_moment_slows_all_but_the_hero() {
    for (ticks_early, speed) in [(4, 0.2), (14, 1.0)] {
        let mut duel = Duel::against(Kind::Oni, 100.0);
        duel.await_blow("swing", ticks_early);
        duel.game.tap(Key::LeftShift);
        duel.run(20);
        let stage = duel.game.stage();
        let speeds = [duel.hero, duel.foe].map(|it| stage.clocks.speed(stage.zone(it)));
        assert_eq!(speeds, [1.0, speed]);
        assert_eq!(duel.fighter(duel.hero).health, 150.0);
    }
}

#[test]
fn a_block_at_the_last_moment_counters_and_one_that_is_held_costs_guard() {
    let mut duel = Duel::against(Kind::Oni, 100.0);
    duel.await_blow("swing", 5);
    assert_eq!(duel.chain([Key::I])[0].reason, Reason::Counter);
    assert_eq!(cause(&duel.next_collision()), "riposte");

    let mut duel = Duel::against(Kind::Oni, 100.0);
    duel.game.press(Key::I);
    assert_eq!(duel.next_collision().reason, Reason::Block);
    assert_eq!(duel.fighter(duel.hero).guard, 65.0);
}

#[test]
fn a_dodge_rolls_out_of_a_knockdown() {
    let mut duel = Duel::against(Kind::Warden, 110.0);
    duel.run_until(|it| it.fighter(it.hero).stagger().is_some_and(|it| it == "lie"));
    duel.game.tap(Key::LeftShift);
    duel.run(1);
    assert_eq!(duel.fighter(duel.hero).skill().unwrap(), "roll");
}

#[test]
fn a_fox_burns_from_afar() {
    let mut duel = Duel::against(Kind::Fox, 400.0);
    assert_eq!(cause(&duel.next_collision()), "foxfire");
    assert!(duel.fighter(duel.foe).position().distance(duel.fighter(duel.hero).position()) > 300.0);
}

#[test]
fn the_lord_s_armor_yields_only_to_the_third_cut() {
    let mut duel = Duel::against(Kind::Lord, 120.0);
    let reasons = duel.chain([Key::J; 3]).map(|hit| hit.reason);
    assert_eq!(reasons, [Reason::Armor, Reason::Armor, Reason::Interrupt]);
}

#[test]
fn a_riposte_goes_through_the_lord_s_armor_even_if_the_button_is_mashed() {
    let mut duel = Duel::against(Kind::Lord, 160.0);
    duel.game.press(Key::I);
    duel.await_blow("swing", 8);
    duel.game.release(Key::I).run(1).unwrap();
    let [parry, riposte] = duel.chain([Key::I, Key::I]);
    assert_eq!((parry.reason, riposte.reason), (Reason::Counter, Reason::IgnoreGuard));
    assert_eq!(riposte.stagger.as_deref(), Some("heavy"));
}

#[test]
fn at_half_his_health_the_lord_roars_and_then_hits_harder_and_charges() {
    let mut duel = Duel::against(Kind::Lord, 160.0);
    duel.game.stage_mut().fighter(duel.foe).unwrap().health = 400.0;
    assert_eq!(cause(&duel.next_collision()), "roar");
    let charge = (0..10).find_map(|_| {
        duel.game.stage_mut().fighter(duel.hero).unwrap().health = 150.0;
        Some(duel.next_collision()).filter(|hit| cause(hit) == "charge")
    });
    assert_eq!(charge.unwrap().amount, 25.0);
}

#[test]
fn rewinding_takes_a_hit_back_and_uses_the_meter_up() {
    let mut duel = Duel::against(Kind::Oni, 100.0);
    assert_eq!(duel.next_collision().health_after, 136.0);
    duel.run(10);
    duel.game.press(Key::R).run(15).unwrap().release(Key::R);
    assert_eq!(duel.fighter(duel.hero).health, 150.0);
    assert!(duel.game.scene::<Bout>().unwrap().charge < 0.95);

    duel.await_blow("swing", 5);
    assert_eq!(duel.chain([Key::I])[0].reason, Reason::Counter, "it can go another way");
}
