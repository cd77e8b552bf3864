//! Who is hit, when and how often.

use nut_combat::*;
use nut_math::{Rect, Vec2, vec2};
use nut_timescale::{ScaleRequest, Span};

use crate::rig::*;

fn stopping(attacker: u32, victim: u32) -> Damage {
    with(blow("light"), |it| {
        (it.attacker_stop, it.victim_stop) = (Some(attacker.into()), Some(victim.into()))
    })
}

#[test]
fn equal_attacks_trade() {
    let mut duel = Duel::of([attack("a", blow("heavy").staggering("heavy", 20.0))]);
    duel.blue().press("a");
    duel.strike("a");
    assert_eq!(duel.hit_ticks(), [4, 4]);
    duel.run(40);
    assert_eq!((duel.red().health, duel.blue().health), (90.0, 90.0));
    assert_near(duel.red().position().x, -20.0);
    assert_near(duel.blue().position().x, 50.0);
}

#[test]
fn the_order_of_adding_changes_nothing() {
    let push = |name, stagger, by| attack(name, blow(stagger).staggering(stagger, by));
    let moves = timed(table([
        push("a", "light", 5.0),
        push("b", "launch", 30.0),
        push("c", "launch", 30.0),
    ]));
    let cast = [(-28.0, 1.0, "b"), (0.0, 1.0, "a"), (28.0, -1.0, "c")];
    let outcome = |order: [usize; 3]| {
        let mut fight = Fight::new(60);
        let mut ids = order.map(|role| {
            let (x, facing, button) = cast[role];
            let fighter =
                with(Fighter::new(&moves).at([x, 0.0]).with_facing([facing, 0.0]), |it| {
                    it.press(button)
                });
            (role, fight.add(fighter))
        });
        ids.sort();
        (0..30).for_each(|_| fight.step());
        assert_eq!(fight.combat.log.len(), 3);
        ids.map(|(_, id)| (fight[id].health, fight[id].feet(), doing(&fight[id]).to_owned()))
    };
    for order in [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        assert_eq!(outcome(order), outcome([0, 1, 2]), "{order:?}");
    }
}

#[test]
fn one_activation_hits_each_victim_once_and_repeats_only_on_an_interval() {
    for (repeat, expected) in [(None, &[4, 4][..]), (Some(8.into()), &[4, 4, 12, 12, 20, 20])] {
        let skill = jab().lasting(3, 20, 1).hitting(FIST, blow("light"));
        let boxes = vec![Volume::new(-9.0, 9.0, 0.0, 20.0), Volume::new(-9.0, 9.0, 20.0, 48.0)];
        let table = table([with(skill, |it| it.repeat = repeat)]);
        let mut duel = Duel::new(table.stats(stats(|it| it.hurtboxes = boxes)));
        let third = Fighter::new(duel.red().moveset()).at([50.0, 0.0]);
        duel.fight.add(third);
        duel.red().press("jab");
        duel.run(40);
        assert_eq!(duel.hit_ticks(), expected);
    }
}

#[test]
fn a_one_tick_hitbox_hits_on_that_tick_and_sees_its_moves() {
    let lunge = with(jab().lasting(2, 1, 2), |it| it.motions.push(Motion::new(60.0)));
    let mut duel = Duel::of([lunge]);
    duel.blue().set_position([500.0, 0.0]);
    duel.red().press("jab");
    duel.run(2);
    duel.blue().set_position([100.0, 0.0]);
    duel.run(1);
    assert_eq!(duel.hit_ticks(), [3]);
}

#[test]
fn a_frozen_hitbox_still_hits_a_newcomer() {
    let mut duel = Duel::of([attack("a", stopping(12, 0))]);
    duel.strike("a");
    duel.run(5);
    let late = Fighter::new(duel.red().moveset()).at([50.0, 0.0]);
    let late = duel.fight.add(late);
    assert_eq!((duel.next_collision().victim, duel.red().age()), (late, 3));
    // The stops overlap, and end with the later: on ticks 5 to 16 and 11 to 22.
    assert_eq!(duel.until(|it| it.red().age() == 4), 23);
}

#[test]
fn slow_motion_resumes_after_a_hit_stop_and_a_pause_holds_it_up() {
    let mut duel = Duel::of([attack("a", stopping(0, 10))]);
    let zone = duel.fight.zone(duel.blue);
    duel.fight.clocks.request(zone, ScaleRequest::constant(0.5).lasting(Span::Ticks(500))).unwrap();
    duel.strike("a");
    duel.fight.clocks.set_paused(zone, true).unwrap();
    duel.run(100);
    duel.fight.clocks.set_paused(zone, false).unwrap();
    assert_eq!(duel.until(|it| it.blue().is_ready()), 4 + 100 + 10 + 2 * 15);
}

#[test]
fn teammates_are_not_hit() {
    for (teams, hits) in [((1, 1), 0), ((1, 2), 1), ((0, 0), 1)] {
        let mut duel = Duel::of([jab()]);
        (duel.red().team, duel.blue().team) = teams;
        duel.red().press("jab");
        duel.run(10);
        assert_eq!(duel.log().len(), hits);
    }
}

