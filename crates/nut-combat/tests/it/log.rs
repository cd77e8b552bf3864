use nut_combat::*;

use crate::rig::*;

fn brawl() -> Duel {
    let mut duel = Duel::of([jab(), attack("kick", blow("light")), stance(Flags::BLOCK)]);
    duel.strike("jab");
    duel.blue().press("kick");
    duel.next_collision();
    duel.blue().press("stance");
    duel.strike("kick");
    duel
}

#[test]
fn filters_narrow_the_log() {
    let duel = brawl();
    let ticks = |filter| duel.fight.combat.log.filter(filter).map(|it| it.tick).collect::<Vec<_>>();
    let all = LogFilter::all;
    assert_eq!(ticks(all().involving(duel.red)), [4, 22, 40]);
    assert_eq!(ticks(all().by(duel.red)), [4, 40]);
    assert_eq!(ticks(all().on(duel.red)), [22]);
    assert_eq!(ticks(all().with_cause("kick").by(duel.red)), [40]);
    assert_eq!(ticks(all().with_outcome(Outcome::Landed).during(5..)), [22]);
}

#[test]
fn json_lines_are_as_they_have_always_been() {
    let mut bytes = Vec::new();
    let blocked = LogFilter::all().with_outcome(Outcome::Blocked);
    brawl().fight.combat.log.write_json_lines(blocked, &mut bytes).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), include_str!("log-v1.jsonl").replace('\r', ""));
}

#[test]
fn a_name_stays_on_its_line() {
    let mut duel = Duel::of([jab()]);
    duel.red().name = "a\"\n[9] b".into();
    let hit = duel.strike("jab");
    assert_eq!((hit.to_string().lines().count(), hit.to_json().lines().count()), (1, 1));
    assert_eq!(serde_json::from_str::<Hit>(&hit.to_json()).unwrap(), hit);
}

#[test]
fn the_log_keeps_256_hits_unless_it_is_told_otherwise() {
    let mut duel = Duel::of([jab()]);
    (0..300).for_each(|_| duel.blue().hurt(Damage::new(0.01)));
    duel.run(1);
    assert_eq!(duel.hit_ticks().len(), 256);
}

#[test]
fn the_log_keeps_only_the_latest() {
    let mut duel = Duel::of([jab()]);
    duel.fight.combat.log.set_limit(3);
    (0..5).for_each(|_| drop(duel.strike("jab")));
    assert_eq!(duel.hit_ticks(), [24, 34, 44]);
    duel.fight.combat.log.set_limit(2);
    assert_eq!(duel.hit_ticks(), [34, 44]);
    duel.fight.combat.log.set_limit(0);
    duel.strike("jab");
    assert!(duel.fight.combat.log.is_empty());
}