#[test]
fn each_view_has_its_own_idea_of_in_front() {
    use Viewpoint::{Belt, Side, TopDown};
    let hits = |view, facing: Vec2, place: Vec2| {
        let mut duel = Duel::of([jab()]);
        duel.fight.combat.view = view;
        duel.red().face(facing);
        duel.blue().set_position(place);
        duel.red().press("jab");
        duel.run(10);
        duel.log().len() == 1
    };
    assert!(hits(Belt, Vec2::X, vec2(30.0, 15.0)) && !hits(Belt, Vec2::X, vec2(30.0, 20.0)));
    assert!(hits(Belt, -Vec2::X, vec2(-30.0, 0.0)) && !hits(Belt, Vec2::X, vec2(-30.0, 0.0)));
    // From the side, y is the level of a platform.
    assert!(hits(Side, Vec2::X, vec2(30.0, -35.0)) && !hits(Side, Vec2::X, vec2(30.0, -45.0)));
    assert!(hits(Side, Vec2::X, vec2(30.0, 35.0)) && !hits(Side, Vec2::X, vec2(30.0, 40.0)));
    assert!(hits(TopDown, Vec2::Y, vec2(0.0, 40.0)) && !hits(Belt, Vec2::Y, vec2(0.0, 40.0)));
    assert!(
        hits(TopDown, Vec2::ONE, vec2(30.0, 30.0)) && !hits(TopDown, Vec2::ONE, vec2(38.0, 0.0))
    );
}

#[test]
fn a_skills_hurtbox_ducks_under_a_hit_and_a_large_fighter_reaches_further() {
    let duck =
        with(stance(Flags::NONE), |it| it.hurtboxes.push(Volume::new(-9.0, 9.0, 0.0, 9.0).into()));
    let mut duel = Duel::of([jab(), duck]);
    duel.blue().press("stance");
    duel.red().press("jab");
    duel.run(10);
    assert!(duel.log().is_empty());

    let giant = Fighter::new(duel.red().moveset()).with_scale(3.0).at([-130.0, 0.0]);
    duel.fight.add(with(giant, |it| it.press("jab")));
    assert_eq!(duel.next_collision().victim, duel.red);
}

#[test]
fn no_collision_passes_through_a_body_that_stops_any_other_dash() {
    for (flags, is_through) in [(Flags::NONE, false), (Flags::NO_COLLISION, true)] {
        let dash = Skill::new("dash").on("dash").lasting(0, 2, 1).with_flags(flags);
        let mut duel = Duel::of([with(dash, |it| it.motions.push(Motion::new(120.0)))]);
        duel.red().press("dash");
        duel.run(10);
        let gap = duel.blue().position().x - duel.red().position().x;
        assert_near(gap, if is_through { -90.0 } else { 20.0 });
    }
}

#[test]
fn bounds_keep_fighters_in_and_let_them_walk_in() {
    let mut duel = Duel::of([]);
    duel.fight.combat.bounds = Some(Rect::new(-20.0, -20.0, 40.0, 40.0));
    for _ in 0..3 {
        duel.blue().walk([-1.0, 0.0]);
        duel.run(1);
    }
    assert_near(duel.blue().position().x, 24.0);
    for _ in 0..60 {
        duel.red().walk([-1.0, -1.0]);
        duel.run(1);
    }
    assert_near(duel.red().position().distance(vec2(-20.0, -20.0)), 0.0);
}

fn gunner(speed: f32, pierces: u32) -> Duel {
    let bolt = with(Projectile::new("bolt"), |it| {
        (it.speed, it.pierces, it.damage) = (speed, pierces, stopping(9, 0))
    });
    let cue = (Phase::Active.into(), Cue::Projectile("bolt".into()));
    let shoot = with(Skill::new("shoot").on("shoot").lasting(2, 1, 2), |it| it.cues.push(cue));
    let mut duel = Duel::new(table([shoot, stance(Flags::BLOCK)]).projectile(bolt));
    duel.blue().set_position([200.0, 0.0]);
    duel.red().press("shoot");
    duel
}

#[test]
fn a_projectile_flies_can_be_blocked_and_outlives_its_owner() {
    let mut duel = gunner(600.0, 0);
    duel.blue().press("stance");
    duel.run(5);
    duel.fight.remove(duel.red);
    let hit = duel.next_collision();
    assert_eq!((hit.tick, hit.outcome, &*hit.attacker), (20, Outcome::Blocked, "Red"));
    assert_eq!(
        (hit.damage.skill, hit.damage.projectile),
        (Some("shoot".into()), Some("bolt".into()))
    );
    assert!(duel.fight.combat.shots().is_empty());
}

#[test]
fn a_fast_projectile_skips_nobody_and_pierces_the_nearest_first() {
    let mut duel = gunner(60_000.0, 1);
    let moves = duel.red().moveset().clone();
    let others = [300.0, 100.0].map(|x| duel.fight.add(Fighter::new(&moves).at([x, 0.0])));
    duel.run(5);
    assert_eq!(
        [duel.blue, others[0], others[1]].map(|it| duel.fight[it].health),
        [90.0, 100.0, 90.0]
    );
    assert_eq!(duel.red().age(), 4, "the shooter does not freeze");
}

#[test]
fn a_projectile_that_meets_nobody_ends() {
    let mut duel = gunner(10.0, 0);
    duel.run(3);
    assert_eq!(duel.until(|it| it.fight.combat.shots().is_empty()), 123);
}

#[test]
fn of_two_blows_that_differ_only_in_stun_the_same_one_lands_last_whoever_was_added_first() {
    let bell = |name, stun| attack(name, with(blow("light"), |it| it.stun = stun));
    let moves = timed(table([bell("soft", 30.0), bell("loud", 100.0)]));
    for buttons in [["soft", "loud"], ["loud", "soft"]] {
        let mut fight = Fight::new(60);
        for (button, y) in buttons.into_iter().zip([-10.0, 10.0]) {
            fight.add(with(Fighter::new(&moves).at([0.0, y]).with_team(1), |it| it.press(button)));
        }
        fight.add(Fighter::new(&moves).at([30.0, 0.0]));
        (0..4).for_each(|_| fight.step());
        let causes = fight.combat.hits().iter().map(|hit| hit.cause().unwrap().as_str());
        assert_eq!(causes.collect::<Vec<_>>(), ["soft", "loud"]);
    }
}
